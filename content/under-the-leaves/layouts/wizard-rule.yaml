# 55 x 14.4 mm: a ship whose odd part is swapped for a tile of your choice.
- box: [2, 2.2, 28.5, 10.26]
  group:
    - {shape: rect, style: sky, radius: 1}
    - {image: art/leaf-stern.svg, crop: [0, 0, 500, 540], box: [0, 0, 9.5, 10.26]}
    - {image: art/leaf-drive.svg, crop: [0, 0, 500, 540], box: [9.5, 0, 9.5, 10.26]}
- box: [21.8, 1.2, 10.4, 12]
  rotate: 7
  group:
    - {shape: rect, style: sky}
    - {image: art/feather-bow.svg, crop: [0, 0, 500, 540]}
    - {shape: rect, stroke: "#43254F", stroke_width: 0.5}
- {image: art/swap.svg, box: [33.2, 3, 8.4, 8.4]}
- {image: art/icon-search.svg, box: [41.8, 1.2, 12, 12]}
