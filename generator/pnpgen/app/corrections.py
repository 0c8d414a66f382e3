"""Routes that put right what was lifted off finished cards."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple, cast

from pnpgen.app import answers, queries
from pnpgen.app.changes import Changes, Spot, as_typed, gone
from pnpgen.app.design.item_edits import row_of
from pnpgen.app.labels import Words
from pnpgen.app.live import LiveGame
from pnpgen.app.requests import Request
from pnpgen.commands.jobs import Job
from pnpgen.content.model import Component, Game, Item
from pnpgen.diagnostics import Refusal, Report, excerpt
from pnpgen.files.editing.text_file import cannot_edit
from pnpgen.files.values import BLANK, Map, Plain, Seq, plain
from pnpgen.format.erasures import ERASURES, Erasure
from pnpgen.graphics.geometry import Box, Matrix
from pnpgen.layout.faces import Face, Group, Image
from pnpgen.lifting import keys
from pnpgen.lifting.markup import Tags
from pnpgen.lifting.originals import BACK, Original
from pnpgen.lifting.words import Lifted, Paragraph, onto_card
from pnpgen.options import PrintOptions
from pnpgen.translate.catalogue import catalogue_name
from pnpgen.translate.po_entries import Entry, with_entry, with_sources

_SIDES = {"front": "", "back": BACK}
Fields = dict[str, Plain]  # a blank takes one away


class Card(NamedTuple):
    """One side of a finished card, with all the items that have that very side."""

    component: Component
    side: str
    items: list[Item]

    @property
    def id(self) -> str:
        return f"{self.component.id}/{self.items[0].id}#{self.side}"

    def named(self, field: str) -> str:
        return _SIDES[self.side] + field

    @property
    def layout(self) -> str:
        return str(self.items[0].value(self.side))

    @property
    def erase(self) -> Map:
        erase = self.items[0].value(self.named("erase"))
        return erase if isinstance(erase, Map) else Map()

    @property
    def texts(self) -> dict[str, str]:
        return {name: as_typed(self.items[0].value(name)) for name in self.erase}

    @property
    def doubtful(self) -> list[str]:
        names = self.items[0].value(self.named("doubtful"))
        return [name for name in self.erase if isinstance(names, Seq) and name in names]

    @property
    def wordless(self) -> str:
        return as_typed(self.items[0].value(self.named("wordless")))

    def erasures(self, names: Iterable[str]) -> list[Erasure]:
        return [one for name in names for one in ERASURES.read(self.erase[name], Report())]

    def original(self, live: LiveGame) -> Original:
        fields, size = self.items[0].fields, self.component.outline.size
        return Original.of(fields, self.named(""), size, live.workspace.pictures_in_use())


def is_lifted(game: Game) -> bool:
    names = {name for one in game.components.values() for name in one.field_names}
    return any({prefix + "picture", prefix + "erase"} <= names for prefix in _SIDES.values())


def cards_of(game: Game) -> list[Card]:
    found: dict[tuple[str, ...], Card] = {}
    for component in game.components.values() if is_lifted(game) else ():
        for item in component.items:
            for side, prefix in _SIDES.items():
                card = Card(component, side, [item])
                where = [as_typed(item.value(prefix + key)) for key in ("picture", "crop", "erase")]
                if where[0] and card.layout:
                    key = component.id, side, card.layout, *where, *card.texts.values()
                    if found.setdefault(key, card) is not card:
                        found[key].items.append(item)
    return list(found.values())


def described(card: Card) -> answers.LiftedCard:
    return {
        "id": card.id,
        "piece": card.id.rpartition("#")[0],
        "side": card.side,
        "texts": card.texts,
        "doubtful": [card.texts[name] for name in card.doubtful],
    }


def original(request: Request[queries.CardQuery]) -> answers.Original:
    with request.game(urgent=True) as live:
        card = _card(live.game, request.asked.card)
        whole = card.original(live)
        image = Image(whole.picture, whole.picture.view, whole.part)
        face = Face(whole.size, (Group((image,), whole.onto_card),))
        index = request.app.handouts.index(live, "original")
        answer = answers.Original(card=card.id, face=index.face(face), places={}, closes={})
        for name in filter(card.erase.get, card.erase):
            erased = Box.union(one.box for one in card.erasures([name]))
            answer["places"][name] = place = whole.onto_card.box(erased).grown(0.5)
            upright = onto_card(-_turn_of(live.game, card, name))
            window = upright.box(place).grown(1)
            marks = Group(face.marks, upright.then(Matrix.move(-window.x, -window.y)))
            answer["closes"][name] = index.face(Face(window.size, (marks,)))
        return answer


def _turn_of(game: Game, card: Card, field: str) -> float:
    for node in game.layouts.get(card.layout, ()):
        if any(one.written.get("text") == f"${field}" for one in (node, *node.children)):
            return float(node.attributes.values.get("rotate", 0))
    return 0


def correct_source(request: Request[queries.Correction]) -> answers.Corrected:
    """On every card that has it. It is doubtful no more, and keeps its translations."""
    old, new = request.asked.source, request.asked.to.strip() or request.asked.source
    with request.changing() as changes:
        having = _having(changes.game, old)
        edits = ((c, {**dict.fromkeys(names, new), **_settled(c, names)}) for c, names in having)
        _write(changes, edits)
        for language in changes.game.languages[1:] if new != old else ():
            _follow(changes, language, old, new)
        label = Words.CONFIRM if new == old else Words.CORRECT
        request.save(label.of(excerpt(old, 30)), changes)
        return {"source": new, "cards": sum(len(card.items) for card, _ in having)}


def no_text(request: Request[queries.MessageQuery]) -> answers.Corrected:
    """Every card that has it gets the original back in that place."""
    with request.changing() as changes:
        having, edits = _having(changes.game, request.asked.source), []
        for card, names in having:
            kept = {name: plain(card.erase[name]) for name in card.erase if name not in names}
            fields = {card.named("erase"): kept, card.named("wordless"): kept and card.wordless}
            edits.append((card, {**fields, **dict.fromkeys(names, ""), **_settled(card, names)}))
            edits.append((card, dict(_rooms(changes, card, names))))
            if kept and card.wordless:
                from pnpgen.lifting.ocr.copies import restored

                whole, erasures = card.original(changes.live), card.erasures(names)
                changes.replace(
                    card.wordless, restored(whole, changes.now(card.wordless), erasures)
                )
        _write(changes, edits)
        request.save(Words.NO_TEXT.of(excerpt(request.asked.source, 30)), changes)
        return {"source": "", "cards": sum(len(card.items) for card, _ in having)}


def _rooms(changes: Changes, card: Card, names: list[str]) -> Iterator[tuple[str, Plain]]:
    """A flow would close up over the original's words, so a blank of their height stays in it."""
    game, item = changes.game, card.items[0]
    compositor = Job(changes.live.workspace, game.language, PrintOptions(), Report()).compositor
    panel = next(one for one in compositor.panels(card.component, item) if one.name == card.side)
    placed = compositor.placed(card.component, item, panel)
    heights = {one.element.origin.place: one.painted.box.height for one in placed}
    for flow in (node for node in game.layouts[card.layout] if node.kind == "flow"):
        for text in flow.children:
            name = as_typed(text.written.get("text", BLANK)).removeprefix("$")
            if name in names and text.place in heights:
                room, spot = f"{name}_room", changes.spot(flow.place).at("flow")
                blank: Plain = {"shape": "rect", "when": room, "height": f"${room}", "fill": "none"}
                if blank not in (children := cast(list[Plain], changes.value(spot))):
                    changes.insert(spot, children.index(plain(Map(text.written))) + 1, blank)
                yield room, keys.number(heights[text.place])


def read_missed_words(request: Request[queries.Framing]) -> answers.Corrected:
    """A PDF's live text is quick to read, so that is looked for on all cards of the layout."""
    from pnpgen.lifting import live as live_text
    from pnpgen.lifting.reading import read_box

    box = Box(*request.asked.box)
    with request.changing() as changes:
        live, card = changes.live, _card(changes.game, request.asked.card)
        copy = changes.now(card.wordless) if card.wordless else b""
        first = read_box(card.original(live), box, card.erasures(card.erase), copy)
        if not first.paragraphs:
            raise Refusal("no-new-words", "no words that are not lifted yet were found in this box")
        found = [(card, first)]
        alike = [one for one in cards_of(changes.game) if one.layout == card.layout]
        for other in request.progress([] if first.wordless else alike):
            if other.id != card.id and not other.wordless:
                whole, erased = other.original(live), other.erasures(other.erase)
                lifted = live_text.read([whole], within=box, erased=erased)[whole]
                found += [(other, lifted)] if lifted.paragraphs else []
        sources = _add(changes, found, box)
        request.save(Words.READ_WORDS.of(), changes)
        return {"source": sources[0], "cards": sum(len(one.items) for one, _ in found)}


def _add(changes: Changes, found: list[tuple[Card, Lifted]], drawn: Box) -> list[str]:
    """It gives the sources of the new messages."""
    game, styles = changes.game, changes.find(changes.at("styles"))
    icons = {name: changes.now(path) for name, path in game.icons.items()}
    tags, sources, edits = Tags(icons, styles if isinstance(styles, dict) else {}), [], []
    for card, lifted in found:
        fields: Fields = {}
        erase, doubtful = {name: plain(own) for name, own in card.erase.items()}, card.doubtful
        for one in lifted.paragraphs:
            box = one.on_card if lifted.paragraphs[1:] else drawn  # several share what was drawn
            name = _field_for(changes, card, one, box, erase)
            sources.append(source := tags.markup(one))
            boxes = [erasure.written() for erasure in one.erased]
            fields[name], erase[name] = source, boxes[0] if len(boxes) == 1 else boxes
            doubtful += [name] * one.is_doubtful
        if lifted.wordless:
            stem = f"wordless/{card.items[0].id}-{card.side}"
            path = card.wordless or changes.add_file(stem, ".png", lifted.wordless)
            changes.replace(path, lifted.wordless)
            fields[card.named("wordless")] = path
        fields |= {card.named("doubtful"): [*doubtful]} if doubtful else {}
        edits.append((card, fields | {card.named("erase"): erase}))
    _write(changes, edits)
    for section, new in (("icons", tags.new_icons), ("styles", tags.new_styles)):
        for name, value in new.items():
            changes.put(changes.at(section, name), value)
    for path, data in tags.files.items():
        changes.replace(path, data)
    return sources


def _field_for(changes: Changes, card: Card, words: Paragraph, room: Box, taken: Fields) -> str:
    """That of a like text in that place, which this card leaves blank; or else of a new one."""
    layout = changes.at("layouts", card.layout)
    elements = changes.find(layout)
    assert isinstance(elements, list)
    shown = {str(e["text"])[1:]: e for e in elements if isinstance(e, dict) and "text" in e}
    names = (card.named(f"text_{number}") for number in count(2))
    new = next(name for name in names if name not in {*card.component.field_names, *shown})
    element = keys.text_element(words, new, room)
    for name, other in shown.items():
        is_free = name.isidentifier() and name not in taken and not card.items[0].value(name)
        if is_free and _are_alike(element, other):
            return name
    changes.insert(layout, len(elements), element)
    return new


def _are_alike(*texts: Fields) -> bool:
    try:
        one, other = (Box(*map(float, cast(list[str], text["box"]))) for text in texts)
    except (KeyError, TypeError, ValueError):  # the user has placed it in some other way
        return False
    shared, *areas = (max(b.width, 0) * max(b.height, 0) for b in (one.overlap(other), one, other))
    return 2 * shared > max(areas) and all(
        keys.is_near(key, *(str(text.get(key, keys.UNSAID.get(key))) for text in texts))
        for key in ("size", "color", "rotate")
    )


def _card(game: Game, id: str) -> Card:
    if card := next((card for card in cards_of(game) if card.id == id), None):
        return card
    raise gone("this card")


def _having(game: Game, source: str) -> list[tuple[Card, list[str]]]:
    """With the fields that hold it."""
    every = (
        (c, [name for name, text in c.texts.items() if text == source]) for c in cards_of(game)
    )
    if having := [(card, names) for card, names in every if names]:
        return having
    raise gone("this text")


def _settled(card: Card, names: list[str]) -> Fields:
    left: list[Plain] = [name for name in card.doubtful if name not in names]
    return {card.named("doubtful"): left} if card.doubtful else {}


def _follow(changes: Changes, language: str, old: str, new: str) -> None:
    """If the new source is a message already, the old one's translation only fills a blank."""
    if not changes.game.folder.has(name := catalogue_name(language)):
        return
    known = changes.live.workspace.edition(language).catalogue.translations
    ours, theirs = known.get(("", old)), known.get(("", new))
    data = with_sources(changes.now(name), lambda was, text: new if was == text == old else text)
    if ours and theirs and not theirs.text:
        data = with_entry(data, Entry("", new, "", (str(ours.text),), ours.fuzzy, ""))
    changes.replace(name, data)


def _write(changes: Changes, edits: Iterable[tuple[Card, Fields]]) -> None:
    """Each field keeps a default, if only a blank one, so that a layout may name it."""
    columns: dict[tuple[Component, str], Fields] = {}
    for card, fields in edits:
        for name, value in fields.items():
            column = columns.setdefault((card.component, name), {})
            column |= {item.id: value or "" for item in card.items}
    values: list[tuple[Spot, Plain | None]] = []
    for (component, name), new in columns.items():
        items = *component.items, *component.spare
        now = {item.id: plain(item.value(name)) for item in items} | new
        spot = changes.at("components", component.id, "defaults", name)
        was, (first, *others) = changes.find(spot) or "", now.values()
        is_shared = was and all(value == first for value in others)
        usual = first if is_shared else was if all(now.values()) else ""
        values.append((spot, usual))
        for item in (item for item in items if item.id in new or usual != was):
            own = now[item.id]
            values.append((_row(changes, item).at(name), None if own == usual else own))
    changes.set_all(edit for edit in values if changes.find(edit[0]) != edit[1])


def _row(changes: Changes, item: Item) -> Spot:
    if row := row_of(changes, item):
        return row
    raise cannot_edit("this card has no entry of its own", "list it under `items`", item.place)
