components:
  tiles:
    kind: tile
    size: 40
    front: tiles
    items:
      - {name: Forest, count: 4, art: "icon:evergreen-tree"}

layouts:
  tiles:
    - {shape: rect, fill: "#e2efcf"}
    - {image: $art, box: [10, 5, 20, 20], fallback: "icon:evergreen-tree"}
    - {text: $name, box: [8, 26, 24, 7], font: Vollkorn, size: 12, min_size: 6, bold: true, color: "#2f5220", align: center, valign: middle}
