"""Runs whatever reaches the cut on past it, so that a straying cut shows no white.

The bleed is a layer of its own, which shows only outside the cut. So nothing that is done here can
change how a piece looks once it is cut out. How much of it shows is left to the sheet's clip.
The one exception is the very edge of a card that is cut from a scanned sheet.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from pnpgen.derived import derived
from pnpgen.graphics.contours import Contour, Edge, contours, direction, stepped
from pnpgen.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    Path,
    Point,
    Segment,
    bounds,
    polygon,
    polyline,
    rectangle,
)
from pnpgen.graphics.paints import moved
from pnpgen.layout.faces import OVERRUN, Face, Group, Image, Mark, Shape, Silhouette, Stamp
from pnpgen.pictures.picture import PageDrawing, Photo, Picture

_REACHES = 0.1  # mm short of the cut; a 750 x 1050 picture falls 0.07 short on a poker card
_ALONG = math.cos(math.radians(50))  # a side that is turned further crosses the cut instead
_FAR = 2 * OVERRUN  # a pushed-out corner is bevelled, and must still lie past any bleed
_BORDER = 0.5  # mm inside the cut; a thinner line there is a guide, not a border
_SEAM = 0.05  # a reflection overlaps its picture, so that no hairline shows between them
_SCANNED_EDGE = 0.4  # mm; the edges of cards on a scan are found no more exactly
_MOST_SAMPLES = 64
_SMEARS, _SMEAR_WAYS = (3.2, 2.1, 1.0), 12  # mm, and directions


def with_bleed(face: Face, outline: Outline) -> Face:
    if not (bleed := _bleed(face, outline)):
        return face
    layer, cut = bleed
    return Face(face.size, (layer, Stamp(face, IDENTITY, cut)))


@derived
def _bleed(face: Face, outline: Outline) -> tuple[Group, Path] | None:
    """The layer, and where the face itself shows. None if the face needs no help."""
    trim = _SCANNED_EDGE if any(map(_is_cut_from_a_scan, face.marks)) else 0
    spreader = _spreader(outline, trim)
    spread = [spreader.spread(mark, IDENTITY) for mark in face.marks]
    smears = _smears(face) if outline.points and not face.ground else ()
    if not any(spread) and not smears:
        return None
    layer = Group((*smears, *_merged(face.marks, spread, IDENTITY)), clip=spreader.outside)
    return layer, outline.path(-trim)


def _is_cut_from_a_scan(mark: Mark) -> bool:
    """So that its outermost pixels may be its neighbours'."""
    if isinstance(mark, Group):
        return any(map(_is_cut_from_a_scan, mark.marks))
    if isinstance(mark, Image) and isinstance(mark.picture, PageDrawing):
        return mark.picture.cuts_a_photo(mark.in_shares(mark.window))
    return False


def _smears(face: Face) -> tuple[Mark, ...]:
    """Art that has a traced piece's own outline has no sides to reflect, so it is nudged about."""
    art = Face(face.size, tuple(filter(None, map(_wordless, face.marks))))
    angles = [math.tau * step / _SMEAR_WAYS for step in range(_SMEAR_WAYS)]
    return tuple(
        Stamp(art, Matrix.move(length * math.cos(angle), length * math.sin(angle)), ())
        for length in _SMEARS
        for angle in angles
    )


@lru_cache(maxsize=16)
def _spreader(outline: Outline, trim: float) -> "_Spreader":
    return _Spreader(outline, trim)


@derived  # the cards of a deck share their shapes
def _spread_shape(shape: Shape, matrix: Matrix, outline: Outline, trim: float) -> tuple[Mark, ...]:
    return _spreader(outline, trim).shape(shape, matrix)


class _Spreader:
    """Runs marks on past one outline. It never changes, and keeps none of them."""

    def __init__(self, outline: Outline, trim: float) -> None:
        """`trim` is how much of the face's own edge the layer stands in for."""
        self._outline, self._trim = outline, trim
        # Whatever lies in the hollows of a traced outline is there already.
        self._is_rectangle = outline.shape in ("square", "traced")
        self._is_traced = outline.shape == "traced"
        self._face = Box(0, 0, *outline.size)
        self._edge = Edge(rectangle(self._face) if self._is_rectangle else outline.path())
        # It reaches a little under the face, so that no hairline shows along the cut.
        piece = contours(outline.path(-_REACHES - trim))  # its holes run against its edge
        way = -1 if outline.holes or all(contour.is_clockwise for contour in piece) else 1
        self.outside = polygon(self._face.grown(OVERRUN).corners) + tuple(
            segment for contour in piece for segment in polygon(contour.points[::way])
        )

    def spread(self, mark: Mark, matrix: Matrix) -> tuple[Mark, ...]:
        """The mark as it runs on, in the face's own lengths; nothing if it needs no help."""
        match mark:
            case Shape():
                return _spread_shape(mark, matrix, self._outline, self._trim)
            case Image():
                return self._image(mark, matrix)
            case Group():
                return self._group(mark, matrix)
            case Silhouette(is_shadow=False):
                return self._silhouette(mark, matrix)
            case Stamp():
                return self._group(mark.as_group, matrix)
        return ()

    def _group(self, group: Group, matrix: Matrix) -> tuple[Mark, ...]:
        matrix = group.matrix.then(matrix)
        clip = matrix.path(group.clip)
        if clip and self._is_well_inside(bounds(clip)):
            return ()
        spread = [self.spread(mark, matrix) for mark in group.marks]
        wider = self._pushed_out(clip)
        if not wider and not any(spread):
            return ()
        marks = tuple(_merged(group.marks, spread, matrix))
        mask = tuple(_merged(group.mask, (self.spread(m, matrix) for m in group.mask), matrix))
        return (replace(group, marks=marks, matrix=IDENTITY, clip=wider or clip, mask=mask),)

    def _silhouette(self, silhouette: Silhouette, matrix: Matrix) -> tuple[Mark, ...]:
        marks = tuple(wider for mark in silhouette.marks for wider in self.spread(mark, matrix))
        paint = moved(silhouette.paint, matrix)
        return (Silhouette(marks, paint),) if marks and paint else ()

    def shape(self, shape: Shape, matrix: Matrix) -> tuple[Mark, ...]:
        path, width = matrix.path(shape.path), shape.width * matrix.scale
        half = width / 2 if shape.stroke else 0
        if self._is_well_inside(bounds(path).grown(half)):
            return ()
        wider = self._pushed_out(path, half + _REACHES, is_line=not shape.fill)
        is_solid = half and not any(shape.dash)
        border = tuple(self._border(path, half)) if is_solid else ()
        if not wider and not border:
            return ()
        dash = tuple(length * matrix.scale for length in shape.dash)
        shape = replace(shape, fill=moved(shape.fill, matrix), stroke=moved(shape.stroke, matrix))
        marks = [replace(shape, path=wider or path, width=width, dash=dash)]
        if border:
            marks += [Shape(path, None, shape.stroke, width), Shape(border, shape.stroke)]
        return tuple(marks)

    def _image(self, image: Image, matrix: Matrix) -> tuple[Mark, ...]:
        """A picture is reflected about each of its sides that lies along the cut."""
        window = image.window
        frame = Contour(list(map(matrix.point, window.corners)), closed=True)
        if not matrix.scale or self._is_well_inside(Box.around(frame.points)):
            return ()
        if self._is_traced and not _is_solid(image.picture):
            return ()  # a figure only touches its sides, and would come back as slivers
        top, right, bottom, left = self._ends_at_the_cut(frame)
        reach = OVERRUN / matrix.scale
        if _is_cut_from_a_scan(image):
            window = window.grown(-self._trim / matrix.scale)
            image = replace(image, window=window)
        across = _reflections(window.x, window.right, left, right, reach)
        down = _reflections(window.y, window.bottom, top, bottom, reach)
        mirrors = [Matrix(a, 0, 0, d, e, f) for a, e in across for d, f in down]
        return tuple(Group((image,), m.then(matrix)) for m in mirrors) if len(mirrors) > 1 else ()

    def _pushed_out(self, path: Path, reach: float = _REACHES, is_line: bool = False) -> Path:
        """With each side that lies along the cut moved far past it; nothing if there is none."""
        originals = contours(path)
        pushed = [
            self._lengthened(contour)
            if is_line and not contour.closed
            else self._widened(contour, reach)
            for contour in originals
        ]
        if pushed == originals:
            return ()
        paths = ((polygon if closed else polyline)(points) for points, closed in pushed)
        return tuple(segment for part in paths for segment in part)

    def _widened(self, area: Contour, reach: float) -> Contour:
        at_cut, points = self._ends_at_the_cut(area, reach), []
        for index, ((start, end), normal) in enumerate(
            zip(area.sides, area.normals(), strict=True)
        ):
            if not (at_cut[index] and at_cut[index - 1]):  # two such sides meet far outside
                points.append(start)
            if at_cut[index]:
                points += [stepped(start, normal, _FAR), stepped(end, normal, _FAR)]
        return Contour(points, closed=True) if any(at_cut) else area

    def _lengthened(self, line: Contour) -> Contour:
        """A line that ends at the cut goes straight on."""

        def beyond(before: Point, end: Point) -> list[Point]:
            way = direction(before, end)
            outside, way_out = self._edge.nearest(stepped(end, way, _REACHES))
            is_at_cut = 0 <= outside < OVERRUN and _cosine(way, way_out) > 0
            return [stepped(end, way, _FAR)] if is_at_cut else []

        points = line.points
        return Contour([*beyond(points[1], points[0]), *points, *beyond(*points[-2:])], False)

    def _border(self, path: Path, half: float) -> Iterator[Segment]:
        """The area beyond each stretch of a thick line that covers the cut."""
        for contour in contours(path):
            for points in (contour.points, contour.points[::-1]):  # each flank of the line
                sides = list(pairwise([*points, points[0]] if contour.closed else points))
                bands = [self._band(start, end, half) for start, end in sides]
                for band, following in zip(bands, [*bands[1:], bands[0]], strict=True):
                    meets = band and following and band[-1] == following[0]
                    if band:
                        yield from polygon([*band[:3], following[1], band[3]] if meets else band)

    def _band(self, start: Point, end: Point, half: float) -> list[Point]:
        right, down = direction(start, end)
        normal = down, -right
        deepest = min(self._edge.nearest(point)[0] for point in _samples(start, end))
        covers = -half - _REACHES <= deepest <= half - _BORDER
        if not covers or not self._faces_out(start, end, normal):
            return []
        return [start, stepped(start, normal, _FAR), stepped(end, normal, _FAR), end]

    def _ends_at_the_cut(self, contour: Contour, reach: float = _REACHES) -> list[bool]:
        """For each side: whether it lies along the cut, on it or in the bleed, and faces out."""
        return [
            self._is_in_bleed(start, end, reach) and self._faces_out(start, end, normal)
            for (start, end), normal in zip(contour.sides, contour.normals(), strict=True)
        ]

    def _is_in_bleed(self, start: Point, end: Point, reach: float) -> bool:
        (left, right), (top, bottom), face = *map(sorted, zip(start, end, strict=True)), self._face
        beyond = max(left - face.right, face.x - right, top - face.bottom, face.y - bottom)
        if beyond >= OVERRUN - _REACHES:
            return False
        is_near = False
        for point in _samples(start, end):
            if (outside := self._edge.nearest(point)[0]) < -reach:
                return False
            is_near = is_near or outside < OVERRUN - _REACHES
            if is_near and beyond >= 0:  # it cannot enter the face
                break
        return is_near

    def _faces_out(self, start: Point, end: Point, normal: Point) -> bool:
        """Where it is nearest to the middle of the face, since a corner has two ways out."""
        point = min(_samples(start, end), key=lambda at: math.dist(at, self._face.center))
        return _cosine(normal, self._edge.nearest(stepped(point, normal, _REACHES))[1]) > _ALONG

    def _is_well_inside(self, box: Box) -> bool:
        if box.overhang(self._face) >= -_REACHES:
            return False
        return self._is_rectangle or all(self._edge.nearest(c)[0] < -_REACHES for c in box.corners)


@derived
def _is_solid(picture: Picture) -> bool:
    if isinstance(picture, Photo):
        return not picture.is_clear
    from pnpgen.pictures.svg.tracing import fills_its_box

    return isinstance(picture, PageDrawing) or fills_its_box(picture)


def _merged(
    marks: Iterable[Mark], spread: Iterable[tuple[Mark, ...]], matrix: Matrix
) -> Iterator[Mark]:
    """What needs no help may still reach into the bleed, so it is in the layer too."""
    for mark, wider in zip(marks, spread, strict=True):
        if wider:
            yield from wider
        elif wordless := _wordless(mark):
            yield wordless if matrix == IDENTITY else Group((wordless,), matrix)


def _wordless(mark: Mark) -> Mark | None:
    """Words would be found twice by whoever searches the file."""
    if isinstance(mark, Stamp):
        mark = mark.as_group
    if isinstance(mark, Group):
        marks = tuple(filter(None, map(_wordless, mark.marks)))
        return replace(mark, marks=marks) if marks else None
    return mark if isinstance(mark, Shape | Image | Silhouette) else None


def _reflections(
    low: float, high: float, at_low: bool, at_high: bool, reach: float
) -> list[tuple[float, float]]:
    """Along one axis, a scale and a shift for each copy. The picture itself comes last."""
    stretch = max(1, reach / (high - low))  # so that a narrow picture, too, fills any bleed
    mirrors = ((at_low, low + _SEAM / 2), (at_high, high - _SEAM / 2))
    return [*((-stretch, (1 + stretch) * axis) for wanted, axis in mirrors if wanted), (1, 0)]


def _samples(start: Point, end: Point) -> Iterator[Point]:
    steps = min(max(round(math.dist(start, end)), 2), _MOST_SAMPLES)
    way, length = direction(start, end), math.dist(start, end)
    return (stepped(start, way, length * step / steps) for step in range(steps + 1))


def _cosine(one: Point, other: Point) -> float:
    return one[0] * other[0] + one[1] * other[1]
