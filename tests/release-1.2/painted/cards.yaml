# Each of a card's texts is a field. `erase` says where its words were in the picture, and
# `doubtful` lists those that may have been misread.

- id: steal-a-fish
  title: Steal a fish.
  picture: cards/fish.png
  wordless: wordless/steal-a-fish.png
  erase: {title: [57, 450, 181, 33]}

- id: skip-your-turn
  title: Skip your turn.
  title_font: Fira Sans
  picture: cards/turn.png
  wordless: wordless/skip-your-turn.png
  erase: {title: [57, 450, 226, 39]}
