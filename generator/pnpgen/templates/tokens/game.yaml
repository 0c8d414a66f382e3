# Two-sided tokens: round ones with words on an arc, and shaped ones cut round a drawing.
# Watch your changes with `pnpgen app .` Lengths are mm, and type sizes are pt.
format: 1
title: Foxglove Fair
language: en

tables:
  teams:
    - {id: red, colour: "#d2403a"}
    - {id: blue, colour: "#2f6fc0"}
    - {id: green, colour: "#4f9440"}
    - {id: yellow, colour: "#eba91c"}

links:
  team: teams

components:
  coins:
    title: Coins
    kind: token                 # round, unless it has a `shape`
    size: 25
    safe: 1.5                   # lets the words come this near the cut
    front: coin
    back: coin-back
    items:
      - {id: copper, count: 13, value: 1, name: One penny, light: "#f6cba4", base: "#dd9660", dark: "#6b3312"}
      - {id: silver, count: 8, value: 3, name: Three pence, light: "#f4f6fa", base: "#bcc5d3", dark: "#39445a"}
      - {id: gold, count: 4, value: 10, name: Ten pence, light: "#ffefae", base: "#f0bb35", dark: "#6e4408"}

  marker:
    title: First player marker
    kind: token
    size: 38
    safe: 2
    front: marker
    back: marker

  villagers:
    title: Villagers
    kind: token
    shape: art/meeple.svg       # cut round all that this drawing shows
    size: 25                    # its longer side
    front: villager
    back: villager-back
    product: {team: teams}      # an item for each row of the table
    defaults: {count: 2}

  hearts:
    title: Hearts
    kind: token
    shape: art/heart.svg
    size: 25
    front: picture
    back: picture-back
    items: [{id: heart, count: 10, art: art/heart.svg, flipped: art/heart-hurt.svg, edge: "#fff9ea"}]

  shields:
    title: Shields
    kind: token
    shape: art/shield.svg
    size: 25
    front: picture
    back: picture-back
    items: [{id: shield, count: 4, art: art/shield.svg, flipped: art/shield-cracked.svg, edge: "#fff9ea"}]

  fox:
    title: Fox
    kind: token
    shape: art/fox.svg
    size: 42
    front: picture
    back: picture-back
    items: [{id: fox, art: art/fox.svg, flipped: art/fox-asleep.svg, edge: "#ddebc0"}]

styles:
  legend: {size: 7, min_size: 6, bold: true, caps: true, letter_spacing: 0.06, color: $dark}
  motto: {box: [3.5, 3.5, 31, 31], font: Vollkorn, size: 11, min_size: 7, weight: 800, caps: true, letter_spacing: 0.08, color: "#ffe9a0"}

layouts:
  metal:                        # what both sides of a coin share
    - {shape: rect, fill: $base}
    - {shape: ellipse, box: [1.2, 1.2, 22.6, 22.6], fill: {linear: [$light, $base], angle: 60}, stroke: $light, stroke_width: 0.3}
    - {image: art/laurel.svg, box: [2.2, 2.2, 20.6, 20.6], color: $dark, opacity: 0.55}
    - {shape: ellipse, box: [6, 6, 13, 13], fill: {linear: [$base, $light], angle: 60}, stroke: $dark, stroke_width: 0.25}
  coin:
    - {use: metal}
    - {text: $name, box: [2.2, 2.2, 20.6, 20.6], arc: top, style: legend}     # along the ellipse in the box
    - {text: ★ ★ ★, box: [2.2, 2.2, 20.6, 20.6], arc: bottom, style: legend}
    - {text: $value, box: [6, 6, 13, 13], size: 22, weight: 800, color: $dark, align: center, valign: middle, shadow: {offset: [0.25, 0.25], color: $light}}
  coin-back:
    - {use: metal}
    - {text: "${game.title}", box: [2.2, 2.2, 20.6, 20.6], arc: top, style: legend}
    - {text: "• $value •", box: [2.2, 2.2, 20.6, 20.6], arc: bottom, style: legend}
    - {image: art/crown.svg, box: [8.2, 8, 8.6, 8.6], color: $dark}           # just its silhouette

  marker:
    - {shape: rect, fill: "#5c2f6e"}
    - repeat: 36
      arrange: ring
      box: [1.6, 1.6, 34.8, 34.8]
      cell: [1, 1]
      elements: [{shape: ellipse, fill: "#ffc93c"}]
    - {shape: ellipse, box: [8.8, 8.8, 20.4, 20.4], fill: {radial: ["#a377b3", "#43254f"]}, stroke: "#ffc93c", stroke_width: 0.4}
    - {image: art/crown.svg, box: [12, 11.4, 14, 14]}
    - {text: First player, arc: top, style: motto}
    - {text: You begin, arc: bottom, style: motto, size: 9}

  # Each drawing has a pale rim, which the fill carries on past the cut: the scissors may stray.
  picture:
    - {shape: rect, fill: $edge}
    - {image: $art}
  picture-back:                 # seen from behind, the fox's tail is on the other side
    - {shape: rect, fill: $edge}
    - {image: $flipped, mirror: true}

  villager: [{use: dressed, with: {mood: awake}}]
  villager-back: [{use: dressed, with: {mood: asleep}}]
  dressed:
    - {shape: rect, fill: "#fff9ea"}
    - {image: art/meeple-body.svg, color: "${team.colour}"}   # one drawing serves every team
    - {image: art/meeple-$mood.svg}

rulebook: {color: "#5c2f6e", tint: "#f3eaf6"}
