# The head of a step table: little piles of 0 to 4 cards, in five equal columns.
- repeat: 5
  from: 0
  as: cards
  gap: 0.4
  elements:
    - view: [9.2, 4.9]
      group:
        - {shape: rect, when: {cards: {min: 4}}, box: [4.6, 0.1, 3.6, 4.7], style: little-card}
        - {shape: rect, when: {cards: {min: 3}}, box: [3.9, 0.1, 3.6, 4.7], style: little-card}
        - {shape: rect, when: {cards: {min: 2}}, box: [3.2, 0.1, 3.6, 4.7], style: little-card}
        - {shape: rect, when: cards, box: [2.4, 0.1, 3.6, 4.7], style: little-card}
        - {shape: rect, unless: cards, box: [2.4, 0.1, 3.6, 4.7], style: little-card, dash: [0.5, 0.45]}
        - {text: $cards, box: [2.4, 0.1, 3.6, 4.7], style: numeral, weight: 600, size: 11}
