"""What `pnpgen new --template` writes."""

import pytest

from pnpgen.importers.templates import FINISHED
from pnpgen.locations import TEMPLATE_GAMES, TEMPLATES
from support import ROOT, build, run


def test_every_template_is_offered_and_shown():
    found = {path.parent.name for path in TEMPLATE_GAMES.glob("*/game.yaml")}
    assert found - {FINISHED} == set(TEMPLATES)
    gallery = (ROOT / "docs/gallery.md").read_text("utf-8")
    assert [name for name in TEMPLATES[1:] if f"(pictures/{name}.jpg)" not in gallery] == []


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_builds_without_warnings(name):
    assert run("new", "mine", "--template", name).exit_code == 0
    for ink in ("full", "low"):
        built = build("mine", ink=ink)
        assert len(built.sheets) and built.pdf("rules").text()
