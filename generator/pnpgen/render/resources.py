"""The pictures, forms, fonts and opacities of one document. Each is stored once."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Literal

from pnpgen.graphics.geometry import Box
from pnpgen.graphics.paints import Gradient
from pnpgen.pictures.objects import REFERENCE
from pnpgen.pictures.picture import Drawing, PageDrawing, Photo
from pnpgen.render.document import Document, Slot, deflated
from pnpgen.render.fonts import Glyphs, Written
from pnpgen.render.gradients import shading_pattern

if TYPE_CHECKING:
    from pnpgen.pictures.pdf.copying import Copier

_DRAWN = re.compile(r"/(X\d+) Do")
_PATTERNS, _MASKS = re.compile(r"/(P\d+) (?:scn|SCN)"), re.compile(r"/(M\d+) gs")
EVERYWHERE = (-12000, -12000, 12000, 12000)


class Resources:
    def __init__(self, document: Document, kept: Written | None = None) -> None:
        self._document = document
        self.glyphs = Glyphs(kept)
        self._objects: dict[str, str] = {}  # name: reference
        self._effects: dict[str, str] = {}  # the same, for patterns and masks
        self._gradients: dict[Gradient, str] = {}
        self._pictures: dict[Drawing | Photo, str] = {}
        self._copies: dict[str, str] = {}  # of strangers' pages; reference: name
        self._photos: dict[Photo, Slot] = {}
        self._opacities: dict[tuple[float, float], str] = {}
        self._fonts, self._states = document.slot(), document.slot()

    def picture(self, picture: Drawing | Photo) -> str:
        """The name of an object that fills the unit square."""
        if picture not in self._pictures:
            if isinstance(picture, Photo):
                slot = self._photos[picture] = self._document.slot()
            else:
                slot = self._drawing(picture)
            self._pictures[picture] = self._named(slot.reference)
        return self._pictures[picture]

    def page(self, page: PageDrawing, parts: Sequence[Box]) -> str:
        """Like `picture`. What lies outside those parts of it stays out of the document."""
        reference = self._copier.copy(page.showing(parts)).decode()
        if reference not in self._copies:
            self._copies[reference] = self._named(reference)
        return self._copies[reference]

    def form(
        self, content: str, edges: Iterable[float] = EVERYWHERE, *, blended_as_one: bool = False
    ) -> str:
        group = "/Group<</S/Transparency>>" if blended_as_one else ""
        return self._named(self._form(content, edges, group))

    def opacity(self, fill: float, stroke: float) -> str:
        return self._opacities.setdefault((fill, stroke), f"G{len(self._opacities)}")

    def pattern(self, gradient: Gradient) -> str:
        """It lies in the lengths of the form that it is used in, whatever `cm` has done since."""
        if gradient not in self._gradients:
            self._gradients[gradient] = self._effect("P", shading_pattern(gradient))
        return self._gradients[gradient]

    def mask(self, content: str, box: Box, by: Literal["Alpha", "Luminosity"] = "Alpha") -> str:
        """The name of a state in which only that shows which the content covers, or lights."""
        form = self._form(content, box.grown(0.1).edges, "/Group<</S/Transparency/CS/DeviceRGB>>")
        return self._effect("M", f"<</SMask<</S/{by}/G {form}>>>>")

    def used_by(self, content: str) -> str:
        """A mask's own form may not name a table that holds that mask, so masks are apart."""
        names = sorted(set(_DRAWN.findall(content)) & self._objects.keys())
        objects = "".join(f"/{name} {self._objects[name]}" for name in names)
        states, patterns = f" {self._states.reference}", ""
        if self._effects:
            if masks := self._listed(_MASKS, content):
                states = f"<<{self._opacity_table()}{masks}>>"
            if patterns := self._listed(_PATTERNS, content):
                patterns = f"/Pattern<<{patterns}>>"
        shared = f"/Font {self._fonts.reference}/ExtGState{states}"
        return f"<<{shared}{patterns}/XObject<<{objects}>>>>"

    def finish(self, printed_widths: dict[Photo, float]) -> None:
        document = self._document
        for photo, slot in self._photos.items():
            from pnpgen.render.photos import embed_photo

            embed_photo(photo, printed_widths[photo], slot, document)
        fonts = "".join(
            f"/{font.name} {font.write(document)}" for font in self.glyphs.fonts.values()
        )
        self._fonts.body = f"<<{fonts}>>".encode()
        self._states.body = f"<<{self._opacity_table()}>>".encode()

    def _opacity_table(self) -> str:
        return "".join(
            f"/{name}<</ca {a:.3f}/CA {b:.3f}>>" for (a, b), name in self._opacities.items()
        )

    def _form(self, content: str, edges: Iterable[float], group: str) -> str:
        entries = (
            f"/Type/XObject/Subtype/Form/BBox[{' '.join(f'{edge:.1f}' for edge in edges)}]"
            f"/Resources{self.used_by(content)}{group}"
        )
        return self._document.add_stream(entries, content.encode("latin-1"))

    def _effect(self, prefix: str, body: str) -> str:
        name = f"{prefix}{len(self._effects)}"
        self._effects[name] = self._document.add(body)
        return name

    def _listed(self, uses: re.Pattern[str], content: str) -> str:
        names = sorted(set(uses.findall(content)) & self._effects.keys())
        return "".join(f"/{name} {self._effects[name]}" for name in names)

    def _named(self, reference: str) -> str:
        name = f"X{len(self._objects)}"
        self._objects[name] = reference
        return name

    def _drawing(self, drawing: Drawing) -> Slot:
        slots = {number: self._document.slot() for number in drawing.objects}
        for number, (entries, stream) in drawing.objects.items():
            entries = REFERENCE.sub(lambda found: slots[int(found[1])].reference.encode(), entries)
            if stream is None:
                slots[number].body = entries
            else:
                slots[number].make = partial(deflated, entries[2:-2], stream)
        return slots[1]

    @cached_property
    def _copier(self) -> "Copier":
        from pnpgen.pictures.pdf.copying import Copier

        return Copier(self._copy)

    def _copy(self, body: bytes, data: Callable[[], bytes] | None) -> bytes:
        slot = self._document.slot()
        if data:
            slot.make, slot.is_copied = lambda: deflated(body, data()), True
        else:
            slot.body = body
        return slot.reference.encode()
