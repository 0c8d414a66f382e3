"""rules.md, read back from the PDF."""

import re

import pytest

import pnpgen
from support import build, card_game, codes, extent, near, only

RED = [{"shape": "rect", "fill": "#ff0000"}]
BLUE = [{"shape": "rect", "fill": "#0000ff"}]
SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">'
    '<rect width="10" height="10" fill="#00ff00"/></svg>'
)
FILLER = "Some words that take up a line or two of a column, and say nothing at all.\n\n"


def game_with(rules, **more):
    files = {"rules.md": rules, "green.svg": SQUARE}
    keys = {"icons": {"green": "green.svg"}, "layouts": {"front": RED, "blue": BLUE}}
    return card_game(RED, [{"id": "one", "count": 7}], files=files, game=keys | more)


def book_of(rules, **options):
    return build(game_with(rules), **options).pdf("rules")


def letters_of(book, word):
    """Where the word first stands on the first page. A ligature comes once for each letter."""
    found = [(sign, letter) for letter in book.letters(0) for sign in letter["text"].strip()]
    start = "".join(sign for sign, _ in found).index(word)
    return [letter for _, letter in found[start : start + len(word)]]


def test_markdown_is_set_and_its_signs_are_not_printed():
    book = book_of(
        "# Title\n\n## Part\n\nPlain **heavy** *leaning* <!-- hidden -->for $5.\n\n"
        "1. first\n2. second\n\n> aside\n\n| Head | Two |\n|---|--:|\n| cell | 9 |\n"
    )
    assert "Title Part Plain heavy leaning for $5. " in book.text(0)
    assert "aside Head Two cell 9" in book.text(0)
    assert "Bold" in letters_of(book, "heavy")[0]["fontname"]
    assert "Italic" in letters_of(book, "leaning")[0]["fontname"]
    sizes = [letters_of(book, word)[0]["size"] for word in ("Title", "Part", "Plain")]
    assert sizes == sorted(set(sizes), reverse=True)


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("See [the FAQ](https://x.org/é).", "See the FAQ (https://x.org/é)."),
        ("[FAQ][f], [f]\n\n[f]: x.org 'Help'", "FAQ (Help: x.org), f (Help: x.org)"),
        ("<https://x.org> <a@x.org> [x.org](https://x.org/)", "https://x.org a@x.org x.org"),
        ('[Up](#part) <a href="x.org">site</a>', "Up site (x.org)"),
        ("B[^b] A[^a]\n\n[^b]: One\n[^a]: Two words", "B1 A2 1 One 2 Two words"),
        ("Type `<!--` now.\n\nMove A --> B.", "Type <!-- now. Move A --> B."),
        ("```\n<!-- a -->\n```\n\n    b <!-- c -->", "<!-- a --> b <!-- c -->"),
        ("<!-- a `\n\n```\nb -->\n\n[//]: # (c)\n\nd", "d"),
        ("`<b> <green> ![](a.png)` &lt;i&gt;", "<b> <green> ![](a.png) <i>"),
        ("2*3*4, VP*2 + gold*${total.deck}, *3*rd", "2*3*4, VP*2 + gold*7, 3rd"),
        ("<p><strong>a</strong> <em>b</em></p><div>m<sup>2</sup></div>", "a b m2"),
        ("~~old~~ <del>a</del> <u>b</u> 1<sup>st</sup> ~5 ~ 6", "old a b 1st ~5 ~ 6"),
        ("`<icon:fire> ~~a~~`", "<icon:fire> ~~a~~"),
        ("<details>\n<summary>More</summary>\n\nInside\n\n</details>", "More Inside"),
        ("<ol><li>a</li><li>b</li></ol>", "1. a 2. b"),
        ('<ol start="3"><li>a</li><li>b</li></ol>', "3. a 4. b"),
        ("- [ ] open\n- [x] done", "open done"),
        ("> [!TIP]\n> Draw.", "Tip: Draw."),
        ('![Sun](green.svg "9") shines.', "Sun shines."),
        ("Pay [R][G] or [1] == 2.", "Pay [R][G] or [1] == 2."),
        ("> | a | b |\n> |---|---|\n> | c \\| d | e | |", "a b c | d e"),
    ],
)
def test_markdown_prints_as_it_is_meant(source, printed):
    text = book_of(f"## Part\n\n{source}\n\n## End").text().replace("\u2060", "")
    assert f"Part {printed} End" in text


@pytest.mark.parametrize(
    ("source", "line", "named"),
    [
        ("| a | b |\n|---|---|\n| c | d | lost |", 5, "lost"),
        ("| a | b |\n|---|\n| c | d |", 3, "---"),
        ("[Optional]: lost", 3, "lost"),
        ("[f]\n\n[f]: a\n[f]: lost", 6, "lost"),
        ("Ties[^1]", 3, "[^1]"),
        ("[the FAQ][f]", 3, "[f]"),
        ("![sun][s]", 3, "[s]"),
        ('![](green.svg "lost")', 3, "lost"),
        ("![](green.svg){width=40}", 3, "width"),
        ('<img src="https://x.org/a.png">', 3, "x.org"),
        ("~~old ~~", 3, "old"),
        ('<span style="color: red">a</span>', 3, "red"),
        ("<style>p {}</style>", 3, "style"),
        ('<video src="a.mp4">', 3, "video"),
        ("Use <!-- here.\n\nA --> B", 3, "line 5"),
        ("<!-- open", 3, "<!--"),
        ("```\nopen", 3, "```"),
        ("##Part", 3, "##Part"),
        ("Draw ** two ** cards.", 3, "two"),
        ("<table><tr><td>a</td></tr></table>", 3, "table"),
    ],
)
def test_what_cannot_print_as_it_is_meant_is_told(source, line, named):
    result = pnpgen.build(game_with(f"# Title\n\n{source}\n"))
    found = only(result, "markdown")
    loses_no_words = "<s" in source or '"lost"' in source
    assert (found.severity, bool(result.files)) == (
        ("warning", True) if loses_no_words else ("error", False)
    )
    assert found.place.line == line and named in found.message


@pytest.mark.parametrize("head", ["---\ntitle: X\ntags:\n  - X\n---", "+++\ntitle = 'X'\n+++"])
def test_front_matter_is_left_out_with_a_note(head):
    built = build(game_with(f"{head}\n# Rules\n\nDraw."))
    assert built.pdf("rules").text().startswith("Rules Draw.")
    assert only(built.result, "front-matter").place.line == 1


@pytest.mark.parametrize(
    ("source", "rises"), [("Ab<sup>Q</sup>", 1), ("Ab<sub>Q</sub>", -1), ("Ab[^n]\n\n[^n]: c", 1)]
)
def test_raised_and_lowered_type(source, rises):
    _, plain, moved = letters_of(book_of(source), "Ab1" if "[" in source else "AbQ")
    assert moved["size"] < 0.7 * plain["size"]
    assert rises * (moved["matrix"][5] - plain["matrix"][5]) > 1


@pytest.mark.parametrize(
    "source",
    ["~~{}~~", "<s>{}</s>", "<del>{}</del>", "<u>{}</u>", "<ins>{}</ins>"],
)
def test_a_line_runs_through_or_under_the_words(source):
    styles = {"red": {"color": "#ff00ff", "size": 30}}
    rules = "<red>" + source.format("i i i i i i i i") + "</red>"
    ink = near(build(game_with(rules, styles=styles)).pdf("rules").pixels(0, 4), (255, 0, 255))
    assert ink.sum(axis=1).max() > 0.95 * 4 * extent(ink, 4)[2]


@pytest.mark.parametrize(
    "source",
    ["<kw>Soak</kw>", "<small>Soak</small>", "**Tap**", "| a |\n|-|\n| {G} |", "## <kw>Soak</kw>"],
)
def test_styles_and_keywords_work_in_the_rules(source):
    styles = {name: {"color": "#ff00ff", "bold": True} for name in ("kw", "small")}
    keywords = {"Tap": "<kw>Tap</kw>", "{G}": "<kw><icon:fire></kw>"}
    book = build(game_with(source, styles=styles, keywords=keywords)).pdf("rules")
    assert near(book.pixels(0, 6), (255, 0, 255)).sum() > 20 and "<" not in book.text()


@pytest.mark.parametrize(
    ("source", "credit"),
    [
        ("Take <icon:broadsword>.", "RPG Awesome"),
        ("![](icon:broadsword) Take it.", "RPG Awesome"),
        ("Take 🦊 or <icon:🦊>.", "Twemoji"),
        ('![Fox](icon:🦊 "20")', "Twemoji"),
    ],
)
def test_stock_icons_and_emoji_are_drawn_and_credited(source, credit):
    text = book_of(source).text()
    assert credit in text and "icon:" not in text


def test_html_centres_the_paragraphs_inside_it():
    book = book_of('## Part\n\n- <div align="center">\n\n  Middle\n\n  </div>\n\n  Start')
    assert letters_of(book, "Middle")[0]["x0"] > 45 > letters_of(book, "Start")[0]["x0"]


@pytest.mark.parametrize("sign", ["<hr>", "\\newpage", '<div style="page-break-after: always">'])
def test_other_ways_to_break_the_page(sign):
    assert "second" in book_of(f"first\n\n{sign}\n\nsecond").text(1)


def test_a_long_address_gets_no_hyphen():
    address = "https://x.org/" + "documentation" * 8
    assert address in "".join(book_of(f"[a]({address})").text().replace("\u200b", "").split())


def test_a_message_is_the_paragraph_as_it_was_typed():
    source = "See [FAQ][f][^1] <strong>now</strong> ![sun][s]"
    rules = f"- [x] {source}\n\n[^1]: A note\n\n[f]: x.org\n[s]: green.svg"
    said = {
        "Test": "Próba",
        f"[x] {source}": "[x] Lásd [GYIK][f][^1] <strong>most</strong> ![nap][s]",
        "[^1]: A note": "[^1]: Jegyzet",
    }
    catalogue = "".join(f'msgid "{key}"\nmsgstr "{text}"\n\n' for key, text in said.items())
    files = {"rules.md": rules, "green.svg": SQUARE, "locales/hu.po": catalogue}
    text = build(card_game(RED, files=files), lang="hu").pdf("rules").text()
    assert "nap Lásd GYIK (x.org)1 most 1 Jegyzet" in text


def test_counts_come_from_the_content():
    assert "Shuffle the 7 cards." in book_of("Shuffle the ${total.deck} cards.").text()


@pytest.mark.parametrize(
    ("picture", "color", "size"),
    [
        ('![](green.svg "30")', (0, 255, 0), (30, 30)),
        ('![](layout:blue "150x20")', (0, 0, 255), (150, 20)),
        ('![](piece:deck/one "31.5")', (255, 0, 0), (31.5, 44)),
        ('![](layout:blue "4x3cm")', (0, 0, 255), (40, 30)),
        ('![](layout:blue "2 X 1 in")', (0, 0, 255), (50.8, 25.4)),
        ('![](layout:blue "4cm × 30mm")', (0, 0, 255), (40, 30)),
        ('![][g]\n\n[g]: green.svg "3cm"', (0, 255, 0), (30, 30)),
        ('<p align="center">\n<img src="green.svg" width="96">\n</p>', (0, 255, 0), (25.4, 25.4)),
        ("<IMG SRC=green.svg height=48/>", (0, 255, 0), (12.7, 12.7)),
        ('### Head ![](green.svg "20")', (0, 255, 0), (20, 20)),
        ("An icon: <green>", (0, 255, 0), (4, 4)),
    ],
)
def test_a_picture_has_the_size_it_is_given(picture, color, size):
    pixels = book_of(f"## Part\n\n{picture}").pixels(0, 4, (0, 0, 210, 85))
    # The colour stops short of the line around the picture.
    assert extent(near(pixels, color), 4)[2:] == pytest.approx(size, abs=1)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("${total.dekc}", "unknown-field"),
        ("![](piece:deck/two)", "unknown-item"),
        ("![](layout:blue)", "bad-value"),
        ('![](green.svg "3xwide")', "bad-value"),
    ],
)
def test_a_fault_is_placed_at_its_line(line, code):
    found = only(pnpgen.build(game_with(f"# Title\n\nFine.\n\n{line}\n")), code)
    assert (found.place.file.endswith("rules.md"), found.place.line) == (True, 5)


def test_a_layout_that_is_larger_than_its_picture_is_only_a_draft():
    layouts = {"front": RED, "bar": [{"shape": "rect", "box": [0, 0, 150, 9], "fill": "#00f"}]}
    game = game_with('## Part\n\n![](layout:bar "40x9")', layouts=layouts)
    assert codes(pnpgen.check(game), "error") == ["picture-cut-off"]
    pixels = build(game, expect=["picture-cut-off"], draft=True).pdf("rules").pixels(0, 2)
    assert extent(near(pixels, (0, 0, 255)), 2)[2] == pytest.approx(40, abs=1)


def test_words_that_a_picture_of_a_layout_cuts_off_are_an_error():
    layouts = {"front": RED, "sign": [{"text": "Put the deck here", "box": [20, 0, 36, 9]}]}
    game = game_with('## Part\n\n![](layout:sign "40x9")', layouts=layouts)
    assert codes(pnpgen.check(game), "error") == ["text-cut-off"]


def test_a_short_list_is_not_split_between_columns():
    """Though the columns would be more level if it were."""
    book = book_of('Opening.\n\n1. first\n2. second\n3. third\n\n![](layout:blue "180x20")')
    lefts = {round(letters_of(book, word)[0]["x0"]) for word in ("first", "second", "third")}
    assert len(lefts) == 1


def test_long_rules_lose_nothing_and_stay_inside_the_margins():
    words = [f"w{number}x" for number in range(1500)]
    rows = "".join(f"| {word} | - |\n" for word in words[1400:])
    book = book_of(
        f"{' '.join(words[:1000])}\n\n> {' '.join(words[1000:1400])}\n\n| Head | B |\n|-|-|\n{rows}"
    )
    assert re.findall(r"\bw\d+x\b", book.text()) == words
    assert book.text().count("Head") > 1  # again at the top of each column
    for page in range(len(book)):
        x, y, width, height = extent(book.pixels(page, 1).min(axis=-1) < 200, 1)
        assert min(x, y, 210 - x - width, 297 - y - height) >= 7


@pytest.mark.parametrize("lead", ["## Part{}x", "Part{}x:"])
def test_a_heading_or_a_colon_stays_with_its_text(lead):
    """The texts are tall and cannot be parted, so a column has room for a lead without its text."""
    tall = 'Body{}x ![](green.svg "60")'
    book = book_of("".join(f"{lead}\n\n{tall}\n\n".format(n, n) for n in range(9)))
    assert len(book) > 1
    for page in range(len(book)):
        for is_right in (False, True):
            column = "".join(c["text"] for c in book.letters(page) if (c["x0"] > 105) == is_right)
            assert re.findall(r"Part(\d+)x", column) == re.findall(r"Body(\d+)x", column)


def test_both_columns_start_level_under_a_wide_picture():
    book = book_of(f'## A\n\n![](layout:blue "180x20")\n\n## Left\n\n{FILLER}## Right\n\n{FILLER}')
    left, right = (letters_of(book, word)[0] for word in ("Left", "Right"))
    assert right["x0"] > 105
    assert left["top"] == pytest.approx(right["top"], abs=0.01)


def test_text_fills_the_page_that_a_picture_has_no_room_on():
    book = book_of(f'{FILLER * 20}![](layout:blue "180x200")\n\nAfterwards. {FILLER * 6}')
    assert "Afterwards" in book.text(0)
    assert near(book.pixels(1, 1), (0, 0, 255)).any()


def test_a_rule_breaks_the_page_and_leaves_none_blank():
    book = book_of("## One\n\nfirst\n\n---\n\n---\n\n## Two\n\nsecond\n\n---\n")
    assert "first" in book.text(0) and "second" in book.text(1)
    assert len(book) == 3 and "What is in the box" in book.text(2)


@pytest.mark.parametrize("rules", ["#", "## Last", "-\n\n>\n\n| |\n|-|", "---", "- " * 15 + "deep"])
def test_odd_markdown_still_prints(rules):
    assert "What is in the box" in book_of(rules).text()


def test_a_deeply_nested_list_loses_nothing_or_is_refused():
    def nested(depth):
        items = "".join(f"{'  ' * level}- item\n" for level in range(depth))
        return card_game([{"shape": "rect"}], files={"rules.md": f"{items}\n# Scoring\n"})

    assert "Scoring" in build(nested(12)).pdf("rules").text()
    assert "Scoring" in build(nested(64)).pdf("rules").text()
    assert codes(pnpgen.check(nested(65))) == ["limit"]


def test_a_keywords_style_may_use_a_field_that_the_rules_lack():
    keys = {"keywords": {"Soak": "<kw>Soak</kw>"}, "styles": {"kw": {"bold": True, "color": "$c"}}}
    front, files = [{"text": "Soak", "box": [5, 5, 50, 9]}], {"rules.md": "Then Soak it."}
    book = build(card_game(front, [{"c": "red"}], files=files, game=keys)).pdf("rules")
    assert "Bold" in letters_of(book, "Soak")[0]["fontname"]
