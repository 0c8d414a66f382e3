# The look of the cards. Change anything, and watch it with `pnpgen app .`
# Lengths are mm, and type sizes are pt. `card` is given what the table's columns hold: title, type, cost,
# text, flavour, small_print, pictures and stats. It also gets an icon, two colours and the deck's name.
styles:
  chip: {font: Fira Sans, weight: 500, italic: false, background: "#8884"}    # for marks such as {T}
  the-rest: {width: 100%, height: 0, grow: true}    # all the room that a flow has left
  in-middle: {align: center, valign: middle}
  title-text: {font: Vollkorn, bold: true, size: 16, min_size: 5, line_height: 1, hyphenate: late, color: white, align: center, valign: middle}
  rules-text: {size: 12, min_size: 6, paragraph_gap: 0.45, line_height: 1.15, align: center}

layouts:
  card:
    - {shape: rect, fill: "#fffaf0"}
    - view: &any-size {min: 48, max: 63}    # a large card is scaled up
      group:
        - padding: 4
          gap: 1.2
          flow:
            - {use: head, width: 100%, height: 13%, unless: {title: "", cost: ""}}
            - {use: body, style: the-rest}

  body:                         # the panel lies above the words, or beside them on a card that is wide
    - when: &upright {component.height: {min: "${component.width}"}}
      gap: 1.2
      flow:
        - {use: panel, style: the-rest, when: &wordless {text: "", flavour: ""}}
        # It gives way to a long text. With only an icon in it, it may go altogether.
        - {use: panel, width: 100%, height: 50%, min_height: 12, unless: *wordless, when: picture}
        - {use: panel, width: 100%, height: 50%, min_height: 12, unless: *wordless, when: {picture: ""}, optional: true}
        - {use: type-line}
        - {use: words, grow: true, unless: *wordless}
        - {use: foot}
    - unless: *upright
      gap: 1.2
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

  head:
    - arrange: row
      gap: 1
      valign: middle
      flow:
        - unless: {cost: ""}
          height: 100%
          group:
            - {shape: rect, radius: 5.5, fill: $dark}
            - {flow: [{text: $cost, style: title-text, font: Fira Sans, size: 17}], style: in-middle, padding: [3.4, 0]}
        - width: 50%
          height: 100%
          grow: true
          group:
            - {shape: rect, radius: 5.5, fill: $dark}
            - {text: $title, box: [7%, 5%, 86%, 90%], style: title-text}
            - {text: $deck, box: [7%, 5%, 86%, 90%], style: title-text, when: {title: ""}}

  type-line:
    - {text: $type, size: 7.5, min_size: 6, weight: 600, caps: true, letter_spacing: 0.08, color: $dark, align: center}

  panel:
    - {shape: rect, radius: 4, fill: $dark, opacity: 0.2, unless: picture}
    - {shape: rect, radius: 4, fill: $dark, opacity: 0.55, when: picture, low_ink: hide}    # white art shows on it, and black
    - {image: $icon, box: [12%, 12%, 76%, 76%], color: $dark, unless: picture}
    - {repeat: $pictures, box: [2%, 3%, 96%, 94%], gap: 1, elements: [{image: $each}], when: picture}

  words:
    - padding: [2, 0.5]
      gap: 1.2
      valign: middle
      flow:
        - {text: $text, style: rules-text, align: start, center_lines: 5, unless: {title: ""}}
        - {text: $text, style: rules-text, size: 16, hyphenate: late, when: {title: ""}}
        - {text: $flavour, style: rules-text, font: Vollkorn, italic: true, size: 11, color: $dark}

  foot:
    - flow: [{repeat: $stats, elements: [{use: stat, grow: true, unless: {each.value: ""}}]}]
      arrange: row
      wrap: true
      gap: 0.8
    - {text: $small_print, size: 6, min_size: 5, line_height: 1.1, align: center, color: "#555b63"}

  stat:
    - {shape: rect, radius: 3, fill: white, stroke: $dark}
    - padding: [1.6, 0.6]
      style: in-middle
      flow:
        - arrange: row
          gap: 0.8
          style: in-middle
          flow:
            - {image: "${each.icon}", width: 4, height: 4, color: $dark}
            - {text: "${each.value}", size: 12, bold: true, line_height: 1, color: black}
        - {text: "${each.label}", size: 6, weight: 500, line_height: 1, color: $dark}

  card-back:
    - {shape: rect, fill: "#fffaf0"}
    - view: *any-size
      group:
        - {flow: [{shape: rect, style: the-rest, radius: 4, fill: $dark}], padding: 4.5}
        - box: [14%, 14%, 72%, 52%]
          view: [46, 46]
          when: {text: ""}
          group:
            - {repeat: 10, arrange: ring, cell: [6, 6], elements: [{image: template-art/star.svg}]}
            - {image: $icon, box: [11, 11, 24, 24], color: white}
        - {text: $deck, box: [13%, 70%, 74%, 19%], style: title-text, when: {text: ""}}
        # Such as a question's answer.
        - {text: $text, box: [14%, 12%, 72%, 76%], style: title-text, line_height: 1.15, min_size: 6}
