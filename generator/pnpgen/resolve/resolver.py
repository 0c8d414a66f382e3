"""Walks a layout for one item."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pnpgen import limits
from pnpgen.content.model import Component, Item
from pnpgen.diagnostics import Place, Problem, has_errors, unknown
from pnpgen.files.stock import PREFIX
from pnpgen.files.values import BLANK, Map, Text, Value
from pnpgen.format.elements import FLOW_KEYS
from pnpgen.format.markup import TAG
from pnpgen.format.nodes import Node
from pnpgen.graphics.colors import BLACK
from pnpgen.graphics.geometry import Box
from pnpgen.resolve.cells import arrangement_of, cell_scopes, counts_to_nothing
from pnpgen.resolve.conditions import holds
from pnpgen.resolve.effects import allowing, with_effects
from pnpgen.resolve.elements import (
    Element,
    FaultElement,
    FlowElement,
    GroupElement,
    ImageElement,
    PieceElement,
    RepeatElement,
    ShapeElement,
    SlotElement,
    TextElement,
    TextStyle,
    is_blank,
)
from pnpgen.resolve.panels import Panel, PanelsOf
from pnpgen.resolve.reuse import Reuse
from pnpgen.resolve.scope import Fields, Scope
from pnpgen.resolve.styles import (
    KeyValues,
    Styled,
    among,
    read_key,
    styled,
    tag_changes,
    tag_node,
    text_parts,
)
from pnpgen.resolve.words import WordMaker
from pnpgen.translate.edition import Edition

_IMAGE_KEYS = ("fit", "crop", "erase", "mirror", "focus", "zoom", "bleed", "color")
# The keys that give a `use` or a `repeat` no size or look of its own.
_BARE = {"use", "with", "repeat", "elements", "as", "from", "skip_blank"}
_BARE |= {"when", "unless", "allow", "style"}
_DRAWING_COST = 20  # an element takes about as long to print as this many nodes take to read


class Resolver:
    def __init__(
        self,
        edition: Edition,
        panels_of: PanelsOf,
        low_ink: bool = False,
        lists_cells: bool = False,
    ) -> None:
        """If it `lists_cells`, as for a catalogue, no item takes another's translated cell."""
        self.edition, self.panels_of, self._game = edition, panels_of, edition.game
        self._left_out, self._lists_cells = "hide" if low_ink else "only", lists_cells
        self._fields = Fields(edition.game)
        self.used = self._fields.used
        self.has_even = False  # among the texts so far
        self.words = WordMaker(edition, self._fields)
        self._styled: dict[Node, Styled] = {}
        self._read: dict[tuple[str, str, str], Any] = {}
        self._gradients: dict[tuple[Node, str, str], Any] = {}
        self._reuse, self._is_reusing = Reuse(self._fields, edition.columns), False
        self._tags = {name: tag_node(name) for name in self._game.styles}

    def face(
        self, component: Component, item: Item, panel: Panel, *, reuse: bool = False
    ) -> tuple[Element, ...]:
        """With `reuse` it is quicker, but its texts may have the places of another item's cells."""
        self._start()
        return self._face(component, item, panel, (), reuse)

    def copies(self, component: Component, item: Item) -> list[Item]:
        """The item alone; or each of its copies, once a face has asked which one it is."""
        if item.copies < 2 or (component, item.id) not in self._fields.numbered:
            return [item]
        return [item._replace(copy=number) for number in range(1, item.copies + 1)]

    def layout(self, name: Text) -> tuple[Element, ...]:
        """A layout that belongs to no item, such as a picture in the rules."""
        if name not in self._game.layouts:
            raise unknown("layout", name, name.place, self._game.layouts)
        self._start()
        return tuple(self._layout(name, Scope({})))

    def piece(self, name: Text, side: str = "", on: Scope | None = None) -> PieceElement:
        """The picture of COMPONENT or COMPONENT/ITEM, at its true size."""
        component_id, _, item_id = name.partition("/")
        if component_id not in self._game.components:
            raise unknown("component", component_id, name.place, self._game.components)
        component = self._game.components[component_id]
        item = next((item for item in component.all_items if item_id in ("", item.id)), None)
        if item is None:
            raise unknown("item", item_id, name.place, (item.id for item in component.all_items))
        if on and on.item and on.component is component and on.item.id == item.id:
            item = on.item  # a back that pictures its own front shows the same copy
        sides = self.panels_of(component, item)
        panel = next((panel for panel in sides if side in ("", panel.name)), None)
        if panel is None:
            raise unknown("side", side, name.place, (panel.name for panel in sides))
        children = self._face(component, item, panel, on.layouts if on else (), False)
        return PieceElement(children, panel.outline, Box(0, 0, *panel.outline.size))

    def tagged(self, style: TextStyle, text: str, scope: Scope) -> TextStyle:
        """With the styles that the text's markup names."""
        if "<" not in text:
            return style
        names = sorted({tag[2] for tag in TAG.finditer(text)} & self._tags.keys())
        tags = []
        for name in names:
            node = self._tags[name]
            written = self._styles_of(node)
            keys = written.values
            for key, template in written.templates.items():
                try:
                    keys = keys | self._filled(node, {key: template}, scope)
                except Problem:
                    if scope.item:  # the rules have no fields, and do without that key
                        raise
            tags.append((name, tag_changes(keys, style.size, self.edition)))
        return style._replace(tags=tuple(tags))

    def _styles_of(self, node: Node) -> Styled:
        if node not in self._styled:
            self._styled[node] = styled(node, self.edition)
        return self._styled[node]

    def _start(self) -> None:
        self._reuse.spent = 0
        self._fields.reads.clear()

    def _face(
        self, component: Component, item: Item, panel: Panel, within: tuple[str, ...], reuse: bool
    ) -> tuple[Element, ...]:
        fields = {**item.fields, **item.made, **panel.fields}
        before, self._is_reusing = self._is_reusing, reuse
        try:
            return tuple(self._layout(panel.layout, Scope(fields, component, item, within)))
        finally:
            self._is_reusing = before

    def _layout(self, name: Text, scope: Scope) -> list[Element]:
        layouts = scope.layouts
        if name in layouts:
            message = f"a layout draws itself: {' > '.join((*layouts, name))}"
            raise Problem("cycle", message, name.place, "break the circle")
        if len(layouts) >= limits.DEPTH:
            raise limits.exceeded(limits.DEPTH, "this chain of layouts", name.place)
        inner = Scope(scope.fields, scope.component, scope.item, (*layouts, name), scope.in_flow)
        return self._nodes(self._game.layouts.get(name, ()), inner)

    def _nodes(self, nodes: tuple[Node, ...], scope: Scope) -> list[Element]:
        found: list[Element] = []
        if nodes:
            self._spend(len(nodes), nodes[0].place)
        for node in nodes:
            try:
                if self._is_reusing:
                    found += self._reuse.elements(node, scope, self._node)
                else:
                    found += self._node(node, scope)
            except Problem as problem:
                self._fields.own += 1
                written, fault = self._styled[node], problem.diagnostic
                origin = written.origin
                flag = FaultElement(written.values.get("box"), fault.code, fault, origin)
                found.append(SlotElement((flag,), origin=origin) if scope.in_flow else flag)
        return found

    def _spend(self, elements: int, place: Place) -> None:
        self._reuse.spent += elements * _DRAWING_COST
        if self._reuse.spent > limits.NODES:
            raise limits.exceeded(limits.NODES, "this face", place)

    def _node(self, node: Node, scope: Scope) -> Sequence[Element]:
        written = self._styles_of(node)
        keys, templates = written.values, written.templates
        if "when" in keys and not holds(keys["when"], self._fields, scope):
            return []
        if "unless" in keys and holds(keys["unless"], self._fields, scope):
            return []
        if "repeat" in templates and keys.get("skip_blank"):
            entries = self._fields.without_blanks(templates["repeat"], scope)
            templates = templates | {"repeat": entries}
        filled = self._filled(node, templates, scope) if templates else {}
        if "repeat" in filled and counts_to_nothing(templates["repeat"], filled["repeat"]):
            return []
        return self._made(node, keys | filled, scope)

    def _made(self, node: Node, keys: KeyValues, scope: Scope) -> list[Element]:
        if scope.in_flow:
            return self._in_flow(node, keys, scope)
        if not keys.keys().isdisjoint(FLOW_KEYS) and (own := _flow_keys(node)):
            message, hint = f"`{own[0]}` is only for the children of a flow", "give it a `box`"
            raise Problem("bad-element", message, node.place, hint)
        found = _MAKERS[node.kind](self, node, keys, scope)
        return with_effects(found, keys, self._styled[node].origin, self._left_out)

    def _in_flow(self, node: Node, keys: KeyValues, scope: Scope) -> list[Element]:
        """A slot for it. A bare `use` or `repeat` gives its own elements a slot each."""
        origin = self._styled[node].origin
        if node.kind in ("use", "repeat") and keys.keys() <= _BARE:
            if node.kind == "use":
                return self._use(node, keys, scope)
            cells = cell_scopes(keys, scope, self._fields, self._spend)
            slots = [slot for inner in cells for slot in self._nodes(node.children, inner)]
            return allowing(slots, origin.allow)
        found = _MAKERS[node.kind](self, node, keys, scope._replace(in_flow=False))
        if all(map(is_blank, found)):
            return []
        children = tuple(with_effects(found, keys, origin, self._left_out))
        return [SlotElement(children, **among(keys, FLOW_KEYS), origin=origin)]

    def _filled(self, node: Node, templates: Mapping[str, Value], scope: Scope) -> dict[str, Any]:
        """The keys that hold placeholders. One that comes out blank is left out."""
        keys, kind = {}, node.kind
        for key, template in templates.items():
            if isinstance(template, Map) and key in self._styled[node].gradients:
                keys[key] = self._gradient(node, key, template, scope)
                continue
            value = self._fields.fill(template, scope)
            if value == "":
                continue
            if isinstance(value, Text) and (kind, key, value) in self._read:
                keys[key] = self._read[kind, key, value]
                continue
            keys[key] = read_key(kind, key, value, self._game.dpi)
            if isinstance(value, Text) and not isinstance(keys[key], Text):  # which has its place
                self._read[kind, key, value] = keys[key]
        return keys

    def _gradient(self, node: Node, key: str, template: Map, scope: Scope) -> Any:
        """A deck has just a few, and reading one takes long."""
        names = self._styled[node].gradients[key]
        given = repr([self._fields.value(name, scope, template.place) for name in names])
        if (known := (node, key, given)) not in self._gradients:
            filled = self._fields.fill(template, scope)
            self._gradients[known] = read_key(node.kind, key, filled, self._game.dpi)
        return self._gradients[known]

    def _text(self, node: Node, keys: KeyValues, scope: Scope) -> list[Element]:
        written = self._styled[node]
        wording, style = written.text_parts or text_parts(keys, self.edition)
        box, origin = keys.get("box"), written.origin
        self.has_even |= style.even
        if not (self.edition.translated or self.edition.columns) or not keys.get("translate", True):
            text = self.words.as_written(wording, scope)
            return [TextElement(text, box, self.tagged(style, text, scope), origin)] if text else []
        words = self.words.translated(wording, scope)
        has_cells = self._lists_cells and not all(said.template for said in words.said)
        if has_cells or any(said.plural or said.faults for said in words.said):
            self._fields.own += 1
        elif self._is_reusing:
            words.use = None
        style = self.tagged(style, words, scope)
        found: list[Element] = [TextElement(words, box, style, origin)] if words else []
        if found and any(has_errors(said.faults) for said in words.said):
            found.append(FaultElement(box, "untranslated", None, origin))
        return found

    def _image(self, node: Node, keys: KeyValues, scope: Scope) -> list[Element]:
        path, fallback = self._picture(keys, "image"), self._picture(keys, "fallback")
        if not (path or fallback):
            return []
        given, origin = among(keys, _IMAGE_KEYS), self._styled[node].origin
        image = ImageElement(path or fallback, keys.get("box"), **given, origin=origin)
        image = image._replace(fallback=fallback) if path else image
        if "clip" not in keys:
            return [image]
        return self._contained([image._replace(box=None)], node, keys)

    def _picture(self, keys: KeyValues, key: str) -> Text:
        """`icon:$name` and `art.svg#$name` are blank where the name is."""
        path = keys.get(key, BLANK)
        return BLANK if path in ("", PREFIX) or path.endswith("#") else self.edition.picture(path)

    def _shape(self, node: Node, keys: KeyValues, scope: Scope) -> list[Element]:
        if not (shape := keys.get("shape")):
            return []
        written = self._styled[node]
        painted = any(key in keys or key in written.templates for key in ("fill", "stroke"))
        points, data = keys.get("points", ()), keys.get("d", BLANK)
        if (shape == "polygon" and len(points) < 3) or (shape == "path" and not data):
            hint = "a polygon needs three or more `points`, and a path needs `d`"
            raise Problem("missing-key", f"this {shape} has no outline", node.place, hint)
        given: dict[str, Any] = {"box": None, "stroke": None if painted else BLACK}
        return [ShapeElement(**given | among(keys, ShapeElement._fields), origin=written.origin)]

    def _piece(self, node: Node, keys: KeyValues, scope: Scope) -> list[Element]:
        if not keys.get("piece"):
            return []
        self._fields.own += 1  # it may be this very item
        piece = self.piece(keys["piece"], keys.get("side", ""), scope)
        return [piece._replace(box=keys.get("box"), origin=self._styled[node].origin)]

    def _group(self, node: Node, keys: KeyValues, scope: Scope) -> list[Element]:
        return self._contained(self._nodes(node.children, scope), node, keys)

    def _use(self, node: Node, keys: KeyValues, scope: Scope) -> list[Element]:
        if not (name := keys.get("use")):
            return []
        if name not in self._game.layouts:
            raise unknown("layout", name, name.place, self._game.layouts)
        if "with" in keys:
            scope = scope._replace(fields={**scope.fields, **self._fields.linked(keys["with"])})
        return self._contained(self._layout(name, scope), node, keys)

    def _contained(self, children: list[Element], node: Node, keys: KeyValues) -> list[Element]:
        """With no box of its own, a container adds nothing."""
        if not ("box" in keys or "view" in keys or "clip" in keys):
            return allowing(children, keys.get("allow", ()))
        given = among(keys, ("box", "view", "radius"))
        clip = self._picture(keys, "clip")
        return [GroupElement(tuple(children), **given, clip=clip, origin=self._styled[node].origin)]

    def _flow(self, node: Node, keys: KeyValues, scope: Scope) -> list[Element]:
        if not (slots := self._nodes(node.children, scope._replace(in_flow=True))):
            return []
        given, origin = among(keys, FlowElement._fields), self._styled[node].origin
        if keys.get("fill") or keys.get("stroke"):
            look = among(keys, ("fill", "stroke", "stroke_width", "radius"))
            given["plate"] = ShapeElement("rect", None, **look)
        return [FlowElement(tuple(slots), **given, origin=origin)]

    def _repeat(self, node: Node, keys: KeyValues, scope: Scope) -> list[Element]:
        origin, arrangement = self._styled[node].origin, arrangement_of(keys)
        if arrangement.turn and arrangement.arrange not in ("ring", "track"):
            hint = "add `arrange: ring` or `arrange: track`; `rotate` turns anything else"
            raise Problem("bad-element", "only a ring or a track can `turn`", node.place, hint)
        cells = tuple(
            GroupElement(tuple(self._nodes(node.children, inner)), origin=origin)
            for inner in cell_scopes(keys, scope, self._fields, self._spend)
        )
        return [RepeatElement(cells, keys.get("box"), arrangement, origin)] if cells else []


_MAKERS: dict[str, Callable[[Resolver, Node, KeyValues, Scope], list[Element]]] = {
    "text": Resolver._text,
    "image": Resolver._image,
    "shape": Resolver._shape,
    "piece": Resolver._piece,
    "group": Resolver._group,
    "use": Resolver._use,
    "flow": Resolver._flow,
    "repeat": Resolver._repeat,
}


def _flow_keys(node: Node) -> list[str]:
    """Those that it has of its own, and not from a style."""
    return [key for key in FLOW_KEYS if any(key in given for given in node.attributes)]
