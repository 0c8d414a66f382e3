"""The manifest says what is where on each page. A later build reads it to print only changes."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from pnpgen.content.model import Game
from pnpgen.diagnostics import Place, Problem
from pnpgen.files.folder import Folder
from pnpgen.graphics.geometry import Box
from pnpgen.impose.pages import Page, Shown
from pnpgen.layout.faces import digest

FORMAT = 1


class Printed(NamedTuple):
    """One copy of a piece, as it lies in someone's box."""

    component: str
    item: str
    looks: Mapping[str, str]  # the hash of each side that was printed


class RulesRecord(NamedTuple):
    """The hashes of the rules that lie in someone's box. Older manifests have only the first."""

    source: str
    look: str = ""


class Earlier(NamedTuple):
    """What a manifest accounts for."""

    game: str
    language: str
    printed: list[Printed]
    had_backs: bool
    rules: RulesRecord
    had_bleed: Mapping[str, bool]  # by component, where the manifest shows it


def rules_hash(game: Game) -> str:
    return digest(game.rules or "")


def write_manifest(
    pages: Sequence[Page], about: Mapping[str, object], kept: Iterable[Printed]
) -> bytes:
    """`kept` are the older pieces that a print of changes goes with."""
    head = {"format": FORMAT, **about}
    if entries := [{"component": c, "item": item, "hashes": looks} for c, item, looks in kept]:
        head["kept"] = entries
    # A line for each page keeps the file short and still readable.
    rows = ",\n".join(json.dumps(_page(page), ensure_ascii=False) for page in pages)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "pages": [\n{rows}\n]}}\n'.encode()


def _page(page: Page) -> dict[str, object]:
    faces = list(map(_face, page.shown))
    return {"sheet": page.sheet, "side": page.side, "size": page.face.size, "faces": faces}


def _face(shown: Shown) -> dict[str, object]:
    (piece, copy, _, _), side, (x, y, width, height), rotate = shown
    entry: dict[str, object] = {
        "component": piece.design.component.id,
        "item": piece.design.item.id,
        "copy": copy,
        "side": side,
        "box": (round(x, 3), round(y, 3), round(width, 3), round(height, 3)),
        "rotate": rotate,
        "hash": piece.design.looks[side],
    }
    if piece.region:
        entry["region"] = [round(length, 3) for length in piece.region]
    return entry


def read_manifest(path: Path) -> Earlier:
    place, hint = Place(str(path)), "name the .manifest.json file that an earlier build wrote"
    real = path.resolve()
    try:
        manifest = json.loads(Folder(real.parent).read_text(real.name))
        if manifest["format"] > FORMAT:
            version = manifest["format"]
            message = f"this manifest is in format {version}, newer than this pnpgen reads"
            raise Problem("newer-format", message, place, "upgrade pnpgen")
        copies: dict[tuple[str, str, int], dict[str, str]] = {}
        for face in (face for page in manifest["pages"] for face in page["faces"]):
            key = str(face["component"]), str(face["item"]), int(face["copy"])
            copies.setdefault(key, {})[str(face["side"])] = str(face["hash"])
        had_bleed = _bleeds(manifest["pages"], path.name)
        kept = []
        for old in manifest.get("kept", ()):
            looks = {side: str(look) for side, look in old["hashes"].items()}
            kept.append(Printed(str(old["component"]), str(old["item"]), looks))
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
        raise Problem("bad-manifest", "this is not a manifest of pnpgen's", place, hint) from None
    printed = [Printed(component, item, looks) for (component, item, _), looks in copies.items()]
    game, language, *rules = (
        str(manifest.get(key, "")) for key in ("game", "language", "rules", "rules_look")
    )
    had_backs = manifest.get("sides") != "fronts" and not manifest.get("kept_fronts")
    return Earlier(game, language, kept + printed, had_backs, RulesRecord(*rules), had_bleed)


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
