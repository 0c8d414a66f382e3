"""Text along an ellipse: it is set straight, and then each letter is put in its place."""

import bisect
import itertools
import math
from collections.abc import Iterator

from pnpgen.graphics.geometry import MM_PER_PT, Box, Matrix, Point, share_of
from pnpgen.resolve.elements import TextStyle
from pnpgen.text.setting import Line, Setting
from pnpgen.text.shaping import Glyph, Run, Word, runs_of, scale_of
from pnpgen.text.typesetter import Typesetter, sizes

_MIDDLE = 0.35  # of a capital, above its baseline; letters keep their distances at this height
_HALF, _WHOLE = 0.48, 0.97  # of the way round
_STEPS = 360
_ENDLESS = 1e5


def set_on_arc(typesetter: Typesetter, text: str, box: Box, style: TextStyle) -> Setting:
    """It shrinks to stay on its half of the ellipse, and only then goes further round."""

    def straight(size: float, width: float = _ENDLESS, height: float = _ENDLESS) -> Setting:
        level = style._replace(at_most=size, min_size=size, align="center", valign="top")
        return typesetter.set(text, Box(-width / 2, 0, width, height), level)

    for size in sizes(style.largest, style.smallest):
        setting = straight(size)
        depth = setting.extent.height - 0.6 * size * MM_PER_PT
        around = _Course(box, depth, style.arc).length
        if setting.extent.width <= _HALF * around:
            break
    if setting.extent.width > _WHOLE * around:
        setting = straight(size, _WHOLE * around, setting.extent.height)._replace(fits=False)
    across = 0.5 if style.align in ("start", "justify") else share_of(style.align)
    shift = (across - 0.5) * max(_HALF * around - setting.extent.width, 0)
    return _bent(setting, box, style.arc, shift)


def letter_corners(setting: Setting) -> Iterator[Point]:
    """Of the capitals' room, for lines of one word, as those of bent text are."""
    em = setting.size * MM_PER_PT
    for line in setting.lines:
        height = 2 * _MIDDLE * em
        letter = Box(line.x, line.baseline - height, line.words[0].width * em, height)
        yield from map(line.turning.point, letter.corners)


def collide(one: Setting, other: Setting) -> bool:
    """Whether a letter of one bent text lies on a letter of the other."""

    def middles(setting: Setting) -> list[Point]:
        corners = list(letter_corners(setting))
        return [Box.around(corners[at : at + 4]).center for at in range(0, len(corners), 4)]

    reach = _MIDDLE * min(one.size, other.size) * MM_PER_PT
    return any(math.dist(*pair) < reach for pair in itertools.product(middles(one), middles(other)))


class _Course:
    """An ellipse that far inside the box's, in the direction of reading from its top or bottom."""

    def __init__(self, box: Box, depth: float, arc: str) -> None:
        (x, y), way = box.center, 1 if arc == "top" else -1
        across, down = (max(length / 2 - depth, 0.01) for length in box.size)
        angles = (math.tau * (step / _STEPS - 0.5) for step in range(_STEPS + 1))
        self._points = [(x + across * math.sin(a), y - way * down * math.cos(a)) for a in angles]
        steps = itertools.starmap(math.dist, itertools.pairwise(self._points))
        self._distances = [0, *itertools.accumulate(steps)]
        self.length = self._distances[-1]

    def at(self, along: float) -> tuple[Point, float]:
        """The point that far from the middle, and the way that the course runs there."""
        along += self.length / 2
        index = min(max(bisect.bisect(self._distances, along), 1), _STEPS)
        (x, y), (u, v) = self._points[index - 1 : index + 1]
        share = (along - self._distances[index - 1]) / math.hypot(u - x, v - y)
        turn = math.degrees(math.atan2(v - y, u - x))
        return (x + share * (u - x), y + share * (v - y)), round(turn, 2)


def _bent(setting: Setting, box: Box, arc: str, shift: float) -> Setting:
    em = setting.size * MM_PER_PT

    def course(baseline: float) -> _Course:
        middle = baseline - _MIDDLE * em
        return _Course(box, middle if arc == "top" else setting.extent.height - middle, arc)

    lines = []
    for line in setting.lines:
        x, words, path = line.x, line.words, course(line.baseline)
        for letter in (letter for run in runs_of(words) for letter in _letters(run)):
            half = letter.width * em / 2
            (u, v), turn = path.at(x + shift + half)
            start = Matrix.turn(turn, (u, v)).point((u - half, v + _MIDDLE * em))
            lines.append(Line(*start, [Word.of((letter,), words[0].home)], turn))
            x += 2 * half
    icons = []
    for icon in setting.icons:
        x, y = icon.box.center
        point, turn = course(y + _MIDDLE * em).at(x + shift)
        icons.append(icon._replace(box=Box(*point, 0, 0).centered(icon.box.size), turn=turn))
    bent = setting._replace(lines=tuple(lines), icons=icons, rules=(), nudge=0)
    return bent._replace(extent=Box.around(list(letter_corners(bent)) or [box.center]))


def _letters(run: Run) -> Iterator[Run]:
    """Each with its marks, which come before it in a run from right to left."""
    way = -1 if run.level % 2 else 1
    letters: list[list[Glyph]] = []
    for glyph in run.glyphs[::way]:
        if glyph.advance or not letters:
            letters.append([])
        letters[-1].append(glyph)
    for glyphs in letters[::way]:
        width = sum(glyph.advance for glyph in glyphs) * scale_of(run.look)
        yield run._replace(glyphs=tuple(glyphs[::way]), width=width)
    if not letters:
        yield run
