"""`--only` and `--changed-since`: which pieces are printed."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

import pnpgen
from support import build, card_game, codes, only, run

FRONT = [{"text": "$name", "box": [5, 5, 53, 10]}]
BACK = [{"shape": "rect", "fill": "navy"}]
IMP, ELF, ORC = ({"id": n.lower(), "name": n, "count": 3} for n in ("Imp", "Elf", "Orc"))


def printed(built):
    return Counter(face["item"] for face in built.faces("front"))


def reprint(items, back=BACK, **first):
    old = build(card_game(FRONT, [IMP, ELF, ORC], back=BACK), **first).path("manifest")
    return build(card_game(FRONT, items, back=back), changed_since=old)


@pytest.mark.parametrize(
    ("choice", "copies"),
    [("deck", {"imp": 3, "elf": 3}), ("deck/elf", {"elf": 3}), ("deck/elf:1", {"elf": 1})],
)
def test_only_prints_what_it_names_into_a_file_of_its_own(choice, copies):
    game = card_game(FRONT, [IMP, ELF])
    full, part = build(game), build(game, only=choice)
    assert printed(part) == copies
    assert part.path("sheets") != full.path("sheets")


def test_only_suggests_a_name():
    with pytest.raises(pnpgen.OptionError, match="did you mean 'elf'"):
        pnpgen.build(card_game(FRONT, [IMP, ELF]), only="deck/elv")


def test_changes_are_the_edited_the_new_and_the_extra_copies():
    built = reprint([IMP | {"name": "Big imp"}, ELF | {"count": 5}, {"id": "bat", "name": "Bat"}])
    assert printed(built) == {"imp": 3, "elf": 2, "bat": 1}
    assert built.result.printouts[0].take_out == {"deck/imp": 3, "deck/orc": 3}
    assert "Orc" not in built.sheets.text() and built.sheets.text().count("Elf") == 2


@pytest.mark.parametrize("first", [{}, {"paper": "letter", "bleed": 3}, {"sides": "fronts"}])
def test_order_ids_unprinted_fields_and_paper_change_nothing(first):
    built = reprint([ORC, ELF | {"id": "fairy"}, IMP | {"remark": "strong"}], **first)
    assert not built.result.files
    assert "nothing has changed" in only(built.result, "no-changes").message


@pytest.mark.parametrize(
    ("name", "table", "errors"),
    [
        ("b.csv", "Name,Text\nKing,c\nQueen,d", ["other-game"]),
        ("b.csv", "Question\nWho?\nWhy?", ["other-game"]),
        ("b.csv", "Name,Text\nImp,c\nQueen,d\nKing,e\nJack,f", ["other-game"]),
        ("b.csv", "Name,Text\nImp,a\nQueen,d\nKing,e", []),
        ("b.csv", "Name,Text\nImp,c\nElf,d\nOrc,e", []),
        ("a.csv", "Name,Text\nKing,c\nQueen,d", []),
    ],
)
def test_only_another_games_manifest_is_refused(name, table, errors):
    Path("a.csv").write_text("Name,Text\nImp,a\nElf,b\nOrc,b")
    old = build("a.csv").path("manifest")
    Path(name).write_text(table)
    result = pnpgen.build(name, changed_since=old)
    assert (codes(result), bool(result.files)) == (errors, not errors)


def test_a_new_back_changes_every_card():
    assert printed(reprint([IMP, ELF, ORC], back=[{"shape": "rect", "fill": "red"}])).total() == 9


def test_a_lower_count_only_takes_cards_out():
    built = reprint([IMP | {"count": 1}, ELF, ORC])
    assert [file.role for file in built.result.files] == ["changes", "manifest"]
    assert built.result.printouts[0].take_out == {"deck/imp": 2}


def test_the_manifest_of_a_reprint_accounts_for_the_whole_box():
    manifest = shutil.copy(reprint([IMP, ELF, ORC | {"name": "Ogre"}]).path("manifest"), "box.json")
    assert not build("game", changed_since=manifest).result.files


def test_an_edited_picture_changes_its_cards():
    def game(color):
        svg = f'<svg viewBox="0 0 9 9"><circle r="5" fill="{color}"/></svg>'
        files = {"imp.svg": svg, "elf.svg": svg.replace(color, "green")}
        return card_game([{"image": "$id.svg"}], [IMP, ELF], files=files)

    old = build(game("red")).path("manifest")
    assert printed(build(game("blue"), changed_since=old)) == {"imp": 3}


def test_a_rebuild_keeps_the_manifest_that_it_replaces():
    first = build(card_game(FRONT, [IMP])).path("manifest").read_bytes()
    build("game")
    assert len(list(Path("output/game").glob("*.json"))) == 1
    kept = only(build(card_game(FRONT, [ELF])).result, "manifest-kept").place.file
    assert Path(kept).read_bytes() == first


@pytest.mark.parametrize(
    ("text", "code"),
    [("{", "bad-manifest"), ("[1]", "bad-manifest"), (json.dumps({"format": 2}), "newer-format")],
)
def test_a_bad_manifest_is_an_error(text, code):
    Path("old.json").write_text(text)
    result = run("build", card_game(FRONT, [IMP]), "--changed-since", "old.json")
    assert result.exit_code == 1
    assert f"old.json: error[{code}]" in result.stderr


def test_only_limits_the_changes_and_takes_no_good_card_out():
    old = build(card_game(FRONT, [IMP, ELF])).path("manifest")
    game = card_game(FRONT, [IMP | {"count": 5}, ELF | {"count": 4}])
    built = build(game, changed_since=old, only="deck/imp:1")
    assert (printed(built), built.result.printouts[0].take_out) == ({"imp": 1}, {})


def test_reordering_a_bare_table_changes_nothing():
    rows = ["Imp,Beast", "Orc,Demon", "Bat,Beast", "Elf,Fairy"]
    Path("d.csv").write_text("\n".join(["Name,Type", *rows]))
    old = build("d.csv").path("manifest")
    Path("d.csv").write_text("\n".join(["Name,Type", *reversed(rows)]))
    assert not build("d.csv", changed_since=old).result.files


@pytest.mark.parametrize("sides", ["fronts", "duplex", "fold"])
@pytest.mark.parametrize("matters", [{"keep_back": True}, {"kind": "token", "size": [60, 60]}])
@pytest.mark.parametrize("had", [None, BACK], ids=["new", "left out"])
def test_a_back_that_matters_now_is_printed_after_a_print_of_fronts(had, matters, sides):
    front = [{"text": "$name", "box": [20, 20, 20, 10]}]
    first = card_game(front, [IMP], back=had, **matters | {"keep_back": False})
    old = build(first, sides="fronts").path("manifest")
    built = build(card_game(front, [IMP], back=BACK, **matters), sides=sides, changed_since=old)
    assert len(built.faces("back")) == 3
    assert not build("game", sides=sides, changed_since=built.path("manifest")).result.files


@pytest.mark.parametrize("first", ["fronts", "duplex"])
def test_a_card_that_gains_a_back_is_printed_where_backs_are(first):
    old = build(card_game(FRONT, [IMP]), sides=first).path("manifest")
    game = card_game(FRONT, [IMP], back=BACK)
    assert len(build(game, changed_since=old).faces("back")) == 3
    assert not build(game, changed_since=old, sides="fronts").result.printouts[0].sheets


@pytest.mark.parametrize("sides", ["fronts", "duplex"])
def test_a_card_that_loses_its_back_is_replaced(sides):
    old = build(card_game(FRONT, [IMP], back=BACK, keep_back=True), sides=sides).path("manifest")
    built = build(card_game(FRONT, [IMP]), sides=sides, changed_since=old)
    assert (printed(built), built.result.printouts[0].take_out) == ({"imp": 3}, {"deck/imp": 3})


def test_backs_that_were_left_out_stay_out_through_reprints_and_that_is_said():
    second = reprint([IMP | {"name": "Big imp"}, ELF, ORC], sides="fronts")
    assert (printed(second), second.manifest["kept_fronts"]) == ({"imp": 3}, True)
    result = build("game", changed_since=shutil.copy(second.path("manifest"), "box.json")).result
    assert "left the backs out" in only(result, "no-changes").hint


def test_a_board_of_which_a_test_sheet_held_a_part_is_printed():
    game = card_game(BACK, kind="board", size=[300, 250])
    old = build(game, test_sheet=True).path("manifest")
    assert build(game, changed_since=old).result.printouts[0].sheets == 2
