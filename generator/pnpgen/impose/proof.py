"""A translator's proof: each source face beside its translation, and what is wrong with it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pnpgen.diagnostics import Diagnostic
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Box, Matrix, Outline
from pnpgen.layout.faces import Face, Group, Lettering, Mark, thumbnail
from pnpgen.layout.painter import ALARM, Painter
from pnpgen.options import A4
from pnpgen.pieces.designs import Design
from pnpgen.resolve.elements import TextStyle

_AREA = Box(8, 8, A4.size[0] - 16, A4.size[1] - 14)
_GAP, _CAPTION, _REMARKS = 3.0, 4.2, 58.0
_NAME = TextStyle(size=7.5, weight=600, color=Color.grey(0.3), hyphenate=False)
_REMARK = TextStyle(size=7.5, hyphenate=False)
_COLORS = {"error": ALARM, "warning": Color(0.7, 0.4, 0)}


class Comparison(NamedTuple):
    name: str
    outline: Outline
    source: Face | None
    translation: Face | None
    problems: Sequence[Diagnostic] = ()


def piece_pairs(
    sources: Sequence[Design],
    translations: Sequence[Design],
    problems: Mapping[str, Sequence[Diagnostic]],
) -> Iterator[Comparison]:
    """Each pair of faces once, but for those without words. Numbered copies show their first."""
    seen = set()
    firsts = ([d for d in designs if d.item.copy <= 1] for designs in (sources, translations))
    for source, translation in zip(*firsts, strict=True):
        unsaid = problems.get(f"{source.component.id}/{source.item.id}", ())
        for side, face in source.faces.items():
            other = translation.faces[side]
            digests = face.digest, other.digest
            if digests not in seen and (face.digest != other.digest or _has_words(face.marks)):
                seen.add(digests)
                yield Comparison(
                    f"{source.name} ({side})", source.outline_of(side), face, other, unsaid
                )
                unsaid = ()


def page_pairs(
    sources: Sequence[Face], translations: Sequence[Face], problems: Sequence[Diagnostic]
) -> Iterator[Comparison]:
    """The rulebook's pages, and then the problems that belong to no piece."""
    for index in range(max(len(sources), len(translations))):
        source, translation = (
            pages[index] if index < len(pages) else None for pages in (sources, translations)
        )
        outline = Outline("square", (sources or translations)[0].size)
        yield Comparison(f"rulebook, page {index + 1}", outline, source, translation)
    for index, problem in enumerate(problems):
        yield Comparison(
            "" if index else "other problems", Outline("", (0, 0)), None, None, [problem]
        )


def proof_pages(pairs: Iterable[Comparison], painter: Painter) -> list[Face]:
    pages: list[list[Mark]] = [[]]
    top = _AREA.y
    for pair in pairs:
        marks, height = _row(pair, painter)
        if top + height > _AREA.bottom and pages[-1]:
            pages.append([])
            top = _AREA.y
        pages[-1].append(Group(marks, Matrix.move(_AREA.x, top)))
        top += height + _GAP / 2
    return [Face(A4.size, tuple(marks)) for marks in pages]


def _row(pair: Comparison, painter: Painter) -> tuple[tuple[Mark, ...], float]:
    """Faces are at their true size, unless two do not fit side by side."""
    marks = list(painter.label(_as_typed(pair.name), Box(0, 0, _AREA.width, _CAPTION), _NAME))
    top, (width, height) = _CAPTION if pair.name else 0, pair.outline.size
    half = (_AREA.width - _GAP) / 2
    scale = min(1, half / width, 0.75 * _AREA.height / height) if width else 0
    width, height = width * scale, height * scale
    for column, face in enumerate((pair.source, pair.translation)):
        if face:
            marks += thumbnail(face, pair.outline, Box(column * (width + _GAP), top, width, height))

    left = 2 * (width + _GAP) if width else 0
    left, y = (left, top) if _AREA.width - left >= _REMARKS else (0, top + height + 1)
    for problem in pair.problems:
        place = problem.place
        where = f"Cell {place.cell}" if place.cell else f"Line {place.line or 1}"
        text = _as_typed(f"{where}: {problem.message}")
        setting = painter.typesetter.set(text, Box(left, y, _AREA.width - left, 40), _REMARK)
        marks.append(Lettering(setting, _COLORS[problem.severity]))
        y = setting.extent.bottom + 1
    return tuple(marks), max(y, top + height)


def _as_typed(text: str) -> str:
    """So that a quoted tag shows, and does not act."""
    return text.replace("<", "<\N{WORD JOINER}")


def _has_words(marks: Iterable[Mark]) -> bool:
    return any(
        _has_words(mark.marks) if isinstance(mark, Group) else isinstance(mark, Lettering)
        for mark in marks
    )
