# A disc of 38 mm.
- {shape: rect, style: navy}
- {shape: ellipse, box: [2.6, 2.6, 32.8, 32.8], style: [paper, gilt], stroke_width: 0.9}
- {image: art/marker.svg, box: [8, 4.2, 22, 22]}
- {text: Start player, box: [10, 25, 18, 6.4], style: title, size: 8, line_height: 0.95}
