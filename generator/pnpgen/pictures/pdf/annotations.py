"""A page's notes, stamps and form fields: those that print, and where."""

import io
import re
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

import pikepdf

from pnpgen import limits
from pnpgen.graphics.geometry import Box, Matrix
from pnpgen.pictures.pdf.copying import Made, one_page_file
from pnpgen.pictures.pdf.layers import Layers
from pnpgen.pictures.pdf.values import (
    box_of,
    entry,
    is_dictionary,
    matrix_of,
    number,
    several,
)
from pnpgen.pictures.pdfium import opened

_HIDDEN, _PRINTS, _STAYS_UPRIGHT = 2, 4, 16  # of an annotation's flags
_SEVERAL_LINES, _DROPS = 1 << 12, 1 << 17  # of a field's
_FIELD_KEYS = ("/FT", "/Ff", "/V", "/DA", "/Q", "/MaxLen", "/Opt", "/I", "/TI")  # inherited
_LOOK_KEYS = (
    *("/Subtype", "/Rect", "/AS", "/MK", "/BS", "/Border", "/C", "/IC", "/CA", "/RD"),
    *("/QuadPoints", "/InkList"),
)
_NO_PRINT = ("/Popup", "/Link")  # unless a link has a look of its own
_STAND_IN_FONT = re.compile(r"/.*_(?!00)[0-9A-F]{2}")  # it ends in a character set; 00 is Western
_PLAIN_TEXT = pikepdf.String("/Helv 0 Tf 0 g")


class Appearance(NamedTuple):
    form: Any
    matrix: Matrix  # onto the page
    owner: Any = None  # the PDF that it is in, if it had to be drawn here
    misdrawn: str = ""  # its text, if its font lacks some of the letters


def appearances(page: Any, turn: int, catalog: Any, layers: Layers) -> Iterator[Appearance]:
    """`turn` is the page's."""
    fields = entry(catalog, "/AcroForm")
    for annotation in several(entry(page, "/Annots")):
        flags, box = int(number(entry(annotation, "/F"))), box_of(entry(annotation, "/Rect"))
        if flags & (_HIDDEN | _PRINTS) != _PRINTS or not layers.shows(entry(annotation, "/OC")):
            continue
        form, owner, misdrawn = _form(annotation), None, ""
        if box and _needs_drawing(annotation, fields):
            owner = _drawn(annotation, fields)
            drawn = owner.pages[0].Annots[0]
            form, box = _form(drawn), box_of(drawn.Rect)
            misdrawn = str(entry(drawn, "/V")) if _has_stand_in_font(form) else ""
        if not box or not (own := box_of(entry(form, "/BBox"))):
            continue
        own = matrix_of(entry(form, "/Matrix")).box(own)
        if min(own.size) > 0:
            matrix = Matrix.move(-own.x, -own.y).then(Matrix.onto(own.size, box))
            upright = Matrix.turn(turn if flags & _STAYS_UPRIGHT else 0, (box.x, box.bottom))
            yield Appearance(form, matrix.then(upright), owner, misdrawn)


def _form(annotation: Any) -> Any:
    """A tick box has one for each state."""
    normal = entry(annotation, "/AP", "/N")
    if isinstance(normal, pikepdf.Stream):
        return normal
    return entry(normal, _state(annotation))


def _state(annotation: Any) -> Any:
    return entry(annotation, "/AS") or _inherited(annotation, "/V")


def _needs_drawing(annotation: Any, fields: Any) -> bool:
    if entry(annotation, "/AP", "/N") is None:
        return entry(annotation, "/Subtype") not in _NO_PRINT
    if entry(fields, "/NeedAppearances") is not True:
        return False
    return _inherited(annotation, "/FT") in ("/Tx", "/Ch") or _form(annotation) is None


def _inherited(field: Any, key: str) -> Any:
    for _ in range(limits.DEPTH):
        if not is_dictionary(field) or key in field:
            break
        field = entry(field, "/Parent")
    return entry(field, key)


def _drawn(annotation: Any, fields: Any) -> Any:
    """A PDF of it alone, in which PDFium has drawn it. qpdf would set one line of Latin-1."""
    entries = {key: entry(annotation, key) for key in _LOOK_KEYS}
    entries |= {key: _inherited(annotation, key) for key in _FIELD_KEYS}
    entries |= _stand_in(annotation) | {"/T": pikepdf.String("field"), "/F": _PRINTS}
    strokes = entries["/InkList"] or [several(entries["/QuadPoints"])]
    if len(along := [number(length) for stroke in strokes for length in several(stroke)]) > 1:
        box = Box.around(zip(along[::2], along[1::2], strict=False))  # viewers trust these more
        entries["/Rect"] = box.edges
    alone = Made(entries)
    form = {
        "/Fields": [alone] if entries["/Subtype"] == "/Widget" else [],
        "/NeedAppearances": True,
        "/DR": {"/Font": entry(fields, "/DR", "/Font") or {}},
        "/DA": entry(fields, "/DA") or _PLAIN_TEXT,
        "/Q": entry(fields, "/Q"),
    }
    file = io.BytesIO()
    with opened(one_page_file({"/Annots": [alone]}, {"/AcroForm": form})) as document:
        document.init_forms()
        with closing(document[0]) as page:
            page.render(scale=0.01).close()
        document.save(file)
    return pikepdf.open(file)


def _has_stand_in_font(form: Any) -> bool:
    """For a letter that the field's font lacks, PDFium takes any font that the computer has."""
    fonts = entry(form, "/Resources", "/Font")
    return is_dictionary(fonts) and any(map(_STAND_IN_FONT.fullmatch, fonts.keys()))


def _stand_in(annotation: Any) -> dict[str, Any]:
    """PDFium draws neither typed notes nor straight lines, but fields and pen strokes."""
    kind = entry(annotation, "/Subtype")
    if kind == "/FreeText":
        field = {"/Subtype": "/Widget", "/FT": "/Tx", "/Ff": _SEVERAL_LINES}
        return field | {
            "/V": entry(annotation, "/Contents"),
            "/MK": {"/BG": entry(annotation, "/C")},
        }
    if (
        _inherited(annotation, "/FT") == "/Ch"
        and int(number(_inherited(annotation, "/Ff"))) & _DROPS
    ):
        value = _inherited(annotation, "/V")  # as a plain field, since its arrow is not for print
        options = map(several, several(_inherited(annotation, "/Opt")))
        shown = next((option[-1] for option in options if option[:1] == [value]), value)
        return {"/FT": "/Tx", "/Ff": 0, "/V": shown}
    if _inherited(annotation, "/FT") == "/Btn":  # whose state PDFium knows by one name
        state = "/Off" if _state(annotation) in (None, "/Off") else "/Yes"
        return {"/AS": state, "/V": state}
    if kind in ("/Line", "/PolyLine", "/Polygon"):
        points = several(entry(annotation, "/L" if kind == "/Line" else "/Vertices"))
        return {"/Subtype": "/Ink", "/InkList": [points + points[:2] * (kind == "/Polygon")]}
    return {}
