"""Lifts the words off finished cards, for a new game."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from pnpgen.content.model import Component, Game
from pnpgen.diagnostics import Problem, Report, excerpt, plural
from pnpgen.files.values import BLANK, Map, Text, Value, parts_of, texts_in
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.importers.making import source_files
from pnpgen.lifting.originals import BACK, Original
from pnpgen.lifting.reading import read_all
from pnpgen.lifting.writing import Card, lifted_files
from pnpgen.pictures.store import Pictures
from pnpgen.progress import Progress
from pnpgen.text.fonts import Fonts

_DOUBTS_TOLD = 10


def lift(game: Game, target: Path, report: Report, progress: Progress) -> dict[str, bytes]:
    """The files of an ordinary game, from the bare game of a PDF or of pictures."""
    assert game.reading
    place = game.folder.place(game.reading.source)
    decks, originals = _decks(game)
    lifted = read_all(originals, report, progress)
    texts = [one.text for side in lifted.values() for one in side.paragraphs]
    if not texts:
        hint = (
            "in pictures, only Latin letters, Chinese and Japanese can be read; "
            "start the game without --lift-text"
        )
        raise Problem("no-words", "no words were found on these cards", place, hint)
    names = source_files(game.reading, game.folder, report, target)
    files = lifted_files(game, decks, lifted, names)
    message = f"{plural(len(texts), 'text')} lifted off {plural(len(originals), 'side')}"
    if blank := sum(not side.paragraphs for side in lifted.values()):
        message += f", of which {blank} had no words"
    report.note("lifted-text", message, place, "lone numbers and signs stay in the original")
    _warn_of_doubts(files, target, report)
    return files | {new: game.folder.read(old) for old, new in names.items()}


def _decks(game: Game) -> tuple[dict[Component, list[Card]], list[Original]]:
    """A side that several cards have is one Original."""
    pictures = Pictures(game.folder, Fonts(game.folder, game.language))
    known: dict[object, Original] = {}
    decks: dict[Component, list[Card]] = {}
    for deck in game.components.values():
        for item in deck.items:
            sides = {}
            for prefix in ("", BACK) if item.back else ("",):
                side = Original.of(item.fields, prefix, deck.outline.size, pictures)
                sides[prefix] = known.setdefault((side.side, side.size), side)
            decks.setdefault(deck, []).append(Card(item, sides))
    return decks, list(known.values())


def _doubtful(value: Value) -> Iterator[Text]:
    """The fields that are marked so, in any item or `defaults`."""
    if isinstance(value, Map):
        marks = (value.get(key, BLANK) for key in ("doubtful", f"{BACK}doubtful"))
        for name in (name for marked in marks if marked for name in texts_in(marked)):
            yield from texts_in(value[name])
    for part in parts_of(value).values():
        yield from _doubtful(part)


def _warn_of_doubts(files: Mapping[str, bytes], target: Path, report: Report) -> None:
    """The files are read back for the places."""
    marked = (name for name in files if name.endswith(".yaml") and b"doubtful: [" in files[name])
    read = (read_yaml(files[name].decode(), str(target / name), Report()) for name in marked)
    doubts = [text for value in read for text in _doubtful(value)]
    hint = "compare it with the card, as `pnpgen app` does under Translate"
    for text in doubts[:_DOUBTS_TOLD]:
        report.warning("doubtful-text", f"{excerpt(text)} may be misread", text.place, hint)
    if rest := doubts[_DOUBTS_TOLD:]:
        hint = "each item lists its own under `doubtful`"
        report.warning("doubtful-text", f"{len(rest)} more may be misread", rest[0].place, hint)
