"""Finished cards -> the files of a game that prints the same, and can be changed."""

import posixpath
from collections.abc import Sequence

from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.importers.art.cards import Card, game_yaml

_HEADING = "# Finished cards. `pnpgen build` prints them, and `pnpgen app .` shows your changes.\n"


def files_for(
    cards: Sequence[Card], title: str, folder: Folder, report: Report
) -> dict[str, bytes]:
    """By their paths in the new game's folder."""
    files = {"game.yaml": (_HEADING + game_yaml(cards, title)).encode(errors="replace")}
    for side in (side for card in cards for side in (card.front, card.back) if side):
        name = side.picture.rpartition("#")[0] if side.crop else str(side.picture)
        if name not in files:
            with report.catching():
                path = Text(name, side.picture.place)
                files |= {name: folder.read(path)} if side.crop else files_of(path, folder, report)
    return files


def files_of(path: Text, folder: Folder, report: Report) -> dict[str, bytes]:
    """A picture and those that it links to. What would stop a build is told now."""
    from pnpgen.pictures.picture import flaws_in
    from pnpgen.pictures.store import Pictures
    from pnpgen.text.fonts import Fonts

    with folder.recording() as names:
        report.extend(flaws_in(Pictures(folder, Fonts(folder, "en")).get(path)))
    linked = (Text(posixpath.normpath(name), path.place) for name in sorted(names))
    return {str(name): folder.read(name) for name in (path, *filter(folder.has, linked))}
