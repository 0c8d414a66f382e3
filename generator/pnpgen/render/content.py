"""Marks -> the operators of a content stream, in mm with y down."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from pnpgen.graphics.colors import BLACK, Color
from pnpgen.graphics.geometry import EPSILON, Box, Matrix, Path, rectangle
from pnpgen.graphics.paints import Gradient, Paint
from pnpgen.layout.faces import (
    OVERRUN,
    Face,
    Group,
    Image,
    Lettering,
    Mark,
    Shape,
    Silhouette,
    Stamp,
    point_text,
    reach_of,
)
from pnpgen.pictures.picture import PageDrawing, Photo
from pnpgen.render.gradients import opacity_of
from pnpgen.render.lettering import write_lettering
from pnpgen.render.resources import Resources
from pnpgen.render.windows import shown_parts

_VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_FINER = 50  # PDFium cuts a gradient's line into facets, to within a share of one unit
# PDFium cuts a gradient's line off at a box that is too tight, unless something lies further out.
_FAR_DOTS = "-49000 -49000 m -48999 -49000 l 99000 99000 m 99001 99000 l "
_UNSEEN = Color(0, 0, 0, 0)  # letters that can still be searched for
_OFTEN, _LONG = 20, 300  # the uses and the bytes at which a mark is worth a form
_FAR = Box(-1000, -1000, 12000, 12000)


class Content:
    def __init__(
        self, resources: Resources, pages: Sequence[Face], render: Callable[[Sequence[Face]], bytes]
    ) -> None:
        """`render` makes a PDF of other pages, for what must be turned into pixels."""
        self._resources, self._pages, self._render = resources, pages, render
        self._stamped: dict[Face, int] = defaultdict(int)
        self._uses: dict[Mark, int] = defaultdict(int)  # a Counter is slow with new keys
        self._largest: dict[Face, float] = {}
        self.printed_widths: dict[Photo, float] = {}
        for page in pages:
            self._survey(page.marks, 1)
        self._forms: dict[Face, str] = {}
        self._written: dict[Mark, str] = {}
        self._clips: dict[int, tuple[Path, str]] = {}
        self._paints: dict[tuple[Paint | None, Paint | None], str] = {}
        self._masks: dict[tuple[Mark, ...], str] = {}

    def marks(self, marks: Iterable[Mark]) -> str:
        parts = []
        for mark in marks:
            if (drawn := self._written.get(mark)) is None:
                drawn = self._drawn(mark)
                if (uses := self._uses[mark]) != 1:
                    is_worth_it = uses >= _OFTEN and len(drawn) > _LONG
                    if is_worth_it and reach_of([mark]).overhang(_FAR) < 0:  # a form has edges
                        drawn = f"/{self._resources.form(drawn)} Do\n"
                    self._written[mark] = drawn
            parts.append(drawn)
        return "".join(parts)

    def _survey(self, marks: Iterable[Mark], scale: float) -> None:
        """Finds the faces and marks that repeat, and how large each photo is ever printed."""
        for mark in marks:
            self._uses[mark] += 1
            if isinstance(mark, Stamp):
                self._stamped[mark.face] += 1
                if (inner := scale * mark.matrix.scale) > self._largest.get(mark.face, -1):
                    self._largest[mark.face] = inner
                    self._survey(mark.face.marks, inner)
            elif isinstance(mark, Group):
                self._survey(mark.marks + mark.mask, scale * mark.matrix.scale)
            elif isinstance(mark, Silhouette) and not mark.blur:
                self._survey(mark.marks, scale)
            elif isinstance(mark, Image) and isinstance(mark.picture, Photo):
                widths = self.printed_widths
                widths[mark.picture] = max(mark.box.width * scale, widths.get(mark.picture, 0))

    def _stamp(self, stamp: Stamp) -> str:
        face = stamp.face
        if self._stamped[face] == 1:
            drawn = self.marks(face.marks)
        else:
            if face not in self._forms:
                edges = (-OVERRUN, -OVERRUN, face.size[0] + OVERRUN, face.size[1] + OVERRUN)
                self._forms[face] = self._resources.form(self.marks(face.marks), edges)
            drawn = f"/{self._forms[face]} Do\n"
        return f"q {_transform(stamp.matrix)}{self._clip(stamp.clip)}{drawn}Q\n"

    def _group(self, group: Group) -> str:
        drawn = self.marks(group.marks)
        if group.opacity < 1 or group.mask:
            drawn = f"/{self._resources.form(drawn, blended_as_one=True)} Do\n"
        if group.opacity < 1:
            drawn = f"/{self._resources.opacity(group.opacity, group.opacity)} gs {drawn}"
        if group.mask:
            drawn = f"/{self._mask(group.mask)} gs {drawn}"
        return f"q {_transform(group.matrix)}{self._clip(group.clip)}{drawn}Q\n"

    def _mask(self, marks: tuple[Mark, ...]) -> str:
        if marks not in self._masks:
            self._masks[marks] = self._resources.mask(self.marks(marks), reach_of(marks))
        return self._masks[marks]

    def _drawn(self, mark: Mark) -> str:
        if isinstance(mark, Lettering):
            return self._lettering(mark)
        if isinstance(mark, Stamp):
            return self._stamp(mark)
        if isinstance(mark, Group):
            return self._group(mark)
        if isinstance(mark, Silhouette):
            return self._silhouette(mark)
        return self._shape(mark) if isinstance(mark, Shape) else self._image(mark)

    def _silhouette(self, silhouette: Silhouette) -> str:
        box = silhouette.reach
        if silhouette.blur:
            from pnpgen.render.blur import blurred

            picture = blurred(silhouette, self._render)
            self._survey([picture], 1)
            mask = self._resources.mask(self._image(picture), box, "Luminosity")
        else:
            mask = self._mask(silhouette.marks)
        paint = self._shape(Shape(rectangle(box), silhouette.paint))
        if isinstance(silhouette.paint, Gradient):  # which may set a mask of its own
            paint = f"/{self._resources.form(paint, blended_as_one=True)} Do\n"
        return f"q /{mask} gs {paint}Q\n"

    def _lettering(self, lettering: Lettering) -> str:
        if isinstance(lettering.stroke, Gradient):  # which poppler would draw black
            outline = Silhouette((replace(lettering, color=None, stroke=BLACK),), lettering.stroke)
            letters = replace(lettering, color=lettering.color or _UNSEEN, stroke=None)
            return self._silhouette(outline) + self._lettering(letters)
        drawn = write_lettering(lettering, self._resources.glyphs, self._paint)
        if lettering.bars and lettering.color:
            bars = "".join(_path(rectangle(bar)) for bar in lettering.bars)
            drawn += f"q {self._paint(lettering.color, None)}{bars}f Q\n"
        return self._anchored(drawn, lettering.color, lettering.stroke)

    def _anchored(self, drawn: str, fill: Paint | None, stroke: Paint | None) -> str:
        """A gradient moves with its mark only if the mark is a form of its own."""
        if isinstance(fill, Gradient) or isinstance(stroke, Gradient):
            return f"/{self._resources.form(drawn)} Do\n"
        return drawn

    def _clip(self, path: Path) -> str:
        # Kept by identity, since hashing a path takes as long as writing it.
        if id(path) not in self._clips:
            self._clips[id(path)] = path, f"{_path(path)}W n\n" if path else ""
        return self._clips[id(path)][1]

    def _shape(self, shape: Shape) -> str:
        if shape.fill and shape.stroke and Gradient in (type(shape.fill), type(shape.stroke)):
            # Each may fade in its own way.
            return self._shape(replace(shape, stroke=None)) + self._shape(replace(shape, fill=None))
        style = self._paint(shape.fill, shape.stroke)
        if isinstance(shape.stroke, Gradient):
            style += _transform(Matrix(1 / _FINER, 0, 0, 1 / _FINER))
            shape = _enlarged(shape)
        if shape.stroke:
            dash = " ".join(map(_number, shape.dash if any(shape.dash) else ()))
            ends = f"{_CAPS[shape.cap]} J {_JOINS[shape.join]} j"
            style += f"{_number(shape.width)} w {ends} [{dash}] 0 d "
        operator = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        spare = _FAR_DOTS if isinstance(shape.stroke, Gradient) else ""
        drawn = f"q {style}{_path(shape.path)}{spare}{operator} Q\n"
        return self._anchored(drawn, shape.fill, shape.stroke)

    def _image(self, image: Image) -> str:
        x, y, width, height = image.box
        left, across = (x + width, -width) if image.mirror else (x, width)
        matrix = Matrix(across, 0, 0, -height, left, y + height)
        is_whole = width * height <= image.window.width * image.window.height + EPSILON
        clip = "" if is_whole else f"{_path(rectangle(image.window))}W n "
        if isinstance(image.picture, PageDrawing):
            name = self._resources.page(image.picture, sorted(self._shown_parts[image]))
        else:
            name = self._resources.picture(image.picture)
        return f"q {clip}{_transform(matrix)}/{name} Do Q\n"

    @cached_property
    def _shown_parts(self) -> dict[Image, set[Box]]:
        return shown_parts(self._pages)

    def _paint(self, fill: Paint | None, stroke: Paint | None) -> str:
        if (fill, stroke) not in self._paints:
            alphas = [paint.alpha if isinstance(paint, Color) else 1 for paint in (fill, stroke)]
            state = f"/{self._resources.opacity(*alphas)} gs " if min(alphas) < 1 else ""
            for paint, operator in ((fill, "rg"), (stroke, "RG")):
                if isinstance(paint, Gradient):
                    state += self._gradient(paint, is_fill=operator == "rg")
                elif paint:
                    state += _color(paint, operator)
            self._paints[fill, stroke] = state
        return self._paints[fill, stroke]

    def _gradient(self, gradient: Gradient, is_fill: bool) -> str:
        name, fading = self._resources.pattern(gradient), ""
        if not gradient.is_opaque:
            light = self._shape(Shape(rectangle(_FAR), opacity_of(gradient)))
            fading = f"/{self._resources.mask(light, _FAR, 'Luminosity')} gs "
        return fading + (f"/Pattern cs /{name} scn " if is_fill else f"/Pattern CS /{name} SCN ")


def _enlarged(shape: Shape) -> Shape:
    path, dash = Matrix(_FINER, 0, 0, _FINER).path(shape.path), (_FINER * n for n in shape.dash)
    return replace(shape, path=path, width=_FINER * shape.width, dash=tuple(dash))


def _color(color: Color, operator: str) -> str:
    """Greys are device grey, which a printer makes from black ink alone."""
    if color.red == color.green == color.blue:
        return f"{_number(color.red)} {operator[1]} "
    return f"{' '.join(map(_number, color.rgb))} {operator} "


def _number(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")


def _transform(matrix: Matrix) -> str:
    if (matrix.a, matrix.b, matrix.c, matrix.d) == (1, 0, 0, 1):
        return f"1 0 0 1 {point_text(matrix.e, matrix.f)} cm " if matrix.e or matrix.f else ""
    return " ".join(f"{value:.6f}".rstrip("0").rstrip(".") for value in matrix) + " cm "


def _path(path: Path) -> str:
    return "".join(
        "".join(f"{_number(x)} {_number(y)} " for x, y in points) + _VERBS[verb] + " "
        for verb, points in path
    )
