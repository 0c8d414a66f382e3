# The look of the cards. Change anything, and watch it with `pnpgen app .`
# Lengths are mm, and type sizes are pt. `card` is given what the table's columns hold: title, type, cost,
# text, flavour, small_print, pictures and stats. It also gets an icon, two colours and the deck's name.
styles:
  chip: {font: Fira Sans, weight: 500, italic: false, background: "#8884"}    # for marks such as {T}
  the-rest: {width: 100%, height: 0, grow: true}    # all the room that a flow has left
  in-middle: {align: center, valign: middle}
  title-text: {font: Vollkorn, bold: true, size: 14, min_size: 5, line_height: 1, hyphenate: late, color: $dark, align: center, valign: middle}
  rules-text: {size: 11, min_size: 6, paragraph_gap: 0.45, line_height: 1.15, color: "#1d1720", align: center}
  index-text: {size: 18, min_size: 6, weight: 600, line_height: 1, color: $dark, align: center, height: 6.6}

layouts:
  card:
    - view: &any-size {min: 52, max: 63}    # a large card is scaled up, and a small one down
      group:
        - {flow: [{use: face, style: the-rest}], padding: [10.6, 5]}
        - {use: end}
        - {use: end, rotate: 180}           # with no box, it turns about the middle of the card

  end:                          # what a fanned hand shows: the cost, the first stat or a rank, and the icon
    - box: [3.9, 4.8, 6.2, 14]
      gap: 0.4
      flow:
        - {text: $cost, style: index-text, when: &short-cost {cost: {min: -9, max: 99}}}
        - {text: "${stats.1.value}", style: index-text, when: {cost: "", stats.1.value: {min: -9, max: 99}}}
        - {text: $title, style: index-text, when: {cost: "", stats.1.label: "", title: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]}}
        - {image: $icon, width: 100%, height: 5.4, color: $dark}

  face:
    - flow:
        - {text: $title, style: title-text, width: 92%, height: 13%}
        - {use: body, style: the-rest}
      align: center
      padding: [0.8, 0.8]
      gap: 0.5
    - {shape: rect, stroke: $dark, stroke_width: 0.3}

  body:                         # the panel lies above the words, or beside them on a card that is wide
    - when: &upright {component.height: {min: "${component.width}"}}
      gap: 0.8
      flow:
        - {use: panel, style: the-rest, when: &wordless {text: "", flavour: ""}}
        # It gives way to a long text. With only an icon in it, it may go altogether.
        - {use: panel, width: 100%, height: 46%, min_height: 12, unless: *wordless, when: picture}
        - {use: panel, width: 100%, height: 46%, min_height: 12, unless: *wordless, when: {picture: ""}, optional: true}
        - {use: type-line}
        - {use: words, grow: true, unless: *wordless}
        - {use: foot}
    - unless: *upright
      gap: 0.8
      flow:
        - {use: type-line}
        - {use: panel, style: the-rest, when: *wordless}
        - style: the-rest
          unless: *wordless
          arrange: row
          valign: middle
          flow:
            - {use: panel, width: 42%, height: 100%, when: picture}
            - {use: panel, width: 34%, height: 100%, unless: picture, optional: true}
            - {use: words, grow: true}
        - {use: foot}

  type-line:
    - {text: $cost, size: 9, min_size: 6, bold: true, color: $dark, align: center, unless: *short-cost}
    - {text: $type, size: 7, min_size: 6, weight: 600, caps: true, letter_spacing: 0.08, color: $dark, align: center}

  panel:
    - {shape: rect, fill: $pale, low_ink: hide}
    - {shape: rect, fill: $dark, opacity: 0.55, when: picture, low_ink: hide}    # white art shows on it, and black
    - {image: $icon, box: [12%, 12%, 76%, 76%], color: $dark, unless: picture}
    - {repeat: $pictures, box: [2%, 3%, 96%, 94%], gap: 1, elements: [{image: $each}], when: picture}

  words:
    - padding: [0.6, 0.3]
      gap: 1.2
      valign: middle
      flow:
        - {text: $text, style: rules-text, align: start, center_lines: 5, unless: {title: ""}}
        - {text: $text, style: rules-text, font: Vollkorn, size: 15, hyphenate: late, when: {title: ""}}
        - {text: $flavour, style: rules-text, font: Vollkorn, italic: true, size: 10, color: $dark}

  foot:
    - flow: [{repeat: $stats, elements: [{use: stat, grow: true, unless: {each.value: ""}}]}]
      arrange: row
      wrap: true
      gap: 0.8
    - {text: $small_print, size: 6, min_size: 5, line_height: 1.1, align: center, color: "#555b63"}

  stat:
    - {shape: rect, fill: $pale}
    - padding: [0.8, 0.5]
      style: in-middle
      flow:
        - arrange: row
          gap: 0.8
          style: in-middle
          flow:
            - {image: "${each.icon}", width: 4, height: 4, color: $dark}
            - {text: "${each.value}", size: 12, bold: true, line_height: 1, color: "#1d1720"}
        - {text: "${each.label}", size: 6, weight: 500, line_height: 1, color: $dark}

  card-back:                    # the same either way up, in a white rim that hides a drifting cut
    - view: *any-size
      group:
        - {flow: [{shape: rect, style: the-rest, radius: 2, fill: $dark}], padding: 4}
        - {flow: [{use: pattern, style: the-rest}], padding: 4}
        - box: [12%, 12%, 76%, 76%]         # such as a question's answer
          flow: [{text: $text, style: rules-text, font: Vollkorn, size: 15, hyphenate: late}]
          style: in-middle
          padding: [2, 4]
          radius: 2
          fill: "#fbf3df"

  pattern:
    - {image: template-art/back.svg, fit: contain, when: *upright}
    - {group: [{image: template-art/back.svg, box: [12.5, -12.5, 55, 80], rotate: 90}], view: [80, 55], unless: *upright}
