- {shape: rect, style: navy}
- view: [65, 90]
  group:
    - {shape: rect, box: [3, 3, 59, 84], style: [paper, gilt], stroke_width: 0.6}
    - {text: "All for one? Not today.", box: [5, 5.5, 55, 7], style: block, size: 12.5, weight: 800, color: "#B8232B", align: center}
    - text: >-
        Four friends and one cardinal race across Paris to the King. Place two secret bets,
        then play your cards to get your favourites onto the podium.
      box: [6, 13.5, 53, 21]
      style: body
      size: 8.5
      align: center
      valign: middle
    - {use: winners, box: [4.5, 36.5, 56, 25], view: [72, 32]}
    - text: <b>2 to 5 players</b><br>${total.race-cards} race cards · ${total.player-aids} player aids
      box: [5, 65.4, 55, 8.4]
      style: body
      align: center
      valign: middle
    - text: "An unofficial edition, based on <i>Tales & Games: The Hare & the Tortoise</i>."
      box: [6, 75, 53, 10]
      style: body
      size: 7.5
      align: center
      valign: middle
