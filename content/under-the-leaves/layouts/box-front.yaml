- {shape: rect, style: sky}
- {image: art/scene-cover.svg, fit: cover, style: scenery}
- view: [65, 90]   # the top 8 mm hold the thumb notch
  group:
    - {text: "${game.title}", box: [7, 10, 51, 19], style: title, size: 26, min_size: 20, color: "#A8401A"}
    - {use: ship, with: {build: leaf}, view: [150, 54], box: [3, 31, 59, 22]}
    - {image: art/player-bluebell.svg, box: [1, 55, 20, 27]}
    - {image: art/player-poppy.svg, box: [16, 60, 20, 27]}
    - {image: art/flox.svg, box: [35, 58, 28, 28]}
