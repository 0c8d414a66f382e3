components:
  box:
    kind: box
    front: box
    side: box-edge
    top: box-edge
    items:
      - {id: box, count: 1, art: "icon:star"}

layouts:
  box:
    - {shape: rect, fill: "#1d6a73"}
    - {shape: rect, box: [12%, 10%, 76%, 44%], radius: 2, fill: "#d5ebe8"}
    - {image: $art, box: [16%, 13%, 68%, 38%], fallback: "icon:star"}
    - {text: "${game.title}", box: [10%, 56%, 80%, 32%], font: Vollkorn, size: 20, min_size: 6, bold: true, color: white, align: center, valign: middle}
  box-edge:
    - {shape: rect, fill: "#1d6a73"}
    - {text: "${game.title}", box: [8%, 0, 84%, 100%], font: Vollkorn, size: 10, min_size: 4, bold: true, color: white, align: center, valign: middle}
