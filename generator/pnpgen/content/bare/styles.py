"""The type styles of the automatic card, as lines of a game.yaml."""

from collections.abc import Iterator

from pnpgen.content.bare.plan import Plan, is_hero
from pnpgen.content.bare.roles import Roles

INK, _GREY = '"#1c1f24"', '"#555b63"'
_CENTERED = "align: center, valign: middle"
_LONGEST_WORD = 44  # that a line holds at 6 pt


def styles(roles: Roles, plan: Plan, smallest: float) -> Iterator[str]:
    """Text may shrink to `smallest` pt, and labels a little further."""

    def style(name: str, size: float, keys: str, least: float = smallest) -> str:
        return f"{name}: {{size: {size:g}, min_size: {least:g}, {keys}}}"

    # The table's language is not known, so words are split only if nothing else would do.
    whole = "hyphenate: false"
    if roles.title:
        keys = f"font: Vollkorn, bold: true, line_height: 1.05, color: {INK}, {whole}"
        if is_hero(roles):
            yield style("title", 48 if roles.title.longest <= 4 else 22, f"{keys}, {_CENTERED}")
        else:
            yield style("title", plan.title_size, f"{keys}, valign: middle")
    if roles.category:
        yield style("category", 7.5, "weight: 600, valign: middle", smallest - 1)
    if roles.body:
        keys = _CENTERED if plan.centered else f"valign: {'top' if roles.pictures else 'middle'}"
        keys += f", color: {INK}, paragraph_gap: 0.5"
        keys += ", font: Vollkorn, weight: 500" * (plan.body_size > 11)
        words = (word for column in roles.body for word in " ".join(column.distinct).split())
        keys += f", {whole}" * (max(map(len, words)) <= _LONGEST_WORD)
        yield style("body", plan.body_size, keys)
    if roles.flavor:
        keys = f"font: Vollkorn, italic: true, line_height: 1.1, color: {_GREY}, {_CENTERED}"
        yield style("flavor", 8.5, f"{keys}, {whole}")
    if roles.badges or roles.cost:
        yield style("number", 13, f"bold: true, {_CENTERED}", smallest - 1)
        yield style("label", 6, f"weight: 500, line_height: 1, {_CENTERED}", smallest - 2)
    if roles.details or roles.notes:
        yield style("small", 6, f"color: {_GREY}, valign: bottom", smallest - 2)
