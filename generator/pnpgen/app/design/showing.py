"""Routes that show a component, and one item with the elements of one of its faces."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from pnpgen.app import answers, queries
from pnpgen.app.changes import as_typed
from pnpgen.app.charts import charts_of, telling_field
from pnpgen.app.describing import raster_of
from pnpgen.app.design.choosing import CHILDREN, component_of, elements_of, items_of, layouts_shown
from pnpgen.app.design.item_edits import held, obstacle, written_at
from pnpgen.app.design.pictures import FRAMING, framed
from pnpgen.app.live import LiveGame
from pnpgen.app.requests import Request
from pnpgen.commands.jobs import Job
from pnpgen.content.model import Component, Game, Item
from pnpgen.content.sections import YAML_SUFFIXES
from pnpgen.diagnostics import Place, Report
from pnpgen.export.naming import Labels
from pnpgen.files.values import BLANK, Link, Text, place_of
from pnpgen.format.nodes import Node
from pnpgen.graphics.geometry import Box
from pnpgen.graphics.paints import Gradient
from pnpgen.layout.image import shown_part
from pnpgen.layout.placed import Placed
from pnpgen.options import PrintOptions
from pnpgen.pieces.designs import Design, make_designs
from pnpgen.progress import silently
from pnpgen.resolve.elements import EffectElement, ImageElement, Parent, ShapeElement, TextElement
from pnpgen.resolve.styles import styled
from pnpgen.tables import words

_MOST_CHOICES = 40
_MOST_ELEMENTS = 600
_MOST_LETTERS = 200  # of a text, to name its layer by
_NO_ITEM: answers.Item = {
    "component": "", "item": "", "row": 0, "id": "", "place": "", "obstacle": "", "fields": [],
    "name": "", "faces": [], "side": "", "layout": "", "safe": 0, "elements": [], "reach": {},
    "diagnostics": [], "reserved": {}, "parts": {}, "names": {},
}  # fmt: skip


def component(request: Request[queries.Choice]) -> answers.Component:
    with request.game() as live:
        game, chosen = live.game, component_of(request, live.game)
        labels, rows = Labels(live.workspace.edition(game.language)), items_of(live, chosen)
        verdicts = live.workspace.once("verdicts", lambda: live.workspace.verdicts(Report()))
        names = sorted(chosen.field_names)
        title = telling_field(chosen)
        return {
            "id": chosen.id,
            "title": labels.component(chosen),
            "total": chosen.total,
            "components": [(c.id, labels.component(c), c.total) for c in game.components.values()],
            "rows": [
                (key, one.id, labels.text(held(one, title)), one.copies, _values(one))
                for key, one in live.cancellable(list(rows.items()))
            ],
            "choices": dict(_choices(game, chosen, live.cancellable(names))),
            "checks": list(map(request.sources.check, verdicts)),
            "charts": charts_of(game, chosen, live.cancellable),
        }


def item(request: Request[queries.ItemQuery]) -> answers.Item:
    with request.game(urgent=True) as live:
        game, chosen = live.game, component_of(request, live.game)
        answer: answers.Item = {**_NO_ITEM, "component": chosen.id}
        if not (items := items_of(live, chosen)):
            return answer
        key, row = _chosen(request, items)
        one, report = items[key], Report()
        job = Job(live.workspace, game.language, PrintOptions(), report)
        designs = make_designs(
            [(chosen, one._replace(copy=1))],
            job.compositor,
            job.options,
            silently,
            report.catching(),
        )
        if designs:
            answer = {**answer, **_shown_side(request, live, job, designs[0])}
        job.report_so_far()
        return {
            **answer,
            "item": key,
            "row": row,
            "id": one.id,
            "place": request.sources.place(one.place),
            "obstacle": obstacle(game, one),
            "fields": list(_fields(chosen, one)),
            "reserved": {name: held(one, name) for name in ("id", "front", "back")},
            "diagnostics": request.sources.diagnostics(report),
        }


def _chosen(request: Request[queries.ItemQuery], items: dict[str, Item]) -> tuple[str, int]:
    """The key and row of the `item`, or else of the one with that `id`, or nearest the `row`."""
    keys, key, named = list(items), request.asked.item, request.asked.id
    if key not in items:
        nearest = keys[min(max(request.asked.row, 0), len(keys) - 1)]
        key = next((key for key, one in items.items() if one.id == named), nearest)
    return key, keys.index(key)


def _shown_side(
    request: Request[queries.ItemQuery], live: LiveGame, job: Job, design: Design
) -> answers.Side:
    component, one = design.component, design.item
    panels = job.compositor.panels(component, one)
    panel = next((p for p in panels if p.name == request.asked.side), panels[0])
    request.app.thumbnails.expect(
        raster_of(design.faces[panel.name], design.outline_of(panel.name))
    )
    tree = _Tree(live, job, one, job.compositor.placed(component, one, panel))
    layout, elements = str(panel.layout), tree.of_layout(panel.layout, ())
    if elements and _is_made(job.game, layout):  # it only hands a row to layouts that are written
        layout = elements[-1]["keys"]["use"]
        elements = [child for element in elements for child in element["children"]]
    return {
        "name": Labels(job.edition).piece(design),
        "faces": request.app.handouts.index(live, "item").sides(design),
        "side": panel.name,
        "layout": layout,
        "safe": component.safe,
        "elements": elements,
        "names": {"style": list(job.game.styles), "use": list(job.game.layouts)},
        "parts": {
            f"{name}.{part}": as_typed(held)
            for name, value in one.fields.items()
            if isinstance(value, Link)
            for part, held in value.parts.items()
            if part != "id"
        }
        | ({"game.version": job.game.version} if job.game.version else {}),
        "reach": _reach(tree.layouts, job.game),
    }


def _is_made(game: Game, layout: str) -> bool:
    """By a reading, which names it after its source."""
    files = (place_of(name).file for name in game.layouts if name == layout)
    return bool(game.reading) and not next(files).lower().endswith(YAML_SUFFIXES)


def _fields(component: Component, item: Item) -> Iterator[answers.Field]:
    """An item of a product shares each value with the others that have it from the same place."""
    siblings = [one for one in component.items if one.place == item.place]
    titles = filter(words.is_title, item.fields)
    for name in dict.fromkeys((*titles, "count", *item.fields, *sorted(component.field_names))):
        place = written_at(item, name)
        if name != "count" and place.file and place == item.counted_at:
            continue  # the count, under its column's name
        value = held(item, name)  # a range gives many from one place
        shared = sum(written_at(o, name) == place and held(o, name) == value for o in siblings)
        field = answers.Field(name=name, value=value, reach=shared)
        if name in item.computed:
            field["computed"] = item.computed[name], as_typed(item.value(name))
        yield field


def _values(item: Item) -> dict[str, str]:
    """So that the next item can be typed in at once."""
    return {
        name: as_typed(value)
        for name, value in item.fields.items()
        if value and name not in item.computed
    }


def _choices(
    game: Game, component: Component, names: Iterable[str]
) -> Iterator[tuple[str, list[str]]]:
    """The values to offer for each field that has only a few."""
    for name in names:
        values = {v for one in component.items if isinstance(v := one.fields.get(name), Text) and v}
        rows = game.rows_for(name)
        repeats = len(values) <= min(_MOST_CHOICES, len(component.items) // 2)
        if rows:
            yield name, list(rows)[:_MOST_CHOICES]
        elif repeats and all(len(value) < _MOST_CHOICES for value in values):
            yield name, sorted(map(str, values))[:_MOST_CHOICES]


def _reach(layouts: set[str], game: Game) -> dict[str, answers.Reach]:
    """The pieces that a change to each of them would reach."""
    reach = {name: answers.Reach(items=0, copies=0) for name in layouts}
    for _, one, shown in layouts_shown(game):
        for name in shown & layouts:
            reach[name]["items"] += 1
            reach[name]["copies"] += one.copies
    return reach


class _Tree:
    """A face's elements as they are written, each with wherever it has come to lie."""

    def __init__(self, live: LiveGame, job: Job, item: Item, placed: Sequence[Placed]) -> None:
        self.layouts: set[str] = set()
        self._live, self._job, self._item, self._count = live, job, item, 0
        self._placements: dict[Place, list[answers.Placement]] = defaultdict(list)
        self._shows: dict[Place, str] = {}
        self._colours: dict[Place, list[str]] = {}
        inner = {  # an element with its shadow, its turn and its clip is one
            id(child)
            for one in placed
            if isinstance(one.element, Parent)
            for child in one.element.children
            if child.origin.place == one.element.origin.place
        }
        for element, painted, matrix, *_ in (one for one in placed if one.is_own):
            placements = self._placements[element.origin.place]
            if id(element) not in inner or not placements:
                extent = None if element.box else painted.extent
                placements.append(
                    {"box": painted.box, "matrix": matrix, "turn": 0, "extent": extent}
                )
            if isinstance(element, TextElement | ImageElement):
                shows = element.text if isinstance(element, TextElement) else element.path
                self._shows.setdefault(element.origin.place, shows[:_MOST_LETTERS])
            if isinstance(element, ShapeElement) and (paint := element.fill or element.stroke):
                stops = paint.stops if isinstance(paint, Gradient) else [(0, paint)]
                self._colours.setdefault(element.origin.place, [color.css for _, color in stops])
            if isinstance(element, EffectElement) and element.rotate:
                placements[-1]["turn"] = element.rotate
            if isinstance(element, ImageElement) and (image := painted.image):
                scale = image.box.width / image.picture.size[0]
                placements[-1]["picture"] = {
                    "size": [length * scale for length in shown_part(element, image.picture).size],
                    "room": painted.box.grown(element.bleed).size,
                    "focus": element.focus,
                    "zoom": element.zoom,
                    "mirror": element.mirror,
                }

    def of_layout(
        self, name: str, within: tuple[str, ...], in_flow: bool = False
    ) -> list[answers.Element]:
        if name in within or name not in self._job.game.layouts:
            return []
        self.layouts.add(name)
        return self._of(self._job.game.layouts[name], f"{name}@", (*within, name), in_flow)

    def _of(
        self, nodes: Sequence[Node], stem: str, within: tuple[str, ...], in_flow: bool
    ) -> list[answers.Element]:
        found: list[answers.Element] = []
        named = list(elements_of(self._live, stem, nodes).items())
        for index, (name, node) in enumerate(named[: max(0, _MOST_ELEMENTS - self._count)]):
            self._count += 1
            keys, templates, *_ = styled(node, self._job.edition)
            is_bare = in_flow and not self._placements[node.place]  # its children are the flow's
            if node.kind == "use":
                field = as_typed(node.written["use"]).strip("${}")
                used = keys.get("use") or as_typed(self._item.get(field) or BLANK)
                children = self.of_layout(used, within, is_bare)
            else:
                flows = node.kind == "flow" or is_bare
                children = self._of(node.children, f"{name}.", within, flows)
            written = (key for key in node.written if key not in CHILDREN)
            frames = FRAMING if node.kind == "image" else ()
            found.append(
                {
                    "id": name,
                    "kind": node.kind,
                    "layout": within[-1],
                    "isFirst": index == 0,
                    "isLast": index == len(nodes) - 1,
                    "keys": {key: as_typed(node.written[key]) for key in written},
                    "framing": {key: framed(self._live, node, self._item, key) for key in frames},
                    "styled": self._of_styles(node),
                    "shows": self._shows.get(node.place, ""),
                    "colours": self._colours.get(node.place, []),
                    "inFlow": in_flow,
                    "isFixed": "box" in templates or (in_flow and "box" not in keys),
                    "placements": self._placements[node.place],
                    "children": children,
                }
            )
        return found

    def _of_styles(self, node: Node) -> dict[str, str]:
        """What each key would be without a value of the element's own."""
        names = node.attributes.values.get("style", ())
        found: dict[str, str] = {}
        for values, templates in (self._job.game.styles.get(name, ({}, {})) for name in names):
            found |= {key: _briefly(value) for key, value in values.items()}
            found |= {key: as_typed(value) for key, value in templates.items()}
        return found


def _briefly(value: object) -> str:
    """A key's value, as the element's styles give it."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:g}"
    if isinstance(value, Box):
        return f"[{', '.join(map(_briefly, value))}]"
    return value if isinstance(value, str) else getattr(value, "css", "").removesuffix("ff")
