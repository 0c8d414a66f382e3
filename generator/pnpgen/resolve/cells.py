"""Where the cells of a repeat lie."""

import math
from collections.abc import Mapping
from typing import Any

from pnpgen.geometry import Box

_SHARE = {"start": 0, "left": 0, "top": 0, "center": 0.5, "middle": 0.5}
_SLACK = 1.0


def cells(count: int, box: Box, keys: Mapping[str, Any]) -> list[Box]:
    arrange, gap = keys.get("arrange", "row"), keys.get("gap", 0)
    if not count or arrange == "stack":
        return [box] * count
    if arrange == "ring":
        return _ring(count, box, keys.get("cell", (min(box.size) / 4,) * 2))
    square = keys.get("columns") or math.ceil(math.sqrt(count))
    columns = {"row": count, "column": 1}.get(arrange, square)
    rows = math.ceil(count / columns)
    filling = (box.width + gap) / columns - gap, (box.height + gap) / rows - gap
    width, height = keys.get("cell", filling)
    across, down = (_SHARE.get(keys.get(key, "center"), 1) for key in ("align", "valign"))
    top = box.y + down * (box.height + gap - rows * (height + gap))
    found = []
    for row in range(rows):
        in_row = min(columns, count - row * columns)
        left = box.x + across * (box.width + gap - in_row * (width + gap))
        y = top + row * (height + gap)
        found += [Box(left + n * (width + gap), y, width, height) for n in range(in_row)]
    return found


def spilling(placed: list[Box], box: Box) -> float:
    """How much more room the cells take than the box has; 0 if it hardly shows."""
    taken = Box.around([corner for cell in placed or [box] for corner in cell.corners])
    spill = max(taken.width - box.width, taken.height - box.height)
    return spill if spill > _SLACK else 0


def _ring(count: int, box: Box, cell: tuple[float, float]) -> list[Box]:
    """Clockwise from the top, with every cell inside the box."""
    middle = box.centered(cell)
    across, down = middle.x - box.x, middle.y - box.y
    angles = (math.tau * step / count for step in range(count))
    return [middle.moved(across * math.sin(angle), -down * math.cos(angle)) for angle in angles]
