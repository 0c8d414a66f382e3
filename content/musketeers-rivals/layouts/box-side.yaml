- {shape: rect, style: navy}
- view: [90, 25]
  group:
    - {use: logo, box: [17, 4.2, 56, 16.8], view: [60, 18]}
    - {image: art/fleur.svg, box: [4, 7.5, 10, 10]}
    - {image: art/fleur.svg, box: [76, 7.5, 10, 10]}
