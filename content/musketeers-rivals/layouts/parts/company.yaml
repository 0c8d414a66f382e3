# The five, shoulder to shoulder. Drawn for 66 x 50 mm; the bottom edge cuts them off.
- {image: art/richelieu.svg, box: [7, 0, 27, 31.5]}
- {image: art/aramis.svg, box: [32, -0.5, 27, 31.5]}
- {image: art/porthos.svg, box: [-2.5, 17.5, 29, 33.8]}
- {image: art/athos.svg, box: [40, 17.5, 29, 33.8], mirror: true}
- {image: art/dartagnan.svg, box: [16.5, 14.5, 32, 37.3]}
