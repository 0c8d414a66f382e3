"""Guesses a bare folder, and puts what is left open as doubts, with the flags that settle them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from pathlib import PurePosixPath

from pnpgen.content.sections import TABLE_SUFFIXES
from pnpgen.diagnostics import Place, Problem, Report, listed, suggestion
from pnpgen.files.folder import Folder
from pnpgen.format.reading import AUTO, Reading
from pnpgen.importers.art.draft import Question, Reply, Said, matching, patterns_for
from pnpgen.importers.art.folder import files_in, given_back, is_picture
from pnpgen.importers.art.guessing import Contents
from pnpgen.importers.art.measuring import Looks
from pnpgen.importers.art.words import Words
from pnpgen.importers.choices import Choices
from pnpgen.importers.doubts import Doubt, Guess, Option
from pnpgen.importers.flag_values import spelled_size
from pnpgen.importers.sources import source_for
from pnpgen.progress import Progress
from pnpgen.translate.sentences import Sentence, joined

_PHOTOS = (".heic", ".heif", ".jxl", ".tga")  # that pnpgen does not read
_DOCUMENTS = (".pdf", ".psd", ".xcf", ".ai", ".eps", ".kra", ".afdesign", ".afphoto")
_NAMED = 3  # files in a question


def guess(folder: Folder, name: str, choices: Choices, report: Report, progress: Progress) -> Guess:
    place, files = folder.place(name), files_in(folder, name)
    if choices.table not in (None, "none"):
        return _guess_table(folder, files, choices, report, progress)
    if str(choices.back) == AUTO:
        raise no_automatic_back(place)
    pictures, given = list(filter(is_picture, files)), str(given_back(folder, choices) or "")
    pictures += [given] if given and given not in pictures else []
    unread = _unread(files, _PHOTOS) + [file for file in files if file.endswith("/")]
    said = list(_said(choices, pictures + unread, place))
    contents = Contents(folder, name, progress(pictures, "Reading pictures"), Looks(folder))

    def read(more: Sequence[Said]) -> tuple[Reading, list[Question]]:
        return contents.read(Reading(name), choices, [*said, *more], given)

    reading, questions = read(())
    if lost := [file for file in unread if (file, "left-out") not in said]:
        without = Reply(Words.WITHOUT, [(file, "left-out") for file in lost])
        questions.append(Question(Words.UNREAD, lost, [without]))
    if documents := _unread(files, _DOCUMENTS):
        message = f"these kinds of file are not taken as cards: {listed(documents)}"
        hint = "save them as PNG; a PDF is built by its own name"
        report.warning("file-left-out", message, folder.place(documents[0]), hint)
    fronts = [picture.file for picture in reading.pictures if picture.role == "front"]
    half = (len(questions) + 1) // 2  # no more than two are asked
    parts = filter(None, (questions[:half], questions[half:]))
    doubts = [_doubt(part, folder, read, pictures + unread, fronts) for part in parts]
    if not choices.table and (tables := _tables(files)):
        # The other doubts are about the pictures alone.
        doubts = [_table_doubt(tables, reading, folder), *(doubts if choices.guess else ())]
    return Guess(reading, doubts)


def no_automatic_back(place: Place) -> Problem:
    message = "finished cards have no template to make a back with"
    return Problem("bad-value", message, place, "name a picture as their back")


def sentence_of(question: Question) -> Sentence:
    names = ", ".join(question.files[:_NAMED]) + ", …" * (len(question.files) > _NAMED)
    return Sentence(question.words, {"names": names})


def _said(choices: Choices, files: Sequence[str], place: Place) -> Iterator[Said]:
    for pattern, value in choices.picture or ():
        of = value.partition(":")[2] if isinstance(value, str) else ""
        for named in filter(None, (pattern, of)):
            if not matching(named, files):
                hint = suggestion(named, files)
                raise Problem("missing-file", f"there is no picture '{named}' here", place, hint)
        values = [f"back:{front}" for front in matching(of, files)] if of else [value]
        yield from ((file, one) for file in matching(pattern, files) for one in values)


def _unread(files: Sequence[str], suffixes: tuple[str, ...]) -> list[str]:
    """But for those that a picture was made from."""
    saved = {PurePosixPath(file).stem for file in files if is_picture(file)}
    found = (file for file in files if file.lower().endswith(suffixes))
    return [file for file in found if PurePosixPath(file).stem not in saved]


def _doubt(
    questions: Sequence[Question],
    folder: Folder,
    read: Callable[[Sequence[Said]], tuple[Reading, object]],
    files: Sequence[str],
    fronts: Sequence[str],
) -> Doubt:
    """Several questions are asked as one, with each way to reply to them all."""
    options: list[Option] = []
    for replies in product(*(question.replies for question in questions)):
        says = [said for reply in replies for said in reply.says]
        if (totals := _totals(read(says)[0]))["cards"] or not options:
            outcomes = (Sentence(reply.outcome, {**reply.values, **totals}) for reply in replies)
            flags = tuple(_flags(says, files, fronts))
            options.append(Option(joined(Words.TWO_OUTCOMES, outcomes), flags))
    asked = joined(Words.TWO_QUESTIONS, map(sentence_of, questions))
    return Doubt(asked, folder.place(questions[0].files[0]), options)


def _totals(reading: Reading) -> dict[str, int]:
    fronts = {one.file: one.copies for one in reading.pictures if one.role == "front"}
    backs = sum(fronts.get(one.of, 0) for one in reading.pictures if one.role == "back")
    return {"cards": sum(fronts.values()), "backs": backs}


def _flags(says: Sequence[Said], files: Sequence[str], fronts: Sequence[str]) -> Iterator[str]:
    by_value = defaultdict(list)
    for file, value in says:
        by_value[value].append(file)
    for value, some in by_value.items():
        spelled = spelled_size(value) if isinstance(value, tuple) else value
        if isinstance(value, tuple) and set(some) == set(fronts):
            yield from ("--size", str(spelled))
            continue
        # Copies and sizes mean nothing to a back, so a pattern may take those in.
        is_role = isinstance(value, str) and value != "counted"
        for pattern in patterns_for(some, files if is_role else [*{*fronts, *some}]):
            yield from ("--picture", f"{pattern}={spelled}")


def _tables(files: Sequence[str]) -> list[str]:
    """Excel keeps a file that starts with ~$ beside one that is open."""
    tables = (file for file in files if file.lower().endswith(TABLE_SUFFIXES) and "/" not in file)
    return [file for file in tables if not file.lower().endswith(".txt") and file[0] != "~"]


def _table_doubt(tables: Sequence[str], reading: Reading, folder: Folder) -> Doubt:
    options = [Option(Sentence(Words.NOT_THE_TABLE, _totals(reading)), ("--table", "none"))]
    options += [Option(Sentence(Words.THE_TABLE, {"name": t}), ("--table", t)) for t in tables]
    return Doubt(sentence_of(Question(Words.TABLE, tables, ())), folder.place(tables[0]), options)


def _guess_table(
    folder: Folder, files: Sequence[str], choices: Choices, report: Report, progress: Progress
) -> Guess:
    if (name := PurePosixPath(str(choices.table).replace("\\", "/")).name) not in _tables(files):
        message, hint = (
            f"there is no table '{choices.table}' here",
            suggestion(name, _tables(files)),
        )
        raise Problem("missing-file", message, folder.place("."), hint)
    return source_for(folder, name).guess(folder, name, choices, report, progress)
