import shlex
import shutil
import subprocess
from pathlib import Path

import openpyxl
import polib
import pytest

import pnpgen
from pnpgen import locations
from pnpgen.commands.jobs import Job
from support import Pdf, build, card_game, codes, near, only, run, run_json

PO = "game/locales/hu.po"
FRONT = [
    {"text": "$name", "box": [5, 5, 53, 8]},
    {"text": "$effect", "box": [5, 20, 53, 15], "min_size": 8},
    {"text": "Cost: $cost", "box": [5, 70, 53, 8]},
    {"image": "$school.svg", "box": [5, 40, 20, 20]},
]
SPARK = {"id": "spark", "name": "Spark", "effect": "Deal 2 <fire>, then draw a card.", "cost": "1"}
BLAZE = {"id": "blaze", "name": "Blaze", "effect": "Burn every foe.", "cost": "3"}
HUNGARIAN = {
    "Test": "Próba",
    "Spark": "Szikra",
    "Blaze": "Tűzvész",
    SPARK["effect"]: "Sebezz 2 <fire>, majd húzz egy lapot.",
    BLAZE["effect"]: "Égess meg minden ellenfelet.",
    "Cost: $cost": "Ár: $cost",
}
FILES = {
    f"{name}.svg": f'<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="{color}"/></svg>'
    for name, color in (("fire", "red"), ("other", "blue"))
}


def game_of(*items, front=FRONT, files=None, **keys):
    more = {"icons": {"fire": "fire.svg"}} | keys
    return card_game(
        front, items, files=FILES | (files or {}), game=more, defaults={"school": "fire"}
    )


def entries():
    return {entry.msgid: entry for entry in polib.pofile(PO)}


def fill(translations, path=PO):
    po = polib.pofile(path)  # and saved as Poedit would: wrapped, and with a field of its own
    po.metadata["X-Generator"] = "An editor"
    for entry in po:
        entry.msgstr = translations.get(entry.msgid, entry.msgstr)
        entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, entry.msgid_plural)
    po.save()


def translated(changes=None, **keys):
    game = game_of(SPARK, BLAZE, **keys)
    run_json("translate", game, "hu")
    fill(HUNGARIAN | (changes or {}))
    return game


def line_of(words):
    return next(
        n for n, line in enumerate(Path(PO).read_text("utf-8").split("\n"), 1) if words in line
    )


def assert_sound():
    if not shutil.which("msgfmt"):
        pytest.skip("gettext's msgfmt is not installed")
    checked = subprocess.run(["msgfmt", "-c", "-o", "out.mo", PO], capture_output=True, text=True)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_the_catalogue_has_what_is_printed_once_with_notes():
    game = game_of(
        SPARK, BLAZE, SPARK | {"id": "twin"}, files={"rules.md": "# Rules\n\nPlay **one**\ncard."}
    )
    progress = run_json("translate", game, "hu", "--translator", "A model")["progress"]
    assert polib.pofile(PO).metadata["Last-Translator"] == "A model"
    assert set(entries()) == {*HUNGARIAN, "Rules", "Play **one** card."}
    note = entries()[SPARK["effect"]].comment
    assert "deck: spark, twin" in note and "53 x 15 mm" in note and "<fire>" in note
    assert progress[0] == {"part": "deck", "messages": 5, "translated": 0, "fuzzy": 0, "missing": 5}
    assert_sound()


def test_a_context_tells_equal_strings_apart():
    front = [
        {"text": "Draw", "box": [5, y, 50, 9], "context": c} for y, c in ((5, "verb"), (20, "tie"))
    ]
    run_json("translate", game_of({}, front=front), "hu")
    assert [e.msgctxt for e in polib.pofile(PO) if e.msgid == "Draw"] == ["verb", "tie"]


def test_a_translation_prints_with_the_tools_own_words():
    text = build(translated(), lang="hu").sheets.text()
    assert all(words in text for words in ("Tűzvész", "Ár: 3", "Próba · hu"))
    assert "Blaze" not in text and "sheet" not in text


def test_an_update_with_nothing_new_keeps_everything_and_lays_out_once(monkeypatch):
    game = translated({"Blaze": "Tűzvész 2"})
    first = run_json("translate", game, "hu")
    before, jobs, run_job = Path(PO).read_bytes(), [], Job.run
    monkeypatch.setattr(Job, "run", lambda job: jobs.append(job) or run_job(job))
    assert run_json("translate", game, "hu") == first and len(jobs) == 1
    assert first["progress"][-1]["translated"] == 6
    assert [found["code"] for found in first["diagnostics"]] == ["translation-number"]
    assert Path(PO).read_bytes() == before and b"X-Generator" in before


def test_a_name_from_a_terminal_that_is_not_utf_8_is_kept():
    run_json("translate", game_of(SPARK), "hu", "--translator", "Ren\udce9")
    assert polib.pofile(PO).metadata["Last-Translator"] == "René"


def test_the_command_to_print_with_can_be_pasted():
    game = translated().rename("my game")
    said = run("translate", game, "hu").stdout
    command = said[said.index("pnpgen build") :].splitlines()[0]
    assert shlex.split(command) == ["pnpgen", "build", "my game", "--lang", "hu"]


@pytest.mark.parametrize(
    ("effect", "code"),
    [("Deal 3 <fire>, then draw a card.", "source-changed"), ("Win.", "untranslated")],
)
def test_a_changed_source_is_an_error_and_then_fuzzy(effect, code):
    translated()
    game = game_of(SPARK | {"effect": effect}, BLAZE)
    assert codes(pnpgen.build(game, lang="hu")) == [code]
    run_json("translate", game, "hu")
    entry = entries()[effect]
    assert (entry.fuzzy, entry.previous_msgid) == (True, SPARK["effect"])
    assert entry.msgstr == HUNGARIAN[SPARK["effect"]]
    assert only(pnpgen.build(game, lang="hu"), "fuzzy-translation").place.line == line_of("Sebezz")
    assert_sound()


def test_a_second_change_still_names_the_source_that_was_translated():
    translated()
    for effect in ("Burn every other foe.", "Burn every third foe."):
        run_json("translate", game_of(SPARK, BLAZE | {"effect": effect}), "hu")
    assert entries()["Burn every third foe."].previous_msgid == "Burn every foe."


def test_a_removed_entry_is_obsolete_until_it_returns():
    translated()
    run_json("translate", game_of(SPARK), "hu")
    assert entries()["Blaze"].obsolete
    run_json("translate", game_of(SPARK, BLAZE), "hu")
    assert "Tűzvész" in build("game", lang="hu").sheets.text()
    assert_sound()


def test_a_broken_game_leaves_its_catalogue_alone():
    translated()
    before = Path(PO).read_bytes()
    assert run("translate", game_of(SPARK, front=[{"text": "$nmae"}]), "hu").exit_code == 1
    assert Path(PO).read_bytes() == before


@pytest.mark.parametrize(
    ("source", "text", "code"),
    [
        (SPARK["effect"], "XX 2 tűz", "translation-markup"),
        ("Blaze", "XX <fire>", "translation-markup"),
        ("Cost: $cost", "XX $ár", "translation-markup"),
        ("Blaze", "XX " + "hosszú " * 20, "text-overflow"),
        ("Blaze", "XX \U0010fffd", "missing-glyph"),
    ],
)
def test_a_wrong_translation_is_an_error_at_its_line(source, text, code):
    result = pnpgen.build(translated({source: text}), lang="hu")
    assert set(codes(result)) == {code} and not result.files
    is_wrapped = len(text) > 70
    assert result.diagnostics[0].place[:2] == (str(Path(PO)), line_of("XX") - is_wrapped)


def test_a_changed_number_is_a_warning():
    build(translated({SPARK["effect"]: "Sebezz 3 <fire>."}), ["translation-number"], lang="hu")


def test_missing_text_stops_a_build_but_not_a_draft_or_a_check():
    game = translated({"Blaze": ""})
    assert codes(pnpgen.build(game, lang="hu")) == ["untranslated"]
    draft = build(game, ["untranslated"], lang="hu", draft=True)
    assert draft.path("sheets").name == "game-hu-a4-draft.pdf"
    assert "Blaze" in draft.sheets.text() and "untranslated" in draft.sheets.text()
    assert codes(pnpgen.check(game), "warning") == ["unfinished-translation"]
    assert pnpgen.check(game).ok and not pnpgen.check(game, lang="hu").ok


def test_another_language_translates_the_tools_words_in_its_catalogue():
    game = game_of(SPARK)
    run_json("translate", game, "fi")
    po = "game/locales/fi.po"
    fill(
        {e.msgid: e.msgid for e in polib.pofile(po)}
        | {"sheet $number of $total": "arkki $number/$total"},
        po,
    )
    for sides in ("duplex", "fold"):
        assert "arkki 1/1" in build(game, lang="fi", sides=sides).sheets.text()


def test_a_language_may_change_fonts_styles_and_pictures():
    front = [FRONT[0] | {"style": "name"}, *FRONT[1:]]
    hungarian = {
        "font": "Vollkorn",
        "styles": {"name": {"size": 14}},
        "pictures": {"fire.svg": "other.svg"},
    }
    game = translated(front=front, styles={"name": {"size": 9}}, languages={"hu": hungarian})
    built = build(game, lang="hu")
    first = built.sheets.letters()[0]
    assert "Vollkorn" in first["fontname"] and round(first["size"]) == 14
    assert near(built.picture(), (0, 0, 255)).any() and not near(built.picture(), (255, 0, 0)).any()


def test_pseudo_is_longer_and_shows_tight_boxes():
    game = game_of(SPARK | {"name": "A name that only just fits its box"})
    built = build(game, ["text-overflow"], lang="pseudo")
    assert built.result.ok and "Çőő" in built.sheets.text()


@pytest.mark.parametrize(
    "text",
    [
        'msgid "Spark\nmsgstr ""',
        'msgstr "x"\nmsgid "y"\nmsgid "z"',
        'msgid "a"\nmsgstr ""\n\nmsgid "a"\nmsgstr ""',
    ],
)
def test_a_broken_catalogue_is_an_error_and_is_left_alone(text):
    game = game_of(SPARK, files={"locales/hu.po": text})
    assert codes(pnpgen.build(game, lang="hu")) == ["po-syntax"]
    assert run("translate", game, "hu").exit_code == 1
    assert Path(PO).read_text() == text


ODD = [
    "=1+1 gold",
    "'=x marks",
    '-1 life; "so", then',
    "Two\nlines\n",
    " spaced  out ",
    "a_x0041_b",
    "x\u2028y\\n",
]


@pytest.mark.parametrize("name", ["work.xlsx", "work.csv"])
def test_a_spreadsheet_makes_the_round_trip_without_loss(name):
    game = game_of(*({"effect": text} for text in ODD), front=[FRONT[1]])
    run_json("translate", game, "hu")
    po = polib.pofile(PO)
    for entry in po:
        entry.msgstr, entry.tcomment = entry.msgid.replace("o", "ő"), "a remark"
    po[0].flags.append("fuzzy")
    po.save()
    run_json("translate", game, "hu", "--export", name)
    before = [(e.msgid, e.msgstr, e.fuzzy, e.tcomment) for e in polib.pofile(PO)]
    Path(PO).unlink()
    run_json("translate", game, "hu", "--import", name)
    assert [(e.msgid, e.msgstr, e.fuzzy, e.tcomment) for e in polib.pofile(PO)] == before
    assert_sound()


def test_a_formula_stays_text_in_a_spreadsheet():
    game = game_of({"effect": "=SUM(A1)"}, front=[FRONT[1]])
    for name in ("a.xlsx", "a.csv"):
        run_json("translate", game, "hu", "--export", name)
    cell = openpyxl.load_workbook("a.xlsx").active["A2"]
    assert (cell.value, cell.data_type) == ("=SUM(A1)", "s")
    assert '\n"\'=SUM(A1)"' in Path("a.csv").read_text("utf-8")


@pytest.mark.parametrize("updated_since", [False, True])
def test_a_spreadsheet_from_before_an_edit_comes_back_fuzzy(updated_since):
    run_json("translate", game_of(SPARK, BLAZE), "hu", "--export", "a.xlsx")
    book = openpyxl.load_workbook("a.xlsx")
    for source, translation, *_ in book.active.iter_rows(min_row=2):
        translation.value = HUNGARIAN[source.value]
    book.save("a.xlsx")
    game = game_of(SPARK, BLAZE | {"effect": "Burn every third foe."})
    if updated_since:
        run_json("translate", game, "hu")
    whole = run_json("translate", game, "hu", "--import", "a.xlsx")["progress"][-1]
    assert (whole["translated"], whole["fuzzy"]) == (5, 1)


def test_another_spreadsheet_is_refused():
    Path("a.csv").write_text("name,count\nImp,2\n")
    assert "bad-spreadsheet" in run("translate", game_of(SPARK), "hu", "--import", "a.csv").stderr
    assert not Path(PO).exists()


def test_the_proof_sets_source_beside_translation_and_marks_problems():
    answer = run_json("translate", translated({"Blaze": ""}), "hu", "--proof")
    proof = Pdf(answer["files"][-1]["path"])
    text = proof.text(0)
    assert (
        text.index("Spark") < text.index("Szikra") < text.index("Burn every") < text.index("Égess")
    )
    line = line_of('"Blaze"') + 1
    assert f"Line {line}: 'Blaze' is not translated" in text


def test_an_installed_game_points_to_new(monkeypatch):
    monkeypatch.setattr(locations, "INSTALLED", True)
    result = run("translate", "musketeers-rivals", "fi")
    assert result.exit_code == 1 and "pnpgen new DIR --from musketeers-rivals" in result.stderr


@pytest.mark.parametrize("lang", ["en", "all", "../x", "pseudo"])
def test_what_is_no_other_language_is_refused(lang):
    assert run("translate", game_of(SPARK), lang).exit_code == 2


def test_an_export_replaces_neither_a_deck_nor_work_not_yet_imported():
    game = game_of(SPARK)
    for text in ("Name,Qty\nImp,2\n", "source,translation\nSpark,Szikra\n"):
        Path("a.csv").write_text(text)
        assert "error[exists]" in run("translate", game, "hu", "--export", "a.csv").stderr
        assert Path("a.csv").read_text() == text
    run_json("translate", game, "hu", "--import", "a.csv", "--export", "a.csv")
    assert "Deal 2" in Path("a.csv").read_text("utf-8")


def test_an_edit_that_is_undone_needs_no_work():
    translated()
    run_json("translate", game_of(SPARK, BLAZE | {"effect": "Burn every third foe."}), "hu")
    assert run_json("translate", game_of(SPARK, BLAZE), "hu")["progress"][-1]["translated"] == 6


def test_a_reworded_value_of_a_shared_table_keeps_its_translation():
    def game(name):
        schools = [{"id": "fire", "name": name}, {"id": "other", "name": "Ice school"}]
        front = [{"text": "${school.name}", "box": [5, 5, 53, 8]}]
        items = {"id": "a"}, {"id": "b", "school": "other"}
        return game_of(
            *items, front=front, tables={"schools": schools}, links={"school": "schools"}
        )

    run_json("translate", game("Fire school"), "hu")
    fill({"Fire school": "Tűziskola", "Ice school": "Jégiskola"})
    run_json("translate", game("Pyromancy"), "hu")
    assert (entries()["Pyromancy"].msgstr, entries()["Pyromancy"].fuzzy) == ("Tűziskola", True)


def test_a_missing_letter_is_placed_at_the_part_that_has_it():
    game = game_of(SPARK | {"cost": "gold"})
    run_json("translate", game, "hu")
    fill(HUNGARIAN | {"gold": "\U0010fffd"})
    found = only(pnpgen.build(game, lang="hu"), "missing-glyph")
    assert found.place.line == line_of("\U0010fffd")


def test_bare_tables_in_one_folder_keep_each_others_work():
    Path("a.csv").write_text("Name,Qty\nBig imp,2\n")
    Path("b.csv").write_text("Name,Qty\nBig imps,2\n")
    run_json("translate", "a.csv", "hu")
    fill({"Big imp": "Nagy manó"}, "locales/hu.po")
    run_json("translate", "b.csv", "hu")
    assert "Nagy manó" in build("a.csv", lang="hu").sheets.text()


def test_a_stray_copy_of_a_catalogue_is_no_language():
    game = game_of(SPARK, files={"locales/de (copy).po": ""})
    assert pnpgen.load(game).languages == ("en",)
