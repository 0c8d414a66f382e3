"""A file of another language or another game is refused, and nothing is written."""

import csv
import shutil
import subprocess
from pathlib import Path

import openpyxl
import polib
import pytest

import pnpgen
from support import ROOT, card_game, codes, only, run, run_json

HUNGARIAN = {"Test": "Próba", "Imp": "Manó", "Wolf": "Farkas", "Dragon": "Sárkány"}


def game_of(*names, folder="game"):
    made = card_game([{"text": "$name", "box": [5, 5, 53, 9]}], [{"name": n} for n in names])
    return made.rename(folder)


@pytest.fixture
def game():
    return game_of("Imp", "Wolf", "Dragon", folder="beasts")


def exported(game, name, language="hu", *, old="", texts=HUNGARIAN):
    """Filled in. `old` is the release whose columns it has."""
    run_json("translate", game, language, "--export", "new.csv")
    with Path("new.csv").open(encoding="utf-8-sig", newline="") as file:
        heads, *rows = csv.reader(file)
    Path("new.csv").unlink()
    for row in rows:
        row[1] = texts.get(row[0], row[1])
        row[-1] = row[-1].split()[0] if old else row[-1]
    rows = [row[:2] if old == "1.0" else row for row in (heads, *rows)]
    if name.endswith(".csv"):
        with Path(name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return name
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(name)
    return name


def refusal(game, language, name, flag="--import"):
    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    before = files()
    (found,) = run_json("translate", game, language, flag, name, status=1)["diagnostics"]
    assert files() == before
    return f"{found['code']}: {found['message']}"


def changed(game, language, name):
    return run_json("translate", game, language, "--import", name)["imported"]["changed"]


@pytest.mark.parametrize("name", ["italian.csv", "beasts-it.xlsx"])
def test_an_export_knows_its_language_whatever_it_is_called(game, name):
    said = refusal(game, "it", exported(game, name))
    assert said.startswith("wrong-language: this spreadsheet is in Hungarian (hu), not Italian")
    assert changed(game, "hu", name) == 4


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("kind", ["ods", "xlsx", "csv"])
def test_it_still_does_after_libreoffice(game, kind):
    changed(game, "hu", exported(game, "a.csv"))
    run_json("translate", game, "hu", "--export", "b.xlsx")
    profile = f"-env:UserInstallation={Path('profile').absolute().as_uri()}"
    words = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", "saved", "b.xlsx"]
    subprocess.run(words, check=True, capture_output=True)
    assert "`exported as` says so" in refusal(game, "it", f"saved/b.{kind}")


@pytest.mark.parametrize("old", ["1.0", "1.1"])
@pytest.mark.parametrize(
    "name", ["beasts-hu.csv", "Hungarian (2).xlsx", "English to magyar.csv", "hun.csv"]
)
def test_an_older_one_is_known_by_its_name(game, old, name):
    assert "Hungarian (hu), not Italian (it)" in refusal(game, "it", exported(game, name, old=old))
    assert changed(game, "hu", name) == 4


def test_or_by_its_sheet(game):
    book = openpyxl.load_workbook(name := exported(game, "a.xlsx", old="1.1"))
    book.active.title = "Magyar"
    book.save(name)
    assert "its sheet is called 'Magyar'" in refusal(game, "it", name)


@pytest.mark.parametrize("old", ["1.0", "1.1"])
@pytest.mark.parametrize("is_reworded", [False, True])
def test_or_by_the_catalogue_that_it_went_into(game, old, is_reworded):
    changed(game, "hu", name := exported(game, "a.csv", old=old))
    name = Path(name).rename("italian.csv")
    po = polib.pofile(str(game / "locales/hu.po"))
    for entry in po if is_reworded else ():
        entry.msgstr += "!"
    po.save()
    assert "locales/hu.po" in refusal(game, "it", name)


@pytest.mark.parametrize("name", ["do-it-now.csv", "english.csv", "my-words.csv", "de-to-hu.csv"])
def test_a_name_that_proves_nothing(game, name):
    run("translate", game, "de")
    assert changed(game, "hu", exported(game, name, old="1.0")) == 4


def test_a_region_matters_if_the_game_has_both(game):
    name = exported(game, "a.csv", "pt_BR")
    assert "(pt_BR), not Portuguese (pt_PT)" in refusal(game, "pt_PT", name)
    (game / "locales/pt_BR.po").rename(game / "locales/pt.po")
    assert changed(game, "pt", name) == 4


def test_an_export_does_not_replace_another_languages_work(game):
    assert "Hungarian" in refusal(game, "it", exported(game, "a.csv"), "--export")


@pytest.mark.parametrize(("old", "named"), [("", "'beasts'"), ("1.1", "another game")])
def test_another_games_is_refused(game, old, named):
    name = exported(game, "a.csv", old=old)
    other = game_of("Crab", "Seal", "Puffin", folder="shore")
    assert f"wrong-game: this spreadsheet is of {named}, not 'shore'" in refusal(other, "hu", name)


def test_a_renamed_and_edited_game_is_the_same(game):
    name = exported(game, "a.csv")
    assert changed(game_of("Imps", "Wolf", "Crab", folder="copy"), "hu", name) >= 2


def test_the_spreadsheet_of_1_1_goes_only_into_polish():
    game = shutil.copytree(ROOT / "tests/release-1.1/forge", "forge")
    shutil.copy(ROOT / "tests/release-1.1/forge-pl.csv", "a.csv")
    assert "Polish (pl), not Czech (cs)" in refusal(game, "cs", "a.csv")


def headed(game, name, header):
    run("translate", game, name)
    po = polib.pofile(str(game / f"locales/{name}.po"))
    po.metadata["Language"] = header
    po.save()
    return pnpgen.check(game, lang=name)


@pytest.mark.parametrize(
    ("name", "header"), [("it", "hu"), ("it", "hu_HU"), ("it", "Hungarian"), ("zh_Hans", "zh_Hant")]
)
def test_a_catalogue_that_says_another_language(game, name, header):
    found = only(headed(game, name, header), "wrong-language")
    assert f"({name})" in found.message and found.place.line > 1
    assert run("translate", game, name).exit_code == 1


@pytest.mark.parametrize(
    ("name", "header"), [("it", ""), ("it", "it_IT.UTF-8"), ("it", "Italian"), ("nb", "no")]
)
def test_another_spelling_of_its_own(game, name, header):
    assert "wrong-language" not in codes(headed(game, name, header))
