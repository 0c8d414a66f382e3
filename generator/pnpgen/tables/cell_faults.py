"""Cells that hold something else than their author meant. Whatever needs one has an error."""

import re

from pnpgen.diagnostics import Diagnostic, Place, Report, excerpt
from pnpgen.files.values import DeadLink, Text
from pnpgen.tables.worksheet import CellError, EnglishDate, Row, Uncomputed

# A CSV file has them in the language of the program that wrote it.
_ERRORS = """
    REF! DIV/0! VALUE! NAME? N/A NUM! NULL! SPILL! CALC! ERROR! FIELD! BLOCKED! CONNECT! BUSY!
    UNKNOWN! GETTING_DATA BEZUG! WERT! NV ZAHL! ÜBERLAUF! KALK! VALEUR! NOM? NOMBRE! NUL! N/D
    PROPAGATION! EPARS! NOMBRE? VALOR! NULO! DESBORDAMIENTO! NOME? NÚM! RIF! VALORE! VERW!
    DEEL/0! WAARDE! NAAM? N/B GETAL! LEEG! HIV! ZÉRÓOSZTÓ! ÉRTÉK! NÉV? HIÁNYZIK SZÁM! NULLA!
    ADR! DZIEL/0! ARG! NAZWA? N/D! LICZBA! ZERO! ODKAZ! DĚLENÍ_NULOU! HODNOTA! NÁZEV? ČÍSLO!
    NENÍ_K_DISPOZICI REFERENS! DIVISION/0! VÄRDEFEL! NAMN? SAKNAS! OGILTIGT! SKÄRNING!
    REFERENCE! VÆRDI! NAVN? I/T VERDI! VIITTAUS! JAKO/0! ARVO! NIMI? PUUTTUU! LUKU! TYHJÄ!
    BAŞV! SAYI/0! DEĞER! AD? YOK SAYI! BOŞ! ССЫЛКА! ДЕЛ/0! ЗНАЧ! ИМЯ? Н/Д ЧИСЛО! ПУСТО!
    ΑΝΑΦ! ΔΙΑΙΡ./0! ΤΙΜΗ! ΟΝΟΜΑ? Δ/Υ ΑΡΙΘ! ΚΕΝΟ!
"""
_ERROR = (
    rf"#[¡¿]?(?:{'|'.join(map(re.escape, _ERRORS.split()))})"
    r"|(?:Err|Fehler|Hiba|Błąd|Chyba|Fout|Erro|Ошибка) ?:5\d\d"
)
# A call, or a sum that starts with a cell. `=D6+1` is a die.
_FORMULA = re.compile(r"=(?:[A-Z][A-Z.]+\(.*\)|\$?[A-CE-Z]\$?\d+(?:[-+*/&].+)?)", re.DOTALL)


def with_pictures(rows: list[Row], pictures: frozenset[Place], report: Report) -> list[Row]:
    """No placed picture is read. One that stands for a cell's value would be missed in print."""
    if not pictures:
        return rows
    message = "pictures that are placed in a workbook are not printed"
    hint = "save each as a file beside the workbook, and write its name in the cell"
    found = Diagnostic("warning", "placed-picture", message, min(pictures), hint)
    report.add(found)

    def marked(cell: Text) -> Text:
        if cell or cell.place not in pictures:
            return cell
        fault = found._replace(severity="error", place=cell.place)
        return DeadLink.of(Text("(picture)", cell.place), (), fault)

    return [list(map(marked, row)) for row in rows]


def checked(cell: Text, is_csv: bool, report: Report) -> Text:
    """A column that nothing prints may hold anything, so here a fault is only a warning."""
    if type(cell) is Text and not (cell.startswith(("#", "=")) or ":5" in cell):  # as most are
        return cell
    if isinstance(cell, Uncomputed):
        message = f"the formula {excerpt(cell)} has no result stored with it"
        hint = "open the workbook in a spreadsheet program, and save it"
        report.error("formula-not-computed", message, cell.place, hint)
        return Text("", cell.place)
    if isinstance(cell, EnglishDate):
        message = f"pnpgen lacks the language of this date, which in English is {excerpt(cell)}"
        hint = "give it a format of numbers only, type it as text, or save as ODS or CSV"
        found = Diagnostic("warning", "date-language", message, cell.place, hint)
    elif isinstance(cell, CellError) or re.fullmatch(_ERROR, cell):
        message = f"this cell holds the spreadsheet error {cell}"
        found = Diagnostic("warning", "cell-error", message, cell.place, "mend its formula")
    elif is_csv and _FORMULA.fullmatch(cell):
        message = f"this cell holds the formula {excerpt(cell)}, and not its result"
        hint = "open the file in a spreadsheet program, and save it"
        found = Diagnostic("warning", "cell-error", message, cell.place, hint)
    else:
        return cell
    report.add(found)
    return DeadLink.of(cell, (), found._replace(severity="error"))
