"""Brings a manifest of pnpgen 1.0 or 1.1 up to date, as it is read. It has no `hash_version`.

Each hash that those releases gave a face of today's game becomes today's hash, unless they printed
that face wrongly. This describes them, and must not follow changes to how faces are made now.
"""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from pnpgen.diagnostics import Problem
from pnpgen.files.folder import Folder
from pnpgen.graphics.geometry import EPSILON, IDENTITY, Box, Matrix, Size, bounds
from pnpgen.layout.faces import Face, Group, Image, Mark, Shape, Silhouette, Stamp, digest
from pnpgen.layout.stamps import unstamped
from pnpgen.options import PrintOptions
from pnpgen.pictures.picture import Drawing, PageDrawing, PdfObject, digest_of
from pnpgen.pieces.designs import Design
from pnpgen.rulebook.book import SetRules

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_MISPRINTED = "misprinted"  # no face has this hash
_RECTANGLE = ["M", "L", "L", "L", "Z"]
_UNHASHED = (
    *(b"/JavaScript", b"/Launch", b"/URI", b"/EmbeddedFile", b"/Filespec"),
    *(b"/Type/Annot", b"/Type/Metadata", b"/Type/Page", b"/Type/Catalog"),
)
_PIXELS, _SAME = 1000, 6  # along the longer side, and levels of 255


class Migration:
    """For the manifests of one game in one language."""

    def __init__(
        self, designs: Sequence[Design], rules: SetRules, options: PrintOptions, folder: Folder
    ) -> None:
        self._designs, self._rules, self._options, self._folder = designs, rules, options, folder
        self._copies: dict[PageDrawing, _Copy] = {}

    def upgrade(self, manifest: Any, file_name: str) -> None:
        """Changes its JSON in place."""
        today = self._todays_hashes(_bleeds(manifest["pages"], file_name))
        # It tells only whether any backs were left out.
        fronts_only = manifest.get("sides") == "fronts"
        for face in (face for page in manifest["pages"] for face in page["faces"]):
            face["hash"] = today.get((face["component"], face["hash"]), face["hash"])
            face.setdefault("back_left_out", fronts_only)
        for piece in manifest.get("kept", ()):
            for side, old in piece["hashes"].items():
                piece["hashes"][side] = today.get((piece["component"], old), old)
            piece.setdefault("back_left_out", fronts_only or manifest.get("kept_fronts"))
        slices = [part._replace(marks=self._as_hashed(part.marks)) for part in self._rules.slices]
        if manifest.get("rules_look") == self._rules._replace(slices=slices).digest:
            manifest["rules_look"] = self._rules.digest

    def _todays_hashes(self, had_bleed: dict[str, bool]) -> dict[tuple[str, str], str]:
        """By component and old hash."""
        today = {}
        for design in self._designs:
            name, bleed = design.component.id, self._options.bleed_for(design.component.bleed)
            faces = {side: self._face(face) for side, face in design.faces.items()}
            in_1_0 = design.digests_of({side: face.digest for side, face in faces.items()})
            in_1_1 = design.digests_of({side: _mended(face) for side, face in faces.items()})
            for side, now in design.hashes.items():
                today[name, in_1_0[side]] = _MISPRINTED if had_bleed.get(name, bleed) else now
                today[name, in_1_1[side]] = now  # the same entry, unless bleed spoiled the face
        return today

    def _face(self, face: Face) -> Face:
        return Face(face.size, self._as_hashed(unstamped(face, as_plain=True).marks))

    def _as_hashed(self, marks: Iterable[Mark]) -> tuple[Mark, ...]:
        """With each page of a PDF known by PDFium's copy of it."""
        return tuple(map(self._mark, marks))

    def _mark(self, mark: Mark) -> Mark:
        match mark:
            case Image(picture=PageDrawing() as page):
                if page not in self._copies:
                    self._copies[page] = _copy_of(page, self._folder)
                known = self._copies[page].digest_of(mark.in_shares(mark.window))
                return replace(mark, picture=Drawing(known, page.size, page.view, {}))
            case Group():
                marks, mask = self._as_hashed(mark.marks), self._as_hashed(mark.mask)
                return replace(mark, marks=marks, mask=mask)
            case Silhouette():
                return replace(mark, marks=self._as_hashed(mark.marks))
            case Stamp():
                return replace(mark, face=self._face(mark.face))
        return mark


# Bleed. Some faces were printed wrongly by 1.0 once they had any, and 1.1 gave them other hashes.


def _mended(face: Face) -> str:
    is_spoiled = _any_spoiled(face.marks, IDENTITY, Box(0, 0, *face.size))
    return digest(face.digest, "bleed") if is_spoiled else face.digest


def _any_spoiled(marks: Iterable[Mark], matrix: Matrix, face: Box) -> bool:
    for mark in marks:
        if isinstance(mark, Group):
            if not mark.clip and _any_spoiled(mark.marks, mark.matrix.then(matrix), face):
                return True
        elif isinstance(mark, Image) and matrix == IDENTITY:
            # It was mirrored to all sides, over whatever lay there.
            if mark.window.overhang(face) > -EPSILON and face.overhang(mark.window) > EPSILON:
                return True
        elif matrix != IDENTITY and (box := _filled_box(mark)):
            # Once it was moved, it left the bleed white.
            placed = matrix.box(box)
            gaps = placed.x, placed.y, face.right - placed.right, face.bottom - placed.bottom
            if min(map(abs, gaps)) < EPSILON:
                return True
    return False


def _filled_box(mark: Mark) -> Box | None:
    if isinstance(mark, Shape) and mark.fill and [verb for verb, _ in mark.path] == _RECTANGLE:
        return bounds(mark.path)
    return mark.window if isinstance(mark, Image) else None


def _bleeds(pages: Sequence[Any], file_name: str) -> dict[str, bool]:
    """Pieces that lie edge to edge had none. Of a lone piece, only the file's name can tell."""
    found: dict[str, bool] = {}
    flag = re.search(r"-bleed([\d.]*\d)", file_name)
    for faces in (page["faces"] for page in pages):
        if flag:
            found |= {
                f["component"]: float(flag[1]) > 0 for f in faces if f["component"] not in found
            }
        for one, other in pairwise(faces):
            first, second = Box(*one["box"]), Box(*other["box"])
            if one["component"] == other["component"] and first.y == second.y:
                found[one["component"]] = abs(second.x - first.x) > first.width + 0.01
    return found


# PDFs. What 1.1 printed and hashed was PDFium's copy of a page, which a viewer may print otherwise.


class _Copy(NamedTuple):
    digest: str
    differences: "Pixels | None" = None  # white where it is not the page

    def digest_of(self, part: Box) -> str:
        """`part` is in shares of the page, from its top left."""
        edges = (_PIXELS * part.x, _PIXELS * part.y, _PIXELS * part.right, _PIXELS * part.bottom)
        is_wrong = self.differences and self.differences.crop(edges).getbbox()
        return _MISPRINTED if is_wrong else self.digest


def _copy_of(page: PageDrawing, folder: Folder) -> _Copy:
    import pypdfium2
    from PIL import ImageChops

    from pnpgen.pictures.pdf.file import PdfFile
    from pnpgen.pictures.pdfium import opened

    # qpdf mends some files that PDFium gives up on, or finds no size in.
    with suppress(pypdfium2.PdfiumError, ZeroDivisionError, Problem):
        data, file = folder.read(page.path), io.BytesIO()
        with opened(data) as whole, closing(pypdfium2.PdfDocument.new()) as copy:
            with closing(whole[page.number - 1]) as own:
                size = own.get_size()
                pypdfium2.raw.FPDFPage_Flatten(own, pypdfium2.raw.FLAT_PRINT)
            with (
                closing(copy.new_page(*size)) as new,
                closing(whole.page_as_xobject(page.number - 1, copy)) as form,
            ):
                new.insert_obj(form.as_pageobject())
                new.gen_content()
            copy.save(file)
        known = _digest(file.getvalue(), size)
        printed = PdfFile(data, page.path).page(page.number).as_file()
        channels = ImageChops.difference(_pixels(file.getvalue()), _pixels(printed)).split()
        most = ImageChops.lighter(ImageChops.lighter(*channels[:2]), channels[2])
        return _Copy(known, most.point(lambda level: 255 * (level > _SAME), "1"))
    return _Copy(_MISPRINTED)


def _digest(copy: bytes, size: Size) -> str:
    """Of a form that draws the page, and then of all that it needs, numbered as they are met."""
    objects = dict(_objects(copy))
    page = next(entries for entries, _ in objects.values() if entries.endswith(b"/Type/Page>>"))
    form = next(_references(page.partition(b"/XObject")[2]))[1]
    width, height = size
    hashed = [
        f"<</Type/XObject/Subtype/Form/BBox[0 0 {width:f} {height:f}]"
        f"/Matrix[{1 / width:.10f} 0 0 {1 / height:.10f} 0 0]"
        "/Resources<</XObject<</P 2 0 R>>>>>>/P Do".encode()
    ]
    drawn = {n for n, own in objects.items() if not any(key in own.entries for key in _UNHASHED)}
    met, numbers = [form], {form: 2}
    for entries, stream in (objects[number] for number in met):
        for before, other in _references(entries):
            if other in drawn and other not in numbers:
                met.append(other)
                numbers[other] = len(met) + 1
            hashed += before, b"%d 0 R" % numbers[other] if other in numbers else b"null"
        hashed += entries.rpartition(b" 0 R")[2], stream or b""
    return digest_of(b"".join(hashed))


def _references(entries: bytes) -> Iterator[tuple[bytes, bytes]]:
    """What stands before each, and its object's number."""
    for part in entries.split(b" 0 R")[:-1]:
        before = part.rstrip(b"0123456789")
        yield before, part.removeprefix(before)


def _objects(copy: bytes) -> Iterator[tuple[bytes, PdfObject]]:
    """As PDFium spells them, which a library would not keep."""
    table = copy.rindex(b"\nxref")
    offsets = sorted(int(line[:10]) for line in copy[table:].splitlines() if line[17:18] == b"n")
    for start, end in pairwise([*offsets, table]):
        number, _, body = copy[start : copy.rindex(b"endobj", start, end)].partition(b" 0 obj")
        entries, is_stream, rest = body.strip().partition(b">>stream\r\n")
        stream = rest.removesuffix(b"\r\nendstream") if is_stream else None
        if stream is not None:
            entries = entries.replace(b"/Length %d" % len(stream), b"", 1) + b">>"
        yield number, PdfObject(entries, stream)


def _pixels(file: bytes) -> "Pixels":
    from PIL.Image import Resampling

    from pnpgen.pictures.pdfium import opened

    with opened(file) as document, closing(document[0]) as page:
        image: Pixels = page.render(_PIXELS / max(page.get_size())).to_pil().convert("RGB")
    return image.resize((_PIXELS, _PIXELS), Resampling.BOX)
