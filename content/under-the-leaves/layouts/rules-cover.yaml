# 180 x 44 mm
- {group: [{image: art/scene-banner.svg, fit: cover}], clip: rect, radius: 4, style: scenery}
- {use: ship, with: {build: leaf}, view: [150, 54], box: [50, 2, 84, 30]}
- {image: art/player-clover.svg, box: [3, 18, 18, 24]}
- {image: art/player-poppy.svg, box: [18, 19, 18, 24]}
- {image: art/player-buttercup.svg, box: [33, 18, 18, 24]}
- {image: art/snail.svg, box: [59, 31, 17, 12]}
- {image: art/player-bluebell.svg, box: [129, 19, 18, 24]}
- {image: art/flox.svg, box: [149, 15, 28, 28]}
