# The head of the rulebook, 180 x 44 mm: the five before the roofs of Paris.
- clip: rect
  radius: 3
  group:
    - {shape: rect, fill: "#DDEDF8"}
    - {image: art/skyline.svg, box: [-25, 0, 230, 38.4], opacity: 0.45, low_ink: hide}
    - repeat: ${tables.characters}
      as: character
      box: [2, 0.6, 176, 41.1]
      elements:
        - {image: "art/${character}.svg", box: [0, 0, 35.2, 41.1]}
    - repeat: ${tables.characters}
      as: character
      box: [0, 37, 180, 7]
      elements:
        - {shape: rect, style: [own-color, inked]}
        - {image: "art/emblem-${character}.svg", box: [2, 0.7, 5.6, 5.6], low_ink: keep}
        - {text: "${character.name}", box: [8, 0.4, 26, 6.6], style: title, size: 10, color: "${character.type}"}
- {shape: rect, box: [0, 0, 180, 44], radius: 3, style: inked, stroke_width: 0.4}
