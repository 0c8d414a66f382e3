# yaml-language-server: $schema=game.schema.json
format: 1
title: cards

# How the cards are read. `pnpgen app .` shows this with pictures, and can change it.
reading:
  source: cards.csv
  decks:
    - {name: cards, size: [57.15, 88.9], back: auto}
  tabs:
    - deck: cards
      header_row: 2
      left_out: [Total]
      columns:
        - {header: Name, role: title}
        - {header: Amount, role: count}
        - {header: Type, role: type}
        - {header: Cost, role: cost}
        - {header: Text, role: text}
        - {header: Text (de), role: translation, of: Text, language: de}
  language: en
  colours:
    - {of: bird, colour: "#b3261e"}
    - {of: shell, colour: "#a87400"}
  template: thrifty

# The look of the cards. Change anything, and watch it with `pnpgen app .`
# Lengths are mm, and type sizes are pt. `card` is given what the table's columns hold: title, type, cost,
# text, flavour, small_print, pictures and stats. It also gets an icon, two colours and the deck's name.
styles:
  chip: {font: Fira Sans, weight: 500, italic: false, background: "#8884"}    # for marks such as {T}
  the-rest: {width: 100%, height: 0, grow: true}    # all the room that a flow has left
  in-middle: {align: center, valign: middle}
  title-text: {weight: 400, size: 16, min_size: 5, line_height: 1, hyphenate: late, color: $dark, valign: middle}
  rules-text: {size: 11.5, min_size: 6, paragraph_gap: 0.45, color: "#222222"}
  hair-line: {stroke: $dark, stroke_width: 0.2}

layouts:
  card:                         # there is no frame to show a crooked cut, and `view` scales a large card up
    - view: &any-size {min: 48, max: 63}
      group:
        - padding: 5
          gap: 1.2
          flow:
            - {use: head, width: 100%, height: 14%, unless: {title: "", cost: ""}}
            - {use: body, style: the-rest}

  head:
    - arrange: row
      gap: 1
      padding: [0, 0.5]
      valign: middle
      flow:
        - {text: $title, style: title-text, width: 50%, height: 100%, grow: true}
        - {text: $deck, style: title-text, width: 50%, height: 100%, grow: true, when: {title: ""}}
        - flow: [{text: $cost, size: 12, min_size: 5, weight: 500, color: $dark, align: center}]
          arrange: row
          padding: [2.1, 0.8]
          radius: 3.3
          style: hair-line
    - {shape: line, box: [0, 100%, 100%, 0], style: hair-line}

  body:                         # the panel lies above the words, or beside them on a card that is wide
    - when: &upright {component.height: {min: "${component.width}"}}
      gap: 1.2
      flow:
        - {text: $type, size: 7, min_size: 6, weight: 500, caps: true, letter_spacing: 0.08, color: $dark}
        - {use: panel, style: the-rest, when: &wordless {text: "", flavour: ""}}
        # It gives way to a long text. With only an icon in it, it may go altogether.
        - {use: panel, width: 100%, height: 46%, min_height: 12, unless: *wordless, when: picture}
        - {use: panel, width: 100%, height: 46%, min_height: 12, unless: *wordless, when: {picture: ""}, optional: true}
        - {use: words, grow: true, unless: *wordless}
        - {use: foot}
    - unless: *upright
      gap: 1.2
      flow:
        - {text: $type, size: 7, min_size: 6, weight: 500, caps: true, letter_spacing: 0.08, color: $dark}
        - {use: panel, style: the-rest, when: *wordless}
        - style: the-rest
          unless: *wordless
          arrange: row
          gap: 2
          valign: middle
          flow:
            - {use: panel, width: 42%, height: 100%, when: picture}
            - {use: panel, width: 34%, height: 100%, unless: picture, optional: true}
            - {use: words, grow: true}
        - {use: foot}

  panel:
    - {use: emblem, box: [2%, 2%, 96%, 96%], view: [100, 100], unless: picture}
    - {shape: rect, radius: 1.5, fill: $dark, opacity: 0.25, when: picture, low_ink: hide}    # just enough for white art
    - {repeat: $pictures, box: [2%, 3%, 96%, 94%], gap: 1, elements: [{image: $each}], when: picture}

  emblem:
    - {shape: ellipse, style: hair-line, stroke_width: 1.6, dash: [0, 4.909]}
    - {shape: ellipse, box: [6, 6, 88, 88], style: hair-line, stroke_width: 0.7}
    - {image: $icon, box: [25, 25, 50, 50], color: $dark, opacity: 0.7}

  words:
    - gap: 1.6
      valign: middle
      flow:
        - {text: $text, style: rules-text, center_lines: 3, unless: {title: ""}}
        - {text: $text, style: rules-text, size: 16, line_height: 1.12, hyphenate: late, align: center, when: {title: ""}}
        - {text: $flavour, style: rules-text, italic: true, size: 10, color: $dark, align: center}

  foot:
    - flow: [{repeat: $stats, elements: [{use: stat, grow: true, unless: {each.value: ""}}]}]
      arrange: row
      wrap: true
      gap: 1.2
    - {text: $small_print, size: 6, min_size: 5, line_height: 1.1, color: "#555555", align: center}

  stat:
    - {shape: line, box: [0, 0, 100%, 0], style: hair-line}
    - padding: [0.6, 0.4]
      style: in-middle
      flow:
        - arrange: row
          gap: 0.8
          style: in-middle
          flow:
            - {image: "${each.icon}", width: 3.6, height: 3.6, color: $dark}
            - {text: "${each.value}", style: rules-text, size: 12, weight: 500, line_height: 1}
        - {text: "${each.label}", size: 6, line_height: 1, color: $dark}

  card-back:
    - view: *any-size
      group:
        - {use: emblem, box: [22%, 20%, 56%, 42%], view: [100, 100], when: {text: ""}}
        - {text: $deck, box: [12%, 65%, 76%, 20%], style: [title-text, in-middle], size: 12, caps: true, letter_spacing: 0.08, line_height: 1.25, when: {text: ""}}
        # Such as a question's answer.
        - {text: $text, box: [12%, 12%, 76%, 76%], style: [rules-text, in-middle], size: 16, hyphenate: late}
