"""The parts of a game that stand in files of their own."""

import unicodedata

from pnpgen import limits
from pnpgen.diagnostics import Problem, Report
from pnpgen.files.decoding import decode
from pnpgen.files.folder import Folder
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.values import BLANK, Map, Seq, SizeCounter, Text, Value
from pnpgen.files.yaml_reader import read_yaml
from pnpgen.format import placeholders, schema

YAML_SUFFIXES = (".yaml", ".yml", ".json")
_UNREADABLE = (".xls", ".xlsb", ".numbers")  # opened only to say what to save them as
TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".ods", ".fods", *_UNREADABLE)
_WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".fods")


def read_yaml_file(folder: Folder, name: str, report: Report, memo: Memo = NO_MEMO) -> Value:
    data, place = folder.read(name), folder.place(name)

    def parse(said: Report) -> Value:
        return read_yaml(unicodedata.normalize("NFC", decode(data, place, said)), place.file, said)

    return memo.reported(place.file, parse, data, report)


def _fields_in(layouts: Map) -> set[str]:
    names = (name.casefold() for name in placeholders.names_in(layouts))
    own = (name for name in names if not name.startswith(("game.", "component.")))
    return {part for name in own for part in (name, *name.split("."))}


def _is_path(entry: Value) -> bool:
    return isinstance(entry, Text) and entry.lower().endswith(YAML_SUFFIXES + TABLE_SUFFIXES)


class Sections:
    """Puts the contents of files in place of their paths, in copies of the mappings."""

    def __init__(self, folder: Folder, report: Report, memo: Memo = NO_MEMO) -> None:
        self._folder, self._report, self._memo = folder, report, memo
        self._read: dict[tuple[str, str, bool], Value] = {}
        self._sizes, self._budget = SizeCounter(), limits.Budget("this game")
        self._layouts = Map()  # by whose fields a table's header is known
        self.complete = True  # false if a file could not be read

    def without_items(self, root: Map) -> Map:
        """The game with its sections, and with each component, layout and shared table."""
        root = self._included(root, *schema.SECTIONS)
        for section in ("components", "layouts", "tables"):
            if isinstance(mapping := root.get(section), Map):
                root[section] = mapping = self._included(mapping, *mapping)
                if section == "layouts":
                    self._layouts = mapping
        return root

    def with_items(self, component: Map) -> Map:
        component = self._included(component, "items")
        self._join_items(component)
        return component

    def _included(self, written: Map, *keys: str) -> Map:
        mapping = Map(written, written.place)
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
        return mapping

    def _join_items(self, component: Map) -> None:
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
                    message = f"'{entry}' is not a list of items"
                    raise Problem("bad-value", message, read.place, "start each entry with '- '")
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
            return read_yaml_file(self._folder, path, self._report, self._memo)
        hint = "write the section here, or name a file that ends in .yaml, .csv, .xlsx or .ods"
        raise Problem("bad-value", f"'{path}' is not the path of a data file", path.place, hint)

    def _table(self, path: Text, sheet: Text, counted: bool) -> Value:
        from pnpgen.content.rows import rows_of
        from pnpgen.tables.opening import tabs_in
        from pnpgen.tables.sheet_choice import choose_sheet
        from pnpgen.tables.table import make_table

        data, place = self._folder.read(path), self._folder.place(path)
        fields = {*schema.ITEM, *_fields_in(self._layouts)}

        def parse(said: Report) -> Value:
            tabs = tabs_in(data, place, said, self._memo)
            chosen = choose_sheet(tabs, place, sheet or None, said)
            return rows_of(make_table(chosen, said, fields=fields), said, counted=counted)

        topic = place.file, sheet, counted
        return self._memo.reported(topic, parse, (data, fields), self._report)
