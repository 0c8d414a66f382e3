# The look of the cards. Change anything, and watch it with `pnpgen app .`
# Lengths are mm, and type sizes are pt. `card` is given what the table's columns hold: title, type, cost,
# text, flavour, small_print, pictures and stats. It also gets an icon, two colours and the deck's name.
styles:
  chip: {font: Fira Sans, weight: 500, italic: false, background: "#8884"}    # for marks such as {T}
  the-rest: {width: 100%, height: 0, grow: true}    # all the room that a flow has left
  in-middle: {align: center, valign: middle}
  loud-text: {weight: 900, size: 22, min_size: 6, line_height: 1.04, paragraph_gap: 0.4, hyphenate: late, color: white}
  label-text: {size: 9.5, min_size: 6, weight: 800, caps: true, color: "#ffe27a"}

layouts:
  card:                         # the white round it hides a crooked cut
    - group: [{flow: [{use: face, style: the-rest}], padding: 3.5}]
      view: &any-size {min: 48, max: 63}    # a large card is scaled up

  face:
    - {shape: rect, radius: 4, fill: $pale}
    - unless: picture
      flow:
        - {use: bubble, grow: true}
        - {use: speaker, width: 100%, height: 34%, min_height: 12, optional: true}    # it gives way to a long text
        - {use: foot}
    - when: picture
      flow:
        - {use: bubble, width: 100%, unless: {title: "", type: "", cost: "", text: "", flavour: ""}}
        - {use: panel, width: 100%, height: 42%, min_height: 12, grow: true}
        - {use: foot}

  bubble:
    - {shape: rect, radius: 4, fill: $dark}
    - padding: [3.4, 2.4]
      gap: 1.2
      valign: middle
      flow:
        - arrange: row
          gap: 2
          valign: middle
          flow:
            - {text: $type, style: label-text, letter_spacing: 0.08, grow: true}
            - {text: $cost, style: label-text, size: 14, min_size: 9, caps: false}
        - {text: $title, style: loud-text, min_size: 8}
        - {text: $text, style: loud-text, when: {title: ""}}
        - {text: $text, style: loud-text, weight: 500, size: 13, line_height: 1.12, hyphenate: true, unless: {title: ""}}
        - {text: $flavour, style: loud-text, weight: 400, size: 11.5, italic: true, hyphenate: true, color: "#ffe27a"}

  speaker:
    - {shape: path, box: [62%, 0, 0, 0], fill: $dark, d: M9-.2Q6 5 0 6Q2.6 3.4 2.6-.2Z}    # the bubble's tail
    - box: [4%, 8%, 58%, 84%]
      view: [23, 23]
      group:
        - {shape: ellipse, fill: white}
        - {image: $icon, box: [4, 4, 15, 15], color: $dark, rotate: -8}

  panel:
    - box: [4%, 5%, 92%, 90%]
      group:
        - {shape: rect, radius: 2.5, fill: $dark, opacity: 0.55, low_ink: hide}    # white art shows on it, and black
        - {repeat: $pictures, box: [2%, 3%, 96%, 94%], gap: 1, elements: [{image: $each}]}

  foot:
    - padding: [2, 1.4]
      gap: 0.8
      flow:
        - flow: [{repeat: $stats, elements: [{use: stat, grow: true, unless: {each.value: ""}}]}]
          arrange: row
          wrap: true
          gap: 0.8
        - {text: $small_print, size: 6, min_size: 5, line_height: 1.1, align: center, color: $dark}

  stat:
    - {shape: rect, radius: 2.4, fill: white}
    - padding: [1.2, 0.6]
      style: in-middle
      flow:
        - arrange: row
          gap: 0.8
          style: in-middle
          flow:
            - {image: "${each.icon}", width: 4, height: 4, color: $dark}
            - {text: "${each.value}", size: 12, bold: true, line_height: 1, color: $dark}
        - {text: "${each.label}", size: 6, weight: 500, line_height: 1, color: $dark}

  card-back:
    - group: [{flow: [{use: back-panel, style: the-rest}], padding: 4}]
      view: *any-size

  back-panel:
    - {shape: rect, radius: 4, fill: $dark}
    - {image: template-art/rays.svg, fit: cover, clip: rect, radius: 4, opacity: 0.13, low_ink: hide}
    - box: [5%, 7%, 90%, 62%]
      view: [50, 50]
      when: {text: ""}
      group:
        - {repeat: 16, arrange: ring, cell: [2.6, 2.6], elements: [{shape: ellipse, fill: "#ffd23f"}]}    # circus lamps
        - {shape: ellipse, box: [4.5, 4.5, 41, 41], fill: $pale}
        - {image: $icon, box: [11, 11, 28, 28], color: $dark}
    - {text: $deck, box: [7%, 73%, 86%, 20%], style: [loud-text, in-middle], caps: true, rotate: -5, shadow: {offset: [0.4, 0.5], color: "#2b1b3d"}, when: {text: ""}}
    # Such as a question's answer.
    - {text: $text, box: [8%, 8%, 84%, 84%], style: [loud-text, in-middle]}
