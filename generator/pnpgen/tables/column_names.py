"""A name for each column, whatever its header lacks or repeats."""

from pnpgen.diagnostics import Report
from pnpgen.files.values import Text
from pnpgen.tables import words
from pnpgen.tables.header import Header
from pnpgen.tables.worksheet import column_letter, width_of


def column_names(header: Header, columns: list[int], report: Report) -> list[Text]:
    names: dict[str, Text] = {}
    repeats: dict[str, int] = {}
    for index in columns:
        label, letter = _label(header, index), column_letter(header.cells[index])
        if header.exists and not label:
            message = f"column {letter} has no header, so it is called '{letter}'"
            report.warning("unnamed-column", message, label.place, "give it a name in the header")
        name = wanted = " ".join(label.split()) or letter
        while name.casefold() in names:
            repeats[wanted] = repeats.get(wanted, 1) + 1
            name = f"{wanted} {repeats[wanted]}"
        if name != wanted:
            message = f"two columns are called '{wanted}', so this one is '{name}'"
            report.warning("duplicate-column", message, label.place, "rename one")
        names[name.casefold()] = Text(name, label.place)
    return list(names.values())


def _label(header: Header, index: int) -> Text:
    """Of a header of two rows, a column may use the upper, the lower or both."""
    cell, above = header.cells[index], header.above
    if not header.exists:
        return Text("", cell.place)
    if index in header.groups:
        return Text(f"{header.groups[index]} {cell}", cell.place)
    if not cell and above and (words.is_heading(above[index]) or width_of(above) > 1):
        return above[index]
    return cell
