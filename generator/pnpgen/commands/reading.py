"""A path -> a game that is ready to be laid out."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pnpgen.content.model import Game
from pnpgen.diagnostics import ContentError, Diagnostic, errors_in
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.importers.choices import Choices, ReadingFlags, parse_reading
from pnpgen.importers.load import read_files
from pnpgen.progress import Progress, silently

Ask = Callable[[str, Diagnostic], Sequence[str]]  # a source and its doubt -> a choice's flags
_Made = TypeVar("_Made")


def settling(source: str, work: Callable[[Choices], _Made], reading: ReadingFlags) -> _Made:
    """If there is someone to `ask`, the work is done anew with the flags of each answer."""
    ask: Ask | None = reading.get("ask")
    choices = parse_reading({name: value for name, value in reading.items() if name != "ask"})
    asked = []
    while True:
        try:
            return work(choices)
        except ContentError as error:
            doubt = next((found for found in errors_in(error.diagnostics) if found.choices), None)
            if not (ask and doubt) or doubt in asked:
                raise
        asked.append(doubt)
        choices = choices.adding(ask(source, doubt))


def read_game(
    game: str | Path,
    *,
    folder: Folder | None = None,
    progress: Progress = silently,
    memo: Memo = NO_MEMO,
    **reading: Any,
) -> Game:
    """Like `read_files`, with the outlines that only a drawing can give."""
    found = settling(
        str(game), lambda choices: read_files(game, choices, folder, progress, memo), reading
    )
    if any(component.drawing for component in found.components.values()):
        from pnpgen.pieces.outlines import with_outlines

        return with_outlines(found)
    return found
