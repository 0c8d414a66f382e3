# Five ships of three parts. The picture of a tile is art/STYLE-PART.svg.

- {id: twig-stern, style: twig, part: stern, cost: [twig, leaf, berry]}
- {id: twig-drive, style: twig, part: drive, cost: [twig, twig, grass]}
- {id: twig-bow, style: twig, part: bow, cost: [twig, leaf, acorn]}

- {id: leaf-stern, style: leaf, part: stern, cost: [leaf, acorn, feather]}
- {id: leaf-drive, style: leaf, part: drive, cost: [leaf, leaf, grass]}
- {id: leaf-bow, style: leaf, part: bow, cost: [leaf, acorn, berry]}

- {id: acorn-stern, style: acorn, part: stern, cost: [acorn, berry, twig]}
- {id: acorn-drive, style: acorn, part: drive, cost: [acorn, acorn, grass]}
- {id: acorn-bow, style: acorn, part: bow, cost: [acorn, berry, feather]}

- {id: berry-stern, style: berry, part: stern, cost: [berry, feather, leaf]}
- {id: berry-drive, style: berry, part: drive, cost: [berry, berry, grass]}
- {id: berry-bow, style: berry, part: bow, cost: [berry, feather, twig]}

- {id: feather-stern, style: feather, part: stern, cost: [feather, twig, acorn]}
- {id: feather-drive, style: feather, part: drive, cost: [feather, feather, grass]}
- {id: feather-bow, style: feather, part: bow, cost: [feather, twig, leaf]}
