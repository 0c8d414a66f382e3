"""The game.yaml that a bare table stands for."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath

from pnpgen.diagnostics import Report
from pnpgen.files.editing.yaml_spelling import quoted
from pnpgen.files.folder import Folder
from pnpgen.files.names import readable
from pnpgen.files.stock import PREFIX
from pnpgen.files.values import Map, Seq, Text, reach, texts_in
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.format.schema import FORMAT
from pnpgen.importers.art.sizes import POKER
from pnpgen.importers.choices import Choices
from pnpgen.importers.table.card import body, card
from pnpgen.importers.table.deck import ACCENT, Deck
from pnpgen.importers.table.finished import is_only_pictures, layout_of
from pnpgen.importers.table.joining import joined
from pnpgen.importers.table.language import DEFAULT
from pnpgen.importers.table.marks import CHIP, keywords_in
from pnpgen.importers.table.palette import Accent, accents, plain_accent
from pnpgen.importers.table.plan import Plan, make_plan, view_of
from pnpgen.importers.table.roles import Roles
from pnpgen.importers.table.sheets import COMPONENT, read_decks
from pnpgen.importers.table.spelling import blank, exact, value
from pnpgen.importers.table.styles import CHIP_STYLE, styles
from pnpgen.importers.table.text_back import text_back
from pnpgen.importers.table.translations import Translated
from pnpgen.tables import words

_LONGEST_KEY = 250  # YAML wants a `?` before a key of over 1024 bytes


def bare_game(
    folder: Folder,
    name: str,
    entries: Seq | None,
    report: Report,
    choices: Choices,
) -> Map:
    """`entries` is what the file holds, if it is YAML."""
    decks = read_decks(folder, name, entries, report, choices)
    sources = {key: game_yaml(deck, "", []) for key, deck in decks.items()}
    root = read_yaml(joined(sources, decks), "", report)
    assert isinstance(root, Map)
    root.place = next(iter(decks.values())).place
    components = Map((), root.place)
    for key, deck in decks.items():
        cards = reach(root, f"components.{key}")
        assert isinstance(cards, Map)
        cards["items"] = deck.items()
        cards["defaults"] = Map([("count", Text("1"))])  # settled, so no other column is doubted
        components[Text(key, deck.place)] = cards
        _place_labels(root, deck)
    root["title"] = Text(readable(PurePath(name).stem), root.place)
    root["components"] = components
    return root


def _place_labels(root: Map, deck: Deck) -> None:
    """A fault in a label is at its header, since nobody can see this game.yaml."""
    for text in texts_in(root["layouts"]):
        for column in deck.columns:
            is_label = column.label and (text == column.label or f"{column.label}:" in text)
            if is_label and not text.place.file:
                text.place = column.header.place


def game_yaml(deck: Deck, title: str, items: list[str]) -> str:
    """`items` is the component's lines that say where its table is."""
    roles, art = deck.roles, deck.art
    lines = [
        f"format: {FORMAT}",
        f"title: {quoted(title)}",
        f"language: {roles.language}  # the language that the cards are written in",
        "",
        "components:",
        f"  {COMPONENT}:",
        "    kind: card",
        f"    size: {'poker  # 63 x 88 mm' if deck.size == POKER else exact(deck.size)}",
        "    front: front",
        *(["    back: back"] if roles.back or roles.back_text or art.given_back else []),
        *_indented(items, 2),
        "",
    ]
    lines += _languages(deck.translations)
    if is_only_pictures(roles):
        front = layout_of(roles.pictures[0], art.fronts, art.size)
        lines += ["layouts:", "  front:", *_indented(front, 2)]
    else:
        lines += _automatic(deck)
    if roles.back or (art.given_back and not roles.back_text):
        back = layout_of(roles.back, art.backs, art.size, art.given_back)
        lines += ["", "  back:", *_indented(back, 2)]
    elif roles.back_text:
        back = text_back(roles.back_text, deck.size, hyphenate=roles.language != DEFAULT)
        lines += ["", "  back:", *_indented(back, 2)]
    return "\n".join(lines) + "\n"


def _languages(translations: list[Translated]) -> Iterator[str]:
    if translations:
        yield from ("# In these languages, a field is read from another column.", "languages:")
        for language in dict.fromkeys(entry.language for entry in translations):
            yield from (f"  {language}:", "    fields:")
            for _, source, column in (e for e in translations if e.language == language):
                yield f"      {quoted(source.field)}: {quoted(column.field)}"
        yield ""


def _automatic(deck: Deck) -> Iterator[str]:
    roles, size = deck.roles, deck.size
    plan = make_plan(roles, view := view_of(size))
    plain = f"{{{_colors(plain_accent())}}}"
    front = [f"- {{use: card, with: {{{ACCENT}: {plain}}}}}"]
    if column := roles.color:
        front = [
            f"- {{use: card, unless: {blank(column)}, with: {{{ACCENT}: {value(column)}}}}}",
            f"- {{use: card, when: {blank(column)}, with: {{{ACCENT}: {plain}}}}}",
        ]
    yield from _linked_tables(roles, plan)
    if keywords := keywords_in(_printed(deck)):
        yield "# What the marks in the cells print as. `pnpgen icons WORD` finds more icons."
        yield "keywords:"
        for mark, markup in keywords.items():
            key = quoted(mark)
            yield (
                f"  {key}: {quoted(markup)}"
                if len(key) < _LONGEST_KEY
                else f"  ? {key}\n  : {quoted(markup)}"
            )
        yield ""
    yield "# Type sizes are pt. Text that is too long shrinks, as far as its min_size."
    yield "styles:"
    yield from _indented(styles(roles, plan), 1)
    if any(f"<{CHIP}>" in markup for markup in keywords.values()):
        yield f"  {CHIP_STYLE}"
    yield ""
    yield "# A box is [x, y, width, height], in mm from the top left corner."
    yield "# $Name, or ${Long name}, stands for the card's cell in that column."
    yield from ("layouts:", f"  # Draws the card below, with its colours in `{ACCENT}`", "  front:")
    if view != size:
        front = [f"- view: {exact(view)}  # scaled to the card", "  group:", *_indented(front, 2)]
    yield from _indented(front, 2)
    yield from ("", "  card:", *_indented(card(roles, plan), 2))
    if roles.body:
        yield from ("", "  text:", *_indented(body(roles.body), 2))


def _linked_tables(roles: Roles, plan: Plan) -> Iterator[str]:
    links, tables = [], []
    if column := roles.color:
        found = accents(list(column.distinct), are_colors=column.mentions(words.COLOR))
        links += [f"{quoted(column.field)}: colors"]
        tables += ["colors:"]
        tables += [f"  - {{id: {quoted(name)}, {_colors(found[name])}}}" for name in found]
    if plan.emblems:
        links += [f"{quoted(plan.emblems.column.field)}: emblems"]
        tables += ["emblems:"]
        for name, icon in plan.emblems.icons.items():
            tables += [
                f"  - {{id: {quoted(name)}, stock: {quoted(PREFIX + icon if icon else '')}}}"
            ]
    if links:
        yield "# Each value in these columns has a row in a table below. A new value needs one too."
        yield from ("links:", *_indented(links, 1), "tables:", *_indented(tables, 1), "")


def _printed(deck: Deck) -> Iterator[str]:
    roles = deck.roles
    single = filter(None, (roles.title, roles.cost, roles.category, roles.flavor))
    for column in (
        *single,
        *roles.badges,
        *roles.body,
        *roles.details,
        *roles.notes,
        *roles.back_text,
    ):
        yield column.label
        yield from set(column.values)
    for entry in deck.translations:
        yield from set(entry.column.values)


def _colors(accent: Accent) -> str:
    return f'dark: "{accent.dark}", pale: "{accent.pale}"'


def _indented(lines: Iterable[str], levels: int) -> Iterator[str]:
    return ("  " * levels + line for line in lines)
