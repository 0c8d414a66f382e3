# The game's name on a banner. Drawn for 60 x 18 mm.
- {shape: path, d: M0 2.6H8V11.6H0L2.4 7.1ZM60 2.6H52V11.6H60L57.6 7.1Z, style: [red, inked]}
- {shape: rect, box: [4, 0.3, 52, 9.6], style: [linen, inked]}
- {shape: rect, box: [4.8, 1.1, 50.4, 8], style: gilt}
- {text: The Musketeers, box: [5.6, 1.4, 48.8, 7.8], style: title, size: 14, letter_spacing: 0.02}
- {shape: path, d: M13 9.9H47L45 13.7 47 17.5H13L15 13.7Z, style: [red, inked]}
- {text: Rivals, box: [16, 10.4, 28, 7], style: title, size: 12, letter_spacing: 0.1, color: "#FFFDF6"}
