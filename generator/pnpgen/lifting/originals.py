"""A side of a finished card, as it came."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from pnpgen.diagnostics import Report
from pnpgen.files.values import Text, Value
from pnpgen.format.elements import KINDS
from pnpgen.format.erasures import Erasure
from pnpgen.graphics.geometry import MM_PER_PT, Box, Matrix, Size
from pnpgen.importers.art.cards import Side
from pnpgen.layout import faces
from pnpgen.pictures.pdfium import opened
from pnpgen.pictures.photos import pixels_of
from pnpgen.pictures.picture import PageDrawing, Photo, Picture
from pnpgen.pictures.store import Pictures
from pnpgen.render.pdf import render_pdf

BACK = "back_"  # before the names of a back's fields


@dataclass(frozen=True, eq=False)
class Original:
    side: Side
    size: Size  # of the card
    picture: Picture
    is_back: bool = False

    @classmethod
    def of(
        cls, fields: Mapping[str, Value], prefix: str, size: Size, pictures: Pictures
    ) -> "Original":
        """From the fields that `side_fields` gives an item."""
        path = fields[prefix + "picture"]
        assert isinstance(path, Text)
        given = {
            key: KINDS["image"][key][0].read(fields[prefix + key], Report())
            for key in ("crop", "bleed", "fit", "rotate")
            if fields.get(prefix + key)
        }
        crop = Box(*given["crop"]) if "crop" in given else None
        turn = round(given.get("rotate", 0))
        side = Side(path, given.get("bleed", 0), turn, given.get("fit", "cover"), crop)
        return cls(side, size, pictures.get(path), prefix == BACK)

    @property
    def part(self) -> Box:
        """Of the picture, in its own units: the card with its bleed."""
        return self.side.crop or self.picture.view

    @property
    def card(self) -> Box:
        return Box(0, 0, *self.size)

    @cached_property
    def onto_card(self) -> Matrix:
        """From the picture's own units."""
        side, part = self.side, self.part
        box = self.card.centered(self.size[::-1]) if side.turn % 180 else self.card
        shown = box.grown(side.bleed).fitted(part.size, cover=side.fit == "cover")
        lying = Matrix.move(-part.x, -part.y).then(Matrix.onto(part.size, shown))
        return lying.then(Matrix.turn(side.turn, self.card.center))

    def pixels(self, per_mm: float, erased: Sequence[Erasure] = ()) -> Image.Image:
        """Of `part`, as it lies in the picture. A photo has its own, and may have alpha."""
        picture, part = self.picture, self.part
        if isinstance(picture, Photo):
            return pixels_of(picture)
        picture = picture.without(erased) if isinstance(picture, PageDrawing) else picture
        # A page with a point for each pixel.
        width, height = (max(1, round(n * self.onto_card.scale * per_mm)) for n in part.size)
        page = Box(0, 0, width * MM_PER_PT, height * MM_PER_PT)
        onto_page = Matrix.move(-part.x, -part.y).then(Matrix.onto(part.size, page))
        image = faces.Image(picture, onto_page.box(picture.view), page)
        with (
            opened(render_pdf([faces.Face(page.size, (image,))])) as document,
            closing(document[0]) as shown,
        ):
            drawn: Image.Image = shown.render().to_pil()
            return drawn.convert("RGB").crop((0, 0, width, height))

    def upright(self, pixels: Image.Image, per_mm: float, of: Box | None = None) -> Image.Image:
        """The card, in RGB, from pixels of `part`; or of another box of the picture."""
        of = of or self.part
        from_pixels = Matrix.onto(pixels.size, of).then(self.onto_card)
        if (finer := int(1 / (from_pixels.scale * per_mm))) > 1:  # or it would be sampled coarsely
            return self.upright(pixels.reduce(finer), per_mm, of)
        a, b, c, d, e, f = from_pixels.then(Matrix(per_mm, 0, 0, per_mm)).inverse
        size = round(self.size[0] * per_mm), round(self.size[1] * per_mm)
        is_as_fine = abs(from_pixels.scale * per_mm - 1) < 0.01
        sampling = Image.Resampling.NEAREST if is_as_fine else Image.Resampling.BILINEAR
        pixels = on_white(pixels)
        shift = a, c, e, b, d, f
        return pixels.transform(size, Image.Transform.AFFINE, shift, sampling, fillcolor="white")


def on_white(pixels: Image.Image) -> Image.Image:
    if pixels.mode == "RGB":
        return pixels
    paper = Image.new("RGBA", pixels.size, "white")
    return Image.alpha_composite(paper, pixels.convert("RGBA")).convert("RGB")
