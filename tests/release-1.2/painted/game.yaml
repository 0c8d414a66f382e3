# yaml-language-server: $schema=game.schema.json
format: 1
title: cards
language: en  # that the cards are written in

# A field that is blank under `defaults` is one that an item may have.
components:
  cards:
    size: [63, 88]
    front: cards
    items: cards.yaml
    defaults:
      fit: contain
      title_font: DejaVu Sans
      picture: ""
      erase: ""
      wordless: ""
      title: ""

# One for each frame: mend a box here, for all its cards.
layouts:
  cards:
    - {use: original}
    - text: $title
      box: [7.7, 57.1, 50.6, 27.7]
      font: $title_font
      size: 10.5
      min_size: 5
      color: "#0e0e0f"
      hyphenate: late
  # The original without its words: erased, or else painted out in a copy.
  original:
    - {image: $picture, unless: wordless, erase: $erase, fit: $fit}
    - {image: $wordless, fit: $fit}
