"""An element is worked out once for equal fields, yet each card keeps what is its own."""

import gc
from types import FunctionType

import pikepdf
import pytest
from pytest import approx

import pnpgen
from pnpgen.layout import flow
from pnpgen.pieces import designs
from pnpgen.resolve.resolver import Resolver
from support import build_deck, card_game, codes, near, run

BOX, NARROW = [5, 5, 50, 10], [5, 20, 6, 5]
LONG = "abcdefghijklmnopqrst"


def deck(front, table, game=None, **component):
    folder = card_game(front, files={"cards.csv": table}, game=game, **component)
    keys = (folder / "game.yaml").read_text("utf-8")
    (folder / "game.yaml").write_text(keys.replace("items:\n    - id: one", "items: cards.csv"))
    return folder


def places(result, code):
    assert set(codes(result)) == {code}
    return [(one.piece, one.place.line, one.place.column) for one in result.diagnostics]


@pytest.mark.parametrize("lang", ["en", "pseudo"])
@pytest.mark.parametrize(
    "element",
    [
        {"text": "$n", "box": NARROW},
        {"use": "badge", "box": NARROW, "with": {"value": "$n"}},
        {"repeat": ["$n"], "box": NARROW, "elements": [{"text": "$each"}]},
    ],
)
def test_a_fault_points_at_each_cards_own_cell(element, lang):
    layouts = {"front": [element], "badge": [{"text": "$value"}]}
    game = deck([], f"id,n\na,{LONG}\nb,1\nc,{LONG}\n", {"layouts": layouts})
    found = places(pnpgen.check(game, lang=lang), "text-overflow")
    assert found == [("deck/a", 2, 3), ("deck/c", 4, 3)]


def test_so_does_one_that_the_first_card_did_not_have():
    front = [{"group": [{"text": "$n"}], "box": [5, 5, "$width", 5]}]
    game = deck(front, f"id,n,width\na,{LONG},50\nb,{LONG},6\n")
    assert places(pnpgen.check(game), "text-overflow") == [("deck/b", 3, 3)]


@pytest.mark.parametrize("lang", ["en", "pseudo"])
def test_it_is_made_once_for_each_value(monkeypatch, lang):
    made, real = [], Resolver._made
    monkeypatch.setattr(Resolver, "_made", lambda *given: made.append(1) or real(*given))
    game = deck([{"text": "Cost $n", "box": BOX}], "id,n\na,1\nb,two\nc,1\nd,two\ne,1\n")
    build_deck(game, lang=lang)
    assert len(made) == 2


def test_cards_are_the_same_in_batches_of_any_size(monkeypatch):
    front = [{"text": "$n", "box": NARROW}, {"text": "${item.copy}", "box": BOX}]
    rows = "".join(f"{n},{LONG if n % 3 else n},{1 + n % 2}\n" for n in range(7))
    game = deck(front, f"id,n,count\n{rows}")
    whole = build_deck(game, ["text-overflow"] * 4, draft=True)
    sheets = whole.path("sheets").read_bytes()
    monkeypatch.setattr(designs, "_BATCH", 2)
    batched = build_deck(game, ["text-overflow"] * 4, draft=True)
    assert batched.path("sheets").read_bytes() == sheets
    assert batched.result.diagnostics == whole.result.diagnostics


@pytest.mark.parametrize("lang", ["en", "pseudo"])
def test_no_card_leaves_a_cycle_behind(lang):
    """A command collects none, so they would only fill the memory."""

    def cycles(count):
        front = [{"flow": [{"text": "<b>$id</b> words"}, {"text": "$id"}], "box": BOX}]
        game = deck(front, "id\n" + "".join(f"{n}\n" for n in range(count)))
        gc.collect()
        gc.disable()
        gc.set_debug(gc.DEBUG_SAVEALL)
        try:
            assert pnpgen.build(game, lang=lang).ok
            gc.collect()
            return sum(isinstance(found, FunctionType) for found in gc.garbage)
        finally:
            gc.set_debug(0)
            gc.garbage.clear()
            gc.enable()

    assert cycles(3) + 30 > cycles(90)


def test_a_catalogue_lists_each_cards_cell_and_use():
    front = [{"text": "$kind", "box": BOX}, {"text": "Cost $n", "box": [5, 20, 50, 10]}]
    game = deck(front, "id,kind,n\na,Spell,1\nb,Spell,1\n")
    assert run("translate", game, "de").exit_code == 0
    entries = (game / "locales/de.po").read_text("utf-8").split("\n\n")
    kind, cost = (next(e for e in entries if f'msgid "{m}' in e) for m in ("Spell", "Cost"))
    assert "cards.csv:2 cards.csv:3" in kind
    assert all("a, b" in entry.replace("deck/", "") for entry in (kind, cost))


def test_the_manifest_has_each_cards_printed_fields():
    layouts = {
        "front": [{"use": "badge", "box": BOX, "with": {"value": "$n"}, "when": "shown"}],
        "badge": [{"text": "$value"}],
    }
    game = deck([], "id,n,value,shown\na,12,12,yes\nb,12,12,yes\n", {"layouts": layouts})
    assert [item["fields"] for item in build_deck(game).manifest["items"]] == [{"n": "12"}] * 2


def test_equal_cells_may_have_different_translations_beside_them():
    languages = {"languages": {"de": {"fields": {"n": "n_de"}}}}
    game = deck([{"text": "$n", "box": BOX}], "id,n,n_de\na,77,\nb,77,88\n", languages)
    text = build_deck(
        game, ["translation-number", "untranslated"], lang="de", draft=True
    ).sheets.text()
    assert "77" in text and "88" in text


def test_a_mark_on_many_cards_is_written_once_and_looks_the_same():
    ring = {"shape": "ellipse", "box": [25, 25, 15, 15], "fill": "red"}
    rings = {"group": [ring, ring], "view": [50, 50], "box": [5, 5, 9, 9]}
    front = [rings, {"text": "$id", "box": [5, 20, 50, 10]}]
    pictures, forms = [], []
    for count in (1, 27):
        built = build_deck(deck(front, "id\n" + "".join(f"{n}\n" for n in range(count))))
        pictures.append(built.picture())
        with pikepdf.open(built.path("sheets")) as pdf:
            forms.append(len(pdf.pages[0].Resources.XObject))
    assert forms[1] == forms[0] + 1
    assert near(pictures[0], (255, 0, 0)).sum() == approx(near(pictures[1], (255, 0, 0)).sum(), 0.1)
    assert near(pictures[1], (255, 0, 0)).any()


def test_a_flow_finds_the_size_that_stepping_down_does(monkeypatch):
    texts = [{"text": f"${name}", "size": 12, "min_size": 5} for name in "ab"]
    rows = "".join(f"{n},{'some words ' * n},{'and more ' * (n % 7 + 1)}\n" for n in range(1, 28))
    game = deck([{"flow": texts, "box": [5, 5, 50, 30], "gap": 2}], f"id,a,b\n{rows}")
    guessed = build_deck(game).faces()

    def stepped(steps, wanted, low, high, key):
        return next((at for at, size in enumerate(steps) if key(size)), len(steps) - 1)

    monkeypatch.setattr(flow, "bisect_left", stepped)
    assert build_deck(game).faces() == guessed
