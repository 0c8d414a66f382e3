"""What holds for every bundled game."""

import os
import re
import shutil
from collections import defaultdict
from pathlib import Path

import numpy as np
import polib
import pytest
from PIL import Image

import pnpgen
from pnpgen.commands.workspace import Workspace
from pnpgen.diagnostics import Report
from support import ROOT, build, run_json

MOST_SHEETS = {"under-the-leaves": 14, "musketeers-rivals": 12}
REFERENCES = Path(__file__).parent / "reference"
each_game = pytest.mark.parametrize("game", MOST_SHEETS)


@each_game
@pytest.mark.parametrize(("lang", "paper"), [("hu", "a4"), ("de", "letter")])
def test_it_builds_without_a_warning_on_few_sheets(game, lang, paper):
    built = build(game, lang=lang, paper=paper)
    assert len(built.sheets) <= 2 * MOST_SHEETS[game]
    copies = {(face["component"], face["item"], face["copy"]) for face in built.faces("front")}
    assert len(copies) == pnpgen.count(game).total
    assert min(built.sheets.type_sizes()) > 7.45
    sheets = defaultdict(set)
    for page in built.manifest["pages"]:
        for face in page["faces"]:
            sheets[face["component"]].add(page["sheet"])
    assert all(max(own) - min(own) + 1 == len(own) for own in sheets.values())
    assert sum(map(len, sheets.values())) <= 25
    assert not any(own & sheets["board"] for name, own in sheets.items() if "cards" in name)


FOLD = {"sides": "fold", "paper": "letter-landscape", "bleed": 3, "lang": "hu"}
FRONTS = {"sides": "fronts", "square_tokens": True, "bleed": 0, "ink": "low", "lang": "de"}
MANUAL = {"sides": "manual", "paper": "a4-landscape", "flip": "short"}


@pytest.mark.parametrize(
    ("game", "options"),
    [("under-the-leaves", FOLD), ("under-the-leaves", FRONTS), ("musketeers-rivals", MANUAL)],
)
def test_every_piece_prints_in_every_mode(game, options):
    faces = build(game, **options).faces("front")
    assert len({(f["component"], f["item"], f["copy"]) for f in faces}) == pnpgen.count(game).total


@each_game
def test_its_catalogues_are_up_to_date_and_marked(game):
    """Every language has the same messages, so one update tells what all must hold."""

    def messages(po):
        return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in po}

    copy = shutil.copytree(ROOT / "content" / game, game)
    run_json("translate", copy, "hu")
    updated = polib.pofile(f"{copy}/locales/hu.po")
    assert all(entry.translated() for entry in updated)
    for lang in ("hu", "de"):
        shipped = polib.pofile(str(ROOT / "content" / game / f"locales/{lang}.po"))
        assert messages(shipped) == messages(updated)
        assert all(entry.translated() for entry in shipped)
        assert "model-translated" in shipped.metadata["Last-Translator"]


@each_game
def test_a_changed_count_fails_its_checks(game):
    copy = Path(shutil.copytree(ROOT / "content" / game, game))
    deck = next(iter(pnpgen.load(copy).components.values()))
    path = Path(deck.place.file)
    text = path.read_text("utf-8")
    path.write_text(
        re.sub(r"count: (\d+)", lambda n: f"count: {int(n[1]) + 1}", text, count=1), "utf-8"
    )
    assert not all(verdict.ok for verdict in Workspace(pnpgen.load(copy)).verdicts(Report()))


@each_game
def test_the_cards_look_like_their_reference(game):
    built, kinds = build(game), {c.id: c.kind for c in pnpgen.count(game).components}
    cards = {face["hash"]: face for face in built.faces() if kinds[face["component"]] == "card"}
    sheet = Image.new("RGB", (8 * 63, -(-len(cards) // 8) * 88), "white")
    for index, face in enumerate(cards.values()):
        card = Image.fromarray(built.picture(face, 3).astype(np.uint8))
        sheet.paste(card.resize((63, 88), Image.Resampling.BOX), (index % 8 * 63, index // 8 * 88))
    path = REFERENCES / f"{game}.png"
    if os.environ.get("PNPGEN_ACCEPT"):
        sheet.point(lambda level: level | 7).save(path, optimize=True)
    reference = Image.open(path).convert("RGB")
    assert reference.size == sheet.size
    differs = np.abs(np.asarray(sheet, int) - np.asarray(reference, int)).max(axis=-1) > 40
    assert differs.reshape(-1, 88, 8, 63).mean(axis=(1, 3)).max() < 0.004
