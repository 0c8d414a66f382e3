# The workload's deck in pnpgen. The peers' scripts draw the same card.
format: 1
title: Benchmark
language: hu
font: fonts/DejaVuSans.ttf
components:
  cards: {size: poker, front: card, items: cards.csv}
layouts:
  card:
    - {shape: rect, box: [3, 3, 57, 82], radius: 3, stroke: $colour, stroke_width: 1}
    - {text: $title, box: [6, 8, 43, 4], size: 9, bold: true}
    - {text: $cost, box: [49, 6.4, 8, 6], size: 14, bold: true, align: right}
    - {image: $icon, box: [16.5, 16, 30, 30]}
    - {text: $body, box: [6, 49.2, 51, 35], size: 7, line_height: 1.2857, hyphenate: false}
