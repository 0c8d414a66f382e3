"""A shared thing's new name, in repeats, in the rules and in the catalogues."""

from pathlib import Path

import pytest

from support import write_game

FILES = {
    "game.yaml": """format: 1
title: Test
tables:
  TABLE: [{id: ROW, COLUMN: Green, tint: green, foes: [rain]}]
  skies: [{id: rain, motto: Wet, tint: blue}]
links: {faction: TABLE, foes: skies}
components:
  deck: {front: card, items: [{name: Imp, faction: ROW}]}
styles:
  STYLE: {bold: true}
  inked: {color: "${= 'red' if each.COLUMN else 'blue'}"}
layouts:
  card:
    - {text: "Of <STYLE>${faction.COLUMN}</STYLE>"}
    - {text: "Hail $name"}
    - repeat: ${tables.TABLE}
      elements:
        - {text: "Clan ${each.COLUMN}", style: inked, unless: {each.COLUMN: Red}}
        - {use: part, with: {clan: $each}}
        - {repeat: "${each.foes}", elements: [{text: "Foe ${each.motto}"}]}
    - repeat: ${tables.skies}
      elements: [{text: "Sky ${each.motto}"}]
    - repeat: ${faction.foes}
      elements: [{text: "${each.motto}"}]
  part:
    - {text: "${clan.COLUMN} ${each.COLUMN}"}
checks:
  - {of: deck, refers: {faction: TABLE.id}}
""",
    "rules.md": """# Rules

<STYLE>${tables.TABLE.ROW.COLUMN}</STYLE> has ${total.deck.faction.ROW}: ${tables.skies.rain.motto}.
""",
    "locales/de.po": """msgid ""
msgstr "Language: de\\n"

msgid "Of <STYLE>${faction.COLUMN}</STYLE>"
msgstr "Von <STYLE>${faction.COLUMN}</STYLE>"

msgid "Hail $name"
msgstr "Hallo $name (${faction.COLUMN}, ${tables.TABLE.ROW.tint})"

msgid "Clan ${each.COLUMN}"
msgstr "Sippe ${each.COLUMN}"

msgid "Sky ${each.motto}"
msgstr "Himmel ${each.motto}"
""",
}
OLD = {"TABLE": "factions", "ROW": "moss", "COLUMN": "motto", "STYLE": "loud"}


def written(**new):
    files = FILES
    for blank, name in (OLD | new).items():
        files = {file: text.replace(blank, name) for file, text in files.items()}
    return files


def on_disk():
    return {name: Path("game", name).read_text("utf-8") for name in FILES}


@pytest.mark.parametrize("blank", OLD)
def test_a_new_name_reaches_all_of_its_own_uses_and_no_others(serve, blank):
    files = written()
    client = serve(write_game(files.pop("game.yaml"), files))
    client.do("name", kind=f"{blank.lower()}s", table="factions", old=OLD[blank], new="fresh")
    assert on_disk() == written(**{blank: "fresh"})
    client.do("undo")
    assert on_disk() == written()


def test_a_column_is_deleted_though_another_table_shows_one_of_its_name(serve):
    files = written()
    game = files.pop("game.yaml").replace("Sky ${each.motto}", "${each.tint}")
    client = serve(write_game(game, files))
    client.do("name", kind="columns", table="factions", old="tint")
    assert on_disk()["game.yaml"] == game.replace(" tint: green,", "")


def test_a_layout_that_shows_a_column_of_two_tables_is_left_alone(serve):
    files = written()
    game = files.pop("game.yaml").replace('{text: "Sky ${each.motto}"}', "{use: part}")
    client = serve(write_game(game, files))
    answer = client.send("name", kind="columns", table="factions", old="motto", new="cry")
    assert [error["code"] for error in answer["errors"]] == ["cannot-edit"]
    assert on_disk()["game.yaml"] == game
