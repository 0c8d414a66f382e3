"""What has been released stays. Add to these pins, but never change or remove one."""

import inspect
import shutil
from pathlib import Path

import pikepdf
import pytest

import pnpgen
from drawn_pdfs import NAVY, Sheets, color
from pnpgen.cli.commands import pnpgen as command_line
from pnpgen.importers.choices import Choices
from reading import file
from support import ROOT, build, codes, flags_of, near, only, run_json

STORED = ROOT / "tests/format-1"
GAME = STORED / "low-tide"
NEWER = ROOT / "tests/release-1.1"
READINGS = ROOT / "tests/release-1.2"
LIFTED = ["Draw two cards.", "Steal a fish.", "Skip your turn."]
ARGUMENTS = {
    "load": "game | count_column=None sheet=None",
    "count": "game | by=None sum variant=None where",
    "odds": "game | of where draw=1 variant=None",
    "check": "game | lang=None variant=None progress",
    "build": """game | lang=None out=output paper=a4 sides=duplex flip=long reverse_backs=False
        offset skew=0 bleed=None margin ink=full cut_lines=marks square_tokens=False
        card_thickness=0.32 sleeves=False test_sheet=False only
        changed_since=None cut_files=False cutter=None draft=False variant=None where progress""",
    "export": """kind game | lang=None out=output only dpi=300 base_url=None
        service=thegamecrafter bleed=3 order=front-back columns=None rows=None
        variant=None where progress""",
}
READING = """count-column sheet size back pictures art-bleed grid origin gap pages backs
    column header-row leave-out template guess cuts turn picture table"""
FLAGS = {
    "games": "json",
    "schema": "json",
    "build": f"""json {READING} lang paper out sides flip reverse-backs offset skew printer bleed
        margin ink square-tokens card-thickness only changed-since cut-files cutter draft
        variant where sleeves test-sheet cut-lines watch""",
    "check": f"json {READING} lang variant",
    "count": f"json {READING} by sum variant where csv",
    "odds": f"json {READING} of where draw variant csv",
    "translate": f"json {READING} export import proof translator template out",
    "calibrate": "json paper lang out name ruler margin flip stairs offset skew list forget",
    "export": f"""json {READING} lang out only dpi base-url service bleed order columns rows
        variant where""",
    "new": f"lift-text json {READING} from template",
    "icons": "json",
    "pull": "json",
    "preview": f"{READING} port no-open lang paper",
    "open": "port no-open",
    "app": f"{READING} port no-open lang paper",
}
CLASSES = """BuildResult CheckResult ContentError CountResult Diagnostic FilesResult Game
    OddsResult OptionError"""


def has(value, names):
    return all(hasattr(value, name) for name in names.split())


def test_the_public_names():
    assert set(pnpgen.__all__) == {*ARGUMENTS, *CLASSES.split()}
    assert all(callable(getattr(pnpgen, name)) for name in pnpgen.__all__)
    assert (ROOT / "generator/pnpgen/py.typed").exists()


@pytest.mark.parametrize("name", ARGUMENTS)
def test_the_functions_arguments(name):
    parameters = inspect.signature(getattr(pnpgen, name)).parameters
    positional, keywords = (part.split() for part in ARGUMENTS[name].split("|"))
    named = [keyword.split("=")[0] for keyword in keywords]
    assert list(parameters) == [*positional, *named, "reading"]
    for keyword, _, default in (keyword.partition("=") for keyword in keywords):
        assert parameters[keyword].default is not inspect.Parameter.empty
        assert default in ("", str(parameters[keyword].default))


def test_the_arguments_for_reading_a_source():
    assert set(Choices._fields) == set(READING.replace("-", "_").split())


def test_the_commands_flags():
    found = {name: set(flags_of(command)) for name, command in command_line.commands.items()}
    assert found == {name: {f"--{flag}" for flag in flags.split()} for name, flags in FLAGS.items()}


def test_the_results_attributes_and_json():
    game = pnpgen.load(GAME)
    counted, checked, built = pnpgen.count(game), pnpgen.check(game), pnpgen.build(game)
    assert has(game, "name title language languages diagnostics")
    assert has(counted, "ok diagnostics total components")
    assert has(counted.components[0], "id kind total items by")
    assert has(counted.components[0].items[0], "id copies fields")
    assert has(checked.checks[0], "name ok expected found items source note place")
    assert has(built.files[0], "path role game language")
    assert has(built.printouts[0], "game language sheets settings take_out advice")
    with pytest.raises(pnpgen.ContentError) as error:
        pnpgen.load("nothing")
    assert has(error.value.diagnostics[0], "severity code message hint place")
    assert has(error.value.diagnostics[0].place, "file line column sheet cell")
    for result, key, keys in (
        (counted, "components", "id kind total items"),
        (checked, "checks", "name ok expected found items source note file line"),
        (built, "files", "path role game language"),
        (built, "printouts", "game language sheets settings take_out advice"),
    ):
        assert {"ok", "diagnostics"} <= set(result.to_json())
        assert set(keys.split()) <= set(result.to_json()[key][0])


def test_the_figures_attributes_and_json():
    deck = pnpgen.count(GAME).components[0].id
    odds, counted = pnpgen.odds(GAME, of=deck), pnpgen.count(GAME, by="id", sum="count")
    assert has(odds, "ok diagnostics odds picked total to_csv") and has(counted, "to_csv")
    assert has(odds.odds[0], "copies exactly at_least")
    assert {"ok", "diagnostics", "odds", "picked", "total"} <= set(odds.to_json())
    assert {"copies", "exactly", "at_least"} <= set(odds.to_json()["odds"][0])
    component = counted.to_json()["components"][0]
    assert {"value", "values", "count", "share", "sums"} <= set(component["groups"][0])
    assert {"sum", "mean", "min", "max"} <= set(component["sums"]["count"])


def test_a_format_1_game_and_catalogue_open_whole():
    checked = pnpgen.check(GAME, lang="all")
    assert (codes(checked), [verdict.ok for verdict in checked.checks]) == ([], [True] * 5)
    assert len(build(GAME, lang="hu").faces("front")) == 37


def test_a_format_1_manifest_still_matches_its_game():
    manifest = STORED / "low-tide-hu-a4.manifest.json"
    assert not build(GAME, lang="hu", changed_since=manifest).result.files
    assert build(GAME, lang="en", changed_since=manifest).result.files


@pytest.mark.parametrize("bleed", [None, 3])
@pytest.mark.parametrize("name", ["spoiled-en-a4", "spoiled-en-a4-bleed3"])
def test_just_the_cards_that_were_spoiled_are_printed_again(name, bleed):
    game, spoiled = STORED / "spoiled", ("bad-", "bled-") if "bleed" in name else ("bad-",)
    manifest = shutil.copy(STORED / f"{name}.manifest.json", "renamed.json")
    again = build(game, changed_since=manifest, bleed=bleed)
    ids = [item.id for item in pnpgen.count(game).components[0].items]
    assert [face["item"] for face in again.faces()] == [i for i in ids if i.startswith(spoiled)]
    assert not build(game, changed_since=again.path("manifest")).result.files


def test_a_format_1_printer_profile_opens_whole(tmp_path):
    (tmp_path / "settings").mkdir()
    shutil.copy(STORED / "printers.json", "settings")
    assert run_json("build", GAME)["diagnostics"][0]["message"] == (
        "using the printer 'home': letter paper, margins 4,5,7,5 mm, flip on short edge, "
        "backs moved -0.78,-0.41 mm and turned -0.136°"
    )


@pytest.mark.parametrize(("variant", "suffix"), [(None, ""), ("duel", "-variant-duel")])
def test_a_game_of_1_1_opens_whole_and_still_matches_its_manifests(variant, suffix):
    manifest = NEWER / f"forge-pl-a4{suffix}.manifest.json"
    checked = pnpgen.check(NEWER / "forge", lang="pl")
    assert (codes(checked), [verdict.ok for verdict in checked.checks]) == ([], [True, True])
    again = build(NEWER / "forge", lang="pl", variant=variant, changed_since=manifest)
    assert {face["item"] for face in again.faces()} == {"spark", "blaze"}  # icon:fire was sliced


def test_a_spreadsheet_of_1_1_still_merges():
    game = shutil.copytree(NEWER / "forge", "forge")
    answer = run_json("translate", game, "pl", "--import", NEWER / "forge-pl.csv")
    assert answer["imported"] == {"changed": 1, "unchanged": 9, "conflicts": 0}
    assert {"progress", "blocked", "files"} <= set(answer)
    assert "Iskierka" in build(game, lang="pl").sheets.text()
    assert "Искра" in build(game, lang="ru", draft=True, may=["untranslated"]).sheets.text()


def test_the_json_of_icons_and_variants():
    assert run_json("icons", "anvil")["icons"][0] == {"name": "anvil"}
    assert run_json("check", NEWER / "forge", "--lang", "en")["checks"][1]["variant"] == "duel"
    manifest = build(NEWER / "forge", variant="duel", where="points=1").manifest
    assert [manifest[key] for key in ("version", "variant", "where")] == [
        "0.2",
        "duel",
        ["points=1"],
    ]


def test_the_json_and_the_attributes_of_a_doubt():
    table = file("Name,Amount\nSmall loan,5\nBig loan,20\n")
    doubt = only(pnpgen.count(table), "unsure")
    (written,) = run_json("count", table, status=1)["diagnostics"]
    assert written["choices"] == [{"label": c.label, "flags": [*c.flags]} for c in doubt.choices]
    assert pnpgen.count(table, flags=doubt.choices[1].flags).total == 25
    assert pnpgen.count(table, column="Amount=count", header_row=1).total == 25
    assert only(pnpgen.count(table, guess=True), "unsure").severity == "warning"


def test_a_stored_reading_of_a_table():
    built = build(READINGS / "table")
    assert [face["item"] for face in built.faces("front")] == [*["gull"] * 3, *["tern"] * 2, "crab"]
    assert {tuple(sorted(face["box"][2:])) for face in built.faces()} == {(57.15, 88.9)}
    assert len(built.faces("back")) == 6 and built.sheets.text().count("Dive twice.") == 2
    german = build(READINGS / "table", lang="de", draft=True, may=["untranslated"])
    assert german.sheets.text().count("Tauche zweimal.") == 2


def printed_pairs(game, colours):
    """The names of the colours on each card's front and back."""
    built, pairs = build(game), {}
    for face in built.faces():
        pixels = built.picture(face, 2)
        (name,) = (name for name, rgb in colours.items() if near(pixels, rgb, 10).mean() > 0.9)
        pairs.setdefault((face["item"], face["copy"]), []).append(name)
    return sorted(map(tuple, pairs.values()))


def test_a_stored_reading_of_a_folder():
    colours = {"sun": (230, 160, 0), "moon": (90, 90, 200), "star": (0, 150, 90)}
    colours |= {"its own": (150, 0, 90), "common": NAVY}
    wanted = [("moon", "common"), ("star", "its own"), *[("sun", "common")] * 3]
    assert printed_pairs(READINGS / "pictures", colours) == wanted


def stored(name):
    """A copy of that game. No PDF is stored, so those that games read are drawn again."""
    game = shutil.copytree(READINGS / name, Path(name))
    if name == "pdf":
        sheets = Sheets(name="pdf/cards.pdf").prose().grid(map(color, range(5))).turn()
        for index in range(5):
            sheets.card(10.5 + 63 * (2 - index % 3), 16.5 + 88 * (index // 3), color(20 + index))
        sheets.saved()
    if name == "lifted":
        Sheets(name="lifted/cards.pdf").worded(LIFTED).saved()
    return game


def test_a_stored_reading_of_a_pdf():
    colours = {number: color(number) for number in (*range(5), *range(20, 25))}
    assert printed_pairs(stored("pdf"), colours) == [(number, 20 + number) for number in range(5)]


def test_a_game_of_1_2_opens_whole():
    checked = pnpgen.check(READINGS / "raid", lang="all")
    assert (codes(checked), [verdict.ok for verdict in checked.checks]) == ([], [True])
    built = build(READINGS / "raid", lang="de")
    items = sorted(face["item"] for face in built.faces("front"))
    assert items == ["01", "02", "03", "cabin-boy", "cabin-boy", "captain", "ticket", "ticket"]
    text = " ".join(built.sheets.text().split())
    for words in ("Plündern 2", "(Nimm 2 Gold.)", "(Nimm X Gold.)", "Nr. 2 von 2", "+2", "v0.3"):
        assert words in text


def test_a_lifted_game_of_1_2_prints_its_translation_alone():
    text = build(stored("lifted"), lang="de").sheets.text()
    assert "Ziehe zwei Karten." in text and not any(words in text for words in LIFTED)


def test_a_game_of_1_2_whose_words_were_painted_out_prints_its_copies():
    built = build(stored("painted"), lang="de")
    assert "Stiehl einen Fisch." in built.sheets.text()
    with pikepdf.open(built.path("sheets")) as pdf:
        images = pdf.pages[0].Resources.XObject.as_dict().values()
        pictures = [pikepdf.PdfImage(one).as_pil_image().convert("L") for one in images]
    darkest = [picture.crop((0, 400, 496, 693)).getextrema()[0] for picture in pictures]
    assert len(darkest) == 2 and min(darkest) > 200


@pytest.mark.parametrize(
    ("name", "lang", "variant"),
    [
        ("raid", "de", None),
        ("raid", "de", "duel"),
        ("lifted", "de", None),
        ("painted", "de", None),
        ("table", "en", None),
        ("pictures", "en", None),
        ("pdf", "en", None),
    ],
)
def test_a_manifest_of_1_2_still_matches_its_game(name, lang, variant):
    suffix = f"-variant-{variant}" if variant else ""
    manifest = READINGS / f"{name}-{lang}-a4{suffix}.manifest.json"
    assert not build(stored(name), lang=lang, variant=variant, changed_since=manifest).result.files


def test_a_manifest_of_1_2_gives_the_old_values_and_ignores_a_stamp():
    game = stored("raid")
    for name, old, new in (("crew.csv", "Pay 1", "Pay 3"), ("game.yaml", '"0.3"', '"0.4"')):
        (game / name).write_text((game / name).read_text("utf-8").replace(old, new), "utf-8")
    again = run_json("build", game, "--changed-since", READINGS / "raid-en-a4.manifest.json")
    assert [(change["item"], change["fields"]) for change in again["changes"]] == [
        ("captain", {"text": ["Pay 1 <icon:wheat> to sail.", "Pay 3 <icon:wheat> to sail."]})
    ]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_spreadsheet_of_1_2_still_merges(suffix):
    game = stored("raid")
    answer = run_json("translate", game, "de", "--import", READINGS / f"raid-de.{suffix}")
    assert answer["imported"] == {"changed": 1, "unchanged": 8, "conflicts": 0}
    assert "Kapitänin" in build(game, lang="de").sheets.text()


def test_the_printers_of_1_2_open_whole(tmp_path):
    (tmp_path / "settings").mkdir()
    shutil.copy(READINGS / "printers.json", "settings")
    listed = run_json("calibrate", "--list")
    assert listed["default"] == "office"
    assert [tuple(printer.values()) for printer in listed["printers"].values()] == [
        ("a4", [4, 4, 5, 4], "long", [0.78, 0.41], -0.136),
        ("letter", [5, 5, 5, 5], "short", [0.5, -1], 0.1),
    ]
