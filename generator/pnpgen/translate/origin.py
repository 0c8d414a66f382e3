"""Refuses a spreadsheet of another language or another game, before any of it is taken in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pnpgen.content.model import Game
from pnpgen.diagnostics import Place, Problem, excerpt
from pnpgen.languages import NAMES, base_language, folded_language, in_words, is_same_language
from pnpgen.tables.words import words_of
from pnpgen.translate import phrases
from pnpgen.translate.catalogue import catalogue_name, open_po
from pnpgen.translate.matching import Matcher
from pnpgen.translate.receipts import Receipts
from pnpgen.translate.returned import Row
from pnpgen.translate.rows import STAMP, Slot, digest, slots_of, stamped_name

_FEWEST = 2  # rows; languages and games may well share one
_CODES = {word: code for code, names in NAMES.items() for word in words_of(names)}


def require_own(
    path: Path, rows: Sequence[Row], slots: Sequence[Slot], game: Game, language: str
) -> None:
    filled = [row for row in rows if row.text.strip()]
    if not filled:
        return
    _require_game(path, rows, slots, game)
    recorded = [row for row in filled if row.stamp and row.stamp.language]
    rest = [row for row in filled if not (row.stamp and row.stamp.language)]
    found = [
        *_by_stamps(recorded, game, language),
        *_by_other_catalogues(path, rest, game, language),
    ]
    if not (found or recorded or _is_like_own(rest, slots)):
        found += _by_names(path, rest, game, language)
    for other, sign, place, remedy in found[:1]:
        message = f"this spreadsheet is in {in_words(other)}, not {in_words(language)}: {sign}"
        hint = f"import it into {other}. If it does hold {in_words(language)}, {remedy}"
        raise Problem("wrong-language", message, place, hint)


_Sign = tuple[str, str, Place, str]  # the language, what shows it, where, and what else to do


def _by_stamps(rows: Sequence[Row], game: Game, language: str) -> Iterator[_Sign]:
    """A catalogue may have been renamed since, as from pt to pt_BR."""
    present = set(map(folded_language, game.languages)) - {folded_language(language)}
    for row in rows:
        other = row.stamp.language if row.stamp else language
        if folded_language(other) in present or not is_same_language(other, language):
            remedy = "copy its translations into a new export"
            yield other, f"`{STAMP}` says so", row[STAMP].place, remedy


def _by_other_catalogues(
    path: Path, rows: Sequence[Row], game: Game, language: str
) -> Iterator[_Sign]:
    """For rows that do not say: most of them were exported from another, or imported into it."""
    telling = [row for row in rows if digest(row.text) != digest(row["source"])]
    shares: Counter[str] = Counter()
    for other in game.languages if len(telling) >= _FEWEST else ():
        name = catalogue_name(other)
        with suppress(Problem):  # which is told where that language is used
            po = open_po(game.folder, name)
            texts = {(slot.id, digest(slot.text)) for slot in slots_of(po) if slot.text}
            receipts = Receipts(po, path)
            shares[other] = sum(
                not texts.isdisjoint(_held(row)) or receipts.any_has(row) for row in telling
            )
    for other, share in shares.most_common(1):
        if share >= _FEWEST and 2 * share > len(telling) and share > shares[language]:
            sign = f"{share} of its translations are those of {catalogue_name(other)}"
            yield other, sign, Place(str(path)), "copy its translations into a new export"


def _held(row: Row) -> set[tuple[str, str]]:
    """What it holds now, and what it held when it was exported."""
    texts = {digest(row.text), *([row.stamp.text] if row.stamp else ())}
    return {(row.slot.id, text) for text in texts} if row.slot else set()


def _is_like_own(rows: Sequence[Row], slots: Sequence[Slot]) -> bool:
    texts = {(slot.id, digest(slot.text)) for slot in slots if slot.text}
    return 2 * sum(not texts.isdisjoint(_held(row)) for row in rows) > len(rows)


def _by_names(path: Path, rows: Sequence[Row], game: Game, language: str) -> Iterator[_Sign]:
    """A code is also a word, as in `do-it.xlsx`, so it counts only alone or if it is in use."""
    own = {*words_of(game.name), *words_of(game.title)}
    codes = set(map(base_language, game.languages))
    sheets = dict.fromkeys(row.text.place.sheet for row in rows)
    for kind, name in (*(("sheet", sheet) for sheet in sheets), ("file", path.stem)):
        words = [word for word in words_of(name) if word not in own and not word.isdigit()]
        named = [
            _CODES.get(word, word)
            for word in words
            if word in codes
            or (word in _CODES and len(word) > 3)
            or word == base_language(language)
        ]
        if len(words) == 1 and (words[0] in NAMES or words[0] in _CODES):
            named = [_CODES.get(words[0], words[0])]
        if any(is_same_language(code, language) for code in named):
            return
        for other in (code for code in named if not is_same_language(code, game.language)):
            yield other, f"its {kind} is called '{name}'", Place(str(path)), f"rename the {kind}"


def _require_game(path: Path, rows: Sequence[Row], slots: Sequence[Slot], game: Game) -> None:
    """A game may be renamed or copied, so it is another only if its texts are others too."""
    names = {row.stamp.game for row in rows if row.stamp and row.stamp.game}
    own = [row for row in rows if row["source"].strip() and row["context"] != phrases.CONTEXT]
    unknown = [row for row in own if not row.slot]
    if names == {stamped_name(game.name)} or len(unknown) < (1 if names else _FEWEST):
        return
    matcher = Matcher(slot.source for slot in slots)
    foreign = [row for row in unknown if matcher.closest(row["source"]) is None]
    if 2 * len(foreign) > len(own):
        other = " and ".join(f"'{name}'" for name in sorted(names)) or "another game"
        message = (
            f"this spreadsheet is of {other}, not '{game.name}': {len(foreign)} of its "
            f"{len(own)} texts are not in this game, such as {excerpt(foreign[0]['source'])}"
        )
        hint = "import it into its own game, or delete the rows that are not of this one"
        raise Problem("wrong-game", message, Place(str(path)), hint)
