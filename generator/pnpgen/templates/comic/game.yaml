# The cards are the rows of cards.csv: add a row, and you have a new card.
format: 1
title: Rooftop Rumble
language: en

reading:                        # what each column is on a card
  source: cards.csv
  template: comic
  decks: [{name: cards, back: auto}]
  tabs:
    - deck: cards
      columns:
        - {header: Name, role: title}
        - {header: Qty, role: count}
        - {header: Type, role: type}
        - {header: Power, role: stat}
        - {header: Speed, role: stat}
        - {header: Rules, role: text}
        - {header: Flavour, role: flavour}

# The look of the cards. Change anything, and watch it with `pnpgen app .`
# Lengths are mm, and type sizes are pt. `card` is given what the table's columns hold: title, type, cost,
# text, flavour, small_print, pictures and stats. It also gets an icon, two colours and the deck's name.
styles:
  chip: {font: Fira Sans, weight: 500, italic: false, background: "#8884"}    # for marks such as {T}
  the-rest: {width: 100%, height: 0, grow: true}    # all the room that a flow has left
  in-middle: {align: center, valign: middle}
  inked-box: {stroke: "#16131a", stroke_width: 0.6, line_join: miter}
  loud-text: {weight: 900, italic: true, caps: true, size: 14, min_size: 5, line_height: 0.95, hyphenate: late, color: "#16131a", valign: middle}
  rules-text: {weight: 500, size: 12, min_size: 6, paragraph_gap: 0.4, line_height: 1.12, color: "#16131a", align: center}

layouts:
  card:                         # a white rim hides a crooked cut, and `view` scales a large card up
    - view: &any-size {min: 48, max: 63}
      group:
        - padding: 4
          gap: 1.3
          flow:
            - {use: head, width: 100%, height: 13%, unless: {title: "", cost: ""}}
            - {use: body, style: the-rest}

  head:
    - arrange: row
      gap: 1.3
      valign: middle
      flow:
        - {use: caption, width: 55%, height: 100%, grow: true}
        - unless: {cost: ""}
          height: 100%
          group:
            - {shape: rect, style: inked-box, fill: $dark}
            - {flow: [{text: $cost, style: loud-text, size: 18, min_size: 6, caps: false, color: white}], style: in-middle, padding: [2.6, 0]}

  caption:
    - {shape: rect, style: inked-box, fill: "#ffd93b"}
    - {text: $title, box: [4%, 6%, 92%, 88%], style: loud-text}
    - {text: $deck, box: [4%, 6%, 92%, 88%], style: loud-text, when: {title: ""}}

  body:                         # the panel lies above the words, or beside them on a card that is wide
    - when: &upright {component.height: {min: "${component.width}"}}
      gap: 1.3
      flow:
        - {use: panel, style: the-rest, when: &wordless {text: "", flavour: ""}}
        # It gives way to a long text. With only an icon in it, it may go altogether.
        - {use: panel, width: 100%, height: 50%, min_height: 12, unless: *wordless, when: picture}
        - {use: panel, width: 100%, height: 50%, min_height: 12, unless: *wordless, when: {picture: ""}, optional: true}
        - {use: type-line}
        - {use: words, grow: true, unless: *wordless}
        - {use: foot}
    - unless: *upright
      gap: 1.3
      flow:
        - {use: type-line}
        - {use: panel, style: the-rest, when: *wordless}
        - style: the-rest
          unless: *wordless
          arrange: row
          gap: 1.3
          valign: middle
          flow:
            - {use: panel, width: 42%, height: 100%, when: picture}
            - {use: panel, width: 34%, height: 100%, unless: picture, optional: true}
            - {use: words, grow: true}
        - {use: foot}

  panel:
    - {use: blast, clip: rect}
    - {use: emblem, box: [2%, 2%, 96%, 96%], view: [100, 100], unless: picture}
    - {repeat: $pictures, box: [2%, 3%, 96%, 94%], gap: 1, elements: [{image: $each}], when: picture}
    - {shape: rect, style: inked-box}

  blast:                        # white art shows on it, and black
    - {shape: rect, fill: $dark, opacity: 0.55, low_ink: hide}
    - view: [100, 100]
      low_ink: hide
      opacity: 0.6
      group: [{shape: path, fill: $dark, d: M50 50L50-250 64-250ZM50 50L167-226 190-215ZM50 50L226-193 237-184ZM50 50L277-146 293-126ZM50 50L335-43 339-30ZM50 50L349 24 350 50ZM50 50L347 93 345 106ZM50 50L307 205 293 226ZM50 50L265 259 255 269ZM50 50L212 302 190 315ZM50 50L101 346 88 348ZM50 50L33 350 7 347ZM50 50L-35 338-48 334ZM50 50L-140 282-159 265ZM50 50L-188 233-196 222ZM50 50L-223 175-233 151ZM50 50L-250 59-250 45ZM50 50L-244-10-238-35ZM50 50L-223-75-217-87ZM50 50L-153-171-133-188ZM50 50L-98-211-85-218ZM50 50L-35-238-10-244Z}]

  emblem:
    - {shape: path, style: inked-box, stroke_width: 1.6, fill: white, shadow: {offset: [2, 2], color: "#16131a"}, d: M50 2 58 16 71 10 73 24 85 26 83 38 98 44 85 54 93 66 79 70 79 82 66 81 61 97 50 85 39 94 34 81 21 82 21 70 5 67 15 54 5 45 17 38 15 26 27 24 28 7 42 16Z}
    - {image: $icon, box: [24, 24, 52, 52], color: "#16131a", rotate: -8}

  type-line:
    - flow: [{text: $type, style: loud-text, weight: 800, size: 7.5, min_size: 6, hyphenate: true, letter_spacing: 0.06, color: white, align: center}]
      padding: [1.5, 0.5]
      style: inked-box
      fill: "#16131a"

  words:                        # a speech balloon
    - {shape: rect, style: inked-box, radius: 4, fill: white}
    - {shape: path, box: [16%, 0, 0, 0], style: inked-box, fill: white, d: M0 0Q1.4-1.6 5.5-2.6Q3.8-1.2 4.5 0, when: *upright, unless: type}
    - {shape: line, box: [16%, 0, 0, 0], points: [[0.8, 0], [3.9, 0]], stroke: white, stroke_width: 0.7, line_cap: butt, when: *upright, unless: type, low_ink: keep}
    - padding: [2.2, 1.5]
      gap: 1.2
      valign: middle
      flow:
        - {text: $text, style: rules-text, align: start, center_lines: 5, unless: {title: ""}}
        - {text: $text, style: rules-text, weight: 800, size: 17, line_height: 1.05, hyphenate: late, when: {title: ""}}
        - {text: $flavour, style: rules-text, weight: 400, italic: true, size: 10.5, color: $dark}

  foot:
    - flow: [{repeat: $stats, elements: [{use: stat, grow: true, unless: {each.value: ""}}]}]
      arrange: row
      wrap: true
      gap: 1.3
    - {text: $small_print, style: rules-text, weight: 400, size: 6, min_size: 5}

  stat:
    - {shape: rect, style: inked-box, fill: $pale}
    - padding: [1, 0.5]
      style: in-middle
      flow:
        - arrange: row
          gap: 0.7
          style: in-middle
          flow:
            - {image: "${each.icon}", width: 4, height: 4, color: $dark}
            - {text: "${each.value}", style: loud-text, caps: false, size: 12, min_size: 12, hyphenate: true}
        - {text: "${each.label}", style: rules-text, weight: 600, size: 6, line_height: 1}

  card-back:
    - group: [{flow: [{use: back-panel, style: the-rest}], padding: 4.5}]
      view: *any-size

  back-panel:
    - {use: blast, clip: rect}
    - {shape: rect, style: inked-box}
    - {use: emblem, box: [4%, 17%, 92%, 66%], view: [100, 100], when: {text: ""}}
    - box: [7%, 76%, 86%, 17%]
      rotate: -4
      when: {text: ""}
      group:
        - {shape: rect, style: inked-box, fill: "#ffd93b", shadow: {offset: [0.8, 0.8], color: "#16131a"}}
        - {text: $deck, box: [4%, 6%, 92%, 88%], style: [loud-text, in-middle], size: 18}
    - box: [6%, 6%, 88%, 88%]
      unless: {text: ""}        # such as a question's answer
      style: [inked-box, in-middle]
      flow: [{text: $text, style: rules-text, weight: 800, size: 17, hyphenate: late}]
      padding: [2.5, 4]
      radius: 4
      fill: white
