# A character's row of a step table. A zero is hollow.
- repeat: ${character.steps}
  as: step
  gap: 0.4
  elements:
    - view: [9.2, 7.2]
      group:
        - &arrow
          shape: polygon
          when: step
          points: [[0.1, 0.1], [7.2, 0.1], [9.1, 3.6], [7.2, 7.1], [0.1, 7.1]]
          fill: ${character.color}
          stroke: ${character.shade}
          stroke_width: 0.2
        - {text: $step, when: step, box: [0, 0, 8.2, 7.2], style: numeral, size: 17, color: "${character.type}"}
        - unless: step
          group:
            - {<<: *arrow, when: {step: 0}, fill: "${character.tint}", low_ink: hide}
            - {text: $step, box: [0, 0, 8.2, 7.2], style: numeral, size: 17, weight: 400, color: "${character.dark}"}
