"""An edit lands on what it names, or is refused, whatever other tabs and programs do meanwhile."""

import csv
import io
import itertools
import random
from pathlib import Path

import polib
import pytest
import yaml

import pnpgen
from pnpgen.app.changes import Changes
from support import write_game

LAYOUTS = "layouts:\n  card:\n    - {text: $name}\n    - {text: $text, box: [5, 40, 53, 40]}\n"
GAME = "components:\n  deck: {front: card, items: %s}\n" + LAYOUTS


def other_tab(client):
    return type(client)(client.server, "two")


def refusal(answer):
    return answer["errors"][0]["code"]


class Deck:
    """A file of cards, and the truth about it. Each card has a `text` that no other ever has."""

    def __init__(self, form, dice):
        self.form, self.dice, self.numbers = form, dice, itertools.count()
        self.path = Path("game", "deck.yaml" if "yaml" in form else "deck.csv")
        self.cards = [self.new_card() for _ in range(5)]
        write_game(GAME % self.path.name)
        self.write()
        if form == "bare csv":
            Path("game/game.yaml").unlink()
        self.game = self.path if form == "bare csv" else "game"

    def new_card(self):
        card = {"name": self.dice.choice(["Imp", "Elf", "Orc", "Ent"]), "text": self.new_text()}
        own_id = {"id": f"c{next(self.numbers)}"} if "ids" in self.form else {}
        return own_id | card | {"count": "1"}

    def new_text(self):
        return f"Take {next(self.numbers)} gold."

    def write(self):
        text = io.StringIO()
        if "yaml" in self.form:
            yaml.safe_dump(self.cards, text, sort_keys=False)
        else:
            table = csv.DictWriter(text, self.cards[0], lineterminator="\n")
            table.writeheader()
            table.writerows(self.cards)
        self.path.write_text(text.getvalue())

    def read(self):
        text = self.path.read_text()
        is_yaml = "yaml" in self.form
        return (
            yaml.load(text, yaml.BaseLoader) if is_yaml else list(csv.DictReader(text.splitlines()))
        )

    def change_by_hand(self):
        dice, cards = self.dice, self.cards
        for kind in dice.choices(["add", "delete", "shuffle", "reword"], k=dice.randint(1, 2)):
            if kind == "add":
                cards.insert(dice.choice([0, dice.randrange(len(cards))]), self.new_card())
            elif kind == "delete" and len(cards) > 2:
                del cards[dice.randrange(len(cards))]
            elif kind == "shuffle":
                dice.shuffle(cards)
            elif kind == "reword":
                dice.choice(cards)["text"] = self.new_text()
        self.write()


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("form", ["csv", "csv with ids", "yaml", "yaml with ids", "bare csv"])
def test_every_edit_is_in_its_own_item_or_is_refused(serve, form, seed):
    dice = random.Random(f"{form} {seed}")
    deck = Deck(form, dice)
    first = serve(deck.game)
    tabs, on_show, landed, refused = [first, other_tab(first)], {}, 0, 0

    def look(tab):
        row = dice.randrange(len(deck.cards))
        on_show[tab] = tab.ask("item", row=row)["item"], deck.cards[row], dict(deck.cards[row])

    for tab in tabs:
        look(tab)
    for _ in range(70):
        tab = dice.choice(tabs)
        key, card, seen = on_show[tab]
        is_there = any(card is other for other in deck.cards)
        step = dice.choice(["type"] * 5 + ["look", "look", "by hand", "by hand", "delete"])
        if step == "look":
            look(tab)
        elif step == "by hand":
            deck.change_by_hand()
            tab.ask("component")  # as the page does, which follows the files
        elif step == "delete" and len(deck.cards) > 2:
            was = {name: value for name, value in seen.items() if name != "id"}
            if "errors" not in tab.post("delete-item", item=key, was=was):
                assert is_there and card == seen
                deck.cards[:] = [other for other in deck.cards if other is not card]
        elif step == "type":
            name = dice.choice(["name", "text", "count"])
            value = {"name": dice.choice(["Imp", "Elf", "Owl"]), "text": deck.new_text()}
            value = value.get(name) or str(dice.randint(1, 9))
            answer = tab.post("field", item=key, name=name, value=value, was=seen[name])
            if "errors" in answer:
                assert refusal(answer) in ("changed", "gone")
                assert not is_there or card != seen, "nothing stood in its way"
                refused += 1
            else:
                assert is_there and card[name] in (seen[name], value)
                card[name] = seen[name] = answer["holds"]
                assert answer["holds"] == value
                landed += 1
        assert deck.read() == deck.cards
    assert landed > 5 and landed + refused > 20
    (component,) = pnpgen.count(deck.game).to_json()["components"]
    fresh = [(one["id"], one["count"], one["fields"]["text"]) for one in component["items"]]
    assert [(row[1], row[3], row[4]["text"]) for row in first.ask("component")["rows"]] == fresh


@pytest.fixture
def client(serve):
    table = "name,text\nImp,Bite.\nElf,Shoot.\n"
    return serve(write_game(GAME % "deck.csv", {"deck.csv": table, "locales/fr.po": ""}))


def table():
    return Path("game/deck.csv").read_text()


def test_twins_are_told_apart(client):
    Path("game/deck.csv").write_text("name,text\nNew,\nElf,Shoot.\nNew,\n")
    last = client.ask("item", row=2)["item"]
    Path("game/deck.csv").write_text("name,text\nNew,\nNew,\nElf,Shoot.\nNew,\n")
    other_tab(client).do("field", row=0, name="name", value="Orc")
    client.do("field", item=last, name="name", value="Ent", was="New")
    assert table() == "name,text\nOrc,\nNew,\nElf,Shoot.\nEnt,\n"


def test_a_row_that_is_added_during_an_edit_does_not_take_it(client, monkeypatch):
    key, apply = client.ask("item")["item"], Changes.apply

    def late(*arguments):
        monkeypatch.undo()
        Path("game/deck.csv").write_text("name,text\nOrc,Bite.\nImp,Bite.\n")
        apply(*arguments)

    with monkeypatch.context() as monkeypatch:
        monkeypatch.setattr(Changes, "apply", late)
        for _ in range(2):  # the page asks again
            answer = client.post("field", item=key, name="text", value="Sting.", was="Bite.")
    assert (answer["holds"], table()) == ("Sting.", "name,text\nOrc,Bite.\nImp,Sting.\n")


def test_an_element_is_followed_too(client):
    name, text = (one["id"] for one in client.ask("item")["elements"])
    game = Path("game/game.yaml")
    game.write_text(game.read_text().replace("{text: $name}", "{shape: rect}\n    - {shape: line}"))
    assert refusal(client.post("key", element=name, name="opacity", value="0.1", was="")) == "gone"
    client.post("key", element=text, name="opacity", value="0.5", was="")
    layout = yaml.safe_load(game.read_text())["layouts"]["card"]
    assert [element.get("opacity") for element in layout] == [None, None, 0.5]


def translate(client, source, text, was=()):
    value, was = ({"texts": list(texts), "fuzzy": False} for texts in ([text], was))
    return client.post("translation", lang="fr", source=source, value=value, was=was)


def translations():
    return {entry.msgid: entry.msgstr for entry in polib.pofile("game/locales/fr.po")}


def test_a_translation_is_not_saved_over_one_that_was_not_seen(client):
    translate(other_tab(client), "Imp", "Lutin")
    assert refusal(translate(client, "Imp", "Diable")) == "changed"
    assert "errors" not in translate(client, "Elf", "Elfe")
    assert "errors" not in translate(client, "Imp", "Lutin")  # as when an answer was lost
    assert translations()["Imp"] == "Lutin"


def test_a_tab_undoes_only_its_own_work(client):
    other = other_tab(client)
    translate(client, "Imp", "Lutin")
    client.do("field", row=0, name="text", value="Mine.", view={"screen": "design"})
    assert not other.do("undo")["label"]
    translate(other, "Elf", "Elfe")
    other.do("add-item", row=1)
    assert client.do("undo")["view"] == {"screen": "design"}
    assert client.do("undo")["label"] == ["Translate $name", {"name": "'Imp'"}]
    assert table() == "name,text\nImp,Bite.\nElf,Shoot.\nNew,Shoot.\n"
    assert (translations()["Imp"], translations()["Elf"]) == ("", "Elfe")
    client.do("redo")
    assert translations()["Imp"] == "Lutin"


def test_a_step_that_another_has_built_on_is_left_alone(client):
    client.do("field", row=1, name="text", value="First.")
    client.do("field", row=0, name="text", value="Mine.")
    other_tab(client).do("field", row=0, name="text", value="Theirs.")
    assert refusal(client.send("undo")) == "changed"
    client.do("undo")
    assert table() == "name,text\nImp,Theirs.\nElf,Shoot.\n"
