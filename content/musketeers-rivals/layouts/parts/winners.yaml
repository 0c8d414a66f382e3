# A full podium, for the box and the scoring example. Drawn for 72 x 32 mm.
- {image: art/richelieu.svg, box: [3.5, 3.6, 18, 21]}
- {image: art/aramis.svg, box: [27, 0, 18, 21]}
- {image: art/porthos.svg, box: [50.5, 5.6, 18, 21]}
- {use: podium, box: [1, 20.5, 70, 11.5]}
