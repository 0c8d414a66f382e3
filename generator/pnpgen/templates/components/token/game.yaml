components:
  tokens:
    kind: token
    size: 22
    front: tokens
    items:
      - {count: 10, value: 1}

layouts:
  tokens:
    - {shape: rect, fill: "#f0bb35"}
    - {shape: ellipse, box: [2, 2, 18, 18], fill: "#ffefae", stroke: "#6e4408", stroke_width: 0.3}
    - {text: $value, box: [5.5, 5.5, 11, 11], size: 22, min_size: 6, bold: true, color: "#6e4408", align: center, valign: middle}
