race-cards:
  title: Race cards
  kind: card
  size: poker
  front: race-card
  back: race-back
  product:                  # every character, plain and sealed: athos-plain, athos-sealed, ...
    character: characters
    variant:
      - {id: plain, count: 12, sealed: false}
      - {id: sealed, count: 2, sealed: true}

player-aids:
  title: Player aids
  kind: card
  size: poker
  front: aid-round
  back: aid-moves
  keep_back: true           # both sides are read, so --sides fronts prints both
  items:
    - {id: aid, count: 5}

runners:
  title: Runners
  kind: standee
  size: [30, 40]
  front: runner
  product:
    character: characters

start-marker:
  title: Start marker
  kind: token
  size: 38
  front: marker
  back: marker
  items:
    - id: marker

board:
  title: Board
  kind: board
  size: [370, 255]
  front: board
  items:
    - id: paris

tuck-box:                   # it takes its size from the cards
  title: Card box
  kind: box
  holds: [race-cards, player-aids]
  front: box-front
  back: box-back
  side: box-side
  top: box-top
  items:
    - id: box
