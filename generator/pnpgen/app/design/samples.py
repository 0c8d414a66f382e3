"""The small templates that a new component, a new back and a new game start from."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from pnpgen.diagnostics import Report
from pnpgen.files.values import plain
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.locations import TEMPLATE_GAMES
from pnpgen.translate.sentences import Sentence

SAMPLES = TEMPLATE_GAMES / "components"
SIDES = ("front", "back", "side", "top")  # a component's keys that name layouts


class Words(StrEnum):
    """Those of the templates, which a game gets in its own language."""

    CARDS = "Cards"
    FIRST_CARD = "First card"
    TEXT = "What this card does."
    FOREST = "Forest"
    HERO = "Hero"


def sample(name: str, language: str) -> Any:
    def said(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: said(entry) for key, entry in value.items()}
        if isinstance(value, list):
            return list(map(said, value))
        return Sentence(value).said(language) if value in set(Words) else value

    return said(plain(read_yaml((SAMPLES / name).read_text("utf-8"), "", Report())))


def renamed(value: Any, names: Mapping[str, str], keys: tuple[str, ...]) -> Any:
    """With other names for the layouts that those keys hold, at any depth."""
    if isinstance(value, list):
        return [renamed(entry, names, keys) for entry in value]
    if not isinstance(value, dict):
        return value
    return {
        key: names.get(held, held)
        if key in keys and isinstance(held, str)
        else renamed(held, names, keys)
        for key, held in value.items()
    }
