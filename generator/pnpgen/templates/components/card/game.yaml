# Lengths are mm, and type sizes are pt. A box is [x, y, width, height].
format: 1
title: A new game
language: en

components:
  cards:
    title: Cards
    size: poker
    front: cards
    back: cards-back
    items:
      - {name: First card, count: 1, text: What this card does., art: "icon:star"}

layouts:
  cards:
    - {shape: rect, box: [4, 4, 55, 80], radius: 3, fill: "#fffaf0", stroke: "#1d6a73", stroke_width: 0.6}
    - {text: $name, box: [7, 6, 49, 11], font: Vollkorn, size: 16, min_size: 7, bold: true, color: "#1d6a73", align: center, valign: middle}
    - {shape: rect, box: [7, 18, 49, 36], radius: 2, fill: "#d5ebe8"}
    - {image: $art, box: [9, 20, 45, 32], fallback: "icon:star"}
    - {text: $text, box: [7, 56, 49, 25], size: 10, min_size: 6, align: center, valign: middle}
  cards-back:
    - {shape: rect, box: [4, 4, 55, 80], radius: 3, fill: "#1d6a73"}
    - {shape: rect, box: [6, 6, 51, 76], radius: 1.5, stroke: "#d5ebe8", stroke_width: 0.3}
    - {text: "${game.title}", box: [9, 24, 45, 32], font: Vollkorn, size: 20, min_size: 6, bold: true, color: white, align: center, valign: middle}
    - {text: "${component.title}", box: [9, 68, 45, 10], size: 9, min_size: 5, caps: true, color: "#d5ebe8", align: center, valign: middle}
