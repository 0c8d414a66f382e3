- {shape: rect, style: paper}
- {text: Your turn, box: [4, 3.5, 55, 8], style: title, size: 15, color: "#A8401A"}
- repeat: ${tables.steps}
  as: step
  arrange: column
  box: [4, 11.6, 55, 35.2]
  gap: 0.8
  elements:
    - {shape: rect, style: panel, radius: 2}
    - {text: $index, box: [1, 0, 5, 100%], style: numeral, size: 12, color: "#A8401A"}
    - {use: sign, with: {sign: "${step.sign}"}, box: [6.4, 0.4, 7.4, 7.4]}
    - {text: "${step.text}", box: [15.4, 0, 38.6, 100%], style: caption, size: 8.5, align: start}

# Flox: the sack on the die, then the two ways that a meeting ends, coloured like his tiles.
- box: [4, 48.2, 55, 8.2]
  group:
    - {shape: rect, fill: "#EFE4F2", radius: 2}
    - {use: picture-rule, with: {rule: "${tables.reminders.sack.rule}", side: 7.4}, box: [1, 0, 25.4, 100%]}
    - {text: "${tables.reminders.sack.text}", box: [28, 0, 26.4, 100%], style: caption, size: 8.5, align: start}
- repeat: ${tables.meetings}
  as: meeting
  box: [4, 57.2, 55, 27.2]
  gap: 0.8
  elements:
    - {shape: rect, fill: "${meeting.tint}", radius: 2}
    - repeat: 2
      box: [0.6, 0.5, 25.9, 12.8]
      elements: [{group: [{image: art/flox-$meeting.svg, crop: [8, 0, 84, 84], low_ink: keep}], clip: ellipse}]
    - {use: picture-rule, with: {rule: "${meeting.rule}", side: 6.6}, box: [0, 13.4, 100%, 6.6]}
    - {text: "${meeting.text}", box: [1, 20.2, 25.1, 6.6], style: caption, size: 8}
