import json

import jsonschema
import pytest
import yaml

from support import ROOT, run

GAME_FILES = [
    path
    for folder in ("content", "docs", "generator", "tests", "bench")
    for path in sorted((ROOT / folder).rglob("game.yaml"))
]


def with_sections(value, folder):
    """Each path of a YAML file replaced by what it holds, so that the schema sees it too."""
    if isinstance(value, dict):
        return {str(key): with_sections(entry, folder) for key, entry in value.items()}
    if isinstance(value, str) and value.endswith(".yaml"):
        return with_sections(yaml.safe_load((folder / value).read_bytes()), folder)
    return value


@pytest.mark.parametrize("path", GAME_FILES, ids=lambda path: path.parent.name)
def test_the_schema_accepts_every_game(path):
    validator = jsonschema.Draft202012Validator(json.loads(run("schema").stdout))
    game = yaml.safe_load(path.read_bytes())
    if path.parent.name == "finished":  # a look, for the cards of a reading
        assert not validator.is_valid(game)
        game |= {"reading": {"source": "cards.csv"}}
    validator.validate(game)
    validator.validate(with_sections(game, path.parent))
    assert not validator.is_valid(game | {"layouts": {"x": [{"text": "a", "colour": "red"}]}})
