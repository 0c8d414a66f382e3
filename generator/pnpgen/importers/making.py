"""A reading -> the keys of a game, or the files of one."""

from pathlib import PurePosixPath

from pnpgen.diagnostics import Report
from pnpgen.files.editing import yaml_edits
from pnpgen.files.editing.yaml_spelling import quoted
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.values import Map, Text
from pnpgen.format.reading import Reading, written
from pnpgen.format.schema import FORMAT
from pnpgen.importers import templates
from pnpgen.importers.sources import overlaid, source_for


def with_reading(
    own: Map, reading: Reading, folder: Folder, report: Report, memo: Memo = NO_MEMO
) -> Map:
    """A game's own keys, over those that its reading makes."""
    made = source_for(folder, reading.source).make(reading, folder, report, memo)
    return overlaid(made, own)


def bare_keys(reading: Reading, title: Text, folder: Folder, report: Report, memo: Memo) -> Map:
    """Those of the game that `game_files` would write."""
    own = templates.template_values(reading.template or templates.FINISHED, folder, report)
    return with_reading(Map(own | {"title": title}, title.place), reading, folder, report, memo)


def game_files(reading: Reading, title: str, folder: Folder, report: Report) -> dict[str, bytes]:
    """game.yaml with the reading in it, beside the user's own files as they are."""
    template = reading.template or templates.FINISHED
    head = yaml_edits.YamlFile(f"format: {FORMAT}\ntitle: {quoted(title)}\n".encode())
    head = yaml_edits.set_value(head, ("reading",), written(reading))
    names = source_for(folder, reading.source).files(reading, folder, report)
    own = {PurePosixPath(name).as_posix(): folder.read(name) for name in names}
    text = head.data + b"\n" + templates.template_text(template).encode()
    return {"game.yaml": text} | templates.template_files(template) | own
