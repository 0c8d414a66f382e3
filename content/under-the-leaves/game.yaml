# Under the Leaves: an unofficial edition of Marbushka's family game "A levelek alatt",
# with our own pictures and words. The rulebook is rules.md; translations are in locales/.
format: 1
title: Under the Leaves
language: en
font: Fira Sans

components: components.yaml   # what is in the box
checks: checks.yaml           # what must stay true of it
tables: tables.yaml           # facts that several pieces, and the rules, share
layouts: layouts.yaml         # how each face is drawn

# `--variant two-players` leaves out what only a third and a fourth player need.
variants:
  two-players:
    title: For two players
    figures: {where: {id: [poppy, bluebell, flox]}}
    character-cards: {where: {player: [poppy, bluebell]}}
    player-aids: {count: 2}

# These fields hold ids from a table, so a layout can say ${material.tint} or ${sign.picture}.
links:
  material: materials
  cost: materials
  style: materials
  part: parts
  player: players
  bonus: scores
  rule: signs
  sign: signs

styles:
  paper: {fill: "#FFF9EA"}   # the outer 3 mm of every card, so that a drifting cut marks none
  panel: {fill: "#F6E7BF", radius: 3}
  sky: {fill: "#EFF7F4"}
  title:
    {font: Vollkorn, bold: true, size: 18, min_size: 12, line_height: 1, hyphenate: false,
     color: "#3A2318", align: center, valign: middle}
  caption:
    {weight: 500, size: 9, min_size: 7.5, line_height: 1.12, hyphenate: false,
     color: "#3A2318", align: center, valign: middle}
  numeral: {weight: 800, size: 14, color: "#3A2318", align: center, valign: middle}
  scenery: {low_ink: hide}   # decoration, which `--ink low` leaves out

rulebook: {color: "#A8401A", tint: "#FDF0CC"}

# For any text, as <frost>.
icons:
  grass: art/grass.svg
  frost: art/frost.svg
  water: art/water.svg
  star: art/star.svg
