# A box's panels grow with the cards, so each is drawn for a `view` and scaled to fit.
- {shape: rect, style: navy}
- view: [65, 90]
  group:
    - box: [3, 3, 59, 84]
      clip: rect
      group:
        - {shape: rect, style: paper}
        - {image: art/box-scene.svg, fit: cover, opacity: 0.5, low_ink: hide}
        - {use: company, box: [-2.5, 28.8, 64, 48.5], view: [66, 50]}
    - {use: logo, box: [4.5, 11, 56, 16.8], view: [60, 18]}
    - {shape: rect, box: [3, 80, 59, 7], style: [linen, inked]}
    - {text: A race of secret bets, box: [5, 80.6, 55, 6], style: block, size: 10.5, align: center}
    - {shape: rect, box: [3, 3, 59, 84], style: gilt, stroke_width: 0.6}
