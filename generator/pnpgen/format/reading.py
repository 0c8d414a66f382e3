"""A reading: all that was decided about a table, a folder of pictures or a PDF.

It is plain data, which game.yaml stores under `reading`, and which the app's page changes.
"""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from typing import Any

from pnpgen.files.values import Plain
from pnpgen.format.basics import COLOR, DISTANCE, EXTENT, LANGUAGE, LENGTH, NAMES, TEXT, WHOLE
from pnpgen.format.forms import Choice, Form, ListOf, Record, Row, Then

COLUMN_ROLES = (
    *("count", "title", "picture", "back", "colour", "type", "cost", "stat", "text", "flavour"),
    *("small-print", "translation", "none"),
)
PICTURE_ROLES = ("front", "deck-back", "back", "left-out")
PAGE_ROLES = ("fronts", "backs", "folded", "left-out")
AUTO = "auto"  # as a deck's back: the template's own


@dataclass(frozen=True)
class Deck:
    """It becomes a component."""

    name: str
    size: tuple[float, float] | None = None  # in mm; without one, a PDF's cuts give it, else poker
    bleed: float = 0  # that its pictures have already
    back: str = ""  # for the cards that have none of their own: a file, or AUTO


@dataclass(frozen=True)
class Column:
    header: str  # or its letter, if it has none
    role: str
    of: str = ""  # the header of the column that it translates
    language: str = ""  # that it translates into
    letter: str = field(default="", compare=False)  # for the app's page; it is not stored


@dataclass(frozen=True)
class Colour:
    """It is kept, so that a new type changes no other's."""

    of: str  # a type, in lower case
    colour: str


@dataclass(frozen=True)
class Tab:
    """A table, or one sheet of a workbook."""

    deck: str
    sheet: str = ""
    header_row: int = 1  # as a spreadsheet numbers it; 0 if there is none
    left_out: tuple[str, ...] = ()  # rows, each by its words; or by its first filled cell
    columns: tuple[Column, ...] = ()
    bleed: float | None = None  # that its pictures have already; else each is measured


@dataclass(frozen=True)
class Picture:
    file: str  # within the source
    role: str = "front"
    deck: str = ""  # blank for the first, or for a back of all decks
    of: str = ""  # the front's file, if it is one card's back
    copies: int = 1
    bleed: float | None = None  # that it has already, if that is not its deck's


@dataclass(frozen=True)
class Cuts:
    """Where the cards lie on a page as it is shown, in mm from its top left."""

    columns: int = 1
    rows: int = 1
    origin: tuple[float, float] = (0, 0)
    size: tuple[float, float] = (63, 88)  # as they lie
    gap: tuple[float, float] = (0, 0)
    bleed: float = 0
    boxes: tuple[tuple[float, float, float, float], ...] = ()  # in place of a grid
    blank: tuple[int, ...] = ()  # cells, counted from 1 in the order of reading, like the next
    upside_down: tuple[int, ...] = ()


@dataclass(frozen=True)
class Pages:
    """Some pages that are alike. A page that no entry names is left out."""

    pages: str  # such as `1,4-6`
    role: str = "fronts"
    deck: str = ""
    of: str = ""  # the pages whose backs these are: one for each, or all for a single page
    turn: str = "side"  # or top: the edge that backs are turned over, or a page is folded towards
    cuts: Cuts = Cuts()
    file: str = ""  # if they are in another PDF
    folds: int = 1  # of a folded page: more, if each card has its back next to it
    fronts: str = "first"  # or second: the side of a fold that has them, in the order of reading


@dataclass(frozen=True)
class Reading:
    source: str  # the file, or the folder of pictures, within the game's folder
    decks: tuple[Deck, ...] = ()
    tabs: tuple[Tab, ...] = ()
    pictures: tuple[Picture, ...] = ()
    pages: tuple[Pages, ...] = ()
    language: str = ""  # of a table's words
    colours: tuple[Colour, ...] = ()
    pictures_in: str = ""  # the folder of a table's pictures, if it is not a usual one
    template: str = ""  # that a table's cards were given
    address: str = ""  # of the Google Sheet that `pull` fills the source from


def written(data: Any) -> Plain:
    """As game.yaml has it: without what need not be said."""
    if is_dataclass(data):
        said = (
            key.name
            for key in fields(data)
            if key.compare and getattr(data, key.name) != key.default
        )
        return {name: written(getattr(data, name)) for name in said}
    if isinstance(data, tuple):
        return list(map(written, data))
    return f"{round(data, 3) + 0:g}" if isinstance(data, float) else str(data)


def _form(kind: type, keys: Mapping[str, tuple[Form, str]]) -> Form:
    required = [key.name for key in fields(kind) if key.default is MISSING]

    def make(read: dict[str, Any], _: object) -> Any:
        return kind(**dict.fromkeys(required, "") | read)  # a missing one has been reported

    return Then(Record(keys, *required), make)


_SIZE = Row("[width, height]", EXTENT, EXTENT)
_DECK = _form(
    Deck,
    {
        "name": (TEXT, "the id of its component"),
        "size": (_SIZE, "the cut size"),
        "bleed": (DISTANCE, "the bleed that its pictures have already"),
        "back": (TEXT, "a picture, or auto, for the cards that have no back of their own"),
    },
)
_COLUMN = _form(
    Column,
    {
        "header": (TEXT, "its header, or its letter"),
        "role": (Choice(*COLUMN_ROLES), "what it is on the card"),
        "of": (TEXT, "the header of the column that it translates"),
        "language": (LANGUAGE, "that it translates into"),
    },
)
_AS_TYPED = Then(COLOR, lambda _, text: text)
_COLOUR = _form(Colour, {"of": (TEXT, "a type"), "colour": (_AS_TYPED, "of its cards")})
_TAB = _form(
    Tab,
    {
        "deck": (TEXT, "the deck that its rows are"),
        "sheet": (TEXT, "its name in the workbook"),
        "header_row": (WHOLE, "the number of the header's row, or 0"),
        "left_out": (NAMES, "rows that are no cards, by their words"),
        "columns": (ListOf(_COLUMN), "what each column is"),
        "bleed": (DISTANCE, "that its pictures have already, if they are not to be measured"),
    },
)
_PICTURE = _form(
    Picture,
    {
        "file": (TEXT, "its path within the source"),
        "role": (Choice(*PICTURE_ROLES), "what it is"),
        "deck": (TEXT, "the deck that it is in"),
        "of": (TEXT, "the front whose back it is"),
        "copies": (WHOLE, "how many to print"),
        "bleed": (DISTANCE, "the bleed that it has already, if that is not its deck's"),
    },
)
_CUTS = _form(
    Cuts,
    {
        "columns": (WHOLE, "cards across"),
        "rows": (WHOLE, "cards down"),
        "origin": (Row("[x, y]", LENGTH, LENGTH), "the first card's top left corner"),
        "size": (_SIZE, "of a card as it lies"),
        "gap": (Row("[across, down]", LENGTH, LENGTH), "the room between cards"),
        "bleed": (DISTANCE, "that each card has around it"),
        "boxes": (
            ListOf(Row("[x, y, width, height]", LENGTH, LENGTH, EXTENT, EXTENT)),
            "each card's place, where they form no grid",
        ),
        "blank": (ListOf(WHOLE), "the cells that hold no card"),
        "upside_down": (ListOf(WHOLE), "the cells whose card stands on its head"),
    },
)
_PAGES = _form(
    Pages,
    {
        "pages": (TEXT, "such as 1,4-6"),
        "role": (Choice(*PAGE_ROLES), "what they hold"),
        "deck": (TEXT, "the deck that their cards are in"),
        "of": (TEXT, "the pages whose backs they are"),
        "turn": (Choice("side", "top"), "the edge that they turn over"),
        "cuts": (_CUTS, "where the cards lie"),
        "file": (TEXT, "another PDF that they are in"),
        "folds": (WHOLE, "how many folds a folded page has"),
        "fronts": (Choice("first", "second"), "the side of a fold that they are on"),
    },
)
READING = _form(
    Reading,
    {
        "source": (TEXT, "a table, a PDF, or a folder of pictures"),
        "decks": (ListOf(_DECK), "each becomes a component"),
        "tabs": (ListOf(_TAB), "the sheets of a table that are decks"),
        "pictures": (ListOf(_PICTURE), "what each picture of a folder is"),
        "pages": (ListOf(_PAGES), "what the pages of a PDF hold"),
        "language": (LANGUAGE, "of a table's words"),
        "colours": (ListOf(_COLOUR), "of a table's types; a new one gets its own"),
        "pictures_in": (TEXT, "the folder of a table's pictures"),
        "template": (TEXT, "that the layouts came from"),
        "address": (TEXT, "the Google Sheet that `pnpgen pull` fetches the source from"),
    },
)
