components:
  figures:
    kind: standee
    size: [30, 40]
    front: figures
    items:
      - {name: Hero, count: 1, art: "icon:mage"}

layouts:
  figures:
    - {shape: rect, fill: "#e9defa"}
    - {image: $art, box: [3, 4, 24, 24], fallback: "icon:mage"}
    - {shape: rect, box: [0, 30, 30, 10], fill: "#5c2f6e"}
    - {text: $name, box: [3, 31, 24, 7], font: Vollkorn, size: 12, min_size: 6, bold: true, color: white, align: center, valign: middle}
