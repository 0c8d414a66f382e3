# The cards of the example round in rules.md, 80 x 29 mm.
- {piece: race-cards/athos-plain, box: [0, 3, 16.5, 23]}
- {piece: race-cards/aramis-plain, box: [18.5, 1.5, 16.5, 23]}
- {piece: race-cards/aramis-plain, box: [20, 4.5, 16.5, 23]}
- {piece: race-cards/dartagnan-plain, box: [39, 0, 16.5, 23]}
- {piece: race-cards/dartagnan-plain, box: [40.5, 3, 16.5, 23]}
- {piece: race-cards/dartagnan-plain, box: [42, 6, 16.5, 23]}
- {piece: race-cards/richelieu-plain, box: [61.5, 1.5, 16.5, 23]}
- {piece: race-cards/richelieu-plain, box: [63, 4.5, 16.5, 23]}
