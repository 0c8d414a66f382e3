# Rows that items link to (see `links` in game.yaml). Layouts and rules.md can also name one
# directly, as in ${tables.scores.ship.stars}.

materials:
  - {id: twig, picture: twig, ring: "#8A5A36", tint: "#F4E6D2"}
  - {id: leaf, picture: leaf, ring: "#E67E26", tint: "#FFF0D6"}
  - {id: grass, picture: grass, ring: "#73A03A", tint: "#EFF6D8"}
  - {id: acorn, picture: acorn, ring: "#B47A2E", tint: "#FCF3D6"}
  - {id: berry, picture: berry, ring: "#B5243F", tint: "#FCE5E2"}
  - {id: feather, picture: feather, ring: "#3E97AC", tint: "#E4F4F2"}

parts:
  - {id: stern, name: Stern}
  - {id: drive, name: Dust drive}
  - {id: bow, name: Bow}

players:
  - {id: poppy, name: Poppy, color: "#C92F2B", tint: "#FDE3DA"}
  - {id: bluebell, name: Bluebell, color: "#2F4FAE", tint: "#E1E9FA"}
  - {id: buttercup, name: Buttercup, color: "#E9AE12", tint: "#FFF4C6"}
  - {id: clover, name: Clover, color: "#3E9440", tint: "#E5F3D4"}

# The signposts on the board.
places:
  - {id: village, name: Village, rule: [any, swap, any]}
  - {id: harbour, name: Harbour, rule: [turn-pile]}
  - {id: frost, name: Frost, rule: [gain-frost, arrow, hand]}
  - {id: fire, name: Fire, rule: [frost, arrow, water]}

# The two sides of the player aid.
steps:
  - {id: move, sign: die, text: "Roll and move, or spend the turn at the fire."}
  - {id: draw, sign: card, text: Draw an adventure card.}
  - {id: buy, sign: ship-part, text: Buy ship parts and telescopes.}
  - {id: pass, sign: lantern, text: Pass the lantern.}

reminders:
  - {id: sack, rule: [sack, arrow, flox], text: Flox moves.<br>Roll again.}

meetings:
  - {id: happy, tint: "#FFE9A0", rule: [lose-any, arrow, cart], text: Give him a material.}
  - {id: sad, tint: "#CFEAF8", rule: [cart, arrow, hand], text: Take a token from his cart.}

scores:
  - {id: ship, sign: ship, stars: 9, text: A finished ship}
  - {id: same, sign: ship-same, mark: +, stars: 4, text: Three parts of one style}
  - {id: pair, sign: ship-pair, mark: +, stars: 2, text: Two parts of one style}
  - {id: mixed, sign: ship-mixed, mark: +, stars: 3, text: "All different, with the Chaos Imp"}
  - {id: passengers, sign: secret, mark: +, text: "Passengers, if you sail"}
  - {id: telescopes, sign: telescope, mark: +, text: Telescopes}
  - {id: missing, sign: ship-part, mark: −, stars: 3, text: Each part bought with stars}

# The words of the picture rules, which read from left to right. A sign with a `ring` is drawn
# as a token. A `badge` says that you gain it or lose it. `ink: keep` is for fine lines that
# `--ink low` would fade.
signs:
  - {id: arrow, picture: arrow}
  - {id: swap, picture: swap}
  - {id: equals, picture: equals}
  - {id: hand, picture: icon-hand}
  - {id: pawn, picture: icon-pawn}
  - {id: portrait}                   # the face of the card's own creature

  - {id: gain-material, own: true, badge: plus}   # the card's own material
  - {id: lose-material, own: true, badge: minus}
  - {id: any, picture: icon-any}
  - {id: lose-any, picture: icon-any, badge: minus}
  - {id: pay-price, badge: minus}    # the three materials that a ship part costs
  - {id: lose-all, picture: icon-all, badge: minus}
  - {id: frost, picture: frost, ring: "#2B5C94", tint: "#EFF7FD", ink: keep}
  - {id: gain-frost, picture: frost, ring: "#2B5C94", tint: "#EFF7FD", ink: keep, badge: plus}
  - {id: water, picture: water, ring: "#6DB6E3", tint: "#E3F2FC"}

  - {id: telescope, picture: icon-telescope}
  - {id: gain-telescope, picture: icon-telescope, badge: plus}
  - {id: lose-telescope, picture: icon-telescope, badge: minus}
  - {id: broken, picture: icon-telescope-broken}

  - {id: ship, picture: icon-ship}
  - {id: ship-same, picture: icon-ship-same}
  - {id: ship-pair, picture: icon-ship-pair}
  - {id: ship-mixed, picture: icon-ship-mixed}
  - {id: ship-part, picture: icon-ship-part}
  - {id: gain-part, picture: icon-ship-part, badge: plus}
  - {id: turn-pile, picture: icon-pile-turn}
  - {id: search, picture: icon-search}

  - {id: flox, picture: icon-flox}
  - {id: sad-flox, picture: flox-sad, ring: "#2B6FB0", tint: "#CFEAF8"}
  - {id: sack, picture: icon-sack}
  - {id: cart, picture: icon-cart}

  - {id: village, picture: icon-village}
  - {id: harbour, picture: icon-harbour}
  - {id: die, picture: icon-die}
  - {id: card, picture: icon-card}
  - {id: secret, picture: when-secret}
  - {id: lantern, picture: marker}
