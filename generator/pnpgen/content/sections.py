"""The parts of a game that stand in files of their own."""

import unicodedata

from pnpgen import limits
from pnpgen.diagnostics import Problem, Report
from pnpgen.files.decoding import decode
from pnpgen.files.folder import Folder
from pnpgen.files.values import BLANK, Map, Seq, SizeCounter, Text, Value
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.format import placeholders, schema

YAML_SUFFIXES = (".yaml", ".yml", ".json")
_UNREADABLE = (".xls", ".xlsb", ".numbers")  # opened only to say what to save them as
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".ods", ".fods", *_UNREADABLE)
_INCLUDING = 3  # levels: the game, its components, and one of those
_WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".fods")


def read_yaml_file(folder: Folder, name: str, report: Report) -> Value:
    data = folder.read(name)

    def parse(said: Report) -> Value:
        place = folder.place(name)
        return read_yaml(unicodedata.normalize("NFC", decode(data, place, said)), place.file, said)

    return _own(folder.parsed(name, data, parse, report), _INCLUDING)


def _own(value: Value, depth: int) -> Value:
    """A copy of the mappings that other files may be put into."""
    if not depth or not isinstance(value, Map):
        return value
    return Map({key: _own(entry, depth - 1) for key, entry in value.items()}, value.place)


def read_sections(root: Map, folder: Folder, report: Report) -> bool:
    """Put the contents of each file in place of its path. False if one could not be read."""
    reader = _Reader(folder, report)
    reader.include(root, *schema.SECTIONS)
    for section in ("components", "layouts", "tables"):
        if isinstance(mapping := root.get(section), Map):
            reader.include(mapping, *mapping)
            if section == "layouts":
                reader.layouts = mapping
    if isinstance(components := root.get("components"), Map):
        for component in components.values():
            if isinstance(component, Map):
                reader.include(component, "items")
                reader.join_items(component)
    return reader.complete


def _fields_in(layouts: Map) -> set[str]:
    names = (name.casefold() for name in placeholders.names_in(layouts))
    own = (name for name in names if not name.startswith(("game.", "component.")))
    return {part for name in own for part in (name, *name.split("."))}


def _is_path(entry: Value) -> bool:
    return isinstance(entry, Text) and entry.lower().endswith(YAML_SUFFIXES + TABLE_SUFFIXES)


class _Reader:
    def __init__(self, folder: Folder, report: Report) -> None:
        self._folder, self._report = folder, report
        self._read: dict[tuple[str, str, bool], Value] = {}
        self._sizes, self._budget = SizeCounter(), limits.Budget("this game")
        self.complete = True
        self.layouts = Map()  # by whose fields a table's header is known

    def include(self, mapping: Map, *keys: str) -> None:
        for key in keys:
            if not isinstance(path := mapping.get(key), Text) or not path:
                continue
            sheet = mapping.get("sheet") if key == "items" else None
            try:
                mapping[key] = self._file(path, sheet if isinstance(sheet, Text) else BLANK, key)
            except Problem as problem:
                self._report.add(problem.diagnostic)
                self.complete = False
                mapping[key] = BLANK
                if key != "components":  # which would be reported as missing
                    del mapping[key]

    def join_items(self, component: Map) -> None:
        """Several files make one list. `sheet` is for the workbooks among them."""
        entries = component.get("items")
        if not isinstance(entries, Seq) or not (paths := [*map(str, filter(_is_path, entries))]):
            return
        books = [path for path in paths if path.lower().endswith(_WORKBOOKS)] or paths
        component["items"] = rows = Seq((), entries.place)
        seen = set()
        for entry in entries:
            if not (isinstance(entry, Text) and _is_path(entry)):
                rows.append(entry)
                continue
            sheet = component.get("sheet") if entry in books else None
            try:
                if entry in seen:
                    hint = "name it once; `count` gives more copies"
                    raise Problem("bad-value", f"'{entry}' is listed twice", entry.place, hint)
                seen.add(entry)
                read = self._file(entry, sheet if isinstance(sheet, Text) else BLANK, "items")
                if read and not isinstance(read, Seq):
                    hint = "start each entry with '- '"
                    raise Problem(
                        "bad-value", f"'{entry}' is not a list of items", read.place, hint
                    )
                rows += read if isinstance(read, Seq) else ()
            except Problem as problem:
                self._report.add(problem.diagnostic)
                self.complete = False

    def _file(self, path: Text, sheet: Text, key: str) -> Value:
        wanted = path, sheet, key == "items"
        if wanted not in self._read:
            self._read[wanted] = self._parsed(*wanted)
            if not self._read[wanted]:
                message, hint = f"'{path}' lists nothing", "check that it was saved whole"
                self._report.warning("empty-file", message, path.place, hint)
        self._budget.spend(*self._sizes.count(self._read[wanted]), path.place)
        return self._read[wanted]

    def _parsed(self, path: Text, sheet: Text, counted: bool) -> Value:
        if path.lower().endswith(TABLE_SUFFIXES):
            return self._table(path, sheet, counted)
        if path.lower().endswith(YAML_SUFFIXES):
            return read_yaml_file(self._folder, path, self._report)
        hint = "write the section here, or name a file that ends in .yaml, .csv, .xlsx or .ods"
        raise Problem("bad-value", f"'{path}' is not the path of a data file", path.place, hint)

    def _table(self, path: Text, sheet: Text, counted: bool) -> Value:
        from pnpgen.content.rows import rows_of
        from pnpgen.tables.choosing import choose_sheet
        from pnpgen.tables.opening import tabs_in
        from pnpgen.tables.table import make_table

        data, place = self._folder.read(path), self._folder.place(path)
        fields = {*schema.ITEM, *_fields_in(self.layouts)}

        def parse(said: Report) -> Value:
            chosen = choose_sheet(tabs_in(data, place, said), place, sheet or None, said)
            return rows_of(make_table(chosen, said, fields=fields), said, counted=counted)

        return self._folder.parsed((path, sheet, counted), (data, fields), parse, self._report)
