# A new back, for a piece of any size and shape.
- {shape: rect, fill: "#28406b"}
- {text: "${component.title}", box: [20%, 30%, 60%, 40%], font: Vollkorn, size: 20, min_size: 4, bold: true, color: white, align: center, valign: middle}
