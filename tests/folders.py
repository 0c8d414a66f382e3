"""Folders of pictures for tests."""

import itertools
from collections import Counter
from pathlib import Path

from PIL import Image

import pnpgen
from support import image_bytes

RED, GREEN, BLUE, GOLD = (200, 0, 0), (0, 160, 0), (0, 0, 200), (240, 190, 0)
_MARKS = itertools.count()


def card(size=(744, 1039), color=GREEN, bleed=0, **options):
    """Gold in its bleed, with a red square of 118 px (10 mm) in its top left corner."""
    image = Image.new("RGB", size, GOLD)
    image.paste(color, (bleed, bleed, size[0] - bleed, size[1] - bleed))
    image.paste(RED, (bleed, bleed, bleed + 118, bleed + 118))
    return image_bytes(image, compress_level=1, **options)


def plain(size=(744, 1039), dpi=None):
    """Quick to make, and unlike any other."""
    image = Image.new("1", size)
    image.putpixel(divmod(next(_MARKS) % 10_000, 100), 1)
    return image_bytes(image, **({"dpi": (dpi, dpi)} if dpi else {}))


def folder(files, name="deck"):
    """Of names with their bytes, or with their pixels and dpi; or of names alone, split at |."""
    files = dict.fromkeys(files.split("|"), (744, 1039)) if isinstance(files, str) else files
    for path, data in files.items():
        file = Path(name, path if "." in path else f"{path}.png")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data if isinstance(data, bytes) else plain(data[:2], *data[2:]))
    return name


def printed(game, **reading):
    """Each deck's cards, as `2*imp>back`: copies, front and back, by their files."""

    def named(item):
        sides = (item.fields.get(key, "") for key in ("picture", "back_picture"))
        names = (side.removeprefix("cards/").removesuffix(".png") for side in sides if side)
        return f"{item.copies}*" * (item.copies != 1) + ">".join(names)

    found = pnpgen.count(game, **reading).components
    return {deck.id: "|".join(map(named, deck.items)) for deck in found}


def sizes(game, **reading):
    components = pnpgen.load(game, **reading).components.values()
    return Counter(deck.outline.size for deck in components for _ in range(deck.total))
