# The table before the first round, 180 x 76 mm. The numbers are those of the steps in rules.md.
- {shape: rect, box: [0, 0, 180, 76], radius: 3, fill: "#EFE3C6", low_ink: hide}
- {piece: board, box: [3, 3, 101.6, 70]}
- repeat: ${tables.characters}
  as: character
  arrange: grid
  columns: 3
  gap: 0.3
  box: [16.6, 53.4, 17, 14.6]
  elements:
    - piece: runners/${character}

# In the middle of the table
- {piece: race-cards, side: back, box: [110.2, 6.2, 15, 21]}
- {piece: race-cards, side: back, box: [109.6, 5.6, 15, 21]}
- {piece: race-cards, side: back, box: [109, 5, 15, 21]}
- {text: deck, box: [107, 27.6, 20, 4], style: caption}
- {shape: rect, box: [130, 5.5, 15, 21], style: empty-place}
- {text: discards, box: [126.5, 27.6, 22, 4], style: caption}
- {shape: rect, box: [150, 5.5, 26.5, 21], style: empty-place}
- {text: played cards, box: [149, 27.6, 28.5, 4], style: caption}

# In front of a player
- {shape: line, box: [108, 35, 69, 0], stroke: "#A9741F", stroke_width: 0.2}
- {piece: race-cards, side: back, box: [109, 40, 12, 16.8]}
- {piece: race-cards, side: back, box: [122.5, 40, 12, 16.8]}
- {text: two bets, box: [108, 57.2, 27.5, 4], style: caption}
- {piece: race-cards/athos-plain, box: [140.5, 42, 12, 16.8], rotate: -20}
- {piece: race-cards/aramis-plain, box: [144, 40.7, 12, 16.8], rotate: -10}
- {piece: race-cards/aramis-plain, box: [147.5, 40.2, 12, 16.8]}
- {piece: race-cards/richelieu-sealed, box: [151, 40.7, 12, 16.8], rotate: 10}
- {piece: race-cards/porthos-plain, box: [154.5, 42, 12, 16.8], rotate: 20}
- {text: hand, box: [143, 60, 21, 4], style: caption}
- {piece: player-aids, box: [166.5, 58, 11, 15.4]}
- {piece: start-marker, box: [116.5, 63, 10.5, 10.5]}

- repeat:
    - {step: 1, x: 10.5, y: 56}
    - {step: 2, x: 112.5, y: 37.5}
    - {step: 3, x: 139.5, y: 37.5}
    - {step: 4, x: 126, y: 37.5}
    - {step: 5, x: 106.5, y: 2.5}
    - {step: 6, x: 112.5, y: 65.5}
  as: pin
  arrange: stack
  elements:
    - box: ["${pin.x}", "${pin.y}", 5, 5]
      low_ink: keep
      group:
        - {shape: ellipse, style: navy, stroke: "#FFFDF6", stroke_width: 0.4}
        - {text: "${pin.step}", style: numeral, size: 9, color: "#FFFDF6"}
