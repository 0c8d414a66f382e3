"""A folder of pictures as the source of a game."""

from collections import defaultdict
from collections.abc import Iterator

from pnpgen import limits
from pnpgen.diagnostics import Problem, Report
from pnpgen.files.folder import Folder
from pnpgen.files.memo import Memo
from pnpgen.files.values import Map, Text
from pnpgen.format.reading import AUTO, Deck, Picture, Reading
from pnpgen.importers.art.asking import guess, no_automatic_back
from pnpgen.importers.art.cards import Card, Side, components, say_what_was_taken
from pnpgen.importers.art.folder import HOW_TO_CHANGE, files_in, is_picture, path_in
from pnpgen.importers.art.measuring import Looks
from pnpgen.importers.art.names import name_of
from pnpgen.importers.art.sizes import POKER
from pnpgen.importers.art.storing import completed
from pnpgen.importers.art.thumbnails import thumbnail

__all__ = ["completed", "files", "guess", "make", "thumbnail"]


def make(reading: Reading, folder: Folder, report: Report, memo: Memo) -> Map:
    place, looks = folder.place(reading.source), Looks(folder, memo)
    reading = completed(reading, folder, report, memo)
    cards = list(_cards(reading, folder, looks, report))
    if not cards:
        hint = "it holds only backs, or pictures that are left out or have no copies"
        raise Problem("no-pieces", "no picture in this folder is a card", place, hint)
    if sum(card.copies for card in cards) > limits.PIECES:
        raise limits.exceeded(limits.PIECES, "the number of cards", place)
    if not folder.has("game.yaml"):
        say_what_was_taken(cards, place, HOW_TO_CHANGE, report)
    return Map([(Text("components", place), components(cards, place))], place)


def files(reading: Reading, folder: Folder, report: Report) -> list[str]:
    """Those that are left out too, since that can be changed; and what its drawings show."""
    names = [*filter(is_picture, files_in(folder, reading.source))]
    names += [one.file for one in reading.pictures] + [deck.back for deck in reading.decks]
    paths = [path_in(folder, reading.source, name) for name in filter(None, names)]
    drawings = (Looks(folder).seen(path) for path in paths if ".svg" in path.lower())
    linked = sorted(link for seen in drawings if seen for link in seen.links)
    return [str(name) for name in dict.fromkeys([*paths, *linked]) if folder.has(name)]


def _cards(reading: Reading, folder: Folder, looks: Looks, report: Report) -> Iterator[Card]:
    def side(picture: Picture, deck: Deck, is_back: bool) -> Side:
        path = path_in(folder, reading.source, picture.file)
        bleed = deck.bleed if picture.bleed is None else picture.bleed
        return looks.side(path, deck.size or POKER, bleed, is_back, report)

    decks = {deck.name: deck for deck in reading.decks or [Deck("cards")]}
    fronts: dict[str, list[Picture]] = defaultdict(list)
    for picture in reading.pictures:
        if picture.role == "front" and picture.copies:
            name = picture.deck or next(iter(decks))
            fronts[decks.setdefault(name, Deck(name)).name].append(picture)
    backs, by_file = _backs(reading, folder), {one.file: one for one in reading.pictures}
    for name, deck in decks.items():
        if deck.back == AUTO:
            raise no_automatic_back(folder.place(reading.source))
        named = by_file.get(deck.back, Picture(deck.back)) if deck.back else None
        common = backs.get(("deck-back", name)) or named or backs.get(("deck-back", ""))
        for front in fronts[name]:
            back = backs.get(("back", front.file), common)
            sides = side(front, deck, False), side(back, deck, True) if back else None
            yield Card(name_of(front.file).title, deck.size or POKER, *sides, front.copies, name)


def _backs(reading: Reading, folder: Folder) -> dict[tuple[str, str], Picture]:
    """By their role, and the front or the deck that they are for."""
    backs = [picture for picture in reading.pictures if picture.role in ("back", "deck-back")]
    no_fronts = {"", *(back.file for back in backs)}
    found: dict[tuple[str, str], Picture] = {}
    for back in backs:
        whose = back.of if back.role == "back" else back.deck
        place = path_in(folder, reading.source, back.file).place
        if back.role == "back" and whose in no_fronts:
            message = f"'{back.file}' is one card's back, but of no front"
            hint = "say which card it is for"
            raise Problem("bad-value", message, place, hint, case="back", name=f"'{back.file}'")
        if (other := found.setdefault((back.role, whose), back)).file != back.file:
            owner = f"'{whose}'" if whose else "all cards"
            message = f"'{other.file}' and '{back.file}' are both the back of {owner}"
            raise Problem("bad-value", message, place, "leave one of them out")
    return found
