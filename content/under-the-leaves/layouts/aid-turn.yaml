- {shape: rect, style: paper}
- {text: Your turn, box: [4, 3.5, 55, 8], style: title, size: 15, color: "#A8401A"}
- repeat: ${tables.steps}
  as: step
  arrange: column
  box: [4, 12, 55, 40]
  gap: 0.8
  elements:
    - {shape: rect, style: panel, radius: 2}
    - {text: $index, box: [1, 0, 5, 100%], style: numeral, size: 12, color: "#A8401A"}
    - {use: sign, with: {sign: "${step.sign}"}, box: [6.4, 0.6, 8.2, 8.2]}
    - {text: "${step.text}", box: [16.4, 0, 37.6, 100%], style: caption, align: start}
- repeat: ${tables.reminders}
  as: reminder
  arrange: column
  box: [4, 54, 55, 30]
  gap: 0.8
  elements:
    - {shape: rect, fill: "#EFE4F2", radius: 2}
    - {use: picture-rule, with: {rule: "${reminder.rule}", side: 7.6}, box: [1, 0, 25.4, 100%]}
    - {text: "${reminder.text}", box: [28, 0, 26.4, 100%], style: caption, size: 8, align: start}
