# Low Tide, the game of the tutorial. Lengths are mm, and type sizes are pt.
format: 1
title: Low Tide
language: en

components:
  shore:
    title: Shore tiles
    kind: tile
    shape: hex
    size: 40                    # across the flats; 46.2 from point to point
    front: tile
    back: sea
    keep_back: true             # tiles start face down, so the back is part of the game
    items:
      - {id: sand, count: 5, colour: "#f3d795"}
      - {id: rock, count: 5, colour: "#d5d6e3"}
      - {id: weed, count: 4, colour: "#c5e29a"}
      - {id: pool, count: 4, colour: "#a9e0f2"}
      - {id: lighthouse, count: 1, colour: "#f8c3ad"}

  animals:
    title: Animal cards
    size: poker
    front: animal
    back: animal-back
    items: cards.csv            # a row for each animal, a column for each field
    lists: [near]               # "rock, rock, sand" is three entries

layouts:                        # drawn in order; box is [x, y, width, height]
  tile:
    - {shape: rect, fill: $colour}          # no box: the whole face and its bleed
    - {image: art/$id.svg, box: [9%, 6%, 82%, 86%]}
  sea:
    - {shape: rect, fill: "#1c5f8f"}
    - {image: art/sea.svg, box: [9%, 6%, 82%, 86%]}

  animal:
    - {shape: rect, fill: "#fff9ea"}
    - group: [{image: art/$id.svg}]        # a group can clip: here, to round corners
      box: [3, 3, 57, 48]
      clip: rect
      radius: 3
    - {shape: ellipse, box: [4.5, 4.5, 10, 10], fill: "#1c5f8f", stroke: white, stroke_width: 0.6}
    - {text: $points, box: [4.5, 4.5, 10, 10], style: label, font: Fira Sans, size: 18}
    - {shape: rect, box: [11, 48.5, 41, 8.5], radius: 4.25, fill: "#1c5f8f"}
    - {text: $name, box: [13, 48.5, 37, 8.5], style: label, size: 15, min_size: 10}
    # What the animal wants, in pictures of the tiles themselves.
    - {piece: shore/$home, box: [4, 59, 17, 15]}
    - {shape: rect, box: [22.5, 59.5, 36.5, 14], radius: 3, fill: "#f3e7c8"}
    - repeat: $near
      box: [23, 59.5, 35.5, 14]
      cell: [11, 10]
      gap: 0.6
      align: center
      valign: middle
      elements: [{piece: shore/$each}]
    - {text: $text, box: [4, 75, 55, 10], style: caption}
  animal-back:
    - {shape: rect, fill: "#fff9ea"}
    - group: [{image: art/back.svg}]
      box: [3, 3, 57, 82]
      clip: rect
      radius: 3
    - {text: "${game.title}", box: [6, 7, 51, 15], style: label, color: "#1c5f8f", size: 28, min_size: 14}

  # Two figures for rules.md, made of the real pieces.
  setup:
    - {use: column, box: [0, 12, 13.6, 36], with: {tiles: [sea, sea, sea]}}
    - {use: column, box: [10.4, 6, 13.6, 48], with: {tiles: [sea, weed, sand, sea]}}
    - {use: column, box: [20.8, 0, 13.6, 60], with: {tiles: [sea, rock, lighthouse, pool, sea]}}
    - {use: column, box: [31.2, 6, 13.6, 48], with: {tiles: [sea, sand, rock, sea]}}
    - {use: column, box: [41.6, 12, 13.6, 36], with: {tiles: [sea, sea, sea]}}
    - {piece: animals/crab, side: back, box: [62, 16, 20, 28]}
    - repeat: [crab, puffin, seal]
      box: [86, 16, 64, 28]
      gap: 2
      elements: [{piece: animals/$each}]
  example:
    - {use: column, box: [0, 8, 13.6, 24], with: {tiles: [weed, lighthouse]}}
    - {use: column, box: [10.4, 2, 13.6, 36], with: {tiles: [sea, sand, pool]}}
    - {use: column, box: [20.8, 8, 13.6, 24], with: {tiles: [rock, sea]}}
    - {shape: polygon, box: [39, 16, 10, 8], points: [[0, 2], [5, 2], [5, 0], [10, 4], [5, 8], [5, 6], [0, 6]], fill: "#1c5f8f"}
    - {use: column, box: [54, 8, 13.6, 24], with: {tiles: [weed, lighthouse]}}
    - {use: column, box: [64.4, 2, 13.6, 36], with: {tiles: [sea, rock, pool]}}
    - {use: column, box: [74.8, 8, 13.6, 24], with: {tiles: [sand, sea]}}
    - {shape: hexagon, box: [64.4, 14.1, 13.6, 11.8], stroke: "#e8593c", stroke_width: 0.9}
    - {piece: animals/puffin, box: [96, 0, 28.6, 40]}
  column:                       # "sea" stands for the back of a tile
    - repeat: $tiles
      arrange: column
      elements:
        - {piece: shore/$each, unless: {each: sea}}
        - {piece: shore/sand, side: back, when: {each: sea}}

styles:                         # keys that several elements share
  label: {font: Vollkorn, bold: true, color: white, align: center, valign: middle}
  caption: {size: 10, min_size: 8, even: true, color: "#2b2433", align: center, valign: middle}

rulebook: {title_font: Vollkorn, color: "#1c5f8f", tint: "#e4f3f7"}

checks:                         # a failed one stops the build
  - {name: The tiles make one big hexagon, of: shore, count: 19}
  - {name: The cards fill two sheets, of: animals, count: 18}
  - {name: Animals want real tiles, of: animals, refers: {home: shore.id, near: shore.id}}
  - {name: The sea hides every tile alike, of: shore, same: back}
  - name: An easy animal in the first row
    of: animals
    where: {points: 1}
    chance: {draw: 3, min: 0.8}
