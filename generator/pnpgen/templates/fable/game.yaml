# The cards are the rows of cards.csv: add a row, and you have a new card.
format: 1
title: Once Upon a Card
language: en

reading:                        # what each column is on a card
  source: cards.csv
  template: fable
  decks: [{name: cards, back: auto}]
  tabs:
    - deck: cards
      columns:
        - {header: Name, role: title}
        - {header: Qty, role: count}
        - {header: Type, role: type}
        - {header: Points, role: stat}
        - {header: Rules, role: text}
        - {header: Flavour, role: flavour}

# The look of the cards. Change anything, and watch it with `pnpgen app .`
# Lengths are mm, and type sizes are pt. `card` is given what the table's columns hold: title, type, cost,
# text, flavour, small_print, pictures and stats. It also gets an icon, two colours and the deck's name.
styles:
  chip: {font: Fira Sans, weight: 500, italic: false, background: "#8884"}    # for marks such as {T}
  the-rest: {width: 100%, height: 0, grow: true}    # all the room that a flow has left
  in-middle: {align: center, valign: middle}
  title-text: {font: Vollkorn, bold: true, size: 15, min_size: 5, line_height: 1, hyphenate: late, color: $dark, align: center, valign: middle}
  rules-text: {font: Vollkorn, size: 12.5, min_size: 6, paragraph_gap: 0.4, line_height: 1.1, color: "#33241a", align: center}
  gold-line: {stroke: "#a9741f", stroke_width: 0.25}
  gold-leaf: {fill: "#b9852b"}

layouts:
  card:                         # one flat colour at the edge hides a crooked cut, and `view` scales a large card up
    - {shape: rect, fill: "#fbf3df"}
    - view: &any-size {min: 48, max: 63}
      group:
        - {use: border}
        - padding: 5.6
          flow:
            - {use: head, width: 100%, height: 15%, unless: {title: "", cost: ""}}
            - {use: body, style: the-rest}

  border:
    - {flow: [{shape: rect, style: the-rest, stroke: $dark, stroke_width: 0.5, line_join: miter}], padding: 3.6}
    - {flow: [{use: corners, style: the-rest}], padding: 4.5}

  corners:
    - {shape: rect, style: gold-line}
    - {use: sprig, box: [0, 0, 0, 0]}
    - {use: sprig, box: [100%, 0, 0, 0], rotate: 90}
    - {use: sprig, box: [100%, 100%, 0, 0], rotate: 180}
    - {use: sprig, box: [0, 100%, 0, 0], rotate: 270}

  sprig:
    - {shape: path, style: gold-leaf, d: M0 0Q2.4 .3 2.6 2.6Q.3 2.4 0 0M1.6 0Q3.6 1.9 6 0ZM0 1.6Q1.9 3.6 0 6Z}

  head:
    - arrange: row
      padding: [1.8, 1]
      gap: 1
      valign: middle
      flow:
        - flow: [{text: $cost, size: 12, min_size: 5, bold: true, color: white, align: center}]
          arrange: row
          padding: [2.1, 0.8]
          radius: 3.3
          fill: $dark
          style: gold-line
          stroke_width: 0.5
        - {text: $title, style: title-text, width: 50%, height: 100%, grow: true}
        - {text: $deck, style: title-text, width: 50%, height: 100%, grow: true, when: {title: ""}}

  body:                         # the panel lies above the words, or beside them on a card that is wide
    - when: &upright {component.height: {min: "${component.width}"}}
      gap: 0.6
      flow:
        - {use: panel, style: the-rest, when: &wordless {text: "", flavour: ""}}
        # It gives way to a long text. With only an icon in it, it may go altogether.
        - {use: panel, width: 100%, height: 48%, min_height: 12, unless: *wordless, when: picture}
        - {use: panel, width: 100%, height: 48%, min_height: 12, unless: *wordless, when: {picture: ""}, optional: true}
        - {use: type-line}
        - {use: words, grow: true, unless: *wordless}
        - {use: foot}
    - unless: *upright
      gap: 0.6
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
    - {use: wreath, box: [2%, 2%, 96%, 96%], view: [100, 100], unless: picture}
    - when: picture
      box: [2%, 1%, 96%, 98%]
      group:
        - {shape: rect, radius: 1.5, fill: $dark, opacity: 0.55, low_ink: hide}    # white art shows on it, and black
        - {repeat: $pictures, box: [2%, 3%, 96%, 94%], gap: 1, elements: [{image: $each}]}
        - {shape: rect, radius: 1.5, style: gold-line, stroke_width: 0.4}

  wreath:
    - {shape: ellipse, box: [15.5, 15.5, 69, 69], fill: $pale, style: gold-line, stroke_width: 1.2}
    - {image: $icon, box: [25, 25, 50, 50], color: $dark}
    - {image: template-art/wreath.svg}

  type-line:
    - arrange: row
      gap: 1.5
      padding: [1.5, 0]
      valign: middle
      when: type
      flow:
        - {shape: rect, style: gold-leaf, width: 1, height: 0.2, grow: true}
        - {text: $type, font: Vollkorn, size: 7.5, min_size: 6, weight: 600, caps: true, letter_spacing: 0.1, color: $dark, align: center}
        - {shape: rect, style: gold-leaf, width: 1, height: 0.2, grow: true}

  words:
    - padding: [1.6, 1]
      gap: 1.2
      valign: middle
      flow:
        - {text: $text, style: rules-text, unless: {title: ""}}
        - {text: $text, style: rules-text, size: 17, hyphenate: late, when: {title: ""}}
        - {use: flourish, when: flavour, unless: {text: ""}}
        - {text: $flavour, style: rules-text, italic: true, size: 11, color: "#6b5238"}

  flourish:
    - flow: [{shape: path, style: gold-leaf, d: M0 .7Q3 0 4.6 .7Q3 1.4 0 .7M5 .7l1-.7 1 .7-1 .7ZM12 .7Q9 0 7.4 .7Q9 1.4 12 .7}]
      align: center

  foot:
    - padding: [1.4, 0.5]
      gap: 0.6
      flow:
        - flow: [{repeat: $stats, elements: [{use: stat, unless: {each.value: ""}}]}]
          arrange: row
          wrap: true
          gap: 0.6
          align: center
        - {text: $small_print, style: rules-text, size: 6, min_size: 5, color: "#6b5238"}

  stat:
    - padding: [1.2, 0]
      style: in-middle
      flow:
        - arrange: row
          gap: 0.7
          style: in-middle
          flow:
            - {image: "${each.icon}", width: 4.2, height: 4.2, color: "#a9741f"}
            - {text: "${each.value}", size: 13, weight: 600, line_height: 1, color: $dark}
        - {text: "${each.label}", style: rules-text, italic: true, size: 7, line_height: 1}

  card-back:
    - {shape: rect, fill: "#fbf3df"}
    - view: *any-size
      when: {text: ""}
      group:
        - {flow: [{shape: rect, style: the-rest, fill: $dark}], padding: 4.5}
        - {flow: [{use: corners, style: the-rest}], padding: 6}
        - {use: wreath, box: [15%, 15%, 70%, 50%], view: [100, 100]}
        - {text: $deck, box: [15%, 66%, 70%, 19%], style: title-text, size: 19, color: "#f6d98e"}
    - view: *any-size
      unless: {text: ""}        # such as a question's answer
      group:
        - {flow: [{use: corners, style: the-rest}], padding: 4.5}
        - {text: $text, box: [15%, 13%, 70%, 74%], style: rules-text, size: 17, hyphenate: late, valign: middle}
