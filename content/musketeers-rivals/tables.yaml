# Cards, board, aids and rulebook all print from these rows.
# Only the example of a round in rules.md needs redoing if a figure changes.

# In moving order.
#   steps   how far he runs with 0, 1, 2, 3 or 4 of his cards on the table
#   block   when he does not move; a character without one shows his motto
#   color   his own, with a darker shade and a pale tint of it
#   rays    behind his portrait
#   type    lettering on his colour; `dark` is lettering on white
characters:
  - id: athos
    name: Athos
    steps: [0, 2, 2, 2, 2]
    motto: Steady as his word.
    color: "#1B2F5E"
    shade: "#101B3A"
    tint: "#D3DEF0"
    rays: "#D3DEF0"
    type: "#FFFDF6"
    dark: "#1B2F5E"
  - id: porthos
    name: Porthos
    steps: [1, 1, 1, 1, 2]
    motto: Needs no invitation.
    color: "#FAD65A"
    shade: "#D2A22E"
    tint: "#FDF1C6"
    rays: "#FBE7A6"
    type: "#1D1720"
    dark: "#1D1720"
  - id: aramis
    name: Aramis
    steps: [0, 1, 1, 2, 2]
    motto: All in God’s good time.
    color: "#2E9678"
    shade: "#1B6450"
    tint: "#D2E9D8"
    rays: "#D2E9D8"
    type: "#FFFDF6"
    dark: "#1B6450"
  - id: dartagnan
    name: D’Artagnan
    steps: [0, 1, 2, 3, 4]
    block: Stays put while ahead of Athos.
    color: "#86B8EA"
    shade: "#5585C0"
    tint: "#DDEDF8"
    rays: "#DDEDF8"
    type: "#1D1720"
    dark: "#1D1720"
  - id: richelieu
    name: Richelieu
    steps: [0, 0, 2, 3, 4]
    block: Stays put while he leads alone.
    color: "#B8232B"
    shade: "#7A1420"
    tint: "#F7DAC8"
    rays: "#F7DAC8"
    type: "#FFFDF6"
    dark: "#B8232B"

# What a bet scores: a place on the podium, and the two bonuses.
points:
  - {id: first, value: 5}
  - {id: second, value: 3}
  - {id: third, value: 2}
  - {id: double, value: 2}    # both bets on one character
  - {id: sealed, value: 2}    # a bet made with a sealed card
