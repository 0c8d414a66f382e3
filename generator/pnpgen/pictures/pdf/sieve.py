"""A page's drawing as steps that know where they paint, and the one filter over them.

Whatever the filter leaves out takes its pictures, fonts and settings along, and moves nothing else.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal, NamedTuple, TypeAlias

from pnpgen.format.erasures import Erasure
from pnpgen.graphics.geometry import Box, Matrix
from pnpgen.pictures.pdf.copying import Made, decimal
from pnpgen.pictures.pdf.fonts import MeasuredGlyph, PageFont

InkKind: TypeAlias = Literal["group", "path", "picture", "glyph"]
# Is asked with a box on the page, in the page's own lengths. A group is asked about before its
# parts, and these only if it is kept.
Keeps: TypeAlias = Callable[[InkKind, Box], bool]
Uses: TypeAlias = tuple[tuple[str, str, Any], ...]  # a kind of resource, its name, and its value
ResourceTable: TypeAlias = dict[str, dict[str, Any]]


class StateChange(NamedTuple):
    """Paints nothing, so it is written only once something that does is."""

    data: bytes
    replaces: tuple[str, ...] = ()  # the earlier settings that it undoes; it is the first of them
    uses: Uses = ()
    is_placing: bool = False  # it lasts only to the end of its text


class Ink(NamedTuple):
    kind: InkKind
    box: Box
    data: bytes
    uses: Uses = ()
    spare: float = 0  # by which a stroke's box allows for the sharpest corners

    @property
    def core(self) -> Box:
        return self.box.grown(-min(self.spare, min(self.box.size) / 2))


class TextRun(NamedTuple):
    """Glyphs in a line. Lengths along it are in em."""

    box: Box
    glyphs: Sequence[tuple[MeasuredGlyph | None, float]]  # or a gap; with the pen's move
    matrix: Matrix  # onto the page, from where it starts
    is_vertical: bool
    spare: float  # for its outline
    is_hidden: bool
    clips: bool
    meaning: "Meaning | None"
    font: PageFont


@dataclass(eq=False)
class Meaning:
    """Words that are copied in place of some glyphs, such as a ligature."""

    text: bytes  # as a PDF string
    runs: list[TextRun]


class Nest(NamedTuple):
    """Its settings end with it. With `form`, it is a form that has those entries."""

    box: Box
    steps: Sequence["Step"]
    form: dict[str, Any] | None = None


Step: TypeAlias = StateChange | Ink | TextRun | Nest
BEGIN_TEXT, END_TEXT = StateChange(b"BT", is_placing=True), StateChange(b"ET")
_SIZING = (("Tf",), ("Tz",))


def everything(kind: InkKind, box: Box) -> bool:
    return True


def within(windows: Sequence[Box]) -> Keeps:
    """Keeps what shows in any of them."""
    edges = [window.edges for window in windows]

    def keeps(kind: InkKind, box: Box) -> bool:
        x, y, width, height = box
        return any(
            x < right and y < top and x + width > left and y + height > low
            for left, low, right, top in edges
        )

    return keeps


def outside(erased: Sequence[Erasure], keeps: Keeps) -> Keeps:
    """Keeps the same, less what those take."""

    def is_left(kind: InkKind, box: Box) -> bool:
        return kind == "group" or not any(takes(one, kind, box) for one in erased)

    return (lambda kind, box: keeps(kind, box) and is_left(kind, box)) if erased else keeps


def takes(erasure: Erasure, kind: InkKind, box: Box) -> bool:
    if kind == "glyph":
        return erasure.box.holds(box.center)
    return erasure.takes_all and box.overhang(erasure.box) < 0


def sifted(
    steps: Iterable[Step], keeps: Keeps = everything, resources: ResourceTable | None = None
) -> tuple[bytes, ResourceTable]:
    """A content stream, and the resources that it names."""
    resources = {} if resources is None else resources
    return _Writer(keeps, resources).written(steps), resources


def inks(steps: Iterable[Step]) -> Iterator[Ink]:
    for step in steps:
        if isinstance(step, Nest):
            yield from inks(step.steps)
        elif isinstance(step, Ink):
            yield step


def moved(steps: Sequence[Step], right: float, up: float) -> list[Step] | None:
    """None if they have text, which knows more of its place than a box."""
    found: list[Step] = []
    for step in steps:
        if isinstance(step, StateChange) or right == up == 0:
            found.append(step)
        elif isinstance(step, Ink):
            found.append(Ink(step.kind, step.box.moved(right, up), *step[2:]))
        elif isinstance(step, Nest) and (inner := moved(step.steps, right, up)) is not None:
            found.append(Nest(step.box.moved(right, up), inner, step.form))
        else:
            return None
    return found


def around(steps: Iterable[Step]) -> Box | None:
    """None if they paint nothing."""
    boxes = [step.box for step in steps if not isinstance(step, StateChange)]
    if len(boxes) < 2:
        return next(iter(boxes), None)
    return Box.union(boxes)


class _Writer:
    def __init__(self, keeps: Keeps, resources: ResourceTable) -> None:
        self._keeps, self._resources = keeps, resources
        self._parts: list[bytes] = []
        self._waiting: dict[object, StateChange] = {}
        self._has_gap = False  # among them, whose length depends on the font's size
        self._clips: list[bool] = []  # whether each run of this text that clips is kept

    def written(self, steps: Iterable[Step]) -> bytes:
        for index, step in enumerate(steps):
            if step is END_TEXT:
                self._end_text(index)
            elif isinstance(step, StateChange):
                self._set(step, index)
            elif isinstance(step, TextRun):
                self._run(step, index)
            elif isinstance(step, Ink):
                if self._keeps(step.kind, step.box):
                    self._paint(step.data, step.uses)
            elif self._keeps("group", step.box):
                self._group(step)
        return b"\n".join(self._parts)

    def _set(self, setting: StateChange, index: int) -> None:
        replaces = () if self._has_gap and setting.replaces in _SIZING else setting.replaces
        for undone in replaces:
            self._waiting.pop(undone, None)
        self._waiting[replaces[0] if replaces else index] = setting

    def _paint(self, data: bytes, uses: Uses = ()) -> None:
        for step in (*self._waiting.values(), StateChange(data, uses=uses)):
            self._parts.append(step.data)
            for kind, name, value in step.uses:
                self._resources.setdefault(kind, {})[name] = value
        self._waiting, self._has_gap = {}, False

    def _group(self, group: Nest) -> None:
        resources = self._resources if group.form is None else {}
        if not (content := _Writer(self._keeps, resources).written(group.steps)):
            return
        if group.form is None:
            self._paint(b"q\n%s\nQ" % content)
            return
        name = f"/pnpgen{len(self._resources.get('/XObject', ()))}"
        form = Made(group.form | {"/Resources": resources}, content)
        self._paint(f"{name} Do".encode(), (("/XObject", name, form),))

    def _end_text(self, index: int) -> None:
        is_unwritten = any(step is BEGIN_TEXT for step in self._waiting.values())
        self._waiting = {key: step for key, step in self._waiting.items() if not step.is_placing}
        if not is_unwritten:
            self._parts.append(END_TEXT.data)
        if self._clips and not any(self._clips):  # what was to fill the letters must not flood
            self._waiting[index] = StateChange(b"0 0 0 0 re W n")
        self._clips, self._has_gap = [], False

    def _run(self, run: TextRun, index: int) -> None:
        kept = self._kept(run)
        self._clips += [any(kept)] * (run.clips and not run.is_hidden)
        data = b"[%s]TJ" % b" ".join(_shown(run, kept))
        if not any(kept):
            self._waiting[index], self._has_gap = StateChange(data, is_placing=True), True
        elif run.meaning and all(map(self._is_whole, run.meaning.runs)):
            before = b"/Span<</ActualText%s>>BDC " % run.meaning.text
            first, last = (run is run.meaning.runs[end] for end in (0, -1))
            self._paint(before * first + data + b" EMC" * last)
        else:
            self._paint(data)

    def _is_whole(self, run: TextRun) -> bool:
        return sum(self._kept(run)) == sum(bool(glyph) for glyph, _ in run.glyphs)

    def _kept(self, run: TextRun) -> list[bool]:
        if run.is_hidden or not self._keeps("group", run.box):
            return [False] * len(run.glyphs)
        if self._keeps is everything:
            return [bool(glyph) for glyph, _ in run.glyphs]
        kept, at = [], 0.0
        for glyph, move in run.glyphs:
            ink = glyph and glyph.ink.moved(*((0, at) if run.is_vertical else (at, 0)))
            box = ink and run.matrix.box(ink).grown(run.spare)
            kept.append(bool(box and self._keeps("glyph", box)))
            at += move
        return kept


def _shown(run: TextRun, kept: list[bool]) -> Iterator[bytes]:
    """Glyphs that are left out become one gap, which tells nothing of them but their length."""
    for is_kept, pairs in groupby(zip(kept, run.glyphs, strict=True), key=lambda pair: pair[0]):
        glyphs = [glyph for _, glyph in pairs]
        if is_kept:
            yield b"<%s>" % b"".join(glyph.code for glyph, _ in glyphs if glyph).hex().encode()
        else:
            yield decimal(round(-1000.0 * sum(move for _, move in glyphs), 5))
