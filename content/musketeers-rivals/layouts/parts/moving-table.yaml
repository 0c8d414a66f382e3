# All five ways of moving, for the board and the rulebook. Drawn for 162 x 59 mm.
- {text: Moving order, box: [0, 0, 54, 7], style: title, size: 13, align: left}
- {use: card-counts, box: [56, 1, 47.9, 4.9]}
- {text: Steps for 0 to 4 of his cards on the table, box: [107, 0, 55, 7], style: label, size: 8.5}
- repeat: ${tables.characters}
  as: character
  arrange: column
  box: [0, 7, 162, 45]
  elements:
    - {shape: line, box: [0, 0, 162, 0], stroke: "#D9BF8A", stroke_width: 0.2}
    - {text: $index, box: [0, 0, 4, 9], style: numeral, size: 13, color: "#1B2F5E"}
    - {use: head, box: [5, 0.5, 8, 8]}
    - {image: "art/emblem-${character}.svg", box: [14.3, 1.2, 6.6, 6.6], low_ink: keep}
    - {text: "${character.name}", box: [22.6, 0.3, 32.4, 8.7], style: title, size: 12, align: left, color: "${character.dark}"}
    - {use: steps, box: [56, 0.9, 47.9, 7.2]}
    - {text: "${character.block}", box: [107, 0.3, 55, 8.6], style: block, size: 10}
    - {text: "${character.motto}", box: [107, 0.3, 55, 8.6], style: motto, size: 10}
- {shape: line, box: [0, 52, 162, 0], stroke: "#D9BF8A", stroke_width: 0.2}
- text: <seal> If any seal is on the table, characters without one stand still.
  box: [0, 52.6, 162, 6]
  style: block
  size: 11
  align: center
