"""What exported pieces and their files are called."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from pnpgen.content.model import Component, Item
from pnpgen.export.bundle import Bundle, Pictured
from pnpgen.files.names import UniqueNames, file_stem
from pnpgen.files.stock import PREFIX
from pnpgen.files.values import Text
from pnpgen.format.markup import TAG, is_tag
from pnpgen.impose.selection import Wanted
from pnpgen.layout.faces import digest
from pnpgen.pieces.designs import Design, by_component
from pnpgen.render.rasters import Raster
from pnpgen.translate.edition import Edition


def stems(ids: Iterable[str]) -> dict[str, str]:
    """A part of a file name for each id. No file system takes two of them for the same."""
    plain = {name: file_stem(name, "item") for name in ids}
    alike = Counter(map(_folded, plain.values()))
    unique, found = UniqueNames(), {}
    for name, stem in plain.items():
        key = _folded(stem)
        # A mark made from the id, unlike a number, stays when the items are put in another order.
        mark = f"-{digest(name)[:6]}" if alike[key] > 1 and name != key else ""
        found[name] = stem + unique.claim(key + mark).removeprefix(key)
    return found


def picture_each_face(
    designs: Sequence[Design], wanted: Wanted, rasters_of: Callable[[Design], dict[str, Raster]]
) -> Bundle:
    """Faces that look the same share a file, named after the first of them in the whole game."""
    components = by_component(designs)
    rasters = {design.name: rasters_of(design) for design in designs}
    names: dict[str, str] = {}  # by digest
    for component, stem in stems(components).items():
        members = components[component]
        items = stems(design.id for design in members)
        backs = {back and back.digest for back in (rasters[d.name].get("back") for d in members)}
        for design in members:
            for side, raster in rasters[design.name].items():
                item = "" if side == "back" and len(backs) == 1 else f"{items[design.id]}_"
                names.setdefault(raster.digest, f"{stem}_{item}{side}.png")

    pictures: dict[str, Raster] = {}
    pieces = []
    for design, copies in wanted:
        if sides := rasters[design.name]:
            files = {side: names[raster.digest] for side, raster in sides.items()}
            pictures |= {files[side]: raster for side, raster in sides.items()}
            pieces.append(Pictured(design, len(copies), files))
    return Bundle(pictures, pieces=pieces)


class Labels:
    """Names for people to read. One that has no settled translation stays as it is."""

    def __init__(self, edition: Edition) -> None:
        known = edition.catalogue.translations if edition.translated else {}
        by_context = sorted(known.items(), key=lambda entry: bool(entry[0][0]), reverse=True)
        self._translations = {
            source: found.text
            for (_, source), found in by_context
            if found.text and not found.fuzzy
        }
        self._edition = edition

    def component(self, component: Component) -> str:
        return self.text(component.title or component.id)

    def piece(self, design: Design) -> str:
        return self.item(design.component, design.item)

    def item(self, component: Component, item: Item) -> str:
        for name in map(item.get, ("name", "title")):
            if name and isinstance(name, Text):
                cell = self._edition.columns.beside(name, item)
                return self.plain(cell.text) if cell and cell.text else self.text(name)
        is_alone = len(component.all_items) == 1
        return self.component(component) if is_alone else item.id

    def text(self, source: str) -> str:
        return self.plain(self._translations.get(source, source))

    def plain(self, text: str) -> str:
        """On one line, without markup. An icon is given by its name."""
        game = self._edition.game

        def spelled(tag: re.Match[str]) -> str:
            name = tag[2]
            if name in game.icons or name.startswith(PREFIX):
                return f" {name.removeprefix(PREFIX)} "
            if not is_tag(name, game.styles):
                return tag[0]
            return " " if name.lower() in ("br", "li", "hr") else ""

        return " ".join(TAG.sub(spelled, text).split())


def _folded(stem: str) -> str:
    """Windows compares names in upper case, and macOS ignores how accents are composed."""
    return unicodedata.normalize("NFKC", stem.upper().casefold())
