- {shape: rect, style: navy}
- view: [65, 25]
  group:
    - {text: "${game.title}", box: [4, 3.4, 57, 6.4], style: title, size: 10.5, color: "#FAD65A"}
    - repeat: ${tables.characters}
      as: character
      box: [4, 11, 57, 10]
      cell: [10, 10]
      gap: 1.4
      elements:
        - use: head
