"""Colours, and reading them as CSS writes them."""

import re
from contextlib import suppress
from typing import NamedTuple

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_OPAQUE_OR_CLEAR = re.compile(r"rgba\(.*,\s*0*[01]\s*\)")


class Color(NamedTuple):
    """Channels run from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1

    @property
    def rgb(self) -> tuple[float, float, float]:
        return self.red, self.green, self.blue

    @property
    def lightness(self) -> float:
        return 0.299 * self.red + 0.587 * self.green + 0.114 * self.blue

    @property
    def css(self) -> str:
        return "#" + bytes(round(255 * channel) for channel in self).hex()

    def paled(self, share: float) -> "Color":
        """With that share of its ink."""
        red, green, blue = (1 - (1 - channel) * share for channel in self.rgb)
        return Color(red, green, blue, self.alpha)

    @staticmethod
    def grey(level: float) -> "Color":
        return Color(level, level, level)


BLACK = Color.grey(0)
WHITE = Color.grey(1)


def parse_color(text: str) -> Color | None:
    """Any CSS colour, or None for `none`. Channels are rounded to 8 bits, as on a screen.

    Raises ValueError for what is no colour.
    """
    name = text.strip().lower()
    if name in ("none", "transparent"):
        return None
    if match := _HEX.fullmatch(name):
        digits = match[1] if len(match[1]) > 4 else "".join(digit * 2 for digit in match[1])
        return Color(*(channel / 255 for channel in bytes.fromhex(digits)))
    if not _OPAQUE_OR_CLEAR.fullmatch(name):
        from PIL import ImageColor

        # Pillow is quick to load, and knows the names and the older spellings. Stored games also
        # rely on its `hsv()`, and on an alpha of 2 to 255.
        with suppress(ValueError):
            return Color(*(min(channel, 255) / 255 for channel in ImageColor.getrgb(name)))
    import coloraide

    found = coloraide.Color(name).convert("srgb").fit()
    red, green, blue = (round(channel * 255) / 255 for channel in found.coords(nans=False))
    return Color(red, green, blue, found.alpha(nans=False))
