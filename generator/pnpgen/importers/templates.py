"""A template without its sample, for the cards of a reading."""

import re
from pathlib import Path

from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.values import Map, place_of
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.locations import CARD_TEMPLATES, TEMPLATE_GAMES

AUTOMATIC = "automatic"  # for a table, unless another is named
FINISHED = "finished"  # for pictures and pages, which need only be placed
_LOOK = "# The look of the cards"  # what stands above this line is the sample's
_ART = "template-art"  # the folder of a template's pictures, named apart from the user's own


def require_of_cards(name: str) -> None:
    if name not in CARD_TEMPLATES:
        hint = f"the templates of cards are {', '.join(CARD_TEMPLATES)}"
        raise Problem("bad-value", f"a table does not fit '{name}'", place_of(name), hint)


def template_text(name: str) -> str:
    """The part of a game.yaml that gives cards their look: no title, reading or components."""
    if name != FINISHED:
        require_of_cards(name)
    # A sample whose layouts are made for its own fields has a look for tables apart from it.
    paths = TEMPLATE_GAMES / "for-tables" / f"{name}.yaml", TEMPLATE_GAMES / name / "game.yaml"
    text = next(path for path in paths if path.is_file()).read_text("utf-8")
    return text[max(text.find(_LOOK), 0) :]


def template_files(name: str) -> dict[str, bytes]:
    """The pictures that this text needs, by their names in a game."""
    files = sorted(set(re.findall(rf"{_ART}/([\w.-]+)", template_text(name))))
    return {f"{_ART}/{file}": (_art_of(name) / file).read_bytes() for file in files}


def template_values(name: str, folder: Folder, report: Report) -> Map:
    """For a source that has no game.yaml. The folder is lent the template's files."""
    if _ART in (text := template_text(name)):
        text = text.replace(_ART, folder.admit(_art_of(name), _ART))
    values = read_yaml(text, "", report)
    assert isinstance(values, Map)
    return values


def _art_of(name: str) -> Path:
    """A look for tables may take its pictures from its sample's."""
    own = TEMPLATE_GAMES / name / _ART
    return own if own.is_dir() else own.with_name("art")
