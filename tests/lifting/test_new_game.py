"""`new --lift-text`: from paragraphs that are made here, and from a PDF that pnpgen has printed."""

import re
from pathlib import Path

import pytest
import yaml
from PIL import Image, ImageDraw

from pnpgen.format import markup
from pnpgen.format.erasures import Erasure
from pnpgen.graphics.geometry import Box
from pnpgen.lifting import keys, ocr
from pnpgen.lifting.markup import Tags
from pnpgen.lifting.words import Icon, Lifted, Paragraph, Span, Style, Word
from support import build, card_game, image_bytes, run, run_json, write_game

PLAIN = Style("Fira Sans", 9)
TITLE = Style("Vollkorn", 16, 700)
PER_MM = 10


def paragraph(text, x=8, baseline=55, style=PLAIN, turn=0, is_doubtful=False):
    """A line of it for each of the text's. Each letter is half as wide as high."""
    lines = [
        [Word(line, x, baseline + 1.3 * style.em * n, len(line) * style.em / 2, style, turn)]
        for n, line in enumerate(text.split("\n"))
    ]
    lines[0][0] = lines[0][0]._replace(is_doubtful=is_doubtful)
    spans = [Span(text.replace("\n", " "), style)]
    return Paragraph(lines, spans, style, [Erasure(Box(x, baseline, 9, 9))])


def ground(*plates, color="navy"):
    """White plates on a card."""
    image = Image.new("RGB", (63 * PER_MM, 88 * PER_MM), color)
    for plate in plates:
        ImageDraw.Draw(image).rectangle([edge * PER_MM for edge in Box(*plate).edges], "white")
    return image


FRAME = ground((5, 5, 53, 12), (5, 50, 53, 30))


@pytest.fixture
def lifted(monkeypatch):
    """Starts a game from cards that are read as these paragraphs, and gives what it is told."""

    def start(*cards, on=FRAME, folder="game", wordless=None, status=0):
        Path("cards").mkdir(exist_ok=True)
        for number in range(len(cards)):
            Path(f"cards/card-{'abcdef'[number]}.png").write_bytes(image_bytes(on))

        def read_all(originals, progress):
            sides = (
                Lifted(own, on, image_bytes(on) if wordless is None else wordless) for own in cards
            )
            return dict(zip(originals, sides, strict=True))

        monkeypatch.setattr(ocr, "read_all", read_all)
        flags = "--from", "cards", "--size", "poker", "--lift-text"
        return run_json("new", folder, *flags, status=status)["diagnostics"]

    return start


def read(name="game.yaml"):
    return yaml.safe_load(Path("game", name).read_text("utf-8"))


def elements(layout="cards"):
    return read()["layouts"][layout][1:]


def test_cards_of_one_frame_share_a_layout_with_named_fields(lifted):
    flavour = PLAIN._replace(italic=True)
    lifted(
        [paragraph("Goblin", baseline=13, style=TITLE), paragraph("Ziehe eine Karte und ziehe")],
        [
            paragraph("Troll", baseline=13, style=TITLE._replace(color="#aa0000")),
            paragraph("Nimm die Karte von\ndem Stapel"),
            paragraph("Er ist nicht zu sehen", baseline=65, style=flavour),
        ],
        [paragraph("Troll", baseline=13, style=TITLE._replace(color="#040404", size=16.2))],
    )
    game, items = read(), read("cards.yaml")
    assert (game["language"], list(game["layouts"])) == ("de", ["cards", "original"])
    title, body = elements()
    assert (title["text"], title["color"], title["hyphenate"]) == ("$title", "$title_color", "late")
    assert [text["text"] for text in body["flow"]] == ["$text", "$flavour"]
    assert [item["id"] for item in items] == ["goblin", "troll", "troll-2"]
    assert [item.get("title_color") for item in items] == [None, "#aa0000", None]
    assert list(items[1]["erase"]) == ["title", "text", "flavour"]
    assert Path("game/cards/card-a.png").read_bytes() == Path("cards/card-a.png").read_bytes()
    build("game", lang="pseudo", only="cards")


def test_a_card_of_another_frame_has_another_layout(lifted):
    lifted(*([paragraph("Draw two cards now", baseline=y)] for y in (55, 55, 57)))
    assert [item.get("front") for item in read("cards.yaml")] == [None, None, "cards-2"]


def test_a_box_takes_its_plate_and_no_more(lifted):
    lifted([paragraph("Draw two cards\nand play one")])
    box = Box(*elements()[0]["box"])
    assert (box.x, box.y) == pytest.approx((8, 55 - 0.95 * PLAIN.em), abs=0.06)
    assert 54 < box.right < 58
    assert 78 < box.bottom < 80


def test_a_box_passes_over_texture_but_keeps_from_the_cut(lifted):
    paper = Image.effect_noise((630, 880), 12).point(lambda level: level + 90).convert("RGB")
    lifted([paragraph("Draw two cards\nand play one", baseline=10)], on=paper)
    box = Box(*elements()[0]["box"])
    assert 56 < box.right <= 60
    assert 83 < box.bottom <= 85


def test_boxes_share_the_room_between_their_words(lifted):
    words = paragraph("Cost", x=4, baseline=8), paragraph("Kind", x=53, baseline=8)
    lifted(words, on=ground(color="white"))
    left, right = elements()
    assert right["align"] == "right"
    assert 28 < Box(*left["box"]).right <= Box(*right["box"]).x + 0.2 < 35


def test_rules_stay_beside_their_signs(lifted):
    card = ground(color="white")
    for y in (52, 62):
        ImageDraw.Draw(card).ellipse([80, y * PER_MM, 130, (y + 5) * PER_MM], "red")
    lifted([paragraph("Draw two cards\nand play one", 15, y) for y in (54, 64)], on=card)
    assert [element["text"] for element in elements()] == ["$text", "$text_2"]


def test_a_shared_text_is_doubted_where_it_is_written(lifted):
    told = lifted([paragraph("Draw two cards")], [paragraph("Drow ome cord", is_doubtful=True)])
    (doubt,) = (found for found in told if found["code"] == "doubtful-text")
    line = Path(doubt["file"]).read_text("utf-8").splitlines()[doubt["line"] - 1]
    assert line.endswith(": Drow ome cord")
    assert [item.get("doubtful") for item in read("cards.yaml")] == [None, ["title"]]


def test_a_wordless_copy_is_printed_in_place_of_the_picture(lifted):
    lifted([paragraph("Draw two cards")], wordless=image_bytes(ground(color="red")))
    assert tuple(build("game", only="cards").picture()[200, 200]) == (255, 0, 0)


def test_an_item_may_lose_its_fields_and_gain_a_copy(lifted):
    lifted([paragraph("Goblin", baseline=13, style=TITLE), paragraph("Draw two cards right now")])
    Path("game/red.png").write_bytes(image_bytes(ground(color="red")))
    Path("game/cards.yaml").write_text("- {picture: cards/card-a.png, wordless: red.png}")
    assert tuple(build("game", only="cards").picture()[200, 200]) == (255, 0, 0)


def test_the_publishers_own_faults_are_no_warnings(lifted):
    lifted([paragraph("All rights reserved", 1, 86.5, PLAIN._replace(size=3.5))])
    build("game", only="cards")


def test_it_starts_in_the_folder_of_the_pictures(lifted):
    lifted([paragraph("Draw two cards")], folder="cards")
    assert "Draw two cards" in build("cards", only="cards").sheets.text()


def test_no_words_are_an_error(lifted):
    assert lifted([], status=1)[-1]["code"] == "no-words"
    assert not Path("game").exists()


@pytest.mark.parametrize("flags", [(), ("--from", "t/cards.csv"), ("--from", "t")])
def test_only_finished_cards_are_lifted(flags):
    write_game({}, {"cards.csv": "name\nImp\n"}, "t")
    result = run("new", "game", "--lift-text", *flags)
    assert (result.exit_code, Path("game").exists()) == (2, False)
    assert "--lift-text is for finished cards" in result.stderr


@pytest.mark.parametrize(
    "text", ["a <b> c </3 < i > x<y", "&lt; &nbsp; &amp;", "$5 ${id}: #1, [a]"]
)
def test_words_stay_words(text, lifted):
    spans, doubts = markup.parse(Tags().markup(paragraph(text)), ())
    assert ("".join(span.text for span in spans), doubts) == (text, [])
    lifted([paragraph(text)])
    assert text in build("game", only="cards").sheets.text()


def icon(color, data):
    likeness = Image.new("RGB", (48, 48), "grey")
    ImageDraw.Draw(likeness).ellipse([4, 4, 44, 44], color)
    return Span("", PLAIN, Icon(data, ".png", likeness))


def test_spans_become_tags_and_equal_icons_are_one():
    spans = [
        Span("Deal ", PLAIN._replace(weight=700)),
        icon("#ff0000", b"1"),
        icon("#f40808", b"2"),
        icon("#0000ff", b"3"),
        Span(" fire", PLAIN._replace(color="#cc0000", italic=True)),
        Span("2", PLAIN._replace(size=6), shift=1),
    ]
    tags = Tags({"icon-1": b"0"}, {"red": {"size": "20"}})
    assert tags.markup(paragraph("")._replace(spans=spans)) == (
        "<b>Deal</b> <icon-2><icon-2><icon-3> <red-2><i>fire</i></red-2><sup>2</sup>"
    )
    assert tags.files == {"icons/icon-2.png": b"1", "icons/icon-3.png": b"3"}
    assert tags.new_styles == {"red-2": {"color": "#cc0000"}}


def test_a_drawn_box_is_written_upright_with_its_turn():
    words = paragraph("Sideways", x=30, baseline=-5, turn=90)  # down the left edge, from y = 30
    element = keys.text_element(words, "label", Box(3, 29, 6, 40))
    assert (element["text"], element["rotate"]) == ("$label", "90")
    box = Box(*map(float, element["box"]))
    assert (*box.center, box.width) == pytest.approx((6.1, 49.5, 39), abs=0.2)


def test_a_printed_deck_is_set_again_as_it_was():
    body = {"size": 9, "align": "left"}
    front = [
        {"shape": "rect", "fill": "navy"},
        {"shape": "rect", "fill": "white", "box": [12, 5, 46, 12]},
        {"shape": "rect", "fill": "white", "box": [12, 40, 46, 42]},
        {"text": "$name", "box": [12, 8, 46, 8], "size": 15, "bold": True, "align": "center"},
        {"text": "Creature", "box": [-9, 42, 30, 5], "rotate": 270, "color": "white"},
        {
            "flow": [
                {"text": "$rule", **body},
                {"shape": "rect", "height": 4, "fill": "none"},
                {"text": "Then end the turn.", **body},
                {"shape": "rect", "height": 2, "fill": "none"},
                {"text": "It was never seen.", "italic": True, **body},
            ],
            "box": [14, 42, 42, 38],
        },
    ]
    rules = {
        "Imp": "Draw a <b>red</b> card now.",
        "Ancient Ogre": "Take one of the cards that lie here, and then leave.",
    }
    items = [{"name": name, "rule": rule} for name, rule in rules.items()]
    back = [{"text": "Dungeon", "align": "center", "valign": "middle"}]
    first = build(card_game(front, items, back), only="deck")
    told = run("new", "lifted", "--from", first.path("sheets"), "--lift-text")
    assert "pnpgen translate lifted" in told.stdout + told.stderr
    game = yaml.safe_load(Path("lifted/game.yaml").read_text("utf-8"))
    assert list(game["layouts"]) == ["cards", "cards-back", "original", "original-back"]

    again = build("lifted", only="cards")
    for page in range(2):
        old, new = (
            sorted((one["text"], one["x0"], one["top"]) for one in built.sheets.letters(page))
            for built in (first, again)
        )
        old, new = ([one for one in letters if one[0].isupper()] for letters in (old, new))
        for letter, x, y in (one for one in old if 12 < one[2] < 280):  # not the sheet's own
            assert any(own == letter and abs(a - x) + abs(b - y) < 0.5 for own, a, b in new)

    run("translate", "lifted", "de")
    messages = set(re.findall('(?m)^msgid "(.+)"', Path("lifted/locales/de.po").read_text("utf-8")))
    assert {"Imp", "Draw a <b>red</b> card now.", "Creature", "Dungeon"} <= messages
    assert not [one for one in messages if re.search(r"\$\w*(text|title)|\.pdf#", one)]


def test_letters_that_run_off_the_card_stay_in_the_picture(lifted):
    cut_off = paragraph("JJ", 40, 95, TITLE._replace(size=150))
    lifted([paragraph("Draw two cards"), cut_off], wordless=b"")
    assert list(read("cards.yaml")[0]["erase"].values()) == [[8, 55, 9, 9]]
