"""`${item.copy}`, followed to all that is made of a design."""

import csv
import json
import re
from pathlib import Path

import pytest

import pnpgen
from pnpgen.options import SIDES, OptionError
from support import Pdf, build, build_deck, card_game, codes, only, run

BOX = [8, 8, 45, 20]
FRONT, BACK = ([{"text": side + "${item.copy}x", "box": BOX}] for side in "FB")


def tickets(count=10, front=FRONT, back=BACK, **keys):
    return card_game(front, [{"id": "ticket", "count": count}], back, **keys)


def fronts(built):
    return [int(number) for number in re.findall(r"F(\d+)x", built.sheets.text())]


def words_on(face, pdf, page):
    (x, y, width, height), letters = face["box"], pdf.letters(page)
    return "".join(
        one["text"] for one in letters if x < one["x0"] < x + width and y < one["top"] < y + height
    )


@pytest.mark.parametrize("sides", SIDES)
def test_each_back_lies_behind_its_own_front(sides):
    built = build_deck(tickets(11, keep_back=True), sides=sides)
    is_manual = sides == "manual"  # which has a file for each side
    for side in ("front", "back"):
        pdf = built.pdf(f"{side}s" if is_manual else "sheets")
        assert sorted(face["copy"] for face in built.faces(side)) == list(range(1, 12))
        for face in built.faces(side):
            page = built.manifest["pages"][face["page"]]["sheet"] - 1 if is_manual else face["page"]
            assert words_on(face, pdf, page) == f"{side[0].upper()}{face['copy']}x"
    backs = {face["copy"]: face for face in built.faces("back")}
    for front in built.faces("front") if sides != "fronts" else ():
        back, pages = backs[front["copy"]], built.manifest["pages"]
        assert pages[front["page"]]["sheet"] == pages[back["page"]]["sheet"]
        (x, y, width, height), (left, top, _, _) = front["box"], back["box"]
        across, down = pages[front["page"]]["size"]
        mirrored = [(across - x - width, y), (x, down - y - height)]
        assert any(
            (left, top) == pytest.approx(place, abs=6 * (sides == "fold") + 0.01)
            for place in mirrored
        )


def test_any_key_may_ask_and_only_those_who_ask_pay():
    front = [
        {"use": "inner", "with": {"n": "${item.copy.padded}${ITEM.Copy.letter}"}, "when": "asks"},
        {
            "text": "last!",
            "box": [8, 40, 40, 10],
            "when": {"id": "a", "item.copy": "$count"},
        },
    ]
    layouts = {"front": front, "inner": [{"text": "$n:${item.number}/$count!", "box": BOX}]}
    items = [{"id": "a", "count": 2, "asks": True}, {"id": "b", "count": 3}]
    game = card_game(front, items, game={"layouts": layouts})
    assert re.findall(r"\S+!", build_deck(game).sheets.text()) == ["01A:1/2!", "02B:1/2!", "last!"]
    pieces = pnpgen.export("png", game, dpi=30).pieces
    assert [(p["item"], p.get("copy"), p["count"]) for p in pieces] == [
        ("a", 1, 1),
        ("a", 2, 1),
        ("b", None, 3),
    ]


def test_an_expression_may_ask():
    front = [{"text": "F${= item.copy % 2}x", "box": BOX}]
    assert fronts(build_deck(tickets(3, front, None))) == [1, 0, 1]


def test_a_keyword_may_ask():
    keywords = {"keywords": {"Serial": "F${item.copy}x"}}
    game = tickets(3, [{"text": "Serial", "box": BOX}], None, game=keywords)
    assert fronts(build_deck(game)) == [1, 2, 3]


def test_a_back_pictures_the_front_of_its_own_copy():
    assert sorted(fronts(build_deck(tickets(2, back=[{"piece": "deck/ticket"}])))) == [1, 1, 2, 2]


@pytest.mark.parametrize(
    ("choices", "numbers"),
    [
        (["ticket:2"], [1, 2]),
        (["ticket:6"], [1, 1, 2, 2, 3, 4]),
        (["ticket#3"], [3]),
        (["ticket#3:2", "ticket#4"], [3, 3, 4]),
    ],
)
def test_only_some_copies(choices, numbers):
    built = build(tickets(4), only=[f"deck/{choice}" for choice in choices])
    assert fronts(built) == numbers
    assert len({face["copy"] for face in built.faces()}) == len(numbers)


@pytest.mark.parametrize("number", [0, 11])
def test_a_copy_that_there_is_not(number):
    with pytest.raises(OptionError, match="its count is 10"):
        pnpgen.build(tickets(), only=f"deck/ticket#{number}")


def test_a_reprint_has_just_the_new_numbers():
    first = build(tickets(10), out="first").path("manifest")
    more = build(tickets(12), changed_since=first)
    assert fronts(more) == [11, 12]
    one = build(tickets(12), changed_since=first, only="deck/ticket#12", out="one")
    assert (fronts(one), len(one.manifest["kept"])) == ([12], 10)
    fewer = build(tickets(9), changed_since=more.path("manifest"), out="fewer")
    assert not fewer.result.printouts[0].sheets
    assert fewer.result.printouts[0].take_out == {"deck/ticket": 3}


def test_exports_have_each_copy_once():
    game = tickets(3)

    def exported(kind, **options):
        return [file.path for file in pnpgen.export(kind, game, **options).files]

    pictures = exported("png", dpi=60)
    assert len({path.read_bytes() for path in pictures}) == 6
    assert [path.name for path in exported("png", dpi=60, only="deck/ticket#2")] == [
        "deck_ticket-2_front.png",
        "deck_ticket-2_back.png",
    ]
    assert Pdf(exported("pdf")[0]).text() == "F1x B1x F2x B2x F3x B3x"
    table = next(path for path in exported("pod") if path.suffix == ".csv")
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [(row["quantity"], row["back"]) for row in rows] == [
        ("1", f"deck_ticket-{n}_back.png") for n in "123"
    ]
    assert [p["cell"] for p in pnpgen.export("sheet", game, dpi=30).pieces] == [0, 1, 2]
    saved = json.loads(
        next(path for path in exported("tts") if path.suffix == ".json").read_bytes()
    )
    assert saved["ObjectStates"][0]["DeckIDs"] == [100, 101, 102]


def test_numbered_tokens_share_a_bag():
    game = tickets(
        21,
        [{"text": "${item.copy}", "align": "center", "valign": "middle"}],
        None,
        kind="token",
        size=20,
    )
    saved = next(f.path for f in pnpgen.export("tts", game).files if f.path.suffix == ".json")
    (bag,) = json.loads(saved.read_bytes())["ObjectStates"]
    assert len({one["CustomImage"]["ImageURL"] for one in bag["ContainedObjects"]}) == 21


def test_the_list_of_parts_counts_each_copy_once():
    text = (
        build(card_game(FRONT, [{"id": "a", "count": 3}, {"id": "b", "count": 2}]))
        .pdf("rules")
        .text()
    )
    assert re.findall(r"×(\d+)", text) == ["2", "2", "1"]


def test_a_proof_shows_the_first_copy():
    game = tickets(3, [{"text": "Ticket ${item.copy}", "box": BOX}], None, size="poker")
    run("translate", game, "de", "--proof")
    (proof,) = Path().rglob("*proof*.pdf")
    assert re.findall(r"deck/\S+", Pdf(proof).text()) == ["deck/ticket#1"]


@pytest.mark.parametrize(
    ("back", "found"), [(BACK, ["check-failed"]), ([{"text": "B", "box": BOX}], [])]
)
def test_numbered_backs_are_not_the_same(back, found):
    checks = [{"of": "deck", "same": "back"}, {"of": "deck", "count": 3}]
    assert codes(pnpgen.check(tickets(3, back=back, game={"checks": checks}))) == found


def test_an_even_size_is_that_of_the_longest_number():
    text = {"text": "${item.copy}", "box": [8, 8, 12, 30], "size": 40, "min_size": 15, "even": True}
    built = build(tickets(10, [text], None), only="deck/ticket#1")
    assert 15 < max(built.sheets.type_sizes()) < 35


def test_a_variant_numbers_its_own_count():
    items = [{"id": "ticket", "count": 2, "large": 4}]
    game = card_game(FRONT, items, game={"variants": {"big": {"deck": {"count": "large"}}}})
    assert fronts(build_deck(game, variant="big")) == [1, 2, 3, 4]


def test_a_fault_is_told_once():
    text = {"text": "Number ${item.copy} is far too long for this", "box": [8, 8, 12, 5]}
    assert "deck/ticket" in only(pnpgen.check(tickets(12, [text])), "text-overflow").message
