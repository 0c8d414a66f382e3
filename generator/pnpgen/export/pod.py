"""Files for a print-on-demand service: a picture with bleed for each face, and the quantities."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from pnpgen.content.model import Component
from pnpgen.diagnostics import Report
from pnpgen.export.bundle import Bundle, BundledFile, Pictured
from pnpgen.export.naming import Labels, picture_each_face
from pnpgen.export.products import DPI, Product, Service
from pnpgen.graphics.geometry import MM_PER_INCH, Size
from pnpgen.impose.selection import Wanted
from pnpgen.layout.bleed import with_bleed
from pnpgen.pieces.designs import Design
from pnpgen.render.rasters import Raster, View
from pnpgen.tables.formulas import guarded

_Products = Mapping[Component, Product]


def pod_bundle(
    designs: Sequence[Design], wanted: Wanted, service: Service, labels: Labels, report: Report
) -> Bundle:
    components = {design.component for design in designs}
    products = {c: product for c in components if (product := service.product_for(c))}
    _note_skipped([d for d, _ in wanted if d.component not in products], service, report)
    bundle = picture_each_face(designs, wanted, lambda d: _plates(d, products.get(d.component)))
    if not bundle.pieces:
        return bundle
    _note_snags(bundle.pieces, products, service, report)
    quantities = _quantities(bundle.pieces, products, labels)
    return bundle._replace(
        documents=[BundledFile("quantities.csv", "quantities", quantities)],
        pieces=[p._replace(product=products[p.design.component].name) for p in bundle.pieces],
    ).credited(piece.design for piece in bundle.pieces)


def _plates(design: Design, product: Product | None) -> dict[str, Raster]:
    if not product:
        return {}
    across, down = product.pixels
    window = across * MM_PER_INCH / DPI, down * MM_PER_INCH / DPI
    width, height = design.outline.size
    # It must lie as the product does. The back turns the other way, so both tops are on one edge.
    turns = {"front": 90, "back": 270} if (width - height) * (across - down) < 0 else {}
    return {
        side: Raster(
            (View(with_bleed(face, design.outline_of(side)), window, turns.get(side, 0)),),
            product.pixels,
            dpi=DPI,
        )
        for side, face in design.faces.items()
    }


def _note_skipped(designs: Iterable[Design], service: Service, report: Report) -> None:
    if skipped := {design.component: design for design in designs}:
        described = "; ".join(_described(design, service) for design in skipped.values())
        message = f"skipped, since no product of {service.title} is known to fit: {described}"
        hint = "change their size, or print them with `pnpgen build GAME --only COMPONENT`"
        report.note("not-made", message, next(iter(skipped)).place, hint)


def _described(design: Design, service: Service) -> str:
    shape, size = design.outline.shape, design.outline.size
    kind = f"{shape} {design.component.kind}".removeprefix("square ")
    nearest = service.nearest_to(design.component)
    instead = f", nearest to {nearest.name} at {_mm(nearest.trim)}" if nearest else ""
    return f"{design.component.id} ({kind}, {_mm(size)}){instead}"


def _note_snags(
    pieces: Sequence[Pictured], products: _Products, service: Service, report: Report
) -> None:
    for component in dict.fromkeys(p.design.component for p in pieces if "back" not in p.pictures):
        what = f"'{component.id}' has {component.kind}s with no back"
        message = f"{what}, which {service.title} will ask for"
        report.note(
            "no-back", message, component.place, "give it a `back` layout", component=component.id
        )
    totals: Counter[str] = Counter()
    for piece in pieces:
        totals[products[piece.design.component].name] += piece.copies
    for name, total in totals.items():
        if total > service.most_cards:
            message = f"{total} cards are {name}, and {service.title} takes {service.most_cards}"
            report.note(
                "large-order",
                f"{message} an order",
                hint="split them over several",
                most=int(service.most_cards),
            )


def _quantities(pieces: Iterable[Pictured], products: _Products, labels: Labels) -> bytes:
    file = io.StringIO()
    table = csv.writer(file)
    table.writerow(("component", "item", "name", "size", "quantity", "front", "back", "product"))
    for piece in pieces:
        design, product = piece.design, products[piece.design.component]
        texts = map(guarded, (design.component.id, design.item.id, labels.piece(design)))
        files = piece.pictures["front"], piece.pictures.get("back", "")
        table.writerow((*texts, product.size_name, piece.copies, *files, product.name))
    return file.getvalue().encode("utf-8-sig", errors="replace")  # Excel needs the byte-order mark


def _mm(size: Size) -> str:
    return f"{round(size[0], 2):g} × {round(size[1], 2):g} mm"
