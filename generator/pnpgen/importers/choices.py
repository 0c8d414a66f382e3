"""What the user says about a source that has no game.yaml to say it.

Each field of `Choices` is a flag of every command that takes GAME, and an argument of the library.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_type_hints

from pnpgen.importers import flag_values as read
from pnpgen.locations import CARD_TEMPLATES
from pnpgen.options import OptionError, require_choice

ReadingFlags = Mapping[str, Any]  # as they were given, by the names of the library's arguments
SOURCES = {"table": "a table", "folder": "a folder of pictures", "pdf": "a PDF"}


class Flag(NamedTuple):
    metavar: str  # blank if it takes no value
    parse: Callable[[Any], object]
    sources: str  # the kinds that it is for
    meaning: str
    repeats: bool = False

    def suited(self) -> str:
        *others, last = (SOURCES[kind] for kind in self.sources.split())
        return f"{', '.join(others)} or {last}" if others else last


class Choices(NamedTuple):
    """None is for the importer to find out."""

    size: Annotated[
        tuple[float, float] | None,
        Flag("NAME|WxH", read.size, "table folder pdf", "The cut size of the cards."),
    ] = None
    back: Annotated[
        Path | None,
        Flag("FILE|auto", Path, "table folder pdf", "A picture or a PDF; `auto` makes a back."),
    ] = None
    art_bleed: Annotated[
        float | None,
        Flag("MM", read.bleed, "table folder pdf", "The bleed that the art has already."),
    ] = None
    guess: Annotated[
        bool | None,
        Flag("", bool, "table folder pdf", "Ask nothing: take the likeliest, with a warning."),
    ] = None
    sheet: Annotated[
        tuple[str, ...] | None,
        Flag("NAME|all", str, "table", "The sheet of a workbook.", repeats=True),
    ] = None
    header_row: Annotated[
        int | None, Flag("N", read.row, "table", "The row that names the columns; 0 for none.")
    ] = None
    column: Annotated[
        tuple[tuple[str, str], ...] | None,
        Flag("HEADER=ROLE", read.column, "table", "Such as Qty=count or Notes=none.", repeats=True),
    ] = None
    count_column: Annotated[
        str | None, Flag("NAME", str, "table", "The column of quantities, or `none`.")
    ] = None
    leave_out: Annotated[
        tuple[str, ...] | None,
        Flag("ROW|none", str, "table", "A row that is no card, by its first cell.", repeats=True),
    ] = None
    pictures: Annotated[
        Path | None, Flag("DIR", Path, "table", "Where the table's pictures are.")
    ] = None
    template: Annotated[str | None, Flag("NAME", str, "table", "The look of the cards.")] = None
    picture: Annotated[
        tuple[tuple[str, str | int | tuple[float, float]], ...] | None,
        Flag("FILE=ROLE", read.picture, "folder", "Such as box.png=left-out.", repeats=True),
    ] = None
    table: Annotated[
        str | None, Flag("FILE|none", str, "folder", "The table in it that lists the cards.")
    ] = None
    pages: Annotated[
        tuple[range, ...] | None, Flag("2-9", read.pages, "pdf", "The pages that hold cards.")
    ] = None
    backs: Annotated[
        str | None,
        Flag("WHERE", read.backs, "pdf", f"Where the backs are: {', '.join(read.BACKS)}."),
    ] = None
    turn: Annotated[
        str | None, Flag("side|top", read.turn, "pdf", "The edge that a page turns or folds over.")
    ] = None
    cuts: Annotated[
        str | None,
        Flag("HOW", read.cuts, "pdf", f"How the pages are cut: {', '.join(read.CUTS)}."),
    ] = None
    grid: Annotated[
        tuple[int, int] | None, Flag("COLUMNSxROWS", read.grid, "pdf", "The cards on each page.")
    ] = None
    origin: Annotated[
        tuple[float, float] | None,
        Flag("X,Y", read.origin, "pdf", "The grid's top left corner, in mm. [default: centred]"),
    ] = None
    gap: Annotated[
        tuple[float, float] | None, Flag("X,Y", read.gap, "pdf", "The room between cards, in mm.")
    ] = None

    def given(self) -> list[str]:
        return [name for name, value in self._asdict().items() if value is not None]

    def adding(self, words: Iterable[str]) -> "Choices":
        """As if these words, such as a choice's `flags`, were added to the same command."""
        names, choices, rest = {flag_of(name): name for name in FLAGS}, self, iter(words)
        for word in rest:
            spelled, is_joined, joined = word.partition("=")
            if not (name := names.get(spelled)):
                raise OptionError(f"'{word}' is no flag of reading")
            value = not FLAGS[name].metavar or (joined if is_joined else next(rest, None))
            if value is None:
                raise OptionError(f"{word} needs a value")
            choices = _with(choices, name, value)
        return choices

    def require_suited_to(self, source: str) -> None:
        """`source` is one of SOURCES' values, or "a game"."""
        given = self.given()
        if source == SOURCES["folder"] and self.table not in (None, "none"):
            source, given = SOURCES["table"], [name for name in given if name != "table"]
        for name in given:
            suited = FLAGS[name].suited()
            if source == "a game" and name != "guess":  # which a script may give to all
                raise OptionError(
                    f"{flag_of(name)} is for {suited} that has no game.yaml. This game has one, "
                    "which says how its files are read: change its `reading` or its `components`"
                )
            if source != "a game" and source not in suited:
                raise OptionError(f"{flag_of(name)} is for {suited}, and this is {source}")
        if self.template is not None:
            require_choice("a table's template", self.template, CARD_TEMPLATES)


NO_CHOICES = Choices()
FLAGS: dict[str, Flag] = {
    name: annotation.__metadata__[0]
    for name, annotation in get_type_hints(Choices, include_extras=True).items()
}


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def parse_reading(reading: ReadingFlags) -> Choices:
    """Besides the arguments, it may have `flags`: words, as a doubt's choices give them."""
    if unknown := reading.keys() - {*FLAGS, "flags"}:
        raise TypeError(f"unexpected keyword argument '{min(unknown)}'")
    choices = NO_CHOICES
    for name, value in reading.items():
        if name != "flags" and value is not False and value not in (None, (), []):
            choices = _with(choices, name, value)
    return choices.adding(_each(reading.get("flags") or ()))


def _with(choices: Choices, name: str, given: Any) -> Choices:
    flag, earlier = FLAGS[name], getattr(choices, name) or ()
    value: Any = (*earlier, *map(flag.parse, _each(given))) if flag.repeats else flag.parse(given)
    return choices._replace(**{name: value})


def _each(given: str | Iterable[str]) -> Iterable[str]:
    return [given] if isinstance(given, str) else given
