# A party game of text cards. The words are in cards.csv: add a row, and you have a new card.
# Watch your changes with `pnpgen app .` Lengths are mm, and type sizes are pt.
format: 1
title: Sofa Circus
language: en

icons:
  star: art/star.svg            # drawn in currentColor, so it takes the colour of its text

tables:
  kinds:                        # what all cards of a kind share
    - {id: act, name: Act it!, rule: Mime it.<br>Not a sound!, colour: "#d42a55", tint: "#ffe3e6"}
    - {id: sound, name: Sound it!, rule: Noises only.<br>No words!, colour: "#1f66c9", tint: "#dcecfd"}
    - {id: race, name: Race it!, rule: You have ten seconds!, colour: "#0a8270", tint: "#d6f3e8"}
    - {id: tell, name: Tell it!, rule: Keep a straight face!, colour: "#7040bf", tint: "#ece2fc"}

links:
  kind: kinds                   # the CSV says "act", and a layout can then read ${kind.colour}

components:
  cards:
    title: Challenge cards
    size: poker
    front: challenge
    back: kind-back             # one layout makes all four backs
    items: cards.csv            # each column is a field

styles:
  loud: {weight: 900, line_height: 1.04, align: center, valign: middle}
  panel: {box: [3.5, 3.5, 56, 81], radius: 4}     # the white round it hides a crooked cut

layouts:
  challenge:
    - {shape: rect, style: panel, fill: "${kind.tint}"}
    - shape: path               # a speech bubble
      box: [3.5, 3.5, 56, 59]
      d: M4 0H52Q56 0 56 4V48Q56 52 52 52H37Q33 58 25 59Q28 56 28 52H4Q0 52 0 48V4Q0 0 4 0Z
      fill: "${kind.colour}"
    - flow:
        - {text: "${kind.name}", size: 10, min_size: 7, weight: 800, caps: true, letter_spacing: 0.08, color: "#ffe27a", grow: true}
        - {repeat: $stars, cell: [4.4, 4.4], gap: 0.5, elements: [{image: art/star.svg, color: "#ffd23f"}]}
      arrange: row
      box: [7.5, 6.5, 48, 6]
      valign: middle
    # As big as will fit: a long prompt shrinks, as far as min_size.
    - {text: $prompt, box: [7.5, 14, 48, 38], style: loud, align: start, size: 23, min_size: 12, hyphenate: false, color: white}
    - {shape: ellipse, box: [6.5, 58.5, 23, 23], fill: white}
    - {image: "icon:$emoji", box: [9.5, 61.5, 17, 17], rotate: -8}    # any emoji is a picture
    - {text: "${kind.rule}", box: [32, 64, 25, 13], size: 11, min_size: 7, bold: true, line_height: 1.1, valign: middle, color: "${kind.colour}"}
    - {text: "${item.number.padded}", box: [48, 79, 8.5, 3.5], size: 7.5, align: end, color: "${kind.colour}"}

  kind-back:
    - {shape: rect, style: panel, fill: "${kind.colour}"}
    - {image: art/rays.svg, style: panel, clip: rect, opacity: 0.13, low_ink: hide}
    - repeat: 16                # a ring of circus lamps
      arrange: ring
      box: [6.5, 9, 50, 50]
      cell: [2.6, 2.6]
      elements: [{shape: ellipse, fill: "#ffd23f"}]
    - {shape: ellipse, box: [11, 13.5, 41, 41], fill: "${kind.tint}"}
    - {image: "art/${kind.id}.svg", fallback: "icon:🎭", box: [15, 17.5, 33, 33]}
    - text: "${kind.name}"
      box: [6.5, 61.5, 50, 13]
      style: loud
      size: 27
      min_size: 14
      caps: true
      color: white
      rotate: -5
      shadow: {offset: [0.5, 0.7], color: "#2b1b3d"}
    - {text: "${game.title}", box: [7, 77, 49, 5], style: loud, size: 8, weight: 600, caps: true, letter_spacing: 0.2, color: white}

rulebook: {title_font: Fira Sans, color: "#d42a55", tint: "#ffe3e6"}
