# The example round of rules.md, 180 x 72 mm: a lane for each character, 14 mm to a space.
- {shape: rect, box: [0, 0, 180, 72], radius: 3, style: paper, low_ink: hide}
- {text: played cards, box: [10, 1.4, 40, 5], style: caption}
- repeat: 8
  box: [52, 0, 112, 72]
  elements:
    - {shape: rect, box: [0.3, 7, 13.4, 63.5], radius: 1, style: linen, stroke: "#D9BF8A", stroke_width: 0.2}
    - {text: $index, box: [0, 1.2, 14, 5.4], style: space, size: 12}
- {shape: rect, box: [164.3, 7, 13.4, 63.5], radius: 1, fill: "#F7DAC8"}
- {text: Finish, box: [163, 1.4, 16, 5], style: caption}

# `from` and `to` are the left edges of his two spaces: 38 + 14 x the space's number.
- repeat:
    - {character: "${tables.characters.athos}", cards: 1, from: 80, to: 108, run: 16}
    - {character: "${tables.characters.porthos}", cards: 0, from: 94, to: 108, run: 2}
    - {character: "${tables.characters.aramis}", cards: 2, from: 66, to: 80, run: 2}
    - {character: "${tables.characters.dartagnan}", cards: 3, from: 94, to: 136, run: 30}
    - {character: "${tables.characters.richelieu}", cards: 2, from: 108, to: 136, run: 16}
  as: lane
  arrange: column
  box: [0, 7.5, 180, 62.5]
  elements:
    - {use: rules-lane, with: {character: "${lane.character}"}}
