"""What the names and shapes of a folder's pictures settle, and what is asked."""

import pytest

import pnpgen
from folders import folder, plain, printed, sizes
from support import codes, run, run_json

POKER, US, CARD = (63, 88), (63.5, 88.9), (744, 1039)
SOME = dict.fromkeys(("imp", "orc", "elf", "bat"), CARD)


def doubts(game):
    return run_json("count", game, status=1)["diagnostics"]


@pytest.mark.parametrize(
    ("names", "cards"),
    [
        ("10|2|back", "2>back|10>back"),
        ("3x imp|imp-back|Elf x2.PNG|back", "3*3x imp>imp-back|2*Elf x2.PNG>back"),
        ("orc_front|orc_back x4|0x elf", "orc_front>orc_back x4"),
        ("imp[face,3]|imp[back]", "3*imp[face,3]>imp[back]"),
        ("a|back|back@2x", "a>back"),
        ("a|a@2x|b@2x|b@3x", "a|b@2x"),
        *((f"a|b|{back}", f"a>{back}|b>{back}") for back in ("hátlap", "Rückseite", "裏面")),
        *((f"a|b|{back}", f"a>{back}|b>{back}") for back in ("Card Back", "CardBack", "back_00")),
        ("hero_1|hero_2|hero_back", "hero_1>hero_back|hero_2>hero_back"),
        ("front_1|front_2|back_01|back_02", "front_1>back_01|front_2>back_02"),
        ("hero1|hero2|back1|back2", "hero1>back1|hero2>back2"),
        ("1 recto|1 verso", "1 recto>1 verso"),
        ("Imp|Imp Back|Orc|Orc Back", "Imp>Imp Back|Orc>Orc Back"),
        ("Imp|Imp (back)|Orc", "Imp>Imp (back)|Orc"),
        ("tu\u030bz|tűz-back", "tu\u030bz>tűz-back"),
        ("Back Alley|Fight Back|back", "Back Alley>back|Fight Back>back"),
        ("a|go_back_3_spaces|Stab in the Back", "a|go_back_3_spaces|Stab in the Back"),
        ("red_1|red_2|red_3|red_reverse|back", "red_1>back|red_2>back|red_3>back|red_reverse>back"),
        ("Backpack|Comeback", "Backpack|Comeback"),
        ("front/a|front/b|back/any|double_sided/b", "front/a>back/any|front/b>double_sided/b"),
        ("cards/a|cards/b|Backs/a|Backs/b", "a>Backs/a|b>Backs/b"),
        ("Card Fronts/a|Card Backs/a", "Card Fronts/a>Card Backs/a"),
        ("imp (1)|imp (2)|imp (3)", "imp (1)|imp (2)|imp (3)"),
        ("1 imp|2 orc|3 elf", "1 imp|2 orc|3 elf"),
        ("a|b|Catch 22", "a|b|Catch 22"),
        ("a|output/old|mine/game.yaml|mine/b", "a"),
    ],
)
def test_names_that_settle_it(names, cards):
    assert printed(folder(names)) == {"cards": cards}


@pytest.mark.parametrize(
    ("names", "decks"),
    [
        (
            "a|back|foes/b|gear/c|gear/back",
            {"cards": "a>back", "foes": "foes/b>back", "gear": "gear/c>gear/back"},
        ),
        ("cards/a|cards/back|tokens/b", {"cards": "a>back", "tokens": "tokens/b"}),
        ("foe_fronts/1|foe_backs/1", {"foe": "foe_fronts/1>foe_backs/1"}),
        ("foe_1|foe_back|gear_1|gear_back", {"foe": "foe_1>foe_back", "gear": "gear_1>gear_back"}),
        (
            "foes/a|gear/b|backs/foes|backs/gear",
            {"foes": "foes/a>backs/foes", "gear": "gear/b>backs/gear"},
        ),
    ],
)
def test_folders_and_backs_make_decks(names, decks):
    assert printed(folder(names)) == decks


@pytest.mark.parametrize(
    ("pixels", "found"),
    [
        ([(745, 1040), (745, 1040), (488, 680), (1000, 1397), (1490, 2080)], {POKER: 5}),
        ([(745, 1040, 300), (488, 680, 300), (1000, 1397, 300), (1488, 2078, 300)], {POKER: 4}),
        ([(488, 680), (1000, 1397), (1397, 1000)], {POKER: 3}),
        ([(750, 1050), (750, 1050), (500, 700), (744, 1039), (548, 748)], {US: 5}),
        ([CARD, CARD, (740, 1060), (760, 1030)], {POKER: 4}),
        ([CARD, CARD, (591, 827, 300)], {POKER: 2, (50, 70): 1}),
        ([(354, 354, 300), (591, 591, 300)], {(30, 30): 1, (50, 50): 1}),
        ([CARD, (745, 1041), (520, 803), (472, 472)], {POKER: 2, (44, 68): 1, (40, 40): 1}),
        ([(816, 1110), (816, 1110), (1000, 1000)], {POKER: 2, (84.7, 84.7): 1}),
    ],
)
def test_equal_proportions_are_one_size_unless_the_files_state_sizes(pixels, found):
    assert sizes(folder(dict(zip("abcde", pixels, strict=False)))) == found


ALIKE = plain()
ASKED = [
    ("Fight|Fight Back|back", "Fight Back>back|Fight>back", "Fight>Fight Back"),
    ("fight|fight_back|imp", "fight|fight_back|imp", "fight>fight_back|imp"),
    ("a|reverse", "a>reverse", "a|reverse"),
    ("a|back|reverse", "a>back|reverse>back", "a>back"),
    ("a|back|back2", "a>back", "a>back2", "a>back|back2>back"),
    ("a|back|back.jpg", "a>back.jpg", "a>back"),
    ("a|back_blue|back_red", "a>back_blue", "a>back_red"),
    ("1|2|3|back4|back5|back6", "1>back4|2>back5|3>back6", "1>back5|2>back5|3>back5"),
    ("a|My Game Back", "a>My Game Back", "a|My Game Back"),
    ("a|a-back|b-back", "a>a-back", "a>a-back|b-back"),
    (
        "card_0|card_1|card_2|back_0",
        "card_0>back_0|card_1>back_0|card_2>back_0",
        "card_0>back_0|card_1|card_2",
    ),
    ("1a|1b|2a|2b|3a|3b", "1a>1b|2a>2b|3a>3b", "1a|1b|2a|2b|3a|3b"),
    ("1f|1b|2f|2b|aid", "1f>1b|2f>2b|aid"),
    ("imp-1|imp-2|orc-1|orc-2", "imp-1|imp-2|orc-1|orc-2", "imp-1>imp-2|orc-1>orc-2"),
    ({"1": CARD, "3": CARD, "5": CARD} | dict.fromkeys("246", ALIKE), "1>2|3>2|5>2", "1|2|3|4|5|6"),
    ("elf|imp (3)|orc (2)", "elf|3*imp (3)|2*orc (2)", "elf|imp (3)|orc (2)"),
    (
        "elf_2|imp_4|orc_2|back",
        "elf_2>back|imp_4>back|orc_2>back",
        "2*elf_2>back|4*imp_4>back|2*orc_2>back",
    ),
    ("elf|imp 3x", "elf|3*imp 3x"),
    ("a|a.jpg|b|b.jpg|c", "a.jpg|b.jpg|c", "a|b|c", "a.jpg|a|b.jpg|b|c"),
    ("de/imp|de/orc|en/imp|en/orc", "de/imp|de/orc|en/imp|en/orc", "en/imp|en/orc"),
    (SOME | {"cover": CARD}, "bat|elf|imp|orc", "bat|cover|elf|imp|orc"),
    (SOME | {"box": (1000, 1000)}, "bat|elf|imp|orc", "bat|elf|imp|orc|box"),
    (SOME | {"print": (2232, 3117)}, "bat|elf|imp|orc"),
    (SOME | {"print": (2480, 3508, 300)}, "bat|elf|imp|orc"),
    (SOME | {"me": (1600, 900)}, "bat|elf|imp|orc", "bat|elf|imp|orc|me", "bat|elf|imp|me|orc"),
    ({"a": CARD, "b.heic": b"", "x/y/z/c": CARD}, "a"),
    ({"a": CARD, "b": CARD, "list.csv": b"picture,Qty\na.png,3\n"}, "a|b", "3*a"),
]


@pytest.mark.parametrize("case", ASKED, ids=lambda case: case[1])
def test_what_they_do_not_settle_is_asked_and_each_choice_gives_its_outcome(case):
    files, likeliest, *others = case
    (doubt,) = doubts(game := folder(files))
    outcomes = []
    for choice in doubt["choices"]:
        outcomes.append("|".join(printed(game, flags=choice["flags"]).values()))
        if (number := choice["label"].split()[0]).isdecimal():
            assert sum(sizes(game, flags=choice["flags"]).values()) == int(number)
    assert outcomes[0] == likeliest == "|".join(printed(game, guess=True).values())
    assert set(others) <= set(outcomes)


@pytest.mark.parametrize(
    ("pixels", "likeliest", "other"),
    [
        ((1024, 1536), (58.7, 88), POKER),
        ((1024, 1024), (70, 70), POKER),
        ((709, 1063), (60, 90), POKER),
        ((791, 1087, 300), POKER, (67, 92)),
        ((1500, 2100, 300), US, (127, 177.8)),
        ((2480, 3508), (62.2, 88), (210, 297)),
    ],
)
def test_a_size_that_the_files_do_not_give_is_asked(pixels, likeliest, other):
    (doubt,) = doubts(game := folder({"a": pixels, "b": pixels}))
    found = [sizes(game, flags=choice["flags"]) for choice in doubt["choices"]]
    assert found[0] == {likeliest: 2} and {other: 2} in found
    for choice, ((width, height),) in zip(doubt["choices"], found, strict=True):
        assert choice["label"].startswith(f"2 cards of {width:g} × {height:g} mm")


def test_three_doubts_are_two_questions():
    game = folder(SOME | {"ant (3)": CARD, "reverse": CARD, "box": (1000, 1000)})
    first, second = (doubt["choices"] for doubt in doubts(game))
    assert first[0]["label"] == "7 cards, with reverse.png as the back; 7 cards, without these"
    assert sizes(game, flags=first[0]["flags"] + second[0]["flags"]) == {POKER: 7}


def test_many_pictures_are_answered_for_with_a_pattern():
    (doubt,) = doubts(folder("|".join(f"{n}{side}" for n in range(30) for side in "ab")))
    assert doubt["choices"][0] == {
        "label": "30 cards, of which 30 with a back",
        "flags": ["--picture", "*b.png=back"],
    }


def test_flags_say_what_a_picture_is():
    said = ["a.png=4", "B*=left-out", "c.png=back:a.png", "d.png=deck-back", "e.png=mini-euro"]
    game = folder("a|b1|b2|c|d|e|back")
    assert printed(game, picture=said) == {"cards": "4*a>c", "cards-44x68": "e>d"}
    assert printed(game, picture="?.png=left-out", back="a.png") == {"cards": "b1>a|b2>a"}


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (["--picture", "a.png=top"], 2, "the roles are"),
        (["--picture", "imps.png=front"], 1, "did you mean 'imp.png'"),
        (["--picture", "imp.png=back"], 1, "but of no front"),
        (["--picture", "*=left-out"], 1, "no picture in this folder is a card"),
        (["--table", "cards.csv"], 1, "there is no table"),
        (["--back", "auto"], 1, "name a picture"),
        (["--count-column", "n"], 2, "is for a table"),
    ],
)
def test_a_flag_that_cannot_be_followed_is_refused(flags, status, words):
    result = run("count", folder("imp"), *flags)
    assert (result.exit_code, words in result.stderr) == (status, True)


def test_pictures_that_share_a_cause_share_a_warning():
    small = dict.fromkeys(("a", "b", "c", "d", "e", "f", "back"), (222, 323))
    result = pnpgen.check(folder(small | {"x.psd": b"", "y.pdf": b"", "a.psd": b""}))
    assert sorted(codes(result)) == ["file-left-out", "low-resolution", "picture-shape"]
    told = {found.code: found.message for found in result.diagnostics}
    assert told["file-left-out"].endswith(": x.psd, y.pdf")
    assert "3 more have" in told["picture-shape"] and "2 more" in told["low-resolution"]
