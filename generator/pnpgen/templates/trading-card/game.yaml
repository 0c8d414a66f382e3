# A trading card game. The cards are rows of cards.csv, and one layout draws them all.
# Watch your changes with `pnpgen app .`  Lengths are mm, and type sizes are pt.
format: 1
title: The Three Wilds
language: en
font: Vollkorn

icons:                            # four parts of one SVG, by their ids
  cinder: art/signs.svg#C
  brine: art/signs.svg#B
  moss: art/signs.svg#M
  tire: art/signs.svg#T

keywords:                         # so that the spreadsheet needs no tags for these
  Guard: <keyword>Guard</keyword> <i>(It must be attacked first.)</i>   # any style works as a tag
  Soar: <keyword>Soar</keyword> <i>(It ignores Guard.)</i>
  Swift: <keyword>Swift</keyword> <i>(It may attack or pay <tire> at once.)</i>
  Heal $n: <keyword>Heal $n</keyword> <i>(Gain $n life.)</i>            # $n is any number
  "~": $name
  "{C}": <cinder>
  "{B}": <brine>
  "{M}": <moss>
  "{T}": <tire>

tables:
  factions:
    - {id: cinder, name: Cinder, light: "#f0923c", colour: "#b5321c", dark: "#56141c", paper: "#fbe3c8"}
    - {id: brine, name: Brine, light: "#62c0dc", colour: "#1c62a6", dark: "#12264f", paper: "#dcecf2"}
    - {id: moss, name: Moss, light: "#a6cc5c", colour: "#33722f", dark: "#133524", paper: "#e7efcc"}
links:
  faction: factions               # a card names its faction, and gets ${faction.colour} and the rest

components:
  cards:
    title: Cards
    size: poker
    front: card
    back: card-back
    items: cards.csv
    defaults:
      art: art/stand-in.svg       # until a card has a picture of its own
    lists: {cost: letters}        # 2CC is read as 2, C, C

styles:
  keyword: {bold: true, color: "${faction.colour}"}   # in the rules, which have no faction, it is just bold
  gold: {stroke: "#e3bc62", stroke_width: 0.35}
  gilt: {color: {linear: ["#fbe9a8", "#c8922e"]}} # tints a picture, as long as no text uses it too
  plate: {fill: {linear: ["#fffaf0", "${faction.paper}"]}}
  numeral: {font: Fira Sans, bold: true, align: center, valign: middle}
  small-print: {font: Fira Sans, size: 6, color: "#fff3d6", align: center, valign: middle}

layouts:
  card:
    - {shape: rect, fill: "#211a24"}    # one flat colour at the edge hides a cut that drifts
    - shape: rect
      box: [3, 3, 57, 82]
      radius: 2
      fill: {linear: ["${faction.light}", "${faction.colour} 40%", "${faction.dark}"], angle: 75}

    # The window's silhouette masks the picture. A larger copy in gold is its rim.
    - {image: art/window.svg, box: [4.3, 11.9, 54.4, 38.3], style: gilt, low_ink: hide}
    - {image: $art, box: [4.8, 12.4, 53.4, 37.6], fit: cover, clip: art/window.svg}

    # The name takes whatever room the cost leaves.
    - {shape: rect, box: [4.3, 4.3, 54.4, 7], radius: 3.5, style: [gold, plate], shadow: {}}
    - flow:
        - {text: $name, size: 11, min_size: 6.5, bold: true, color: "#211a24", grow: true, keywords: false}
        - {repeat: $cost, cell: [4.6, 4.6], gap: 0.3, elements: [{use: cost}]}
      box: [6.6, 4.8, 50.8, 6]
      arrange: row
      valign: middle
      gap: 1

    # The divider follows rules of any length, and both texts shrink together if they must.
    - {shape: rect, box: [4.8, 51, 53.4, 28.6], radius: 1.2, style: [gold, plate]}
    - flow:
        - {text: $rules, size: 9, min_size: 6, color: "#211a24"}
        - {shape: rect, height: 0.2, fill: {linear: [none, "${faction.colour}", none], angle: 0}, when: flavour}
        - {text: $flavour, size: 8, min_size: 6, italic: true, color: "${faction.dark}"}
      box: [7, 54.8, 49, 21.2]
      gap: 1.6
      align: center
      valign: middle

    - {shape: rect, box: [4.3, 48.6, 54.4, 4.8], radius: 1.2, style: gold, fill: "${faction.dark}", shadow: {}}
    - {text: "${faction.name} · $type", box: [7, 48.6, 49, 4.8], style: small-print, size: 7, weight: 600, caps: true, letter_spacing: 0.1}

    # A spell leaves its health blank, and so has no badges.
    - {use: badge, box: [4, 76.2, 12, 8], with: {sign: broadsword, tint: "#d99a26", value: $attack}, when: health}
    - {use: badge, box: [47, 76.2, 12, 8], with: {sign: hearts, tint: "#e8484c", value: $health}, when: health}
    - {text: "WILDS · ${item.number}/${component.items}", box: [18, 80.4, 27, 3.8], style: small-print, stamp: true}    # a new number forces no reprint

  cost:                           # one entry of a cost: a faction's sign, or else a number
    - {image: "art/signs.svg#$each", when: &sign {each: [C, B, M]}}
    - unless: *sign
      group:
        - {shape: ellipse, box: [0.1, 0.1, 4.4, 4.4], fill: "#e8dcc4", stroke: "#211a24", stroke_width: 0.22}
        - {text: $each, style: numeral, size: 9}

  badge:
    - {shape: rect, radius: 4, style: gold, fill: "#211a24"}
    - {image: "icon:$sign", box: [1.6, 2, 4, 4], color: $tint}
    - {text: $value, box: [5.6, 0.5, 5.2, 7], style: numeral, size: 13, min_size: 8, color: white}

  card-back:
    - {shape: rect, fill: "#211a24"}
    - {shape: rect, box: [3.4, 3.4, 56.2, 81.2], radius: 2, style: gold, fill: {radial: ["#7a4684", "#2a1a3a"]}}
    - {shape: rect, box: [5, 5, 53, 78], radius: 1, style: gold, stroke_width: 0.2}
    - {image: art/rose.svg, box: [6.5, 12, 50, 50], style: gilt}
    - repeat: [C, B, M]
      arrange: ring
      box: [17.5, 23, 28, 28]
      cell: [12.4, 12.4]
      elements: [{image: "art/signs.svg#$each"}, {shape: ellipse, style: gold}]
    - {text: "${game.title}", box: [9, 64, 45, 15], size: 18, min_size: 10, line_height: 1, bold: true, caps: true, color: "#f0d488", align: center, valign: middle, shadow: {}}

checks:                           # `pnpgen check .` holds the set to these, and so does a build
  - {name: No back gives its front away, of: cards, same: back}

rulebook: {title_font: Vollkorn, color: "#5a2f66", tint: "#f3ebf3"}
