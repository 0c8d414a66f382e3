"""A folder's pictures -> a reading of them all, and the questions that their names leave."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath

from pnpgen.files.folder import Folder
from pnpgen.format.reading import Reading
from pnpgen.importers.art import backs, grouping
from pnpgen.importers.art.decks import Decks
from pnpgen.importers.art.draft import Draft, Question, Reply, Said, each, files_of, number_in
from pnpgen.importers.art.folder import path_in
from pnpgen.importers.art.measuring import Looks
from pnpgen.importers.art.names import Name, name_of, unscaled
from pnpgen.importers.art.words import Words
from pnpgen.importers.choices import Choices

_LIKE_A_COUNT = re.compile(r"[(\[]\d+[)\]]|\d ?[x×]$|[x×]\d+$|qty|copies|count", re.IGNORECASE)
_PADDED = re.compile(r"(?<!\d)0\d")
_MOST_COPIES = 40  # that a bare number in a name may mean
_MOST_VERSIONS = 4


class Contents:
    """The pictures of a folder, each named and looked at once."""

    def __init__(self, folder: Folder, source: str, files: Iterable[str], looks: Looks) -> None:
        looked = {file: looks.seen(path_in(folder, source, file)) for file in files}
        self._names = {file: name_of(file) for file in looked}
        self._seen = {file: seen for file, seen in looked.items() if seen}
        linked = {link for seen in self._seen.values() for link in seen.links}
        self._linked = {
            file for file in looked if linked and path_in(folder, source, file) in linked
        }

    def read(
        self, stored: Reading, choices: Choices, said: Sequence[Said] = (), given: str = ""
    ) -> tuple[Reading, list[Question]]:
        """What `stored` says stays as it is. `given` is the back that the user has named."""
        names, pictures = dict(self._names), stored.pictures
        common = (one.file for one in pictures if one.role == "deck-back" and not one.deck)
        for file in filter(None, (given, *common)):  # whatever it is called
            names[file] = name_of("back.png")._replace(file=file)
        draft = Draft(names, self._seen)
        draft.say(
            (one.file, f"back:{one.of}" if one.role == "back" else one.role) for one in pictures
        )
        draft.say([*said, (given, "deck-back")] if given else said)
        draft.stored, settled = {picture.file for picture in pictures}, set(draft.roles)
        _leave_out_parts(draft, self._linked)
        _ask_about_twins(draft)
        backs.find_backs(draft, bool(given))
        grouping.ask_about_strays(draft, choices, settled)
        _ask_about_counts(draft)
        return Decks(stored, draft, choices).reading(), draft.questions


def _leave_out_parts(draft: Draft, linked: set[str]) -> None:
    """What a drawing among them shows is no card, nor is `imp@2x.png` beside `imp.png`."""
    first: dict[str, str] = {}
    for name in draft.open():
        plain = unscaled(name.file)
        is_again = (
            first.setdefault(plain, plain if plain in draft.names else name.file) != name.file
        )
        if is_again or name.file in linked:
            draft.roles[name.file] = "left-out"


def _ask_about_twins(draft: Draft) -> None:
    """The same cards in two formats, or in two folders."""
    formats: dict[str, dict[str, Name]] = defaultdict(dict)
    folders: dict[str, dict[str, Name]] = defaultdict(dict)
    for name in draft.open():
        path = PurePosixPath(name.file)
        formats[path.suffix][str(path.with_suffix(""))] = name
        if any(map(str.isalpha, name.words)) and name.side != "back":
            folders[name.deck][path.stem] = name
    times = Counter(stem for version in formats.values() for stem in version)
    versions = [[name for stem, name in one.items() if times[stem] > 1] for one in formats.values()]
    stems = Counter(frozenset(one) for one in folders.values() if len(one) > 1)
    if is_in_folders := not any(versions):
        decks = [deck for deck, one in folders.items() if stems[frozenset(one)] > 1]
        versions = [[name for name in draft.open() if name.deck == deck] for deck in decks]
    versions = list(filter(None, versions))
    twins, replies = [name for version in versions for name in version], []
    if not (fronts := [name for name in twins if name.side in ("", "front")]):
        return
    for version in versions[:_MOST_VERSIONS]:
        # Where this one has none of a name, the first of the others stays.
        stays = {name.file.rpartition(".")[0]: name for name in (*twins[::-1], *version)}
        gone = {*twins} - {*(version if is_in_folders else stays.values())}
        says = each((name for name in twins if name in gone), "left-out")
        replies.append(Reply(Words.ONLY, says, {"name": version[0].file}))
    replies.insert(
        0 if is_in_folders else len(replies), Reply(Words.AS_CARDS, each(fronts, "front"))
    )
    draft.ask(
        Words.TWINS, [*dict.fromkeys(files_of(v[0] for v in versions) + files_of(twins))], *replies
    )


def _ask_about_counts(draft: Draft) -> None:
    """`imp (3)` may be three imps. It is not, if there is an `imp (2)` or the numbers just run."""
    fronts = draft.having("front")
    if any(name.copies is not None for name in fronts):
        return
    titles = Counter((n.deck, *(word for word in n.words if not word.isdecimal())) for n in fronts)
    numbered = [name for name in fronts if any(map(str.isdecimal, name.words))]
    numbers = [number_in(name) for name in numbered]
    if max(numbers, default=0) not in range(2, _MOST_COPIES) or max(titles.values()) > 1:
        return
    if not (is_marked := all(_LIKE_A_COUNT.search(name.title) for name in numbered)):
        lead = all(name.words[0].isdecimal() for name in numbered)
        is_a_run = sorted(numbers) == [*range(min(numbers), max(numbers) + 1)] and min(numbers) < 2
        are_distinct = len({*numbers}) == len(numbers) > 5
        are_padded = all(_PADDED.search(name.title) for name in numbered if number_in(name) < 10)
        are_few = 2 * len(numbered) < len(fronts) or len(numbered) < 2
        if (lead and is_a_run) or are_distinct or are_padded or are_few:
            return
    if asked := [name for name in numbered if name.file not in draft.copies]:
        replies = (
            Reply(Words.COUNTED, each(asked, "counted")),
            Reply(Words.ONE_EACH, each(asked, 1)),
        )
        draft.ask(Words.COUNTS, files_of(asked), *(replies if is_marked else replies[::-1]))
