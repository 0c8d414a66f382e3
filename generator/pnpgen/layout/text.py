"""Texts."""

from collections.abc import Mapping

from pnpgen.diagnostics import Place
from pnpgen.files.values import Text
from pnpgen.graphics.colors import BLACK
from pnpgen.graphics.geometry import MM_PER_PT, Box, Matrix, Size
from pnpgen.graphics.paints import flat
from pnpgen.layout.faces import Group
from pnpgen.layout.lettering import letterings
from pnpgen.layout.placed import Frame, Need, Painted, Tools
from pnpgen.resolve.elements import ImageElement, TextElement, TextStyle
from pnpgen.text.arcs import set_on_arc
from pnpgen.text.setting import Setting

_SLACK = 0.01  # mm, so that rounding breaks no line


def paint_text(element: TextElement, box: Box, frame: Frame, tools: Tools) -> Painted:
    text, style = element.text, element.style
    if style.arc:
        setting = set_on_arc(tools.typesetter, text, box, style)
    else:
        setting = tools.typesetter.set(text, box, style)
    return paint_setting(setting, style, box, frame, tools, text.place)


def paint_setting(
    setting: Setting, style: TextStyle, box: Box, frame: Frame, tools: Tools, place: Place
) -> Painted:
    """`place` is that of the words, for the icons that they name."""
    marks = letterings(setting, style)
    if setting.fits and not (setting.icons or setting.missing):
        return Painted(box, marks, setting=setting)
    icons = tools.paint(icons_in(setting, style, tools.icons, place), Frame(box.size))
    for icon, painted in zip(setting.icons, icons, strict=True):
        turn = Matrix.turn(icon.turn, icon.box.center)
        marks += (Group(painted.marks, turn),) if icon.turn else painted.marks
    if not setting.fits or setting.missing:
        marks += tools.flag(box, "missing-glyph" if setting.fits else "text-overflow", frame)
    paths = tuple(path for painted in icons for path in painted.paths)
    return Painted(box, marks, icons, setting=setting, paths=paths)


def measure_text(element: TextElement, room: Size, tools: Tools) -> Need | None:
    if element.style.arc:
        return None
    setting = tools.typesetter.measure(element.text, room, element.style)
    widest = max([word.width for line in setting.lines for word in line.words], default=0)
    trail = max(element.style.letter_spacing, 0) * setting.size * MM_PER_PT  # which wrapping counts
    width = min(setting.extent.width + trail + _SLACK, room[0])
    least = min(widest * setting.size * MM_PER_PT + _SLACK, width)
    return Need(width, setting.extent.height if setting.fits else room[1], least, fits=setting.fits)


def icons_in(
    setting: Setting, style: TextStyle, paths: Mapping[str, Text], place: Place
) -> list[ImageElement]:
    return [
        ImageElement(
            paths.get(icon.name) or Text(icon.name, place),
            icon.box,
            current=flat(icon.look.color or style.color) or BLACK,
        )
        for icon in setting.icons
    ]
