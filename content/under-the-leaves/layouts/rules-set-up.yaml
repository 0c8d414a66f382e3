# 180 x 92 mm. The numbers are those of the steps in rules.md.
- {shape: rect, fill: "#FDF0CC", radius: 4}

- box: [3, 3, 124.8, 86]
  view: [370, 255]   # so that these boxes are in the board's own mm
  group:
    - {piece: board}
    - {piece: material-tokens/twig, box: [142, 26.4, 24, 24]}
    - {piece: material-tokens/leaf, box: [223.3, 19.5, 24, 24]}
    - {piece: material-tokens/grass, box: [299.2, 46.5, 24, 24]}
    - {piece: material-tokens/acorn, box: [241, 189.2, 24, 24]}
    - {piece: material-tokens/berry, box: [71, 193.5, 24, 24]}
    - {piece: material-tokens/feather, box: [30, 125.3, 24, 24]}
    - {piece: frost-tokens, box: [141, 201.7, 24, 24]}
    - {piece: figures/poppy, box: [50, 59, 24, 32]}
    - {piece: figures/bluebell, box: [77, 59, 24, 32]}
    - {piece: figures/flox, box: [314, 138, 24, 32]}

- box: [135, 3, 38, 26.6]
  view: [100, 70]
  group:
    - {piece: cart}
    - {repeat: "${tables.materials}", arrange: grid, columns: 3, box: [8, 7, 60, 38], gap: 1,
       elements: [{piece: material-tokens/$each}]}

- {piece: ship-tiles/acorn-stern, box: [132, 33, 14, 19.6]}
- {piece: ship-tiles/berry-drive, box: [147.5, 33, 14, 19.6]}
- {piece: ship-tiles/feather-bow, box: [163, 33, 14, 19.6]}
- {piece: adventure-cards, side: back, box: [132, 55.5, 12, 16.8]}
- {piece: flox-tiles, side: back, box: [145.2, 59.5, 9, 9]}
- {piece: telescopes, side: back, box: [155.2, 59.5, 9, 9]}
- {piece: island-card, box: [165.2, 55.5, 12, 16.8]}
- {piece: character-cards/poppy, box: [132, 74, 11, 15.4]}
- {piece: character-cards/bluebell, box: [144.5, 74, 11, 15.4]}
- {piece: active-marker, box: [159, 77.5, 9, 9]}
- {piece: die, side: 5, box: [170.5, 79, 6, 6]}

- repeat:
    - {step: 1, x: 60, y: 13}
    - {step: 1, x: 57, y: 73}
    - {step: 2, x: 132, y: 2}
    - {step: 3, x: 129, y: 31}
    - {step: 4, x: 129, y: 54}
    - {step: 5, x: 26, y: 33}
    - {step: 5, x: 129, y: 73}
    - {step: 6, x: 104, y: 58}
    - {step: 7, x: 166, y: 74}
  as: label
  arrange: stack
  elements:
    - box: ["${label.x}", "${label.y}", 5, 5]
      low_ink: keep
      group:
        - {shape: ellipse, fill: "#A8401A", stroke: white, stroke_width: 0.4}
        - {text: "${label.step}", style: numeral, size: 9, color: white}
