# Three steps with their points. It fills any box from 10 mm high.
- {shape: rect, box: [0, 28%, 33%, 72%], fill: "#C9CBD8", style: inked}
- {shape: rect, box: [33%, 0, 34%, 100%], fill: "#E3AE3C", style: inked}
- {shape: rect, box: [67%, 45%, 33%, 55%], fill: "#E0A57E", style: inked}
- {text: "${tables.points.second.value}", box: [0, 28%, 33%, 72%], style: numeral, size: 14}
- {text: "${tables.points.first.value}", box: [33%, 0, 34%, 100%], style: numeral, size: 18}
- {text: "${tables.points.third.value}", box: [67%, 45%, 33%, 55%], style: numeral, size: 12}
