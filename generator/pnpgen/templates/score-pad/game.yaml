# Score sheets, four to a page. To make them fit your own game, change the table of rows.
# Watch your changes with `pnpgen app .` Lengths are mm, and type sizes are pt.
format: 1
title: Market Basket
language: en

tables:
  rows:                         # more or fewer share the same room; each needs an art/ID.svg
    - {id: apple, name: Apples, rule: Highest × 2}
    - {id: pear, name: Pears, rule: Add the evens}
    - {id: plum, name: Plums, rule: Add the odds}
    - {id: cherries, name: Cherries, rule: 10 for a pair}
    - {id: carrot, name: Carrots, rule: Lowest × 3}
    - {id: snail, name: Snail, rule: Lose the highest, sign: "−"}

components:
  sheets:
    title: Score sheets
    size: [88, 120]             # four fit on A4 and on Letter
    front: sheet                # no back, so plain paper will do
    items:
      - id: sheet
        count: 4
        players: 4              # the columns

styles:
  heading: {font: Vollkorn, bold: true, color: "#35592a"}
  note: {size: 7, min_size: 6, color: "#5f5a50"}
  ruled: {stroke: "#93a684", stroke_width: 0.2}   # thin and pale, so that pencil stands out
  wash: {fill: "#f5f8ea", low_ink: hide}
  frame: {stroke: "#35592a", stroke_width: 0.45}

layouts:
  sheet:
    - {image: art/basket.svg, box: [4.5, 4, 18, 18]}
    - {text: "${game.title}", box: [24, 4.5, 59, 11], style: heading, size: 24, min_size: 12, valign: middle}
    - {text: Name, box: [21, 18, 12.5, 9], style: note, italic: true, align: end, valign: middle}
    - {shape: rect, box: [35, 17, 48, 10], style: wash}
    - {use: cells, box: [35, 17, 48, 10]}
    - {shape: rect, box: [35, 17, 48, 10], style: frame}
    - repeat: ${tables.rows}    # with no `cell`, the rows fill the box
      as: line
      arrange: column
      box: [5, 27, 78, 74]
      elements: [{use: line}]
    - {shape: rect, box: [5, 27, 78, 74], style: frame}
    - {text: Total, box: [7, 103, 26, 12], style: heading, size: 16, min_size: 10, align: end, valign: middle}
    - {shape: rect, box: [35, 103, 48, 12], style: wash}
    - {use: cells, box: [35, 103, 48, 12]}
    - {shape: rect, box: [35, 103, 48, 12], style: frame}

  line:                         # heights are percentages, since they follow the number of rows
    - {image: "art/${line.id}.svg", fallback: art/basket.svg, box: [1.2, 12%, 8, 76%]}
    - flow:
        - {text: "${line.name}", style: heading, size: 11, min_size: 8, line_height: 1.1, hyphenate: false}
        - {text: "${line.rule}", style: note, line_height: 1.05}
      box: [10.2, 0, 19.5, 100%]
      valign: middle
    - {shape: rect, box: [0, 0, 30, 100%], style: ruled}
    - {use: cells, box: [30, 0, 48, 100%], with: {sign: "${line.sign}"}}

  cells:                        # a box for each player
    - repeat: $players
      elements:
        - {shape: rect, style: ruled}
        - {text: $sign, when: sign, box: [1, 0, 4, 100%], valign: middle, color: "#b5243f"}

rulebook: {color: "#35592a", tint: "#eef4e2"}

checks:
  - {name: Columns wide enough to write in, of: sheets, where: {players: {max: 5}}, share: 1}
