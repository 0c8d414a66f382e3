# A full deck from four suits and thirteen ranks. Watch it change with `pnpgen app .`
# Lengths are mm, and type sizes are pt.
format: 1
title: Playing Cards
language: en

tables:
  suits:                        # `colour` paints the pips and indices, and `tint` lies behind the courts
    - {id: spades, colour: "#1d1720", tint: "#dce5f3"}
    - {id: hearts, colour: "#b8232b", tint: "#f9dfd3"}
    - {id: clubs, colour: "#1d1720", tint: "#dceddc"}
    - {id: diamonds, colour: "#b8232b", tint: "#fbebbb"}

  # A pip's place is its [x, y]. Those in `pairs` are drawn again, upside down, at the other end.
  ranks:
    - {id: ace, letter: A}
    - {id: 2, pairs: [[26, 11]]}
    - {id: 3, pairs: [[26, 11]], singles: [[26, 38]]}
    - {id: 4, pairs: [[14, 11], [38, 11]]}
    - {id: 5, pairs: [[14, 11], [38, 11]], singles: [[26, 38]]}
    - {id: 6, pairs: [[14, 11], [38, 11]], singles: [[14, 38], [38, 38]]}
    - {id: 7, pairs: [[14, 11], [38, 11]], singles: [[14, 38], [38, 38], [26, 24.5]]}
    - {id: 8, pairs: [[14, 11], [38, 11], [26, 24.5]], singles: [[14, 38], [38, 38]]}
    - {id: 9, pairs: [[14, 11], [38, 11], [14, 29], [38, 29]], singles: [[26, 38]]}
    - {id: 10, pairs: [[14, 11], [38, 11], [14, 29], [38, 29], [26, 20]]}
    - {id: jack, letter: J, court: true}
    - {id: queen, letter: Q, court: true}
    - {id: king, letter: K, court: true}

links: {suit: suits, rank: ranks}   # so that a layout can say ${suit.colour}

components:
  cards:
    title: Playing cards
    size: poker
    front: card
    back: card-back
    product: {suit: suits, rank: ranks}   # 4 x 13 items, from spades-ace to diamonds-king

layouts:
  card:
    - when: rank.court
      box: [11, 6, 41, 76]
      group:
        - {shape: rect, fill: "${suit.tint}", low_ink: hide}
        - {image: "art/${rank.id}-of-${suit.id}.svg"}
        - {shape: rect, stroke: "${suit.colour}", stroke_width: 0.3}
    - {image: "art/ace-of-${suit.id}.svg", box: [10.5, 11, 42, 66], when: {rank: ace}}
    - {use: end}
    - {use: end, rotate: 180}   # with no box, it turns about the middle of the card
    - {use: pips, with: {places: "${rank.singles}"}, when: rank.singles}

  end:                          # all that a card shows at both ends
    - {text: "${rank.letter}", style: index, when: rank.letter, context: rank}
    - {text: "${rank.id}", style: index, unless: rank.letter}
    - {use: pip, box: [4.4, 11.6, 5, 5.4]}
    - {use: pip, box: [12.4, 7.5, 8, 8.6], when: rank.court}
    - {use: pips, with: {places: "${rank.pairs}"}, when: rank.pairs}

  pips:
    - repeat: $places
      arrange: stack            # every cell is the whole card, so each pip finds its own place
      elements: [{use: pip, box: ["${each.1}", "${each.2}", 11, 12]}]

  pip:                          # one part of an SVG, in the colour of the suit
    - {image: "art/suits.svg#${suit.id}", color: "${suit.colour}", fit: contain}

  card-back:                    # the same either way up, in a white rim that hides a drifting cut
    - {shape: rect, box: [4, 4, 55, 80], radius: 2, fill: "#1b2f5e"}
    - {image: art/back.svg, box: [4, 4, 55, 80]}

styles:
  index: {box: [3.1, 3.6, 7.6, 8], size: 18, min_size: 9, weight: 600, color: "${suit.colour}", align: center, valign: middle}

checks:
  - {name: No back gives its front away, of: cards, same: back}

rulebook: {title_font: Vollkorn, color: "#1b2f5e", tint: "#fbf3df"}
