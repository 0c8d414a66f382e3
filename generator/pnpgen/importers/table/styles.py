"""The type styles of the automatic card, as lines of a game.yaml."""

from collections.abc import Iterator

from pnpgen.importers.table.deck import ACCENT
from pnpgen.importers.table.language import DEFAULT
from pnpgen.importers.table.marks import CHIP
from pnpgen.importers.table.plan import LONGEST_WORD, SMALLEST, Plan, is_hero, longest_word
from pnpgen.importers.table.roles import Roles

_LONGEST_NAME = 24  # letters of a word in a title, which would rather shrink than be split
INK, _GREY = '"#1c1f24"', '"#555b63"'
_CENTERED = "align: center, valign: middle"
WASH = f'"${{{ACCENT}.dark}}30"'  # nearly clear, so that it shows on the band too
CHIP_STYLE = f"{CHIP}: {{font: Fira Sans, weight: 500, italic: false, background: {WASH}}}"


def styles(roles: Roles, plan: Plan) -> Iterator[str]:
    """Text may shrink to `SMALLEST` pt, and labels a little further.

    Any style is a tag too, so none has a name that a cell may hold, such as <small>.
    """

    def style(name: str, size: float, keys: str, least: float = SMALLEST) -> str:
        return f"{name}-text: {{size: {size:g}, min_size: {least:g}, {keys}}}"

    # English is also what an unknown language is taken for, so its words stay whole if they can.
    whole = f"hyphenate: {'false' if roles.language == DEFAULT else 'true'}"
    if roles.title:
        keys = f"font: Vollkorn, bold: true, line_height: 1.05, color: {INK}, "
        keys += whole if longest_word([roles.title]) > _LONGEST_NAME else "hyphenate: false"
        if is_hero(roles):
            yield style("title", 48 if roles.title.longest <= 4 else 22, f"{keys}, {_CENTERED}")
        else:
            yield style("title", plan.title_size, f"{keys}, valign: middle")
    if roles.category:
        yield style("category", 7.5, "weight: 600, valign: middle", 5)
    if roles.body:
        keys = _CENTERED if plan.centered else f"valign: {'top' if roles.pictures else 'middle'}"
        keys += f", color: {INK}, paragraph_gap: 0.5"
        if plan.body_size > 11:
            keys += ", font: Vollkorn, weight: 500"
        if longest_word(roles.body) <= LONGEST_WORD:
            keys += f", {whole}"
        yield style("body", plan.body_size, keys)
    if roles.flavor:
        keys = f"font: Vollkorn, italic: true, line_height: 1.1, color: {_GREY}, {_CENTERED}"
        yield style("flavor", 9.5 if roles.body else 8.5, f"{keys}, {whole}")
    if roles.badges or roles.cost:
        yield style("number", 13, f"bold: true, {_CENTERED}", 5)
        yield style("label", 6, f"weight: 500, line_height: 1, {_CENTERED}", 4)
    if roles.details or roles.notes:
        yield style("small", 6, f"color: {_GREY}, valign: bottom", 4)
