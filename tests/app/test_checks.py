"""Checks that are made and mended in the page, and templates that take any content."""

from pathlib import Path

import pytest
import yaml

from pnpgen.locations import TEMPLATES
from support import build, run

GAME = """title: Duel
components:
  deck:
    front: plain
    items:
      - {id: spark, count: 4, school: fire, power: 1}
      - {id: blaze, count: 2, school: fire, power: 2}
      - {id: frost, count: 6, school: ice, power: 2}
variants:
  small: {deck: {count: 1}}
layouts:
  plain: [{shape: rect, fill: tan}]
"""
WEAK = "where: {power: 1}, chance: "


def game(*checks):
    Path("duel").mkdir()
    listed = "".join(f"  - {{of: deck, {check}}}  # mine\n" for check in checks)
    Path("duel/game.yaml").write_text(GAME + ("checks:\n" + listed if checks else ""))
    return "duel"


def written():
    return Path("duel/game.yaml").read_text().removeprefix(GAME)


def template(name):
    assert run("new", "mine", "--template", name).exit_code == 0
    return "mine"


@pytest.mark.parametrize(
    ("asked", "keys"),
    [
        ({"rule": "count"}, {"count": 12}),
        ({"rule": "count", "field": "school"}, {"per": "school", "count": 6}),
        ({"rule": "count", "field": "power", "value": "2"}, {"where": {"power": 2}, "count": 8}),
        ({"rule": "count", "variant": "small"}, {"variant": "small", "count": 3}),
        ({"rule": "sum", "field": "power"}, {"sum": {"power": 20}}),
        ({"rule": "mean", "field": "power"}, {"mean": {"power": {"min": 1.66, "max": 1.67}}}),
    ],
)
def test_a_check_is_made_once_of_what_is_there_and_goes_without_a_trace(serve, asked, keys):
    client = serve(game())
    for _ in range(2):
        client.do("add-check", name="Mine: 1", **asked)
    assert yaml.safe_load(written()) == {"checks": [{"name": "Mine: 1", "of": "deck"} | keys]}
    [check] = client.ask(variant=asked.get("variant", ""))["checks"]
    assert check["ok"]
    client.do("delete-check", key=check["key"])
    assert not written().strip()
    assert client.post("update-check", key=check["key"])["errors"][0]["code"] == "gone"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("count: 40", "count: 12"),
        ("count: {min: 20, max: 30}", "count: {min: 12, max: 30}"),
        ("per: power, count: 4", "per: power, count: {min: 4, max: 8}"),
        ("count: 12, sum: {power: {max: 9}}", "count: 12, sum: {power: {max: 20}}"),
        ("mean: {power: 3}", "mean: {power: {min: 1.66, max: 1.67}}"),
        ("distinct: {school: 3}", "distinct: {school: 2}"),
        ("where: {school: ice}, share: 1", "where: {school: ice}, share: 0.5"),
        (f"{WEAK}{{draw: 1, min: 0.9}}", f"{WEAK}{{draw: 1, min: 0.33}}"),
        ("variant: small, count: 5", "variant: small, count: 3"),
    ],
)
def test_a_problem_updates_its_check(serve, old, new):
    client, variant = serve(game(old)), "small" if "small" in old else ""
    [problem] = client.ask(variant=variant)["diagnostics"]
    client.do("update-check", key=problem["values"]["update"])
    assert written() == f"checks:\n  - {{of: deck, {new}}}  # mine\n"
    assert [check["ok"] for check in client.ask(variant=variant)["checks"]] == [True]
    client.do("undo")
    assert old in written()


def test_a_check_without_a_figure_offers_no_update(serve):
    [check] = serve(game("unique: [school]")).ask()["checks"]
    assert (check["ok"], check["canUpdate"], check["figures"]) == (False, False, [])


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_takes_any_content(serve, name):
    client = serve(template(name))
    for component, *_ in client.ask("component")["components"]:
        samples = len(client.ask("component", component=component)["rows"])
        client.do("add-item", component=component, row=0)
        client.do("copy-item", component=component, row=0)
        client.do("field", component=component, row=samples + 1, name="count", value="3")
        refused = client.send("delete-item", component=component, row=0).get("errors")
        assert not refused or "product" in refused[0]["message"]
    result = build("mine").result
    assert result.files and "fallback" not in [found.code for found in result.diagnostics]


@pytest.mark.parametrize("name", ["starter", "trading-card"])
def test_a_new_card_has_a_stand_in_but_a_mistyped_picture_stops_the_build(serve, name):
    client = serve(template(name))
    item = client.do("add-item", component="cards", row=0)["item"]
    fields = client.ask("item", component="cards", item=item)["fields"]
    assert [field["value"] for field in fields if field["name"] == "art"] == ["art/stand-in.svg"]
    client.do("field", component="cards", row=0, name="art", value="art/snu.svg")
    assert not build("mine", ["missing-file"]).result.files


def test_the_count_shows_once_and_stays_a_number(serve):
    names = [field["name"] for field in serve(template("comic")).ask("item")["fields"]]
    assert "count" in names and "Qty" not in names
    client = serve(game())
    for value in ("", "7"):
        client.do("field", row=0, name="count", value=value)
    assert "count: 7" in Path("duel/game.yaml").read_text()


def test_checks_without_syntax(serve, visit):
    from playwright.sync_api import expect

    page = visit(serve(template("party")).url + "#screen=design")
    rows = page.locator(".items .row")
    expect(rows.first).to_contain_text("A penguin who is late for work")
    page.get_by_role("button", name="Check: It has 36 copies").click()
    page.get_by_role("button", name="Check: Each has 9").click()
    expect(page.locator(".all-hold")).to_contain_text("2 of 2 hold")
    page.get_by_role("button", name="Add an item").click()
    update = page.get_by_role("button", name="Update the check")
    expect(update).to_have_count(2)
    update.first.click()
    expect(update).to_have_count(1)
    page.locator(".items").get_by_label("Search").fill("sound")
    expect(rows).to_have_count(9)

    page.get_by_role("link", name="Print", exact=True).click()
    expect(page.locator(".diagnostic.error")).to_contain_text("copies per kind")
    update.click()
    expect(update).to_have_count(0)

    page.get_by_role("link", name="Overview").click()
    page.get_by_role("tab", name="Checks").click()
    check = page.locator(".verdicts li").first
    check.get_by_text("Change this check").click()
    check.get_by_label("Name").fill("The deck")
    check.get_by_label("At least").fill("30")
    check.get_by_label("At least").press("Enter")
    expect(check).to_contain_text("at least 30 copies")
    assert Path("mine/game.yaml").read_text("utf-8").split("checks:\n")[1].splitlines() == [
        '  - {name: "The deck", of: cards, count: {min: 30}}',
        '  - {name: "Challenge cards: copies per kind", of: cards, per: kind, '
        "count: {min: 9, max: 10}}",
    ]
    check.get_by_role("button", name="Delete this check").click()
    expect(page.locator(".verdicts li")).to_have_count(1)
