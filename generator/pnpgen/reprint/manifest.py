"""The manifest says what is where on each page. A later build reads it to print only changes."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pnpgen import limits
from pnpgen.content.model import Game, Item
from pnpgen.diagnostics import Place, Problem
from pnpgen.files.folder import Folder
from pnpgen.impose.pages import Page, Shown
from pnpgen.layout.faces import digest
from pnpgen.pieces.piece import keeps_back

FORMAT = 1
HASH_VERSION = 2
_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False)

Fields = Mapping[str, str]  # those of an item that are printed
_Items = dict[tuple[str, str], Fields]


class Printed(NamedTuple):
    """One copy of a piece, as it lies in someone's box."""

    component: str
    item: str
    digests: Mapping[str, str]  # the hash of each side that was printed
    back_left_out: bool = False  # it had one, but only fronts were printed
    fields: Fields | None = None  # older manifests have none


class RulesRecord(NamedTuple):
    """The hashes of the rules that lie in someone's box."""

    source: str
    digest: str  # of the rules as they are set; blank if no rulebook was printed

    @classmethod
    def of(cls, game: Game, as_set: str) -> "RulesRecord":
        return cls(digest(game.rules or ""), as_set)


class Earlier(NamedTuple):
    """What a manifest accounts for."""

    game: str
    language: str
    part: tuple[str, ...]  # its variant and its `where`
    printed: list[Printed]
    rules: RulesRecord
    version: str = ""


def write_manifest(
    pages: Sequence[Page],
    about: Mapping[str, object],
    kept: Sequence[Printed],
    fields_of: Callable[[Item], Fields] = lambda _: {},
) -> bytes:
    """`kept` are the older pieces that a print of changes goes with."""
    head = {"format": FORMAT, "hash_version": HASH_VERSION, **about}
    items = {old[:2]: old.fields for old in kept if old.fields is not None}
    items |= _items_on(pages, fields_of)
    if any(old.back_left_out for old in kept):
        head["kept_fronts"] = True
    if kept:
        head["kept"] = [
            {"component": component, "item": item, "hashes": digests, "back_left_out": left_out}
            | ({} if fields == items.get((component, item)) else {"fields": fields})
            for component, item, digests, left_out, fields in kept
        ]
    fronts_only = about["sides"] == "fronts"
    written = [_page(page, fronts_only) for page in pages]
    counts = Counter(copy[:2] for copy in (*kept, *_on_pages({"pages": written}, {})))
    listed = (
        {"component": key[0], "item": key[1], "count": counts[key], "fields": fields}
        for key, fields in items.items()
    )
    parts = _lines([head])[:-1], _lines(listed), _lines(written)
    return b'%s, "items": [\n%s\n], "pages": [\n%s\n]}\n' % parts


def _lines(entries: Iterable[object]) -> bytes:
    """A line for each keeps the file short and still readable."""
    return b",\n".join([_JSON.encode(entry).encode(errors="replace") for entry in entries])


def _items_on(pages: Sequence[Page], fields_of: Callable[[Item], Fields]) -> _Items:
    designs = (shown.placement.piece.design for page in pages for shown in page.shown)
    items = {(design.component.id, design.item.id): design.item for design in designs}
    return {key: fields_of(item) for key, item in items.items()}


def _page(page: Page, fronts_only: bool) -> dict[str, object]:
    faces = [_face(shown, fronts_only) for shown in page.shown]
    return {"sheet": page.sheet, "side": page.side, "size": page.face.size, "faces": faces}


def _face(shown: Shown, fronts_only: bool) -> dict[str, object]:
    (piece, copy, _, _), side, (x, y, width, height), rotate = shown
    entry: dict[str, object] = {
        "component": piece.design.component.id,
        "item": piece.design.item.id,
        "copy": copy,
        "side": side,
        "box": (round(x, 3), round(y, 3), round(width, 3), round(height, 3)),
        "rotate": rotate,
        "hash": piece.design.hashes[side],
    }
    if piece.region:
        entry["region"] = [round(length, 3) for length in piece.region]
    if fronts_only:
        entry["back_left_out"] = "back" in piece.design.digests and not keeps_back(piece.design)
    return entry


def read_manifest(path: Path, upgrade: Callable[[Any, str], None] | None = None) -> Earlier:
    """It may lie in an archive, which the path then names as if it were a folder.

    Without a `Migration`'s `upgrade`, an older one's hashes are not fit to be compared.
    """
    place, hint = Place(str(path)), "name the .manifest.json file that an earlier build wrote"
    try:
        manifest = json.loads(_text_of(path))
        if manifest["format"] > FORMAT or manifest.get("hash_version", 1) > HASH_VERSION:
            message = "this manifest is in a newer format than this pnpgen reads"
            raise Problem("newer-format", message, place, "upgrade pnpgen")
        if upgrade and "hash_version" not in manifest:
            upgrade(manifest, path.name)
        items: _Items = {
            (str(entry["component"]), str(entry["item"])): _texts(entry["fields"])
            for entry in manifest.get("items", ())
        }
        printed = [*_kept(manifest, items), *_on_pages(manifest, items)]
        game, language, version, variant, *rules = (
            str(manifest.get(key, ""))
            for key in ("game", "language", "version", "variant", "rules", "rules_look")
        )
        part = variant, *manifest.get("where", ())
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        raise Problem("bad-manifest", "this is not a manifest of pnpgen's", place, hint) from None
    return Earlier(game, language, part, printed, RulesRecord(*rules), version)


def printed_on(
    pages: Sequence[Page], sides: str, fields_of: Callable[[Item], Fields]
) -> list[Printed]:
    """As their manifest would tell."""
    written = [_page(page, sides == "fronts") for page in pages]
    return list(_on_pages({"pages": written}, _items_on(pages, fields_of)))


def _text_of(path: Path) -> str | bytes:
    if not path.parent.is_file():
        real = path.resolve()
        return Folder(real.parent).read_text(real.name)
    import zipfile

    try:
        with zipfile.ZipFile(path.parent) as archive, archive.open(path.name) as file:
            return file.read(limits.FILE_BYTES)
    except (OSError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise ValueError from error


def _texts(mapping: Any) -> dict[str, str]:
    return {name: str(value) for name, value in mapping.items()}


def _kept(manifest: Any, items: _Items) -> Iterator[Printed]:
    for old in manifest.get("kept", ()):
        key, left_out = (str(old["component"]), str(old["item"])), bool(old.get("back_left_out"))
        fields = old.get("fields", items.get(key))
        yield Printed(
            *key, _texts(old["hashes"]), left_out, None if fields is None else _texts(fields)
        )


def _on_pages(manifest: Any, items: _Items) -> Iterator[Printed]:
    copies = defaultdict(list)
    for face in (face for page in manifest["pages"] for face in page["faces"]):
        copies[str(face["component"]), str(face["item"]), int(face["copy"])].append(face)
    for (component, item, _), faces in copies.items():
        if len({str(face["region"]) for face in faces if "region" in face}) == 1:
            continue  # a test sheet held one part of it
        digests = {str(face["side"]): str(face["hash"]) for face in faces}
        left_out = bool(faces[0].get("back_left_out"))
        yield Printed(component, item, digests, left_out, items.get((component, item)))
