- use: aid-frame
- {text: A round, box: [10, 4.4, 43, 6], style: title, size: 11, color: "#FFFDF6"}
- repeat:
    - <b>Bid</b> in turn. Play 1 to 4 cards of one character, then draw back up to 5.
    - <b>Stop</b> at 8 cards on the table, or at 4 of one character. Never go over.
    - <b>Run</b> in moving order. Any <seal> played? Then no seal, no move.
    - <b>Clear</b> away the played cards, and pass the start marker to the left.
  as: phase
  arrange: column
  box: [5, 12.4, 53.4, 42]
  elements:
    - {shape: ellipse, box: [0, 2.7, 5, 5], style: red}
    - {text: $index, box: [0, 2.7, 5, 5], style: numeral, size: 9.5, color: "#FFFDF6"}
    - {text: $phase, box: [6.4, 0, 47, 10.4], style: body, valign: middle, even: true}

- {shape: line, box: [5, 55.2, 53, 0], style: gilt}
- {text: "Podium full? Score your bets.", box: [5, 56, 53, 5], style: block, size: 9.5, align: center}
- {use: podium, box: [15, 62, 33, 10]}
- text: <b>+${tables.points.double.value}</b> for both bets on one character<br><b>+${tables.points.sealed.value}</b> for a bet with a <seal>
  box: [5, 73, 53, 10.6]
  style: body
  line_height: 1.3
  align: center
  valign: middle
