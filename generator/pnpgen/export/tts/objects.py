"""What all of Tabletop Simulator's objects share."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pnpgen.graphics.colors import WHITE, Color
from pnpgen.graphics.geometry import MM_PER_INCH, Size
from pnpgen.render.rasters import Raster, pixels_at
from pnpgen.render.worker import Pixels

State = dict[str, Any]  # an object, as the save file has it
Publish = Callable[[str, Raster], str]  # takes a picture and a name for it, and gives its address

MM_PER_UNIT = 88 / 3.06  # so that a poker card has the size of the game's own cards
_MOST_PIXELS = 4096
_DPI = 300


class Thing(NamedTuple):
    """An object, and the room that it takes on the table."""

    state: State
    size: Size


def new_state(
    name: str,
    nickname: str,
    scale: tuple[float, float, float] = (1, 1, 1),
    *,
    turn: int = 0,
    face_down: bool = False,
    color: Color | None = None,
    **own: Any,
) -> State:
    """Its place and its GUID are filled in when the table is laid."""
    angles = 0, (180 + turn) % 360, 180 if face_down else 0
    transform = {
        f"{key}{axis}": round(float(value), 4)
        for key, values in (("pos", (0, 0, 0)), ("rot", angles), ("scale", scale))
        for axis, value in zip("XYZ", values, strict=True)
    }
    return {
        "GUID": "",
        "Name": name,
        "Transform": transform,
        "Nickname": nickname,
        "Description": "",
        "ColorDiffuse": {
            key: round(level, 4) for key, level in zip("rgb", color or WHITE, strict=False)
        },
        "Locked": False,
        "Grid": True,
        "Snap": True,
        "Autoraise": True,
        "Sticky": True,
        "Tooltip": True,
        "HideWhenFaceDown": False,
        "Hands": False,
    } | own


def cell_pixels(size: Size, columns: int = 1, rows: int = 1) -> Pixels:
    """As sharp as a print, unless the whole picture would then be too large for the game."""
    most = min(_MOST_PIXELS // columns / size[0], _MOST_PIXELS // rows / size[1])
    return pixels_at(size, min(_DPI, most * MM_PER_INCH))
