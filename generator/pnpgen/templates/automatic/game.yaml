format: 1
title: Automatic

# The look of the cards. Lengths are mm, and type sizes are pt.
styles:
  chip: {font: Fira Sans, weight: 500, italic: false, background: "#8884"}

layouts:
  card:
    - flow:
        - {text: $title, font: Vollkorn, bold: true, size: 13, min_size: 6}
        - {text: "$type $cost", size: 8, min_size: 6, color: $dark}
        - {repeat: $pictures, gap: 1, elements: [{image: $each}], when: picture, height: 15%, grow: true}
        - {image: $icon, color: $dark, unless: picture, width: 100%, height: 1, grow: true}
        - {text: $text, size: 10, min_size: 6}
        - {text: $flavour, size: 8, min_size: 6, italic: true}
        - repeat: $stats
          elements: [{text: "${each.label} ${each.value}", size: 7, min_size: 5, unless: {each.value: ""}}]
        - {text: $small_print, size: 6, min_size: 5}
      padding: 5
      gap: 1
  card-back:
    - flow: [{text: $deck, size: 16, min_size: 6, color: $dark, unless: text}, {text: $text, size: 14, min_size: 6}]
      padding: 6
      align: center
      valign: middle
