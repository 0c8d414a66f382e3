# The look of the cards. Change anything, and watch it with `pnpgen app .`
# Lengths are mm, and type sizes are pt. `card` is given what the table's columns hold: title, type, cost,
# text, flavour, small_print, pictures and stats. It also gets an icon, two colours and the deck's name.
styles:
  chip: {font: Fira Sans, weight: 500, italic: false, background: "#8884"}    # for marks such as {T}
  the-rest: {width: 100%, height: 0, grow: true}    # all the room that a flow has left
  in-middle: {align: center, valign: middle}
  gold-line: {stroke: "#e3bc62", stroke_width: 0.35}
  gold-leaf: {color: {linear: ["#fbe9a8", "#c8922e"]}}
  name-plate: {fill: {linear: ["#fffaf0", $pale]}}
  title-text: {font: Vollkorn, bold: true, size: 12.5, min_size: 5, line_height: 0.95, hyphenate: late, color: "#211a24", valign: middle}
  rules-text: {font: Vollkorn, size: 11, min_size: 6, paragraph_gap: 0.4, line_height: 1.1, color: "#211a24", align: center}

layouts:
  card:                         # one flat colour at the edge hides a cut that drifts
    - {shape: rect, fill: "#211a24"}
    - view: &any-size {min: 48, max: 63}    # a large card is scaled up
      group:
        - {flow: [{shape: rect, style: the-rest, radius: 2, fill: {linear: [$pale, "$dark 22%", "$dark 60%", "#2a2030"], angle: 75}}], padding: 3}
        - padding: 4.4
          gap: 0.9
          flow:
            - {use: head, width: 100%, height: 12%, unless: {title: "", cost: ""}}
            - {use: body, style: the-rest}

  head:
    - {shape: rect, radius: 3.5, style: [gold-line, name-plate], shadow: {}}
    - arrange: row
      padding: [2, 0.4]
      gap: 1
      valign: middle
      flow:
        - {text: $title, style: title-text, width: 50%, height: 100%, grow: true}
        - {text: $deck, style: title-text, width: 50%, height: 100%, grow: true, when: {title: ""}}
        - flow: [{text: $cost, size: 10, min_size: 6, bold: true, color: "#211a24", align: center}]
          arrange: row
          padding: [1.7, 0.55]
          radius: 2.7
          fill: "#e8dcc4"
          stroke: "#211a24"

  body:                         # the panel lies above the words, or beside them on a card that is wide
    - when: &upright {component.height: {min: "${component.width}"}}
      gap: 0.7
      flow:
        - {use: panel, style: the-rest, when: &wordless {text: "", flavour: ""}}
        # It gives way to a long text. With only an icon in it, it may go altogether.
        - {use: panel, width: 100%, height: 50%, min_height: 12, unless: *wordless, when: picture}
        - {use: panel, width: 100%, height: 50%, min_height: 12, unless: *wordless, when: {picture: ""}, optional: true}
        - {use: type-line}
        - {use: words, grow: true, unless: *wordless}
        - {use: foot}
    - unless: *upright
      gap: 0.7
      flow:
        - {use: type-line}
        - {use: panel, style: the-rest, when: *wordless}
        - style: the-rest
          unless: *wordless
          arrange: row
          gap: 0.9
          valign: middle
          flow:
            - {use: panel, width: 42%, height: 100%, when: picture}
            - {use: panel, width: 34%, height: 100%, unless: picture, optional: true}
            - {use: words, grow: true}
        - {use: foot}

  panel:
    - {shape: rect, radius: 1.2, style: gold-line, fill: {radial: [$dark, "#211a24"]}, unless: picture}
    - {shape: rect, radius: 1.2, style: gold-line, fill: "#8f8794", when: picture}    # white art shows on it, and black
    - {use: emblem, box: [2%, 2%, 96%, 96%], view: [50, 50], unless: picture}
    - {repeat: $pictures, box: [2%, 3%, 96%, 94%], gap: 1, elements: [{image: $each}], when: picture}

  emblem:
    - {image: template-art/rose.svg, style: gold-leaf}
    - {image: $icon, box: [14.5, 14.5, 21, 21], color: "#fff3d6"}

  type-line:
    - flow: [{text: $type, size: 7, min_size: 6, weight: 600, caps: true, letter_spacing: 0.1, color: "#fff3d6", align: center}]
      padding: [2, 0.8]
      radius: 1.2
      style: gold-line
      fill: "#211a24"

  words:
    - {shape: rect, radius: 1.2, style: [gold-line, name-plate]}
    - padding: [2, 1.3]
      gap: 1.2
      valign: middle
      flow:
        - {text: $text, style: rules-text, align: start, center_lines: 5, unless: {title: ""}}
        - {text: $text, style: rules-text, size: 16, hyphenate: late, when: {title: ""}}
        - {shape: rect, height: 0.2, fill: {linear: [none, $dark, none], angle: 0}, when: flavour, unless: {text: ""}}
        - {text: $flavour, style: rules-text, italic: true, size: 10, color: $dark}

  foot:
    - flow: [{repeat: $stats, elements: [{use: stat, grow: true, unless: {each.value: ""}}]}]
      arrange: row
      wrap: true
      gap: 0.7
    - {text: $small_print, size: 6, min_size: 5, line_height: 1.1, align: center, color: "#fff3d6"}

  stat:
    - {shape: rect, radius: 3, style: gold-line, fill: "#211a24"}
    - padding: [1.5, 0.6]
      style: in-middle
      flow:
        - arrange: row
          gap: 0.8
          style: in-middle
          flow:
            - {image: "${each.icon}", width: 4, height: 4, color: "#e3bc62"}
            - {text: "${each.value}", size: 12, bold: true, line_height: 1, color: white}
        - {text: "${each.label}", size: 6, weight: 500, line_height: 1, color: "#fff3d6"}

  card-back:
    - {shape: rect, fill: "#211a24"}
    - view: *any-size
      group:
        - {flow: [{shape: rect, style: [the-rest, gold-line], radius: 2, fill: {radial: [$dark, "#2a1a3a"]}}], padding: 4}
        - {flow: [{shape: rect, style: [the-rest, gold-line], radius: 1, stroke_width: 0.2}], padding: 5.5}
        - {use: emblem, box: [11%, 13%, 78%, 57%], view: [50, 50], when: {text: ""}}
        - {text: $deck, box: [16%, 71%, 68%, 18%], style: [title-text, in-middle], size: 18, caps: true, color: "#f0d488", when: {text: ""}}
        # Such as a question's answer.
        - {text: $text, box: [16%, 13%, 68%, 74%], style: [rules-text, in-middle], size: 16, hyphenate: late, color: "#fff3d6"}
