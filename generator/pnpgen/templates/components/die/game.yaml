components:
  dice:
    kind: die
    size: 20
    front: dice
    faces: [1, 2, 3, 4, 5, 6]
    items:
      - {id: die, count: 1, colour: "#b8372e"}

layouts:
  dice:
    - {shape: rect, fill: $colour}
    - {shape: ellipse, box: [2.5, 2.5, 15, 15], fill: white}
    - {text: $face, box: [4.5, 4.5, 11, 11], size: 22, min_size: 5, bold: true, color: $colour, align: center, valign: middle}
