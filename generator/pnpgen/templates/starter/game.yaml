# A whole game in one file. Change anything, and watch it with `pnpgen app .`
# Lengths are mm, and type sizes are pt.
format: 1
title: Fair Weather
language: en

icons:                          # usable in any text as <star>
  star: art/star.svg

components:
  cards:
    title: Weather cards
    kind: card                  # or token, tile, standee, board, die, box
    size: poker                 # 63 x 88; or write [width, height]
    front: card                 # the names of layouts, below
    back: card-back
    defaults:
      art: art/stand-in.svg     # until a card has a picture of its own
    items:                      # or a path, such as cards.csv or cards.xlsx
      - id: sun
        count: 5                # id and count are pnpgen's; the other fields are yours
        name: Sunshine
        art: art/sun.svg
        power: 3
        colour: "#d9730d"       # a colour needs its quotes
        sky: "#ffe9a8"
        effect: If you win with this card, take 1 <star>.
      - id: rain
        count: 5
        name: Rain
        art: art/rain.svg
        power: 2
        colour: "#2b6cb0"
        sky: "#cfe6f7"
        effect: If you win with this card, take 2 <star>.
      - id: rainbow
        count: 5
        name: Rainbow
        art: art/rainbow.svg
        power: 1
        colour: "#7b4bb3"
        sky: "#e9defa"
        effect: <b>Beats Sunshine.</b> If you win with this card, take 3 <star>.

  stars:
    title: Stars
    kind: token
    size: 20
    front: star
    back: star
    items:
      - {id: star, count: 24}

layouts:                        # elements are drawn in order; box is [x, y, width, height]
  card:
    - {shape: rect, fill: "#fffaf0"}      # no box: the whole face
    - {shape: rect, box: [4, 4, 55, 50], radius: 4, fill: $sky}
    - {image: $art, box: [9.5, 7, 44, 44]}
    - {shape: ellipse, box: [5.5, 5.5, 11, 11], fill: $colour}
    - {text: $power, box: [5.5, 5.5, 11, 11], style: label, size: 18}
    - {shape: rect, box: [8, 49, 47, 11], radius: 5.5, fill: $colour}
    - {text: $name, box: [10, 49, 43, 11], style: label, size: 16, min_size: 10}
    - {text: $effect, box: [6, 62, 51, 21], size: 11, min_size: 8, align: center, valign: middle}
  card-back:
    - {shape: rect, fill: "#fffaf0"}
    - {shape: rect, box: [4, 4, 55, 80], radius: 4, fill: "#1d6a73"}
    - repeat: 10
      arrange: ring
      box: [8.5, 13, 46, 46]
      cell: [6, 6]
      elements: [{image: art/star.svg}]
    - {image: art/star.svg, box: [20.5, 25, 22, 22]}
    - {text: "${game.title}", box: [7, 63, 49, 16], style: label, size: 16, min_size: 8}
  star:
    - {shape: rect, fill: "#1d6a73"}
    - {image: art/star.svg, box: [3, 2.6, 14, 14]}

styles:                         # keys that several elements share
  label: {font: Vollkorn, bold: true, color: white, align: center, valign: middle}

checks:                         # `pnpgen check .` holds the game to these, and so does a build
  - {name: No back gives its front away, of: cards, same: back}
