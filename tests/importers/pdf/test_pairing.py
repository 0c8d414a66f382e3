"""Which pages of a stranger's PDF are backs: told, asked, or said by the user."""

import pytest
from PIL import Image

import pnpgen
from drawn_pdfs import NAVY, Sheets, answers, guessed, nine, sides, tally
from support import build, only, run_json

RED, GOLD = (200, 60, 60), (250, 200, 0)
LYING = (297, 210)


def numbered(word, first=1, count=9):
    return [f"{word} {first + n}" for n in range(count)]


def mirrored(fills):
    return [fills[3 * row + column] for row in range(3) for column in (2, 1, 0)]


def test_a_sheet_of_equal_backs_whose_grid_has_moved():
    sheets = Sheets().grid(nine(), (4, 10)).turn().grid([NAVY] * 9, (8, 22.6)).turn()
    built = build(sheets.saved(), paper="letter")
    assert (sides(built), sides(built, "back")) == (nine(), [NAVY] * 9)


def test_backs_of_their_own_are_asked_about_and_lie_behind_their_fronts():
    pdf = Sheets().grid(nine(), (5, 9)).turn().grid(nine(9), (16, 9)).turn().saved()
    found = {"--backs duplex": (9, 9), "--backs none": (18, 0), "--backs before": (9, 9)}
    assert answers(pdf) == found
    assert sides(build(pdf, backs="duplex"), "back") == mirrored(nine(9))
    assert sides(build(pdf, backs="before"), "back") == mirrored(nine())
    tumbled = guessed(pdf, "--backs", "duplex", "--turn", "top").reading
    assert tumbled.pages[1].turn == "top"


def test_answers_in_the_style_of_their_questions_are_asked_about():
    asked, told = "Who What When Where Why How Which Whose Whom", "Ann Tea Now Here So Ill It My Me"
    pdf = Sheets().worded(asked.split()).worded(told.split()).saved()
    assert (9, 9) in answers(pdf).values()


@pytest.mark.parametrize("words", ["1 GOLD", "Coin"])
def test_a_page_of_equal_coins_is_asked_about(words):
    pdf = Sheets().worded(numbered("Quest")).worded([words] * 9, GOLD).saved()
    assert answers(pdf) == {"--backs none": (18, 0), "--backs duplex": (9, 9)}


@pytest.mark.parametrize("coins", [("1 GOLD", "1 GOLD"), ("Gold", "Silver")])
def test_coins_on_every_second_page_are_asked_about(coins):
    sheets = Sheets()
    for first, words in zip((1, 10), coins, strict=True):
        sheets.worded(numbered("Quest", first)).worded([words] * 9, GOLD)
    assert {(36, 0), (18, 18)} <= set(answers(sheets.saved()).values())


@pytest.mark.parametrize("count", [2, 3])
def test_coins_in_the_style_of_the_fronts_are_asked_about_however_often_they_come(count):
    sheets = Sheets()
    for first in range(count):
        sheets.worded(numbered("Quest", 9 * first)).worded(["Coin"] * 9)
    assert next(iter(answers(sheets.saved()).values())) == (18 * count, 0)


@pytest.mark.parametrize("on_cards", [False, True])
def test_coins_with_no_words_are_asked_about(on_cards):
    sheets = Sheets().worded(numbered("Quest")).grid([(200, 230, 255)] * 9 * on_cards)
    sheets.grid([GOLD] * 9, (32, 50), size=(20, 20), gap=43)
    assert {(18, 0), (9, 9)} <= set(answers(sheets.turn().saved()).values())


@pytest.mark.parametrize(("count", "spare"), [(8, 1), (26, 1), (5, 4), (14, 4)])
def test_a_back_in_the_spare_cells_of_the_fronts(count, spare):
    sheets = Sheets()
    for index in range(count + spare):
        x, y = 10.5 + index % 3 * 63, 16.5 + index % 9 // 3 * 88
        sheets.card(x, y, GOLD if index < count else NAVY)
        sheets.write(x + 31, y + 60, f"Card {index}" if index < count else "Quest")
        if index % 9 == 8:
            sheets.turn()
    found = answers(pdf := sheets.saved())
    assert next(iter(found.items())) == ("--backs among", (count, count))
    assert found["--backs none"] == (count + spare, 0)
    built = build(pdf, backs="among")
    for side, fill in (("front", GOLD), ("back", NAVY)):
        assert [tuple(built.picture(f, 2)[50, 60]) for f in built.faces(side)] == [fill] * count


def test_each_sheet_may_have_a_back_of_its_own_among_its_fronts():
    sheets = Sheets().grid([GOLD] * 8 + [NAVY]).turn().grid([GOLD] * 4 + [RED]).turn()
    assert sides(build(sheets.saved(), backs="among"), "back") == [NAVY] * 8 + [RED] * 4


@pytest.mark.parametrize("counts", [(9, 7), (7, 9)])
def test_two_unlike_pages_with_unequal_counts_are_asked_about(counts):
    sheets = Sheets().worded(numbered("Ask", count=counts[0]))
    found = answers(sheets.worded(numbered("Tell", count=counts[1]), RED).saved())
    assert (found["--backs none"], found["--backs duplex"]) == ((16, 0), (counts[0], 7))


@pytest.mark.parametrize(("fronts", "backs"), [(3, 1), (5, 1), (2, 2)])
def test_one_back_for_all_is_the_first_choice(fronts, backs):
    sheets = Sheets()
    for first in range(fronts):
        sheets.worded(numbered("Quest", 9 * first))
    for _ in range(backs):
        sheets.worded(["GAME"] * 9, RED)
    assert next(iter(answers(sheets.saved()).values())) == (9 * fronts, 9 * fronts)


def test_a_two_sided_file_asks_before_it_drops_backs_that_have_no_fronts():
    sheets = Sheets().grid(nine()[:3]).turn().grid(nine(9)).turn()
    sheets.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    assert answers(sheets.saved()) == {"--backs duplex": (3, 3), "--backs none": (12, 0)}


def test_own_backs_for_one_sheet_of_two_are_asked_about():
    sheets = Sheets().worded(numbered("Ask")).worded(numbered("Tell"), RED)
    assert answers(sheets.worded(numbered("Ask", 10)).saved())["--backs duplex"] == (18, 9)


@pytest.mark.parametrize("count", [14, 18, 27, 36])
def test_plain_fronts_ask_nothing(count):
    sheets, texts = Sheets(), numbered("Card", count=count)
    for first in range(0, count, 9):
        sheets.worded(texts[first : first + 9])
    assert tally(sheets.saved()) == (count, 0)


def test_a_cover_and_credits_do_not_turn_duplex_off():
    sheets = Sheets().prose()
    for first, count in ((1, 9), (10, 4)):
        sheets.worded(numbered("Quest", first, count)).worded(["BACK"] * 9, RED)
    assert tally(sheets.write(60, 30, "Thanks for printing").turn().saved()) == (13, 13)


def test_backs_that_nothing_outlines():
    sheets = Sheets().grid(nine(), (5, 9)).turn()
    sheets.rect(0, 0, 210, 297, NAVY)
    assert tally(sheets.turn().saved()) == (9, 9)


def test_backs_on_their_heads_have_turned_over_the_top():
    sheets = Sheets().worded(numbered("Quest")).worded(["BACK"] * 9, RED, turn=180)
    assert guessed(sheets.saved()).reading.pages[1].turn == "top"


def test_a_card_with_nothing_behind_it_gets_no_back():
    pdf = Sheets().grid(nine()).turn().grid(nine(9)[:3]).turn().saved()
    assert tally(pdf, "--backs", "duplex") == (9, 3)


@pytest.mark.parametrize("flags", [{}, {"backs": "last"}, {"backs": "following"}])
def test_each_deck_has_the_backs_that_follow_it(flags):
    sheets = (
        Sheets().worded(numbered("Tool")).worded(numbered("Tool", 10)).worded(["TOOLS"] * 9, RED)
    )
    built = build(sheets.worded(numbered("Foe")).worded(["FOES"] * 9, GOLD).saved(), **flags)
    found = [(f["component"], tuple(built.picture(f, 2)[50, 60])) for f in built.faces("back")]
    assert found == [("tools", RED)] * 18 + [("foes", GOLD)] * 9


def test_backs_on_the_last_page_the_first_or_the_second_half():
    last = Sheets().grid(nine()).turn().grid(nine(9)).turn().grid([NAVY] * 9).turn().saved()
    assert list(answers(last).values())[:2] == [(18, 18), (27, 0)]
    assert sides(build(last, backs="last"), "back") == [NAVY] * 18
    first = Sheets().grid([NAVY] * 9).turn().grid(nine()).turn().grid(nine(9)[:4]).turn().saved()
    assert answers(first)["--backs first"] == (13, 13)
    halves = Sheets().worded(numbered("Ask")).worded(numbered("Ask", 10))
    halves.worded(numbered("Tell"), RED).worded(numbered("Tell", 10), RED)
    assert answers(halves.saved())["--backs halves"] == (18, 18)


@pytest.mark.parametrize("way", ["last", "first"])
def test_one_back_among_pages_that_are_cards(way):
    sheets, texts = Sheets((63, 88)), numbered("Card", count=6)
    for text in [*texts, ""] if way == "last" else ["", *texts]:
        sheets.worded([text], GOLD if text else NAVY, (0, 0))
    assert next(iter(answers(sheets.saved()).values())) == (6, 6)


def test_a_gutterfold_with_a_liner_and_a_lone_last_card():
    sheets = Sheets(LYING)
    for fills, left in ((nine()[:4], 22.5), (nine()[4:5], 117)):
        sheets.grid(fills, (left, 12), 4).line(5, 105, 292, 105)
        sheets.grid([NAVY, NAVY, NAVY, RED][: len(fills)], (left, 110), 4, upside_down=True).turn()
        sheets.rect(5, 105, 287, 100, (0, 0, 0))
        sheets.turn()
    built = build(sheets.saved())
    assert (sides(built), sides(built, "back")) == (nine()[:5], [NAVY, NAVY, NAVY, RED, NAVY])


def test_a_fold_with_no_line_is_asked_about():
    fold = Sheets(LYING).grid([NAVY] * 4, (22.5, 12), 4, upside_down=True)
    fold = fold.grid(nine()[:4], (22.5, 110), 4).turn().saved()
    assert answers(fold) == {"--backs fold": (4, 4), "--backs none": (8, 0)}
    built = build(fold, backs="fold")
    assert (sides(built), sides(built, "back")) == (nine()[:4], [NAVY] * 4)


def test_each_back_beside_its_front():
    fills = [fill for front in nine()[:4] for fill in (front, NAVY)]
    pdf = Sheets(LYING).grid(fills, (22.5, 17), 4).turn().saved()
    assert answers(pdf)["--backs beside"] == (4, 4)
    built = build(pdf, backs="beside")
    assert (sides(built), sides(built, "back")) == (nine()[:4], [NAVY] * 4)


def test_backs_without_fronts_are_told_of_unless_they_are_spare_copies():
    sheets = Sheets().grid(nine()[:3]).turn().grid(nine(9)).turn()
    pdf = sheets.grid(nine()[:3]).turn().grid([NAVY] * 9).turn().saved()
    found = only(pnpgen.count(pdf, backs="duplex"), "pdf-left-out")
    assert found.message == "some backs on page 2 have no fronts"


def test_backs_of_another_shape_are_refused():
    pdf = Sheets().grid(nine()).turn().saved()
    strips = Sheets(name="other.pdf").grid([NAVY] * 4, (20, 20), 4, 5, (35, 250)).turn().saved()
    assert "does not fit" in only(pnpgen.count(pdf, back=strips), "bad-grid").message


def test_backs_in_another_file():
    pdf = Sheets(name="fronts.pdf").grid(nine()).turn().grid(nine(9)[:3]).turn().saved()
    Image.new("RGB", (630, 880), RED).save("red.png")
    assert tuple(build(pdf, back="red.png").sheets.pixels(1)[500, 400]) == RED
    one = Sheets((63, 88), "one.pdf").grid([NAVY], (0, 0)).turn().saved()
    assert sides(build(pdf, back=one), "back") == [NAVY] * 12
    Sheets(name="backs.pdf").grid(nine(20)).turn().grid([RED] * 9).turn().saved()
    assert answers(pdf) == {"--back backs.pdf": (12, 12), "--backs none": (12, 0)}
    assert run_json("new", "mine", "--from", pdf, "--back", "backs.pdf")["ok"]
    assert sides(build("mine"), "back") == mirrored(nine(20)) + [RED] * 3


@pytest.mark.parametrize("backs", ["last", "fold"])
def test_backs_that_are_not_where_they_are_said_to_be(backs):
    result = pnpgen.count(Sheets().grid(nine()).turn().turn().saved(), backs=backs)
    assert not result.ok
    assert f"no backs of the kind '{backs}' in 'cards.pdf'" in only(result, "bad-grid").message
