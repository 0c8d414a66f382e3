# The cards are the rows of cards.csv: add a row, and you have a new card.
format: 1
title: Border Skirmish
language: en

reading:                        # what each column is on a card
  source: cards.csv
  template: automatic
  decks: [{name: cards, back: auto}]
  tabs:
    - deck: cards
      columns:
        - {header: Name, role: title}
        - {header: Qty, role: count}
        - {header: Type, role: type}
        - {header: Cost, role: cost}
        - {header: Attack, role: stat}
        - {header: Health, role: stat}
        - {header: Rules, role: text}
        - {header: Flavour, role: flavour}

# The look of the cards. Change anything, and watch it with `pnpgen app .`
# Lengths are mm, and type sizes are pt. `card` is given what the table's columns hold: title, type, cost,
# text, flavour, small_print, pictures and stats. It also gets an icon, two colours and the deck's name.
styles:
  chip: {font: Fira Sans, weight: 500, italic: false, background: "#8884"}    # for marks such as {T}
  the-rest: {width: 100%, height: 0, grow: true}    # all the room that a flow has left
  in-middle: {align: center, valign: middle}
  title-text: {font: Vollkorn, bold: true, size: 14, min_size: 5, line_height: 1, hyphenate: late, color: white, valign: middle}
  rules-text: {min_size: 6, paragraph_gap: 0.45, line_height: 1.17, color: "#1c1f24"}
  lone-text: {font: Vollkorn, weight: 500, size: 17, line_height: 1.1, hyphenate: late, align: center}

layouts:
  card:                         # a white rim hides a crooked cut, and `view` scales a large card up
    - group: [{flow: [{use: face, style: the-rest}], padding: 3.5}]
      view: &any-size {min: 48, max: 63}

  face:
    - flow:
        - {use: head, width: 100%, height: 14%, unless: {title: "", cost: ""}}
        - {use: body, style: the-rest}
    - {shape: rect, radius: 1, stroke: $dark, stroke_width: 0.7}

  head:
    - {shape: rect, fill: $dark}
    - arrange: row
      padding: [2.4, 0.5]
      gap: 1
      valign: middle
      flow:
        - {text: $title, style: title-text, width: 50%, height: 100%, grow: true}
        - {text: $deck, style: title-text, width: 50%, height: 100%, grow: true, when: {title: ""}}
        - flow: [{text: $cost, size: 12, min_size: 5, weight: 800, color: $dark, align: center}]
          arrange: row
          padding: [2.1, 0.8]
          radius: 3.3
          fill: white

  body:                         # the panel lies above the words, or beside them on a card that is wide
    - when: &upright {component.height: {min: "${component.width}"}}
      flow:
        - {use: panel, style: the-rest, when: &wordless {text: "", flavour: ""}}
        # It gives way to a long text. With only an icon in it, it may go altogether.
        - {use: panel, width: 100%, height: 49%, min_height: 12, unless: *wordless, when: picture}
        - {use: panel, width: 100%, height: 49%, min_height: 12, unless: *wordless, when: {picture: ""}, optional: true}
        - {use: type-line}
        - {use: words, grow: true, unless: *wordless}
        - {use: foot}
    - unless: *upright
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

  panel:
    - clip: rect
      group:
        - {shape: rect, fill: $pale, low_ink: hide}
        - {shape: rect, fill: $dark, opacity: 0.55, when: picture, low_ink: hide}    # white art shows on it, and black
        - {use: rays, with: {colour: $dark}, opacity: 0.11, low_ink: hide}
    - {use: emblem, box: [6%, 7%, 88%, 86%], view: [100, 100], unless: picture}
    - {repeat: $pictures, box: [2%, 3%, 96%, 94%], gap: 1, elements: [{image: $each}], when: picture}

  emblem:
    - {shape: ellipse, fill: white, stroke: $dark, stroke_width: 2.2}
    - {shape: ellipse, box: [4.5, 4.5, 91, 91], stroke: $dark, stroke_width: 0.7}
    - {image: $icon, box: [18, 18, 64, 64], color: $dark}

  rays:
    - view: [100, 100]
      group: [{shape: path, fill: $colour, d: M50 50L11-247 89-247ZM50 50L165-227 233-188ZM50 50L288-133 327-65ZM50 50L347 11 347 89ZM50 50L327 165 288 233ZM50 50L233 288 165 327ZM50 50L89 347 11 347ZM50 50L-65 327-133 288ZM50 50L-188 233-227 165ZM50 50L-247 89-247 11ZM50 50L-227-65-188-133ZM50 50L-133-188-65-227Z}]

  type-line:
    - flow: [{text: $type, size: 7, min_size: 6, weight: 600, caps: true, letter_spacing: 0.06, color: white, align: center}]
      padding: [2, 0.8]
      fill: $dark

  words:
    - padding: [2.6, 1.6]
      gap: 1.1
      valign: middle
      flow:
        - {text: $text, style: rules-text, size: 12, center_lines: 3, unless: {title: ""}}
        - {text: $text, style: [rules-text, lone-text], when: {title: ""}}
        - {shape: rect, height: 0.2, fill: {linear: [none, $dark, none], angle: 0}, when: flavour, unless: {text: ""}}
        - {text: $flavour, font: Vollkorn, italic: true, size: 11, min_size: 6, line_height: 1.08, color: "#4a5058", align: center}

  foot:
    - padding: [1.6, 1.2]
      gap: 0.8
      flow:
        - flow: [{repeat: $stats, elements: [{use: stat, grow: true, unless: {each.value: ""}}]}]
          arrange: row
          wrap: true
          gap: 0.8
        - {text: $small_print, size: 6, min_size: 5, line_height: 1.1, color: "#555b63", align: center}

  stat:
    - {shape: rect, radius: 1.4, fill: $pale}
    - padding: [1.2, 0.6]
      style: in-middle
      flow:
        - arrange: row
          gap: 0.8
          style: in-middle
          flow:
            - {image: "${each.icon}", width: 4, height: 4, color: $dark}
            - {text: "${each.value}", size: 12, bold: true, line_height: 1, color: "#1c1f24"}
        - {text: "${each.label}", size: 6, weight: 500, line_height: 1, color: $dark}

  card-back:
    - group: [{flow: [{use: back-panel, style: the-rest}], padding: 4.5}]
      view: *any-size

  back-panel:
    - when: {text: ""}
      group:
        - {shape: rect, radius: 2.5, fill: $dark}
        - {use: rays, with: {colour: white}, box: [0, -10%, 100%, 100%], opacity: 0.09, low_ink: hide}
        - {flow: [{shape: rect, style: the-rest, radius: 1.2, stroke: $pale, stroke_width: 0.3}], padding: 1.8}
        - {use: emblem, box: [17%, 16%, 66%, 48%], view: [100, 100]}
        - {text: $deck, box: [8%, 67%, 84%, 24%], style: [title-text, in-middle], size: 20}
      clip: rect
      radius: 2.5
    - unless: {text: ""}        # such as a question's answer
      group:
        - {shape: rect, radius: 2.5, fill: $pale}
        - {image: $icon, box: [40%, 6%, 20%, 10%], color: $dark}
        - {text: $text, box: [6%, 18%, 88%, 70%], style: [rules-text, lone-text], valign: middle}
