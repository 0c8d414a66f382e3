# 80 x 50 mm: what Poppy has at the end of the scoring example.
- {piece: ship-tiles/leaf-stern, box: [11.5, 0, 19, 26.6]}
- {piece: ship-tiles/leaf-drive, box: [30.5, 0, 19, 26.6]}
- {piece: ship-tiles/feather-bow, box: [49.5, 0, 19, 26.6]}
- {piece: adventure-cards/twins, box: [11.5, 28, 15.75, 22]}
- {piece: adventure-cards/fiddler, box: [29, 28, 15.75, 22]}
- {piece: telescopes/two-stars, box: [51, 31, 16, 16]}
