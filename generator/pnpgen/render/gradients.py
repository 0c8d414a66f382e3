"""Gradients, as PDF's shading patterns."""

from itertools import pairwise

from pnpgen.graphics.colors import Color
from pnpgen.graphics.paints import Gradient


def shading_pattern(gradient: Gradient) -> str:
    """Its colours alone: a shading has no opacity."""
    spans = [(one, two) for one, two in pairwise(gradient.stops) if two[0] > one[0]]
    blends = "".join(
        f"<</FunctionType 2/N 1/Domain[0 1]/C0[{_numbers(*one.rgb)}]/C1[{_numbers(*two.rgb)}]>>"
        for (_, one), (_, two) in spans
    )
    bounds = _numbers(*(offset for (offset, _), _ in spans[1:]))
    function = (
        f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds[{bounds}]"
        f"/Encode[{' '.join(['0 1'] * len(spans))}]>>"
    )
    course = "3/Coords[0 0 0 0 0 1]" if gradient.angle is None else "2/Coords[0 0 1 0]"
    return (
        f"<</PatternType 2/Matrix[{_numbers(*gradient.matrix)}]/Shading<</ShadingType {course}"
        f"/ColorSpace/DeviceRGB/Extend[true true]/Function{function}>>>>"
    )


def opacity_of(gradient: Gradient) -> Gradient:
    """White where it is solid, and black where it is clear."""
    return gradient._replace(
        stops=tuple((offset, Color.grey(color.alpha)) for offset, color in gradient.stops)
    )


def _numbers(*numbers: float) -> str:
    return " ".join(f"{number:.5f}" for number in numbers)
