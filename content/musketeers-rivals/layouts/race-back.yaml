# It has no up or down, so a turned card gives nothing away.
- {shape: rect, style: paper}
- {image: art/back.svg, box: [0, 0, 63, 88], low_ink: hide}

# With --ink low, 70 backs are the place to save.
- low_ink: only
  group:
    - {shape: rect, box: [5, 5, 53, 78], radius: 3, style: gilt}
    - {image: art/fleur.svg, box: [27.5, 36, 8, 8]}
    - {image: art/fleur.svg, box: [27.5, 44, 8, 8], rotate: 180}
