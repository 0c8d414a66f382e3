"""The app shows each page of a PDF by itself. A stored reading joins those that are alike."""

from dataclasses import replace

from pnpgen.app import answers
from pnpgen.app.reading.study import Study
from pnpgen.format.reading import Pages, Reading
from pnpgen.graphics.geometry import Size


def one_by_one(reading: Reading, study: Study) -> Reading:
    """Also those that are left out, with the cuts that they would have.

    A page that has a back among its fronts comes twice.
    """
    from pnpgen.importers.pdf import source

    entries: dict[tuple[str, int, bool], Pages] = {}
    files = dict.fromkeys(("", *(entry.file for entry in reading.pages)))
    totals = {file: len(_sizes_in(file or reading.source, study)) for file in files}
    for entry in reading.pages:
        own, of = (
            source.numbers(entry.pages, totals[entry.file]),
            source.numbers(entry.of, totals[""]),
        )
        for index, number in enumerate(own):
            fronts = str(of[index]) if len(of) == len(own) else entry.of
            key = entry.file, number, entry.role == "backs"
            if earlier := entries.get(key):  # the backs of several runs
                fronts = f"{earlier.of},{fronts}"
            entries[key] = replace(entry, pages=str(number), of=fronts)
    every = {(file, number) for file, total in totals.items() for number in range(1, total + 1)}
    for file, number in every - {key[:2] for key in entries}:
        cuts = source.cuts_of(study.folder, file or reading.source, number, study.memo)
        entries[file, number, False] = Pages(str(number), "left-out", cuts=cuts, file=file)
    study.first_cuts = {(*key[:2], entry.cuts) for key, entry in entries.items()}
    return replace(reading, pages=tuple(entries[key] for key in sorted(entries)))


def joined(reading: Reading, study: Study) -> Reading:
    """Where the user has changed the cuts, other cells may be blank."""
    if not reading.pages:
        return reading
    from pnpgen.importers.pdf import source

    def as_cut(entry: Pages) -> Pages:
        number, name = int(entry.pages), entry.file or reading.source
        if (entry.file, number, entry.cuts) in study.first_cuts:
            return entry
        cuts = study.memo.made(
            ("cuts", name, number),
            source.refreshed,
            study.folder,
            name,
            number,
            entry.cuts,
            study.memo,
        )
        return replace(entry, cuts=cuts)

    kept = (
        entry for entry in reading.pages if entry.role != "left-out" and entry.pages.isdecimal()
    )
    return replace(reading, pages=source.merged(map(as_cut, kept)))


def marks(reading: Reading, study: Study) -> dict[str, list[answers.Mark]]:
    """A back that several cards share has the number of the first."""
    if not reading.pages:
        return {}
    from pnpgen.importers.pdf.source import pairs_in

    found: dict[str, dict[Size, answers.Mark]] = {}
    for card, pair in enumerate(pairs_in(reading, study.folder, study.memo), 1):
        for cell in filter(None, (pair.front, pair.back)):
            on_page, at = found.setdefault(f"{cell.file}#{cell.page}", {}), cell.box.center
            on_page.setdefault(at, {"at": at, "card": card, "isBack": cell is pair.back})
    return {page: list(on_page.values()) for page, on_page in found.items()}


def sizes(reading: Reading, study: Study) -> list[Size]:
    """Of the pages of `one_by_one`."""
    files = {entry.file for entry in reading.pages}
    found = {file: _sizes_in(file or reading.source, study) for file in files}
    return [found[entry.file][int(entry.pages) - 1] for entry in reading.pages]


def _sizes_in(name: str, study: Study) -> list[Size]:
    from pnpgen.importers.pdf.source import page_sizes

    return page_sizes(study.folder, name, study.memo)
