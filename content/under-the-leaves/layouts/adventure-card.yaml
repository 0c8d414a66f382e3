- {shape: rect, style: paper}
- {use: scene}
- {image: art/$picture.svg, box: [5, 16.6, 53, 40.8]}
- {image: "art/${material.picture}.svg", box: [25.2, 19.8, 12.6, 12.6], when: {type: gift}}

# The head: when it is played, its name, and the material that it is about.
- {image: art/when-$timing.svg, box: [4.4, 4.4, 11.6, 11.6], low_ink: keep}
- {text: $name, box: [18, 4.6, 39.5, 11.6], style: title, unless: material}
- when: material
  group:
    - {text: $name, box: [17.4, 4.6, 28.2, 11.6], style: title, min_size: 10}
    - {use: disc, with: {look: $material}, box: [47, 4.4, 11.6, 11.6]}

# The foot. The rule of a secret card ends in the stars that it is worth.
- {use: rule-panel}
- {use: picture-rule, with: {side: 12}, box: [4, 61.4, 55, 14.4], when: rule, unless: {timing: secret}}
- {use: $diagram, box: [4, 61.4, 55, 14.4], when: diagram}
- when: {timing: secret}
  group:
    - {use: picture-rule, with: {side: 12}, box: [6, 61.4, 25, 14.4]}
    - {use: stars, box: [31.5, 62.6, 26, 12], when: stars}
    - {use: stars, with: {stars: "${bonus.stars}"}, box: [31.5, 62.6, 26, 12], when: bonus}
