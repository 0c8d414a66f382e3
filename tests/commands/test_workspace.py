"""Work is done once, and again only where an edit calls for it."""

import gc
from collections import Counter

import pytest

import pnpgen
from pnpgen.commands.jobs import Job
from pnpgen.commands.reading import read_game
from pnpgen.commands.workspace import Workspace
from pnpgen.diagnostics import Report
from pnpgen.files.folder import Folder
from pnpgen.files.memo import Memo
from pnpgen.layout.compositor import Compositor
from pnpgen.options import PrintOptions
from pnpgen.text.typesetter import Typesetter
from support import build, card_game, codes, write_game
from watching import catch_up, watched

GAME = """
format: 1
title: Test
components:
  deck: {kind: card, front: front, items: cards.csv}
layouts:
  front:
    - {text: $name, box: [5, 5, 50, 10]}
    - {image: $art, box: [5, 20, 50, 50]}
"""
CARDS = "id,name,art\nimp,Imp,red.svg\nelf,Elf,blue.svg\norc,Orc,red.svg\n"
HUNGARIAN = (
    'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "Imp"\nmsgstr "{}"\n'
)


def disc(color):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        f'<circle cx="4" cy="4" r="4" fill="{color}"/></svg>'
    )


@pytest.fixture
def game():
    files = {"cards.csv": CARDS, "red.svg": disc("red"), "blue.svg": disc("blue")}
    return write_game(GAME, files | {"locales/hu.po": HUNGARIAN.format("Manó")})


@pytest.fixture
def typeset(monkeypatch):
    """The texts that have been set."""
    texts, set_text = [], Typesetter.set

    def watched(self, text, *others):
        texts.append(text)
        return set_text(self, text, *others)

    monkeypatch.setattr(Typesetter, "set", watched)
    return texts


def fronts(workspace, language="en"):
    job = Job(workspace, language, PrintOptions(), Report())
    return {design.item.id: design.front for design in job.designs}


@pytest.mark.parametrize(
    ("language", "name", "text", "touched", "set_anew"),
    [
        ("en", "cards.csv", CARDS.replace("Elf", "Fay"), {"elf"}, ["Fay"]),
        ("en", "red.svg", disc("green"), {"imp", "orc"}, []),
        ("en", "game.yaml", f"# every line moves down\n{GAME}", set(), []),
        ("en", "game.yaml", GAME.replace("50, 50", "50, 40"), {"imp", "elf", "orc"}, []),
        ("hu", "locales/hu.po", HUNGARIAN.format("Kobold"), {"imp"}, ["Kobold"]),
    ],
)
def test_an_edit_lays_out_only_what_it_touches(
    game, typeset, language, name, text, touched, set_anew
):
    workspace = watched(game)
    before = fronts(workspace, language)
    (game / name).write_text(text, "utf-8")
    typeset.clear()
    catch_up(workspace)
    after = fronts(workspace, language)
    assert {item for item in after if after[item] is not before[item]} == touched
    assert typeset == set_anew
    fresh = fronts(Workspace(read_game(game)), language)
    assert [face.digest for face in after.values()] == [face.digest for face in fresh.values()]


def test_with_no_edit_nothing_is_read(game):
    (game / "locales/notes.txt").write_text("no part of the game")
    workspace = watched(game)
    fronts(workspace)
    (game / "locales/notes.txt").write_text("still no part of the game")
    assert not workspace.game.folder.take_changes()


def test_equal_elements_are_reported_each_at_its_own_place():
    tight = "  - {text: Antidisestablishmentarianism again and again, box: [5, 5, 9, 4]}\n"
    head = "format: 1\ntitle: T\ncomponents: {deck: {kind: card, front: a, items: [{id: one}]}}\n"
    result = pnpgen.check(write_game(f"{head}layouts:\n a:\n{tight}{tight}"))
    assert codes(result) == ["text-overflow"] * 2
    assert [found.place.line for found in result.diagnostics] == [6, 7]


def test_only_lays_out_what_it_prints(game, monkeypatch):
    laid_out, side = [], Compositor.side

    def watched(self, component, item, panel):
        laid_out.append(item.id)
        return side(self, component, item, panel)

    monkeypatch.setattr(Compositor, "side", watched)
    build(game, only=["deck/elf"])
    assert laid_out == ["elf"]


def test_an_even_size_still_comes_from_the_whole_deck():
    title = {"text": "$name", "box": [5, 5, 40, 8], "size": 18, "min_size": 6, "even": True}
    items = [{"id": "imp", "name": "Imp"}, {"id": "long", "name": "Archduchess of Elsewhere"}]
    game = card_game([title], items)
    whole = build(game).faces()[0]["hash"]
    assert build(game, only=["deck/imp"]).faces()[0]["hash"] == whole
    assert build(card_game([title], items[:1])).faces()[0]["hash"] != whole


@pytest.mark.parametrize("source", ["game", "game/cards.csv"])
def test_each_file_is_read_once(game, monkeypatch, source):
    reads, read = Counter(), Folder.read

    def watched(self, name):
        reads[str(name)] += 1
        return read(self, name)

    monkeypatch.setattr(Folder, "read", watched)
    build(source)
    table = 1 if source == "game" else 2  # to guess its reading, and to make the cards
    assert [reads[name] for name in ("cards.csv", "red.svg", "blue.svg")] == [table, 1, 1]


def test_a_layout_in_an_unchanged_file_is_read_again_only_for_another_dpi():
    text = "format: 1\ndpi: 254\ncomponents: {deck: {front: front}}\nlayouts: {front: front.yaml}\n"
    game = write_game(text, {"front.yaml": "- {shape: rect, box: [0, 0, 100px, 30]}"})
    memo = Memo()

    def element(text):
        (game / "game.yaml").write_text(text)
        return read_game(game, memo=memo).layouts["front"][0]

    first = element(text)
    assert first.attributes.values["box"].width == 10
    assert element(f"title: Another\n{text}") is first
    assert element(text.replace("254", "127")).attributes.values["box"].width == 20


def test_a_table_is_read_again_only_when_it_has_changed(game):
    memo = Memo()

    def imp():
        return read_game(game, memo=memo).components["deck"].items[0]

    first = imp()
    (game / "game.yaml").write_text(GAME.replace("Test", "Another"))
    assert imp().place is first.place
    (game / "cards.csv").write_text(CARDS.replace("Imp", "Fay"))
    assert imp().fields["name"] == "Fay"


def test_a_value_that_has_left_a_tidied_table_leaves_the_table_that_it_links_to():
    deck = {"front": "front", "items": "cards.csv", "tidy": {}}
    keys = {"components": {"deck": deck}, "layouts": {"front": []}, "links": {"type": "types"}}
    game = write_game(keys | {"tables": {"types": [{"id": "spell"}]}})
    memo = Memo()
    for typed in ("tr", "trap"):
        (game / "cards.csv").write_text(f"name,type\nImp,spell\nPit,{typed}\n")
        assert list(read_game(game, memo=memo).tables["types"]) == ["spell", typed]


def test_two_games_in_one_process_share_nothing_that_one_can_spoil(game):
    first, second = watched(game), watched(game)
    digests = [face.digest for face in fronts(watched(game), "hu").values()]
    fronts(first, "hu")
    for item in first.game.components["deck"].items:
        item.fields["name"].place = None
    for translation in first.edition("hu").catalogue.translations.values():
        translation.text.place = None
    first.game.layouts["front"][0].attributes.values.clear()
    (game / "game.yaml").write_text(GAME + "# read again\n")
    catch_up(second)
    assert [face.digest for face in fronts(second, "hu").values()] == digests
    assert all(item.fields["name"].place for item in second.game.components["deck"].items)


def test_reading_again_alters_nothing_that_is_kept():
    files = {"parts.yaml": "deck: deck.yaml\n", "deck.yaml": "front: front\nitems: [a.csv]\n"}
    game = write_game("components: parts.yaml\nlayouts: {front: []}\n", files | {"a.csv": CARDS})
    memo = Memo()
    for table, names in ((CARDS, ["imp", "elf", "orc"]), ("id,name\nfay,Fay\n", ["fay"])):
        (game / "a.csv").write_text(table)
        assert [item.id for item in read_game(game, memo=memo).components["deck"].items] == names


def test_the_library_pauses_the_collector_as_the_command_line_does(game):
    during = set()

    def progress(steps, _):
        during.add(gc.isenabled())
        return steps

    pnpgen.check(game, lang="en", progress=progress)
    assert (during, gc.isenabled()) == ({False}, True)
