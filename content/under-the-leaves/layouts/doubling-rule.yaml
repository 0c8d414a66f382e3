# 55 x 14.4 mm, in two halves: two tokens from a stump, or two for two in the village.
- {image: art/icon-board.svg, box: [0.4, 1.6, 11.2, 11.2]}
- repeat: 2
  arrange: column
  box: [11.6, 1, 6, 12.4]
  gap: 0.4
  elements:
    - {use: disc, with: {look: "${tables.materials.leaf}"}}
    - {image: art/plus.svg, box: [4.4, 0, 3.6, 3.6], low_ink: keep}
- {shape: rect, box: [20.8, 0, 1.6, 14.4], style: paper}
- {shape: line, box: [21.6, 0, 1, 14.4], points: [[0, 0], [0, 14.4]], stroke: "#5A3720", low_ink: only}
- {image: art/icon-village.svg, box: [23.2, 2, 10.4, 10.4]}
- {repeat: 2, arrange: column, box: [34.2, 1, 6, 12.4], gap: 0.4, elements: [{image: art/icon-any.svg}]}
- {image: art/swap.svg, box: [40.4, 3.7, 7, 7]}
- {repeat: 2, arrange: column, box: [47.6, 1, 6, 12.4], gap: 0.4, elements: [{image: art/icon-any.svg}]}
