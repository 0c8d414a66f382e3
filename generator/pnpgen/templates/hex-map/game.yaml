# A hex map on one sheet. Change the island under `map`, and watch with `pnpgen app .`
# Lengths are mm, and type sizes are pt.
format: 1
title: Lantern Isle
language: en

tables:
  terrains:                     # a new terrain needs a row here, and art/ID.svg
    - {id: meadow, name: Meadow, points: 1, colour: "#cfe08e"}
    - {id: forest, name: Forest, points: 2, colour: "#9cc26a"}
    - {id: marsh, name: Marsh, points: 2, colour: "#b5d3ac"}
    - {id: hills, name: Hills, points: 3, colour: "#e6dc9c"}
    - {id: peak, name: Peak, points: 4, colour: "#d9d5d6"}
    - {id: village, name: Village, points: 5, colour: "#f7e6b8"}
    - {id: tower, name: Lantern, points: 7, colour: "#fbeec4"}
    - {id: sea, water: true}
    - {id: ship, water: true}
    - {id: serpent, water: true}
  players:                      # each has an emblem too, for those who see colours alike
    - {id: red, colour: "#b5243f", emblem: anchor}
    - {id: blue, colour: "#2b5c94", emblem: feather-wing}
    - {id: green, colour: "#3f6b2e", emblem: leaf}
    - {id: plum, colour: "#6e3f7c", emblem: key}
    - {id: amber, colour: "#b8650a", emblem: sun}
links:                          # these fields hold ids of a table, so a layout can say ${terrain.colour}
  map: terrains
  legend: terrains
  terrain: terrains
  player: players

components:
  board:
    title: Map
    kind: board
    size: [231, 181]            # fits A4 and Letter beside the markers; a larger one is split over sheets
    front: board
    items:
      - id: isle
        legend: [meadow, forest, marsh, hills, peak, village, tower]
        map: [                  # row by row; columns B, D, F, H and J lie half a hex lower
          sea,  sea,     sea,    forest, sea,     sea,    sea,    tower,   sea,     sea,
          sea,  village, forest, forest, hills,   meadow, sea,    peak,    hills,   sea,
          sea,  meadow,  meadow, hills,  peak,    peak,   hills,  forest,  forest,  sea,
          sea,  sea,     marsh,  forest, peak,    hills,  meadow, village, meadow,  sea,
          ship, meadow,  meadow, meadow, forest,  meadow, forest, meadow,  sea,     sea,
          sea,  forest,  meadow, marsh,  village, marsh,  forest, hills,   sea,     serpent,
          sea,  tower,   hills,  sea,    marsh,   sea,    meadow, peak,    village, sea,
          sea,  sea,     sea,    sea,    sea,     sea,    forest, sea,     sea,     sea]

  markers:
    title: Markers
    kind: token
    size: 13
    front: marker
    product: {player: players}  # one item for each row of that table
    defaults: {count: 2}        # one walks the map, and one keeps the score

layouts:
  board:
    - {shape: rect, fill: "#1f4f66"}
    - repeat: 0..59             # 18 cells across and 14 down
      arrange: track
      box: [3, 3, 225, 175]
      columns: 18
      elements:
        - {shape: rect, box: [0.5, 0.5, 11.5, 11.5], radius: 2, fill: "#fff6df"}
        - {shape: rect, box: [0.5, 0.5, 11.5, 11.5], radius: 2, fill: "#f7c35a",
           when: {each: [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55]}}
        - {text: $each, box: [1, 1, 10.5, 10.5], style: number, size: 13}

    - {use: island, box: [15.5, 15.5, 200, 150], clip: rect}   # the clip keeps its shallows off the track
    - {use: panel, box: [174.5, 18, 38.5, 145]}

  island:                       # in coats: fat outlines under the land merge into shallows and a beach
    - {shape: rect, fill: "#8fcbe0", low_ink: hide}
    - repeat: $map
      style: hexes
      low_ink: hide
      elements: [{shape: hexagon, stroke: "#b4e0ea", stroke_width: 7, unless: terrain.water}]
    - repeat: $map
      style: hexes
      elements: [{shape: hexagon, stroke: "#f8ebc2", stroke_width: 2.6, unless: terrain.water}]
    - {repeat: $map, style: hexes, elements: [{use: hex}]}
  hex:
    - {shape: hexagon, fill: "${terrain.colour}", stroke: "#6b5a3a", stroke_width: 0.2, unless: terrain.water}
    - {shape: hexagon, stroke: "#5fa3bd", stroke_width: 0.2, when: terrain.water}
    - {image: "art/${terrain.id}.svg", fallback: art/meadow.svg, fit: contain}
    - {text: "${column.letter}$row", box: [5, 0.7, 10, 3], style: number, size: 6.5, weight: 500}

  panel:
    - {shape: rect, radius: 2, fill: "#fff6df", stroke: "#1f4f66", stroke_width: 0.4}
    - {image: art/compass.svg, box: [8.25, 3, 22, 22]}
    - {text: "${game.title}", box: [2, 26, 34.5, 18], font: Vollkorn, weight: 800, size: 23, min_size: 12,
       line_height: 0.95, color: "#1f4f66", align: center, valign: middle}
    - {shape: rect, box: [4, 45.5, 30.5, 0.3], fill: "#b47a2e"}
    - repeat: $legend           # from the same table as the map, so the two cannot disagree
      as: terrain
      arrange: column
      box: [2, 48, 34.5, 94.5]
      elements:
        - {shape: hexagon, box: [0, 0.7, 14, 12.1], fill: "${terrain.colour}", stroke: "#6b5a3a", stroke_width: 0.2}
        - {image: "art/${terrain.id}.svg", fallback: art/meadow.svg, box: [0, 0, 14, 12.1]}
        - flow:
            - {text: "${terrain.name}", size: 9.5, min_size: 7, weight: 600, color: "#3a2318"}
            - {repeat: "${terrain.points}", arrange: row, cell: [2.3, 2.3], gap: 0.4,
               elements: [{shape: ellipse, fill: "#d9730d"}]}
          box: [15.5, 0, 19, 13.5]
          gap: 0.6
          valign: middle

  marker:
    - {shape: rect, fill: "${player.colour}"}
    - {shape: ellipse, box: [1.5, 1.5, 10, 10], fill: "#fff6df", stroke: "${player.colour}", stroke_width: 0.4}
    - {image: "icon:${player.emblem}", box: [3.2, 3.2, 6.6, 6.6], color: "${player.colour}"}

styles:                         # a style may hold any keys, even a whole grid's
  hexes: {arrange: hex, as: terrain, columns: 10, cell: [20, 17.32], box: [2, 1.3, 155, 147.4]}
  number: {bold: true, color: "#1f3f50", align: center, valign: middle, translate: false}

checks:
  - {name: No hex is left out, of: board, mean: {map: 80}}   # a list counts as its entries

rulebook: {title_font: Vollkorn, color: "#1f4f66", tint: "#e9f4f6"}
