# Two-sided wargame counters. The units are the rows of units.csv: edit it in any spreadsheet,
# and watch with `pnpgen app .` Lengths are mm, and type sizes are pt.
format: 1
title: Heron and Fox
language: en

tables:
  armies:
    - {id: heron, colour: "#28588f"}
    - {id: fox, colour: "#b5401f"}
links:
  army: armies                  # so that a layout can say ${army.colour}

components:
  units:
    title: Units
    kind: token
    shape: square
    size: 19                    # 3/4 inch
    safe: 1                     # the usual 3 mm would leave a counter no room
    front: full
    back: reduced
    keep_back: true             # the back matters to play, so `--sides fronts` prints it too
    items: units.csv
    computed:                   # a cell that is filled in wins, as for Orla
      reduced_attack: ceil(attack / 2)
      reduced_defence: ceil(defence / 2)
      dark: mix(army.colour, "black", 0.45)
      pale: mix(army.colour, "white", 0.85)

  markers:
    title: Markers
    kind: token
    shape: square
    size: 19
    safe: 1
    front: marker
    back: marker
    keep_back: true
    defaults:
      art: art/symbols.svg#star # until a marker has a symbol of its own
    items:                      # with the units, these fill one sheet
      - {id: shaken, count: 8, name: Shaken, colour: "#f2c23e", art: "art/symbols.svg#shaken"}
      - {id: fort, count: 4, name: Fort, colour: "#b4c487", art: "art/symbols.svg#fort"}
      - {id: battle, count: 3, name: Battle, colour: "#e9dfc8", art: "art/symbols.svg#battle"}
      - {id: turn, count: 1, name: Turn, colour: "#c9b6d9", art: "art/symbols.svg#turn"}
      - {id: control, count: 8, front: heron-flag, back: fox-flag}   # an item may have its own layouts

layouts:
  # Both sides are one design. `with` hands it the colours and numbers that differ.
  full:
    - use: unit
      with: {ground: "${army.colour}", band: $dark, ink: "#fff9ea",
             steps: 2, hits: $attack, holds: $defence}
  reduced:
    - use: unit
      with: {ground: $pale, band: "${army.colour}", ink: $dark,
             steps: 1, hits: $reduced_attack, holds: $reduced_defence}
  unit:
    - {shape: rect, fill: $ground}      # both run on into the bleed by themselves
    - {shape: rect, box: [0, 13, 19, 6], fill: $band}
    - {shape: rect, box: [0, 12.85, 19, 0.3], fill: "#d9a43a"}
    - {text: $name, box: [1, 1.1, 17, 3], style: name, color: $ink}
    - {text: "$hits-$holds-$move", box: [1, 13.1, 17, 4.9], style: numbers}
    # One SVG holds them all, in black. `#` picks a part by its id, and `color` paints it.
    - {image: "art/symbols.svg#$type", fallback: "art/symbols.svg#star", box: [4.3, 4.4, 10.4, 7.9], color: $ink}
    - {image: "art/symbols.svg#$army", fallback: "art/symbols.svg#star", box: [1.1, 4.6, 2.8, 2.8], color: $ink}
    - {image: "art/symbols.svg#star", box: [15.1, 4.5, 2.8, 2.8], color: $ink, when: elite}
    - repeat: $steps            # a dot for each step that is left
      arrange: column
      box: [15.8, 8.6, 1.4, 3.4]
      cell: [1.4, 1.4]
      gap: 0.5
      valign: bottom
      elements: [{shape: ellipse, fill: $ink}]

  marker:
    - {shape: rect, fill: $colour}
    - {image: $art, box: [3.5, 2.4, 12, 10.6], color: "#33261c"}
    - {text: $name, box: [1, 13.8, 17, 4], style: name, size: 8, color: "#33261c"}

  heron-flag: [{use: flag, with: {emblem: heron, colour: "${tables.armies.heron.colour}"}}]
  fox-flag: [{use: flag, with: {emblem: fox, colour: "${tables.armies.fox.colour}"}}]
  flag:
    - {shape: rect, fill: $colour}
    - {shape: ellipse, box: [2, 2, 15, 15], fill: "#fff9ea"}
    - {image: "art/symbols.svg#$emblem", box: [4.7, 4.7, 9.6, 9.6], color: $colour}

styles:
  name: {size: 7, min_size: 6, weight: 600, caps: true, line_height: 1, align: center, valign: middle}
  numbers: {size: 11, bold: true, letter_spacing: 0.04, line_height: 1, color: white, align: center,
            valign: middle, translate: false}

rulebook: {title_font: Vollkorn, color: "#28588f", tint: "#eef3f9"}
