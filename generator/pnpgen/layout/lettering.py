"""A setting -> marks. Words with a look of their own get a mark of their own."""

import itertools
from collections.abc import Iterator
from operator import attrgetter, itemgetter

from pnpgen.format.markup import PLAIN, Look
from pnpgen.graphics.geometry import MM_PER_PT, Box, rectangle
from pnpgen.graphics.paints import Gradient, Paint, spread_over
from pnpgen.layout.faces import Group, Lettering, Mark, Shape
from pnpgen.resolve.elements import TextStyle
from pnpgen.text.arcs import letter_corners
from pnpgen.text.placing import rise_of
from pnpgen.text.setting import Line, Setting
from pnpgen.text.shaping import PADDING, Run, runs_of, scale_of

_BAR, _UNDER, _THROUGH = 0.06, 0.1, -0.31  # type sizes: its width, and its top below the baseline
_PLATE_TOP, _PLATE, _PLATE_RADIUS = 0.9, 1.14, 0.28  # type sizes
_PLATE_INSET = 0.04  # which keeps two plates apart
_LOOK, _WORD, _WIDTH = itemgetter(0), itemgetter(1), attrgetter("width")


def letterings(setting: Setting, style: TextStyle) -> tuple[Mark, ...]:
    """In the order of reading, so that the text copies rightly."""
    if not setting.is_styled:
        words = _lettering(setting, style, PLAIN)
        return (*_plates(setting, style), words) if style.background else (words,)
    marks = list(_plates(setting, style))
    stretches = (stretch for line in setting.lines for stretch in _stretches(line, setting.size))
    for look, alike in itertools.groupby(stretches, key=_LOOK):
        lines = tuple(line for _, line in alike)
        part = setting._replace(size=setting.size * scale_of(look), lines=lines, nudge=0)
        if Gradient in (type(look.color), type(look.stroke)):  # it runs over just these words
            part = part._replace(extent=Box.around(letter_corners(part)))
        marks.append(_lettering(part, style, look))
        if look.underline or look.strike:
            marks += (_bars(part, line, style, look) for line in lines)
    if setting.rules:
        marks.append(_lettering(setting._replace(lines=()), style, PLAIN, setting.rules))
    return tuple(marks)


def _lettering(
    setting: Setting, style: TextStyle, look: Look, bars: tuple[Box, ...] = ()
) -> Lettering:
    color = spread_over(look.color or style.color, setting.extent)
    stroke = spread_over(look.stroke or style.stroke, setting.extent)
    width = style.stroke_width if look.stroke_width is None else look.stroke_width
    return Lettering(setting, color, stroke, width, bars)


def _stretches(line: Line, size: float) -> Iterator[tuple[Look, Line]]:
    """Each is a line of its own, which is measured in its own type size."""
    x, baseline, words, turn = line
    em, turned = size * MM_PER_PT, line.turning
    parts = [part for word in words[:-1] for part in word.parts(with_space=True)]
    parts += words[-1].parts(with_space=False)
    for look, alike in itertools.groupby(parts, key=_LOOK):
        own = list(map(_WORD, alike))
        yield look, Line(*turned.point((x, baseline - rise_of(look) * em)), own, turn)
        x += sum(map(_WIDTH, own)) * scale_of(look) * em


def _plates(setting: Setting, style: TextStyle) -> Iterator[Mark]:
    """A tag's lie on those of the whole text."""
    em = setting.size * MM_PER_PT
    for line in setting.lines if style.background else ():
        yield _plate(line, line.x, runs_of(line.words), em, style.background)
    for line in setting.lines:
        if line.is_plain:
            continue
        x = line.x
        for runs in _by_background(runs_of(line.words)):
            if background := runs[0].look.background:
                yield _plate(line, x, runs, em, background)
            x += sum(run.width for run in runs) * em


def _by_background(runs: list[Run]) -> Iterator[list[Run]]:
    """Where two paddings meet, one tag ends and the next starts."""
    start = 0
    for index, (one, other) in enumerate(itertools.pairwise(runs), 1):
        if one.look.background != other.look.background or (one.is_padding and other.is_padding):
            yield runs[start:index]
            start = index
    if runs:
        yield runs[start:]


def _plate(line: Line, x: float, runs: list[Run], em: float, paint: Paint | None) -> Mark:
    """An end with no padding, as where a line wraps, reaches past its letters instead."""
    look = max((run.look for run in runs), key=scale_of, default=PLAIN)
    own = scale_of(look) * em
    before, after = (
        ((0 if any(run.is_padding for run in end) else PADDING) - _PLATE_INSET) * own
        for end in (runs[:1], runs[-1:])
    )
    top = line.baseline - rise_of(look) * em - _PLATE_TOP * own
    box = Box(x - before, top, before + sum(run.width for run in runs) * em + after, _PLATE * own)
    plate = Shape(rectangle(box, _PLATE_RADIUS * own), spread_over(paint, box), is_under_text=True)
    return Group((plate,), line.turning) if line.turn else plate


def _bars(setting: Setting, line: Line, style: TextStyle, look: Look) -> Mark:
    em, width = setting.size * MM_PER_PT, sum(map(_WIDTH, line.words))
    tops = [_UNDER] * look.underline + [_THROUGH] * look.strike
    bars = tuple(Box(line.x, line.baseline + top * em, width * em, _BAR * em) for top in tops)
    mark = _lettering(setting._replace(lines=()), style, look, bars)
    return Group((mark,), line.turning) if line.turn else mark
