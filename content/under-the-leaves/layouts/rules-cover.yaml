# 180 x 62 mm
- {group: [{image: art/scene-banner.svg, fit: cover}], clip: rect, radius: 4, style: scenery}
- {use: ship, with: {build: leaf}, view: [150, 54], box: [47, 4, 90, 33]}
- {image: art/player-clover.svg, box: [3, 26, 24, 32]}
- {image: art/player-poppy.svg, box: [24, 28, 24, 32]}
- {image: art/snail.svg, box: [58, 42, 26, 18]}
- {image: art/player-buttercup.svg, box: [93, 37, 18, 24]}
- {image: art/player-bluebell.svg, box: [113, 36, 18, 24]}
- {image: art/flox.svg, box: [141, 24, 36, 36]}
