# Both sides of a player aid: a framed panel under a heading.
- {shape: rect, style: paper}
- {shape: rect, box: [3.25, 3.25, 56.5, 81.5], style: [linen, inked], stroke_width: 0.5}
- {shape: rect, box: [3.25, 3.25, 56.5, 8], style: [navy, inked]}
- {shape: rect, box: [4.2, 4.2, 54.6, 6.1], style: gilt, low_ink: hide}
- {image: art/fleur.svg, box: [5, 4.9, 4.7, 4.7]}
- {image: art/fleur.svg, box: [53.3, 4.9, 4.7, 4.7]}
