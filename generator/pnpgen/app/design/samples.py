"""The small templates that a new component, a new back and a new game start from."""

from enum import StrEnum
from typing import Any

from pnpgen.diagnostics import Report
from pnpgen.files.values import plain
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.locations import TEMPLATE_GAMES
from pnpgen.translate.sentences import Sentence

SAMPLES = TEMPLATE_GAMES / "components"


class Words(StrEnum):
    """Those of the templates, which a game gets in its own language."""

    CARDS = "Cards"
    FIRST_CARD = "First card"
    TEXT = "What this card does."
    FOREST = "Forest"
    HERO = "Hero"
    NEW = "New"  # an added item's name


def sample(name: str, language: str) -> Any:
    def said(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: said(entry) for key, entry in value.items()}
        if isinstance(value, list):
            return list(map(said, value))
        return Sentence(value).said(language) if value in set(Words) else value

    return said(plain(read_yaml((SAMPLES / name).read_text("utf-8"), "", Report())))
