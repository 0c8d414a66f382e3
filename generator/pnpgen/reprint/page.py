"""The page for playtesters: what to take out of the box, what to put in, and what is different."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from pnpgen.files.stock import PREFIX
from pnpgen.files.values import Text
from pnpgen.format.markup import TAG, is_tag
from pnpgen.graphics.colors import Color
from pnpgen.graphics.geometry import Box, rectangle
from pnpgen.layout.faces import Face, Mark, Shape, thumbnail
from pnpgen.layout.painter import Painter
from pnpgen.layout.placed import Frame
from pnpgen.layout.text import paint_setting
from pnpgen.options import PrintOptions
from pnpgen.pieces.designs import Design, credits_of
from pnpgen.reprint.listing import COUNT, Change
from pnpgen.resolve.elements import TextStyle
from pnpgen.rulebook.blocks import Blocks
from pnpgen.rulebook.book import page_and_area
from pnpgen.rulebook.pagination import Pagination
from pnpgen.rulebook.slices import Slice, stacked
from pnpgen.rulebook.tools import BookTools
from pnpgen.translate.phrases import Phrase

_GREY, _RULE = Color.grey(0.4), Color.grey(0.8)
_STYLES = (
    ("old", (("color", Color(0.7, 0.13, 0.1)), ("weight", 700))),
    ("new", (("color", Color(0.05, 0.42, 0.2)), ("weight", 700))),
    ("name", (("scale", 1.12), ("weight", 700))),
    ("faint", (("color", _GREY),)),
)
_GAP, _PICTURE, _SMALL_PICTURE = 2.5, 17.0, 7.0
_FEW, _ACROSS = 14, 5  # the entries that fit on a page with large pictures; the pictures in a row
_SHORT, _CONTEXT = 24, 8  # the letters of a value that shares its line; words around a change
_HINTS, _HINT = 3, 14  # the fields that tell a removed piece, and the words of each
_TO = "\N{RIGHTWARDS ARROW}"
_WORD = re.compile(r"\s*(?:<[^<>]*>|&[lg]t;|\w+|\S)")


class ChangesPage:
    def __init__(
        self,
        designs: Mapping[tuple[str, str], Design],
        options: PrintOptions,
        tools: BookTools,
        painter: Painter,
    ) -> None:
        self._designs = designs
        self._tools, self._painter, self._phrase = tools, painter, tools.labeller.phrase
        self._size, area = page_and_area(options)
        self._blocks = Blocks(tools, area, 8.5)
        self._body = self._blocks.body._replace(line_height=1.25, hyphenate=False, tags=_STYLES)
        self._pictured: list[Design] = []

    def faces(self, changes: Sequence[Change], since: str, has_new_rules: bool) -> list[Face]:
        """`since` is the version of the earlier print."""
        blocks, labeller, game = self._blocks, self._tools.labeller, self._tools.edition.game
        versions = f" {_TO} ".join(dict.fromkeys(filter(None, (since, game.version))))
        about = " · ".join(filter(None, (labeller.title(), versions)))
        head = [f"<b>{self._plain(about)}</b>", self._copies(changes)]
        head += [self._phrase(Phrase.NEW_RULES)] if has_new_rules else []
        centred = self._body._replace(size=10, align="center", line_height=1.45)
        told = sum(bool(change.fields) and change.change != "added" for change in changes)
        side = _PICTURE if told <= _FEW else _SMALL_PICTURE
        slices = [
            blocks.title(self._phrase(Phrase.CHANGES), 22)._replace(after=1.5),
            self._text("\n".join(head), blocks.page_width, centred)._replace(wide=True),
        ]
        for key, some in groupby(changes, key=lambda change: change.component):
            name = labeller.name_of(game.components[key]) if key in game.components else key
            slices.append(blocks.heading(Text(self._plain(name)), 3)._replace(after=2))
            slices += self._of_component(list(some), side)
        pages = Pagination(slices, blocks.area, blocks.mirrored).pages
        style = self._body._replace(size=7, color=_GREY, align="center")
        credits = credits_of(self._pictured)
        for number, marks in enumerate(pages, 1):
            foot = [f"{self._plain(about)} · {number}/{len(pages)}"] if pages[1:] else []
            words = self._text(" · ".join(foot + credits), blocks.page_width, style)
            marks += words.moved(blocks.area.x, blocks.area.bottom + 3).marks
        return [Face(self._size, tuple(marks)) for marks in pages]

    def _of_component(self, changes: list[Change], side: float) -> Iterator[Slice]:
        """Where there is nothing to read, a picture and a name say all."""
        groups: dict[Phrase, list[Change]] = {Phrase.ADDED: [], Phrase.NEW_LOOK: []}
        for change in changes:
            if change.change == "added" or not change.fields:
                groups[Phrase.ADDED if change.fields else Phrase.NEW_LOOK].append(change)
            else:
                yield self._entry(change, side)
        component = self._tools.edition.game.components.get(changes[0].component)
        is_whole = component and sum(change.put_in for change in changes) == component.total
        for phrase, some in groups.items():
            is_all = is_whole and phrase is Phrase.NEW_LOOK and len(some) > 2 * _ACROSS
            if is_all:
                phrase = Phrase.ALL_NEW_LOOK if some == changes else Phrase.REST_NEW_LOOK
            if some:
                words = f"<b>{self._phrase(phrase)}</b>\n{self._copies(some)}"
                yield self._ruled(self._text(words, self._blocks.column))._replace(keep=True)
            for start in range(0, 1 if is_all else len(some), _ACROSS):
                yield self._row(some[start : start + _ACROSS], is_named=not is_all)

    def _entry(self, change: Change, side: float) -> Slice:
        blocks = self._blocks
        width = blocks.column - side - _GAP
        copies = self._copies([change]).replace(" ", "\N{NO-BREAK SPACE}")
        parting = "\n" if side == _PICTURE else " · "
        head = f"<name>{self._plain(change.name)}</name>{parting}{copies}"
        lines = (head, *self._lines(change))
        words = stacked([self._text(line, width)._replace(space=0.5) for line in lines])
        picture, height = self._picture(change, width + _GAP if blocks.mirrored else 0, side)
        marks = (*picture, *words.moved(0 if blocks.mirrored else side + _GAP).marks)
        return self._ruled(Slice(marks, max(height, words.height)))

    def _lines(self, change: Change) -> Iterator[str]:
        fields = [(name, *pair) for name, pair in change.fields.items()]
        if change.change == "removed":
            yield self._phrase(Phrase.REMOVED)
            hints = [self._plain(old) for name, old, _ in fields if name != COUNT]
            hints = [hint for hint in hints if hint != self._plain(change.name)][:_HINTS]
            cut = (_shortened(_WORD.findall(hint), _HINT, 0) for hint in hints)
            yield f"<faint>{' · '.join(cut)}</faint>"
            return
        for name, *pair in fields:
            old, new = map(self._plain, pair)
            label = self._phrase(Phrase.COPIES) if name == COUNT else self._plain(name)
            label = f"<faint>{label}:</faint>"
            if max(len(old), len(new)) <= _SHORT or not (old and new):
                yield f"{label} <old>{old or '–'}</old> {_TO} <new>{new or '–'}</new>"
            else:
                old, new = _compared(old, new)
                yield f"{label} {old}"
                yield f"{_TO} {new}"

    def _row(self, changes: Sequence[Change], *, is_named: bool) -> Slice:
        pitch, marks, height = self._blocks.column / _ACROSS, list[Mark](), 0.0
        style = self._body._replace(size=7, align="center", line_height=1.1, hyphenate=True)
        for index, change in enumerate(changes):
            x = pitch * (_ACROSS - 1 - index if self._blocks.mirrored else index)
            picture, top = self._picture(change, x + _GAP / 2, pitch - _GAP)
            name = f"<b>{change.put_in}×</b> {self._plain(change.name)}" if is_named else ""
            words = self._text(name, pitch - 0.8, style)
            marks += (*picture, *words.moved(x + 0.4, top + 0.6).marks)
            height = max(height, top + 0.6 + words.height)
        return Slice(tuple(marks), height, 1.5)

    def _picture(self, change: Change, x: float, side: float) -> tuple[tuple[Mark, ...], float]:
        """With its height. No picture is kept of a piece that is gone."""
        if change.change == "removed":
            box = Box(x + side / 4, 0, side / 2, side * 0.7)
            return (Shape(rectangle(box, 1), stroke=_GREY, dash=(0.8, 0.8)),), box.height
        design = self._designs[change[:2]]
        self._pictured.append(design)
        width, height = Box(0, 0, side, 1.4 * side).fitted(design.outline.size).size
        box = Box(x + (side - width) / 2, 0, width, height)
        return thumbnail(design.front, design.outline, box), height

    def _copies(self, changes: Sequence[Change]) -> str:
        out, new = sum(c.take_out for c in changes), sum(c.put_in for c in changes)
        steps = ("old", Phrase.TAKE_OUT, out), ("new", Phrase.PUT_IN, new)
        return " · ".join(f"<{tag}>{self._phrase(p, count=n)}</{tag}>" for tag, p, n in steps if n)

    def _ruled(self, part: Slice) -> Slice:
        rule = Shape(rectangle(Box(0, 0, self._blocks.column, 0.15)), _RULE)
        return Slice((rule, *part.moved(0, 1.3).marks), part.height + 1.3, 1.3)

    def _text(self, text: str, width: float, style: TextStyle | None = None) -> Slice:
        """Nothing here is inspected, since an old value is no fault of today's game."""
        box, style, painter = Box(0, 0, width, 1e5), style or self._body, self._painter
        setting = painter.typesetter.set(text, box, style)._replace(missing="", fits=True)
        painted = paint_setting(setting, style, box, Frame(box.size), painter, Text().place)
        return Slice(painted.marks, setting.extent.height)

    def _plain(self, value: object) -> str:
        """On one line, with its icons and no other markup."""
        edition, game = self._tools.edition, self._tools.edition.game

        def icon(sign: re.Match[str]) -> str:
            return tag if TAG.fullmatch(tag := game.keywords.get(sign[0], "")) else sign[0]

        parts = TAG.split(edition.keywords.signs.sub(icon, str(value)))
        words = parts[0].replace("<", "&lt;")
        for slash, name, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            if name in game.icons or name.startswith(PREFIX):
                words += f"<{PREFIX}{name.removeprefix(PREFIX)}>"
            elif not is_tag(name, game.styles):
                words += f"&lt;{slash}{name}&gt;"
            elif name.lower() in ("br", "li", "hr") and not slash:
                words += " / " if words else ""
            words += after.replace("<", "&lt;")
        return " ".join(words.split())


def _compared(old: str, new: str) -> tuple[str, str]:
    """With the words that differ marked, and long stretches between them left out."""
    before, after, olds, news = _WORD.findall(f" {old}"), _WORD.findall(f" {new}"), "", ""
    for kind, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes():
        if kind == "equal":
            same = _shortened(
                before[a:b], _CONTEXT * (a + c > 0), _CONTEXT * bool(before[b:] + after[d:])
            )
            olds, news = olds + same, news + same
        else:
            olds += f"<old>{''.join(before[a:b])}</old>"
            news += f"<new>{''.join(after[c:d])}</new>"
    return olds.lstrip(), news.lstrip()


def _shortened(words: list[str], first: int, last: int) -> str:
    if len(words) <= first + last + _CONTEXT:
        return "".join(words)
    return "".join([*words[:first], " …", *words[len(words) - last :]])
