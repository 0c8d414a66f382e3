# One scene in layers, each with 2 mm of bleed.
- box: [-2, -2, 374, 259]
  group:
    - {image: art/board-0-ground.svg, style: scenery}
    - {image: art/board-1-paths.svg}
    - {image: art/board-2-wood.svg, style: scenery}
    - {image: art/board-3-leaves.svg, style: scenery}
    - {image: art/board-4-spaces.svg}
    - {image: art/board-5-village.svg}
    - {image: art/board-6-harbour.svg}
    - {image: art/board-7-frost-fire.svg}
    - {image: art/board-8-creatures.svg, style: scenery}
    - {image: art/board-9-signs.svg}

- {text: "${game.title}", box: [201, 95, 73, 23], style: title, size: 30, min_size: 20, color: "#A8401A"}
- {use: signpost, with: {place: "${tables.places.village}"}, box: [7, 77, 38, 24]}
- {use: signpost, with: {place: "${tables.places.harbour}"}, box: [327, 108, 38, 24]}
- {use: signpost, with: {place: "${tables.places.frost}"}, box: [144, 168, 38, 24]}
- {use: signpost, with: {place: "${tables.places.fire}"}, box: [144, 92, 38, 24]}

# Where the figures start.
- {image: art/icon-pawn.svg, box: [66, 71, 16, 16]}
- {image: art/icon-harbour.svg, box: [297, 147, 16, 16]}
- {image: art/icon-flox.svg, box: [318, 147, 16, 16]}
