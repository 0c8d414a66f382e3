"""A template without its sample, for the cards of a reading."""

from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import Map
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.locations import TEMPLATE_GAMES

AUTOMATIC = "automatic"  # for a table, unless another is named
FINISHED = "finished"  # for pictures and pages, which need only be placed


def template_text(name: str) -> str:
    """The part of a game.yaml that gives cards their look: no title, reading or components."""
    return (TEMPLATE_GAMES / name / "game.yaml").read_text("utf-8")


def template_files(name: str) -> dict[str, bytes]:
    """The pictures and fonts that this text needs, by their names in a game."""
    return {}


def template_values(name: str, folder: Folder, report: Report) -> Map:
    """For a source that has no game.yaml. The folder is lent the template's files."""
    values = read_yaml(template_text(name), "", report)
    assert isinstance(values, Map)
    return values
