- {shape: rect, style: paper}
- {text: Count your stars, box: [4, 3.5, 55, 8], style: title, size: 15, color: "#A8401A"}
- repeat: ${tables.scores}
  as: score
  arrange: column
  box: [4, 12, 55, 72]
  gap: 0.8
  elements:
    - {shape: rect, style: panel, radius: 2}
    - {use: sign, with: {sign: "${score.sign}"}, box: [1.2, 0.6, 8.4, 8.4]}
    - {text: "${score.text}", box: [11, 0, 30.5, 100%], style: caption, size: 8, align: start}
    - {text: "${score.mark}${score.stars}", box: [41, 0, 7, 100%], style: numeral, size: 13, align: end}
    - {image: art/star.svg, box: [48.3, 1.8, 5.8, 5.8]}
