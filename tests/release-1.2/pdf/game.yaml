# yaml-language-server: $schema=game.schema.json
format: 1
title: cards

# How the cards are read. `pnpgen app .` shows this with pictures, and can change it.
reading:
  source: cards.pdf
  decks:
    - {name: cards}
  pages:
    - {pages: 2, deck: cards, cuts: {columns: 3, rows: 2, origin: [10.5, 16.5], blank: [6]}}
    - {pages: 3, role: backs, of: 2, cuts: {columns: 3, rows: 2, origin: [10.5, 16.5], blank: [4]}}

# These place each finished side on its card. What you add to them is drawn on top.
layouts:
  front:
    # Under a picture's clear corners lies the colour beside them.
    - {repeat: $corners, arrange: grid, elements: [{shape: rect, fill: $each}]}
    - {image: $picture, crop: $crop, bleed: $bleed, fit: $fit, rotate: $rotate, box: $box}
  back:
    - {repeat: $back_corners, arrange: grid, elements: [{shape: rect, fill: $each}]}
    - image: $back_picture
      crop: $back_crop
      bleed: $back_bleed
      fit: $back_fit
      rotate: $back_rotate
      box: $back_box
