components:
  board:
    kind: board
    size: [180, 250]
    front: board
    items:
      - {id: board, count: 1, spaces: 30}

layouts:
  board:
    - {shape: rect, fill: "#fffaf0"}
    - {text: "${game.title}", box: [12, 12, 156, 32], font: Vollkorn, size: 40, min_size: 12, bold: true, color: "#1d6a73", align: center, valign: middle}
    - repeat: $spaces
      box: [12, 52, 156, 186]
      arrange: grid
      columns: 5
      gap: 3
      elements:
        - {shape: rect, radius: 3, fill: "#d5ebe8", stroke: "#1d6a73", stroke_width: 0.4}
        - {text: $index, size: 20, min_size: 6, bold: true, color: "#1d6a73", align: center, valign: middle}
