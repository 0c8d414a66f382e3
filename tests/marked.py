"""Pieces with two coloured dots a side, which lie on each other if the back is right."""

import numpy as np

from support import write_game

PER_MM = 5
_DOTS = {"c800": (0.3, 0.3), "00c8": (0.5, 0.72)}  # green and blue, at shares of the face


def marked_game(components):
    """`components` maps ids to their keys, with `size` and `pieces`. Red tells the pieces apart."""
    made, layouts, numbers = {}, {}, iter(range(1, 80))
    for name, keys in components.items():
        keys = dict(keys)
        width, height = keys["size"]
        for side in ("front", "back"):
            layouts[f"{name}-{side}"] = [
                {
                    "shape": "ellipse",
                    "fill": f"#${{red}}{color}",
                    "box": [width * (x if side == "front" else 1 - x) - 2, height * y - 2, 4, 4],
                }
                for color, (x, y) in _DOTS.items()
            ]
        items = [{"red": f"{3 * next(numbers):02x}"} for _ in range(keys.pop("pieces"))]
        made[name] = {"front": f"{name}-front", "back": f"{name}-back", "items": items} | keys
    return write_game({"components": made, "layouts": layouts})


def dots(pixels):
    """The centre of each dot in mm, by its colour."""
    red, green, blue = pixels[..., 0], pixels[..., 1], pixels[..., 2]
    found = {}
    for name, mask in (
        ("green", (green == 200) & (blue == 0)),
        ("blue", (blue == 200) & (green == 0)),
    ):
        rows, columns = np.nonzero(mask)
        reds = red[rows, columns]
        for value in np.unique(reds):
            own = reds == value
            found[name, int(value)] = (
                np.array([columns[own].mean(), rows[own].mean()]) + 0.5
            ) / PER_MM
    return found


def turned_over(pixels, size, flip):
    """The back of a sheet, as it shows through its front."""
    about_upright_axis = (flip == "long") == (size[1] > size[0])
    return pixels[:, ::-1] if about_upright_axis else pixels[::-1]


def misses(front, back):
    """How far each dot of the back lies from its dot on the front."""
    assert front.keys() == back.keys()
    return [float(np.hypot(*(front[key] - back[key]))) for key in front]
