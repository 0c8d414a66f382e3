# 80 x 31 mm: the five styles, each with the material that names it.
- repeat:
    - ${tables.materials.twig}
    - ${tables.materials.leaf}
    - ${tables.materials.acorn}
    - ${tables.materials.berry}
    - ${tables.materials.feather}
  as: look
  arrange: grid
  columns: 3
  cell: [26, 15]
  gap: 1
  elements:
    - {use: ship, with: {build: $look}, box: [0, 0, 26, 9.36]}
    - {use: disc, box: [10.2, 9.2, 5.6, 5.6]}
