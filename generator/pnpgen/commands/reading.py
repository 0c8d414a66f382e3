"""A path -> a game that is ready to be laid out."""

from pathlib import Path
from typing import Any

from pnpgen.content.model import Game
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.importers.choices import parse_reading
from pnpgen.importers.load import read_files
from pnpgen.progress import Progress, silently


def read_game(
    game: str | Path,
    *,
    folder: Folder | None = None,
    progress: Progress = silently,
    memo: Memo = NO_MEMO,
    **reading: Any,
) -> Game:
    """Like `read_files`, with the outlines that only a drawing can give."""
    found = read_files(game, parse_reading(reading), folder, progress, memo)
    if any(component.drawing for component in found.components.values()):
        from pnpgen.pieces.outlines import with_outlines

        return with_outlines(found)
    return found
