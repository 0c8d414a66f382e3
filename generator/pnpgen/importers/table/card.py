"""The automatic card, as lines of a game.yaml.

A bare table is printed from this very text, so the game that `pnpgen new` makes looks the same.
"""

from collections.abc import Iterator, Sequence

from pnpgen.files.editing.yaml_spelling import quoted
from pnpgen.graphics.geometry import Box
from pnpgen.importers.table.columns import Column
from pnpgen.importers.table.deck import ACCENT
from pnpgen.importers.table.plan import GAP, Grid, Plan, is_hero
from pnpgen.importers.table.roles import Roles
from pnpgen.importers.table.spelling import blank, box, label, placeholder, value
from pnpgen.importers.table.styles import INK, WASH
from pnpgen.tables import words

Lines = Iterator[str]
_DARK, _PALE = f'"${{{ACCENT}.dark}}"', f'"${{{ACCENT}.pale}}"'
_SKIP = "skip_blank: true"
_GROUND = 0.75  # under white art; not so dark that its black parts are lost
_PROSE = 30  # letters


def card(roles: Roles, plan: Plan) -> Lines:
    for part in (_band, _cost, _pictures, _words, _badges, _small_print):
        yield from part(roles, plan)
    yield "# The frame"
    frame = box(plan.frame)
    yield f"- {{shape: rect, box: {frame}, radius: 3, stroke: {_DARK}, stroke_width: 0.5}}"


def body(columns: Sequence[Column]) -> Lines:
    """The main text needs no label."""
    prose = [column for column in columns if column.longest > _PROSE]
    called = [column for column in columns if column.is_called(words.TEXT)]
    main = called[:1] or (prose if len(prose) == 1 else [])
    lines = (_labelled(column, "" if column in main else "<b>{}:</b> ") for column in columns)
    yield "- text: " + quoted("\n\n".join(lines))
    yield f"  {_SKIP}  # leaves out a line whose cell is empty"
    yield "  style: body-text"


def _band(roles: Roles, plan: Plan) -> Lines:
    if not plan.band:
        return
    edge, width = round(plan.frame.y + plan.band, 1), round(plan.frame.width, 1)
    outline = f"M3 {edge:g} V6 a3 3 0 0 1 3-3 H{width:g} a3 3 0 0 1 3 3 V{edge:g} Z"
    yield "# The band at the top"
    yield f"- {{shape: path, d: {outline}, fill: {_PALE}}}"
    yield f"- {{shape: rect, box: [3, {edge:g}, {width:g}, 0.25], fill: {_DARK}}}"
    if roles.title and not is_hero(roles):
        yield _text(value(roles.title), "title", plan.title)
    if column := roles.category:
        obvious = column.mentions(words.CATEGORY | words.MAYBE_CATEGORY | words.COLOR)
        text = _labelled(column, "" if obvious and not column.has_figures else "{}: ")
        yield _text(quoted(text), "category", plan.category, f"color: {_DARK}", _SKIP)


def _cost(roles: Roles, plan: Plan) -> Lines:
    if not (column := roles.cost):
        return
    yield f"- box: {box((plan.frame.right - 12.5, plan.frame.y + plan.band / 2 - 5.7, 11, 11.6))}"
    yield f"  unless: {blank(column)}"
    yield "  group:"
    yield f"    - {{shape: ellipse, box: [1.1, 0, 8.8, 8.8], fill: {_DARK}}}"
    yield "    " + _text(value(column), "number", Box(1.8, 0, 7.4, 8.8), "color: white")
    yield "    " + _text(quoted(label(column)), "label", Box(0, 9, 11, 2.6), f"color: {_DARK}")


def _pictures(roles: Roles, plan: Plan) -> Lines:
    def ground(field: str) -> str:
        white = f"{{{field}: [{', '.join(map(quoted, roles.white_art))}]}}"
        return f"shape: rect, radius: 1.8, fill: {_DARK}, opacity: {_GROUND}, when: {white}"

    if len(roles.pictures) == 1:
        if roles.white_art:
            yield "# A ground for the pictures that are white"
            yield f"- {{{ground(quoted(roles.pictures[0].field))}, box: {box(plan.picture)}}}"
        yield "# The picture. With `fit: cover` it would fill its box."
        yield f"- {{image: {value(roles.pictures[0])}, box: {box(plan.picture)}}}"
    elif roles.pictures:
        yield "# The pictures, side by side"
        yield f"- repeat: [{', '.join(map(value, roles.pictures))}]"
        yield from (f"  {_SKIP}", f"  box: {box(plan.picture)}", f"  gap: {GAP}", "  elements:")
        if roles.white_art:
            yield f"    - {{{ground('each')}}}  # a ground for those that are white"
        yield "    - {image: $each}"


def _words(roles: Roles, plan: Plan) -> Lines:
    flavor = roles.flavor
    if roles.body or flavor or is_hero(roles):
        yield "# The words"
    if plan.emblems or (roles.body and flavor):
        room = plan.body._replace(height=plan.flavor.bottom - plan.body.y) if flavor else plan.body
        yield "- flow:  # one below the other; what is blank takes no room"
        yield from (f"    {line}" for line in _flowing(roles, plan))
        yield from (f"  box: {box(room)}", "  gap: 2")
        yield f"  valign: {'top' if roles.pictures and not plan.centered else 'middle'}"
        return
    if roles.title and is_hero(roles):
        yield _text(value(roles.title), "title", plan.body)
    if roles.body:
        yield f"- {{use: text, box: {box(plan.body)}}}"
    if flavor:
        yield _text(value(flavor), "flavor", plan.flavor)


def _flowing(roles: Roles, plan: Plan) -> Lines:
    if plan.emblems:
        column = plan.emblems.column
        yield f"- image: {quoted(f'${{{column.field}.stock}}')}"
        yield from (f"  unless: {blank(column)}", f"  color: {_DARK}")
        yield from ("  width: 100%", f"  height: {plan.emblem_height:g}")
    if roles.title and is_hero(roles):
        yield f"- {{text: {value(roles.title)}, style: title-text}}"
    if roles.body:
        yield "- use: text"
    if roles.body and roles.flavor:
        yield f"- {{shape: rect, height: 0.2, fill: {WASH}, unless: {blank(*roles.body)},"
        yield f"   when: {quoted(roles.flavor.field)}}}"
    if roles.flavor:
        yield f"- {{text: {value(roles.flavor)}, style: flavor-text}}"


def _badges(roles: Roles, plan: Plan) -> Lines:
    if not roles.badges:
        return
    width, height = plan.badges.cell
    above, below = Box(0.5, 0.5, width - 1, 5.8), Box(0.5, 6, width - 1, height - 6.6)
    yield "# The numbers, as badges"
    yield from _grid(roles.badges, plan.badges, f"gap: {GAP}")
    yield f"    - {{shape: rect, radius: 1.8, fill: {_PALE}, stroke: {_DARK}, stroke_width: 0.25}}"
    yield "    " + _text('"${each.value}"', "number", above, f"color: {_DARK}")
    if below.height > 1:
        yield "    " + _text('"${each.label}"', "label", below, f"color: {INK}")


def _small_print(roles: Roles, plan: Plan) -> Lines:
    if roles.notes or roles.details:
        yield "# The small print"
    if roles.notes:
        text = "\n".join(_labelled(column, "{}: ") for column in roles.notes)
        yield _text(quoted(text), "small", plan.notes, _SKIP)
    if roles.details:
        yield from _grid(roles.details, plan.details, "align: left")
        yield '    - {text: "${each.label}: <b>${each.value}</b>", style: small-text}'


def _grid(columns: Sequence[Column], grid: Grid, more: str) -> Lines:
    """A repeat, up to the start of its elements."""
    yield "- repeat:"
    for column in columns:
        yield f"    - {{label: {quoted(label(column))}, value: {value(column)}}}"
    yield from (f"  {_SKIP}", "  arrange: grid", f"  columns: {grid.columns}")
    yield from (f"  box: {box(grid.box)}", f"  cell: {box(grid.cell)}", f"  {more}")
    yield from ("  valign: bottom", "  elements:")


def _text(text: str, style: str, room: Box, *more: str) -> str:
    keys = ", ".join((f"text: {text}", f"style: {style}-text", f"box: {box(room)}", *more))
    return f"- {{{keys}}}"


def _labelled(column: Column, heading: str) -> str:
    return (heading.format(label(column)) if column.named else "") + placeholder(column)
