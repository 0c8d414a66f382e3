# A character's face in a ring of his colour. It fills any square box.
- view: [10, 10]
  group:
    - clip: ellipse
      group:
        - {shape: rect, fill: "${character.tint}"}
        - {image: "art/${character}.svg", box: [0, 0, 10, 10], crop: [46, 42, 150, 150]}
    - {shape: ellipse, box: [0.15, 0.15, 9.7, 9.7], stroke: "${character.shade}", stroke_width: 0.4}
