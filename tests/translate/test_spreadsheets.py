"""Spreadsheets on their way to a translator and back."""

import csv
import shutil
import tempfile
import zipfile
from collections import defaultdict
from functools import cache
from pathlib import Path

import openpyxl
import pdfplumber
import polib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pnpgen
from pnpgen.commands.translation_progress import review_translation
from pnpgen.commands.workspace import Workspace
from pnpgen.diagnostics import Report
from pnpgen.translate.edition import Edition
from pnpgen.translate.merge import take_spreadsheet
from pnpgen.translate.spreadsheet import to_spreadsheet
from support import ROOT, card_game, run, run_json

POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
PO = "game/locales/hu.po"


@pytest.fixture(params=["a.csv", "a.xlsx"])
def path(request):
    return Path(request.param)


def catalogue():
    po = polib.POFile()
    po.metadata["Plural-Forms"] = POLISH
    po.append(polib.POEntry(msgid="Imp", msgstr="Chochlik"))
    po.append(polib.POEntry(msgid="Draw", msgctxt="verb", msgstr="Rysuj", flags=["fuzzy"]))
    po.append(polib.POEntry(msgid="Draw", msgctxt="tie"))
    po.append(polib.POEntry(msgid="$n point", msgid_plural="$n points", msgstr_plural={0: ""}))
    return po


def texts(po):
    plural = [po[3].msgstr_plural.get(form, "") for form in range(3)]
    return [entry.msgstr for entry in po[:3]] + plural


def read(path):
    if path.suffix == ".csv":
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))
    return [[cell or "" for cell in row] for row in openpyxl.load_workbook(path).active.values]


def write(path, rows):
    if path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def type_in(path, **cells):
    rows = read(path)
    for name, text in cells.items():
        rows[int(name[1:]) - 1][ord(name[0]) - ord("A")] = text
    write(path, rows)


def drop(path, *heads):
    rows = read(path)
    kept = [at for at, head in enumerate(rows[0]) if head not in heads]
    write(path, [[row[at] for at in kept] for row in rows])


def export(path, po=None, **cells):
    po = po or catalogue()
    path.write_bytes(to_spreadsheet(po, path.suffix, {}, "hu", "game"))
    if cells:
        type_in(path, **cells)
    return po


@cache
def edition():
    return Edition(pnpgen.load(ROOT / "docs/low-tide"), "hu")


def take(path, po):
    report = Report()
    imported, _ = take_spreadsheet(path, po, polib.POFile(), report, edition=edition())
    return tuple(imported), [(f.code, f.place.cell) for f in report if f.severity == "warning"]


def test_an_older_export_undoes_nothing(path):
    po = export(path, B4="Remis")
    po[0].msgstr, po[0].tcomment, po[1].flags = "Diablik", "better", []
    assert take(path, po) == ((1, 5, 0), [])
    assert texts(po)[:3] == ["Diablik", "Rysuj", "Remis"]
    assert po[0].tcomment == "better" and not po[1].fuzzy


@pytest.mark.parametrize("dropped", [(), ("exported as", "problem")])
def test_a_second_import_changes_nothing(path, dropped):
    po = export(path, B3="Dobierz")
    drop(path, *dropped)
    assert take(path, po) == ((1, 5, 0), []) and not po[1].fuzzy
    before = str(po)
    assert take(path, po) == ((0, 6, 0), []) and str(po) == before


def test_a_conflict_keeps_both(path):
    po = export(path, B2="Bies")
    po[0].msgstr = "Diablik"
    for _ in range(2):
        assert take(path, po) == ((0, 5, 1), [("import-conflict", "B2")])
        assert (po[0].msgstr, po[0].tcomment) == ("Diablik", "Also proposed: Bies")


def test_a_file_can_be_corrected_but_another_copy_conflicts(path):
    po, other = export(path, B4="Remsi"), path.with_stem("b")
    export(other, B4="Pat")
    take(path, po)
    type_in(path, B4="Remis")
    assert take(path, po) == ((1, 5, 0), [])
    assert take(other, po)[0] == (0, 5, 1) and po[2].msgstr == "Remis"


def test_marks_are_merged(path):
    po = export(path, C2="x", C3="")
    assert take(path, po) == ((2, 4, 0), []) and (po[0].fuzzy, po[1].fuzzy) == (True, False)
    po[0].flags = []
    assert take(path, po)[0] == (0, 6, 0) and not po[0].fuzzy


def test_plural_forms_have_rows_and_merge_one_by_one(path):
    po = export(path, B5="$n punkt", B7="$n punktów")
    assert [(row[0], row[3]) for row in read(path)[4:]] == [
        ("$n point", "1"),
        ("$n points", "2"),
        ("$n points", "5"),
    ]
    po[3].msgstr_plural = {0: "punkt", 1: "$n punkty"}
    assert take(path, po) == ((1, 4, 1), [("import-conflict", "B5")])
    assert texts(po)[3:] == ["punkt", "$n punkty", "$n punktów"]


@pytest.mark.parametrize("dropped", [(), ("context",), ("exported as",), ("number", "notes")])
def test_rows_may_be_sorted_and_columns_dropped(path, dropped):
    po = export(path, B2="Bies", B4="Remis", B7="$n punktów")
    drop(path, *dropped)
    write(path, [row[::-1] for row in sorted(read(path))])
    outcome = take(path, po)
    if "exported as" in dropped:
        assert outcome[0] == (2, 3, 1)
    else:
        assert outcome == ((3, 3, 0), []) and po[0].msgstr == "Bies" and not po[2].fuzzy
    assert texts(po)[1:] == ["Rysuj", "Remis", "", "", "$n punktów"]


def test_a_row_that_cannot_be_told_from_another_is_named(path):
    write(path, [["source", "translation"], ["Draw", "Remis"]])
    assert take(path, catalogue()) == ((0, 1, 0), [("misplaced-text", "B2")])


def test_the_second_of_two_translations_is_a_conflict(path):
    po = export(path, B4="Remis")
    rows = read(path)
    write(path, [*rows, ["Draw", "Pat", *rows[3][2:]]])
    for _ in range(2):
        assert take(path, po)[1] == [("import-conflict", "B8")]
        assert (po[2].msgstr, po[2].tcomment) == ("Remis", "Also proposed: Pat")


@pytest.mark.parametrize("cell", ["A4", "C4", "C2", "E4", "F4", "G4", "I4"])
def test_text_in_the_wrong_cell_is_named(path, cell):
    po = export(path, **{cell: "Remis"})
    assert take(path, po) == ((0, 6, 0), [("misplaced-text", cell)])
    assert str(po) == str(catalogue())


def test_stray_spaces_around_a_translation_are_dropped(path):
    po = catalogue()
    po[0].msgid = "Imp "
    export(path, po, B2=" Bies ", B3=" Dobierz\t", B4="\N{NO-BREAK SPACE}Remis ")
    take(path, po)
    assert texts(po)[:3] == ["Bies ", "Dobierz", "\N{NO-BREAK SPACE}Remis"]


def test_a_file_that_is_imported_again_is_among_the_last_five():
    po, files = catalogue(), [Path(f"{name}.csv") for name in "abcdef"]
    for file in files:
        export(file, po, B4="Remsi")
    for file in (*files[:5], files[0], files[5]):
        take(file, po)
    type_in(files[0], B4="Remis")
    assert take(files[0], po) == ((1, 5, 0), [])


def test_a_renamed_column_is_named(path):
    run_json("translate", game(), "hu", "--export", path)
    type_in(path, B1="magyar")
    assert "cell B1" in run("translate", "game", "hu", "--import", path).stderr


def test_a_glossary_in_front_is_passed_over():
    po = export(path := Path("a.xlsx"), B4="Remis")
    book = openpyxl.load_workbook(path)
    glossary = book.create_sheet("Glossary", 0)
    glossary.append(["source", "translation"])
    glossary.append(["Imp", "see page 2"])
    book.save(path)
    assert take(path, po) == ((1, 5, 0), [])


STEPS = st.tuples(
    st.sampled_from(["export", "type", "type", "edit", "import", "import"]),
    st.integers(0, 2),
    st.sampled_from([0, 1, 2, 5]),
)


@settings(max_examples=50)
@given(st.lists(STEPS, min_size=8, max_size=30))
def test_no_order_of_export_edit_and_import_loses_a_translation(steps):
    """A text may go only when somebody who had it before their eyes writes over it."""
    with tempfile.TemporaryDirectory() as folder:
        po, files = catalogue(), [Path(folder, f"{name}.csv") for name in "abc"]
        for file in files:
            export(file, po)
        owed = set(texts(po))  # the texts that the catalogue must hold, if only as comments
        typed_over = defaultdict(dict)  # by file and row: what its cell held before
        offered = defaultdict(set)  # by row: what imports have brought so far
        for count, (step, number, row) in enumerate(steps):
            file, text, before = files[number], f"<{count}>", texts(po)
            if step == "export":
                files[number] = file.with_stem(str(count))
                export(files[number], po)
            elif step == "type":
                typed_over[file].setdefault(row, set()).add(read(file)[row + 1][1])
                type_in(file, **{f"B{row + 2}": text})
            elif step == "edit":
                owed = owed - {before[row]} | {text}
                if row < 3:
                    po[row].msgstr = text
                else:
                    po[3].msgstr_plural[row - 3] = text
            else:
                take(file, po)
                cells, typed = [cells[1] for cells in read(file)[1:]], typed_over[file]
                for at, (old, new) in enumerate(zip(before, texts(po), strict=True)):
                    assert new == old or (at in typed and old in {"", *typed[at]})
                    if new != old:
                        owed = owed - {old} | {new}
                    elif at in typed and cells[at] not in offered[at]:
                        owed.add(cells[at])
                    offered[at].add(cells[at])
                once = str(po)
                assert take(file, po)[0][0] == 0 and str(po) == once
            po = polib.pofile(str(po))
            kept = str(po)
            assert all(text in kept for text in owed)


def game(name="Imp", text="Deal 2 <fire> †"):
    front = [{"text": "$name", "box": [5, 5, 53, 8]}, {"text": "$text", "box": [5, 20, 53, 15]}]
    files = {"fire.svg": '<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'}
    item = {"id": "a", "name": name, "text": text}
    return card_game(front, [item], files=files, game={"icons": {"fire": "fire.svg"}})


def test_problems_show_on_their_rows(path):
    run_json("translate", game(), "hu", "--export", path)
    type_in(path, B2="hosszú " * 30, B3="Sebezz 2 †", B4="Próba")
    answer = run_json("translate", "game", "hu", "--import", path)
    assert answer["imported"] == {"changed": 3, "unchanged": 0, "conflicts": 0}
    assert {(found["code"], found["file"], found["cell"]) for found in answer["diagnostics"]} == {
        ("text-overflow", str(path), "B2"),
        ("translation-markup", str(path), "B3"),
    }
    assert (answer["progress"][0]["translated"], answer["progress"][0]["fuzzy"]) == (0, 2)
    run_json("translate", "game", "hu", "--export", path)
    problems = [row[3] for row in read(path)]
    assert "does not fit" in problems[1] and "loses <fire>" in problems[2] and not problems[3]


@pytest.mark.parametrize(
    ("source", "text", "is_lost"),
    [
        ("Duel †", "Párbaj", True),
        ("Rank ★★", "Rang ★", True),
        ("Get -1 life", "Kapsz 1 életet", True),
        ("Free*", "Ingyen", True),
        ("Get -1 life", "Kapsz \N{MINUS SIGN}1 életet", False),
        ("Cut & fold, *now*: 2-3 “cards”!", "Vágj 2 vagy 3 lapot", False),
    ],
)
def test_a_lost_sign_is_a_warning(source, text, is_lost):
    write(path := Path("a.csv"), [["source", "translation"], [source, text]])
    found = run_json("translate", game(source), "hu", "--import", path)["diagnostics"]
    assert [entry["code"] for entry in found] == ["translation-sign"] * is_lost


def test_an_export_does_not_replace_a_correction(path):
    run_json("translate", game(), "hu", "--export", path)
    type_in(path, B2="Manó")
    run_json("translate", "game", "hu", "--import", path, "--export", path)
    type_in(path, B2="Kobold")
    assert "error[exists]" in run("translate", "game", "hu", "--export", path).stderr


def test_an_export_does_not_replace_a_translation_that_became_a_formula():
    run_json("translate", game(), "hu", "--export", path := Path("a.xlsx"))
    type_in(path, B2="=+1 arany")
    refusal = run("translate", "game", "hu", "--export", path).stderr
    assert "error[exists]" in refusal and "cell B2" in refusal


@pytest.mark.parametrize(("allow", "codes"), [([], ["stale-row"]), (["stale-row"], [])])
def test_a_game_may_allow_the_warnings_of_an_import(allow, codes):
    card_game([{"text": "Imp", "box": [5, 5, 53, 8]}], game={"allow": allow})
    write(path := Path("a.csv"), [["source", "translation"], ["Gone", "Nincs"]])
    found = run_json("translate", "game", "hu", "--import", path)["diagnostics"]
    assert [entry["code"] for entry in found] == codes


def test_a_workbook_holds_no_date():
    (path := Path("a.xlsx")).write_bytes(to_spreadsheet(catalogue(), ".xlsx", {}, "hu", "game"))
    with zipfile.ZipFile(path) as archive:
        assert {part.date_time[0] for part in archive.infolist()} == {1980}
        assert archive.read("docProps/core.xml").count(b">1980-") == 2


def test_a_template_has_every_message_and_no_translation():
    assert run_json("translate", game(), "--template")["files"][0]["role"] == "template"
    pot = polib.pofile("game/locales/game.pot")
    assert pot.find("Imp") and "pnpgen" in {entry.msgctxt for entry in pot}
    assert not pot.translated_entries() and not Path(PO).exists()
    assert run("translate", "game").exit_code == 2
    assert run("translate", "game", "hu", "--template").exit_code == 2


def test_a_spreadsheet_of_the_release_still_imports(path):
    """The files in release/ were exported by version 1.0."""
    shutil.copytree(ROOT / "tests/format-1/low-tide", "game")
    shutil.copy(Path(__file__).parent / f"release/low-tide-hu{path.suffix}", path)
    stored = {entry.msgid: entry.msgstr for entry in polib.pofile(PO)}
    Path(PO).unlink()
    answer = run_json("translate", "game", "hu", "--import", path)
    assert not answer["diagnostics"] and answer["imported"]["changed"] == len(read(path)) - 1
    po = polib.pofile(PO)
    assert all(entry.translated() and entry.msgstr == stored[entry.msgid] for entry in po)

    po.find("Crab").msgstr = "Rák"
    assert take(path, po)[1] == [] and po.find("Crab").msgstr == "Rák"
    assert take(path.rename(path.with_stem("b")), po)[1] == [("import-conflict", "B2")]


def test_a_review_gives_each_message_its_state_and_writes_nothing():
    def review():
        return review_translation(Workspace(pnpgen.load("game")), "hu")

    game()
    assert {one.state for one in review().messages} == {"missing"} and not Path(PO).exists()
    Path(PO).parent.mkdir(exist_ok=True)
    po = polib.POFile()
    for source, text in [("Imp", "hosszú " * 30), ("Deal 2 <fire> †", "Sebezz 2 <fire>")]:
        po.append(polib.POEntry(msgid=source, msgstr=text))
    po.save(PO)
    found = review()
    assert [(one.state, [p.code for p in one.problems]) for one in found.messages] == [
        ("fuzzy", ["text-overflow"]),
        ("translated", ["translation-sign"]),
        ("missing", []),
    ]
    assert found.progress[-1] == ("all", 3, 1, 1, 1) and not found.blocked


def test_an_overflow_on_many_cards_is_told_once_and_the_proof_names_its_cell():
    front = [{"text": "Imp", "box": [5, 5, 53, 8]}, {"text": "$id", "box": [5, 20, 53, 8]}]
    card_game(front, [{"id": str(n)} for n in range(1, 4)])
    write(path := Path("a.csv"), [["source", "translation"], ["Imp", "hosszú " * 30]])
    answer = run_json("translate", "game", "hu", "--import", path, "--proof")
    (found,) = answer["diagnostics"]
    assert found["message"].startswith("cell B2: ") and found["message"].endswith("on 2 more)")
    with pdfplumber.open(answer["files"][-1]["path"]) as proof:
        assert proof.pages[0].extract_text().count("Cell B2:") == 3


def test_a_part_that_cannot_be_built_is_not_done():
    card_game([{"text": "Imp", "box": [5, 5, 53, 8]}, {"image": "gone.svg"}], [{"id": "a"}])
    write(path := Path("a.csv"), [["source", "translation"], ["Imp", "Manó"]])
    shown = run("translate", "game", "hu", "--import", path).stdout
    assert "blocked" in shown and "100%" not in shown


@pytest.mark.parametrize(
    ("text", "codes"), [("**Manó 2", ["translation-markup"]), ("**Manó** 2", [])]
)
def test_bold_that_is_never_closed_is_found(text, codes):
    write(path := Path("a.csv"), [["source", "translation"], ["**Imp** 2", text]])
    found = run_json("translate", game("**Imp** 2"), "hu", "--import", path)["diagnostics"]
    assert [entry["code"] for entry in found] == codes
