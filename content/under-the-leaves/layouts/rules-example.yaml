# 80 x 62 mm: what Poppy has at the end of the scoring example.
- {piece: ship-tiles/leaf-stern, box: [4, 0, 24, 33.6]}
- {piece: ship-tiles/leaf-drive, box: [28, 0, 24, 33.6]}
- {piece: ship-tiles/feather-bow, box: [52, 0, 24, 33.6]}
- {piece: adventure-cards/twins, box: [4, 35.5, 19, 26.5]}
- {piece: adventure-cards/fiddler, box: [25, 35.5, 19, 26.5]}
- {piece: telescopes/two-stars, box: [54, 39, 19, 19]}
