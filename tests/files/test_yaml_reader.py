import pytest

from pnpgen.commands.reading import read_game
from pnpgen.diagnostics import Report
from pnpgen.files.values import plain
from pnpgen.files.yaml_reader import read_yaml
from reading import deck, read
from support import only, write_game


def parsed(source):
    report = Report()
    with report.catching():
        return plain(read_yaml(source, "a.yaml", report)), list(report)
    return None, list(report)


@pytest.mark.parametrize("text", ["no", "010", "2:1", "1.10", "0x1F", "1e3", "2031-03-09", "null"])
def test_scalars_stay_as_typed(text):
    assert deck(f"items:\n  - trade: {text}").column("trade") == [text]


def test_a_count_of_010_is_ten():
    assert deck("items: [{count: 010}]").copies == [10]


def test_the_language_no_is_norwegian():
    assert read_game(write_game("language: no\ncomponents: {}")).language == "no"


def test_an_unquoted_colour_is_an_error_at_its_line():
    game = """
        components: {deck: {front: face}}
        layouts:
          face:
            - shape: rect
              fill: #ff0000
    """
    found = only(read(write_game(game)), "unquoted-color")
    assert (found.severity, found.place.line, found.place.column) == ("error", 5, 13)
    assert '"#ff0000"' in found.hint


@pytest.mark.parametrize(
    ("source", "code", "line", "hint"),
    [
        ("a: 1\nb: 2\na: 3", "duplicate-key", 3, "line 1"),
        ("a: {text: Draw, then pass}", "text-cut-by-comma", 1, "quote"),
        ("a: We are #1 now", "text-cut-by-comment", 1, "quotes"),
        ("a: !wow", "yaml-tag", 1, "quotes"),
        ("a: &more text", "yaml-anchor", 1, "quotes"),
        ("a: !wow [x]", "yaml-tag", 1, "quotes"),
        ("a: >3\nb: 1", "yaml-syntax", 1, "quotes"),
        ("a: *bold", "yaml-syntax", 1, "quotes"),
        ("a: &x [*x]", "yaml-syntax", 1, "quotes"),
        ("a:\n\t- b", "yaml-syntax", 2, "tabs"),
        ("a: 1\nb:\xa02\nc: 3", "yaml-syntax", 2, "no-break"),
        ("a: 1\nb: [1, 2\nc: 3\nd: 4", "yaml-syntax", 2, "close the bracket"),
        ("a: 'open\nb: 2", "yaml-syntax", 1, "close the bracket or quote"),
        ("a: Action: draw", "yaml-syntax", 1, "quotes"),
        ("a: {text: ${x.y}}", "yaml-syntax", 1, "placeholder"),
        ("a: {x}", "text-cut-by-comma", 1, "quote"),
        ("[a]: 1", "yaml-syntax", 1, "quotes"),
        ("a: 1\n---\nb: 2", "yaml-syntax", 3, "---"),
        ("a: 1\nb: \x07", "yaml-syntax", 2, "delete"),
        ("<<: text", "yaml-syntax", 1, "anchor"),
    ],
)
def test_faults_have_a_place_and_a_hint(source, code, line, hint):
    (found,) = parsed(source)[1]
    assert (found.code, found.place.line) == (code, line)
    assert hint in found.hint


def test_anchors_merges_and_block_text():
    source = "a: &a {x: 1, y: 2}  # a remark\nb: {<<: *a, y: 3}\nc: |\n  one\n  two\n"
    wanted = {"a": {"x": "1", "y": "2"}, "b": {"x": "1", "y": "3"}, "c": "one\ntwo"}
    assert parsed(source) == (wanted, [])


@pytest.mark.parametrize("quote", "\"'")
@pytest.mark.parametrize(
    "later", ["", 'd: "Take one"', 'd: "#ffcc00"', 'd: ""', "d: It's mine", 'd: 12"', 'd: {e: "f"}']
)
def test_a_quote_left_open_is_reported_where_it_opened(quote, later):
    later = later.translate({ord('"'): quote, ord("'"): quote})
    _, found = parsed(f"a: 1\nb: {quote}Draw two\n" + "c: 2\n" * 50 + f"{later}\ne: 3\n")
    assert {(one.place.line, one.place.column) for one in found} == {(2, 4)}


@pytest.mark.parametrize("opened", ["[1, 2", "{x: 1", "[[1], 2"])
def test_a_bracket_left_open_is_reported_where_it_opened(opened):
    _, found = parsed(f"a: 1\nb: {opened}\n" + "c: [2]\n" * 50)
    assert (found[-1].place.line, found[-1].place.column) == (2, 4)


@pytest.mark.parametrize("rest", ["  Note: twice.", "then stop."])
def test_a_quoted_text_may_go_on_in_the_next_line(rest):
    assert parsed(f'a: "Draw,\n{rest}"\n') == ({"a": f"Draw, {rest.strip()}"}, [])
