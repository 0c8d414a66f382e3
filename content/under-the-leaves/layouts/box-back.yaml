- {shape: rect, fill: "#FDF0CC"}
- view: [65, 90]
  group:
    - {text: "${game.title}", box: [4, 4, 57, 9], style: title, color: "#A8401A"}
    - text: Winter is coming! Gather what the forest has dropped, build a flying ship and sail to
        Summer Island. But watch out for Flox and his sack.
      box: [5, 13.5, 55, 22]
      style: caption
    - box: [5, 37, 55, 30]
      clip: rect
      radius: 3
      group:
        - {image: art/scene-harbour.svg, crop: [0, 230, 570, 311], style: scenery}
        - {image: art/fiddler.svg, box: [0, 6, 28, 22]}
        - {image: art/granny.svg, box: [26.5, 6.5, 28, 22]}
    - {text: A family game for 2 to 4 players, box: [4, 68, 57, 7.5], style: caption, bold: true}
    - text: An unofficial edition of the game published by Marbushka, with its own pictures and words.
      box: [5, 75.5, 55, 10.5]
      style: caption
      weight: 400
      size: 7.5
