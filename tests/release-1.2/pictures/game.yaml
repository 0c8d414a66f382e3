# yaml-language-server: $schema=game.schema.json
format: 1
title: pics

# How the cards are read. `pnpgen app .` shows this with pictures, and can change it.
reading:
  source: cards
  decks:
    - {name: cards, size: [63, 88]}
  pictures:
    - {file: box.svg, role: left-out}
    - {file: pattern.svg, role: deck-back}
    - {file: star-reverse.svg, role: back, deck: cards, of: star.svg}
    - {file: sun.svg, deck: cards, copies: 3}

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
