# One character's cards and run in the example round. `run` is the length of his arrow.
- {image: "art/emblem-${character}.svg", box: [3, 2.7, 7, 7], low_ink: keep}
- repeat: ${lane.cards}
  box: [14, 0.4, 34, 11.7]
  cell: [8.4, 11.7]
  gap: 1.2
  elements:
    - piece: race-cards/${character}-plain
- {shape: rect, unless: lane.cards, box: [26.8, 0.4, 8.4, 11.7], style: empty-place}
- box: ["${lane.from}", 1.2, 14, 10]
  group:
    - {use: head, box: [2.5, 0.5, 9, 9], opacity: 0.4}
    - {shape: line, box: [11.6, 5, "${lane.run}", 0], stroke: "${character.shade}", stroke_width: 0.8}
- box: ["${lane.to}", 1.2, 14, 10]
  group:
    - {shape: polygon, points: [[-0.8, 3.3], [2, 5], [-0.8, 6.7]], fill: "${character.shade}"}
    - {use: head, box: [2, 0, 10, 10]}
