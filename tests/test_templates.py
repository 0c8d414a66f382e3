"""What `pnpgen new --template` writes, and what each template of cards makes of a table."""

import csv
from pathlib import Path

import pytest

from pnpgen.importers.templates import FINISHED
from pnpgen.locations import CARD_TEMPLATES, TEMPLATE_GAMES, TEMPLATES
from support import ROOT, build, near, run

RULE = "When this enters play, each player reveals three cards and may keep one of them. "
STATS = ("Attack", "Health", "Speed", "Luck", "Armour", "Wisdom", "Gold", "Range")
ROLES = {"Name": "title", "Type": "type", "Cost": "cost", "Text": "text", "Flavour": "flavour"}
ROLES |= {"Set": "small-print", "Art": "picture"} | dict.fromkeys(STATS, "stat")
WOLF = {"Name": "Wolf", "Type": "Beast", "Cost": "0", "Text": "Bites.", "Flavour": "Grrr."}
ROWS = [
    WOLF | {"Set": "Base", "Attack": "71", "Health": "0"},
    {"Name": "Dragon", "Cost": "7"},
    {"Type": "Ask", "Text": "What would you take to a desert island?"},
    {"Name": "Donaudampfschifffahrtsgesellschaft des Grauens", "Cost": "2", "Text": RULE},
    {"Name": "Giant"} | {stat: str(40 + at) for at, stat in enumerate(STATS)},
    {"Name": "Law", "Text": RULE * 4},
]


def table(*rows):
    with Path("deck.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, ROLES)
        writer.writeheader()
        writer.writerows(rows)
    return "deck.csv"


def printed(*rows, **options):
    columns = [f"{header}={role}" for header, role in ROLES.items()]
    return build(table(*rows), column=columns, **options)


def test_every_template_is_offered_and_shown():
    found = {path.parent.name for path in TEMPLATE_GAMES.glob("*/game.yaml")}
    assert found - {FINISHED} == set(TEMPLATES)
    gallery = (ROOT / "docs/gallery.md").read_text("utf-8")
    assert [name for name in TEMPLATES[1:] if f"(pictures/{name}.jpg)" not in gallery] == []


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_builds_without_warnings(name):
    assert run("new", "mine", "--template", name).exit_code == 0
    for ink in ("full", "low"):
        built = build("mine", ink=ink)
        assert len(built.sheets) and built.pdf("rules").text()


@pytest.mark.parametrize("name", CARD_TEMPLATES)
@pytest.mark.parametrize("size", ["poker", "mini-euro", "tarot", "square", "88x63"])
def test_a_table_prints_whole_in_every_template_of_cards(name, size):
    text = printed(*ROWS, template=name, size=size, back="auto").sheets.text().casefold()
    wanted = [*WOLF.values(), "Base", "71", "Dragon", "island", "Grauens", *STATS, "47"]
    assert [word for word in wanted if word.casefold() not in text] == []
    assert text.count("speed") == 1  # a blank stat has no badge


@pytest.mark.parametrize("name", CARD_TEMPLATES)
@pytest.mark.parametrize(
    "lines", ["Name\nWolf\nFox", "Text\nWho fears the wolf?\nWhy?", "Name,Attack\nWolf,3\nFox,9"]
)
def test_a_table_may_lack_nearly_every_role(name, lines):
    Path("deck.csv").write_text(lines)
    assert "wolf" in build("deck.csv", template=name).sheets.text().casefold()


def test_the_panel_gives_way_before_the_rules_go_under_six_points():
    built = printed({"Name": "Law", "Text": RULE * 13})
    letters = [one for one in built.sheets.letters() if one["text"] == "W"]
    assert len(letters) == 13 and min(letter["size"] for letter in letters) > 5.99


@pytest.mark.parametrize("name", CARD_TEMPLATES)
@pytest.mark.parametrize("colour", ["white", "black"])
def test_white_and_black_art_show(name, colour):
    def card(shapes):
        art = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{shapes}</svg>'
        Path("art.svg").write_text(art)
        return printed(WOLF | {"Art": "art.svg"}, template=name).picture(per_mm=3)

    blank = card('<rect width=".1" height=".1"/>')
    drawn = card(f'<circle cx="4.5" cy="4.5" r="4" fill="{colour}"/>')
    assert (abs(drawn - blank).mean(axis=2) > 30).sum() / 3**2 > 300  # mm²


def test_thrifty_takes_a_fraction_of_the_ink():
    usual, thrifty = (
        (255 - printed(WOLF, template=name).picture()).mean() for name in ("automatic", "thrifty")
    )
    assert thrifty < usual / 4


@pytest.mark.parametrize("name", ["fable", "trading-card"])
def test_a_templates_pictures_reach_a_table_and_its_game_past_the_users_own(name):
    red = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9" fill="red"/></svg>'
    )
    Path("art").mkdir()
    for file in ("wreath", "rose"):
        Path(f"art/{file}.svg").write_text(red)
    Path("deck.csv").write_text("Name,Art,Text\nWolf,,Bites.\nRose,art/rose.svg,Pricks.\n")
    bare = build("deck.csv", template=name)
    assert [near(bare.picture(face), (255, 0, 0), 5).any() for face in bare.faces()] == [
        False,
        True,
    ]
    assert run("new", "mine", "--from", "deck.csv", "--template", name).exit_code == 0
    made = build("mine", only="cards")
    assert [face["hash"] for face in made.faces()] == [face["hash"] for face in bare.faces()]


def test_a_template_that_is_not_of_cards_is_refused_for_a_table():
    result = run("build", table(WOLF), "--template", "hex-map")
    assert result.exit_code and all(name in result.stderr for name in CARD_TEMPLATES)
