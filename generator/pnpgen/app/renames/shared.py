"""Where a game names a style, a keyword, a variant, a link, or a table or its row or column."""

import posixpath
import re
from collections.abc import Callable, Container, Iterator
from functools import partial

from pnpgen.app.changes import Changes, as_typed
from pnpgen.app.design.settings import whole_game
from pnpgen.app.renames import scopes, writing
from pnpgen.app.shared.tables import SharedTable, links_to
from pnpgen.content.sections import YAML_SUFFIXES
from pnpgen.diagnostics import Place, Refusal
from pnpgen.files.editing.text_file import cannot_edit
from pnpgen.files.editing.yaml_edits import Key
from pnpgen.files.editing.yaml_nodes import Path
from pnpgen.files.values import BLANK, Map, Text, Value, place_of, texts_in
from pnpgen.format import placeholders
from pnpgen.tables import csv_edits

_TEXT_FILES = (*YAML_SUFFIXES, ".csv", ".tsv", ".tab", ".txt", ".md", ".po")


class SharedRenaming:
    """With no `new` name it deletes, and is refused at the first use that it would follow."""

    def __init__(self, changes: Changes, table: str, old: str, new: str) -> None:
        """It has a method for each kind of thing."""
        self._changes, self._game, self._table = changes, changes.game, table
        self._old, self._new, self._word = old, new, f"({re.escape(old)})"
        self._written = whole_game(changes.live)
        self._texts = list(_walk(self._written, ()))

    def styles(self) -> None:
        self._values(lambda path: path[0] == "layouts" and "style" in path[-2:])
        self._mentions(f"</?{self._word} ?>")
        for code, overrides in self._game.overrides.items():
            if self._old in overrides.styles:
                self._key("languages", code, "styles")
        self._key("styles")

    def variants(self) -> None:
        self._values(lambda path: path[0] == "checks" and path[-1] == "variant")
        self._key("variants")

    def keywords(self) -> None:
        """X stands for the number that it may gain or lose."""
        old, new = self._old, self._new
        markup = re.sub(f"(<[^<>]*>)|{self._word}", lambda m: m[1] or new, self._game.keywords[old])
        if ("$n" in old) != ("$n" in new):
            markup = re.sub(*((r"\bX\b", "$n") if "$n" in new else (r"\$n\b", "X")), markup)
        self._changes.put(self._changes.at("keywords", old), markup)
        self._key("keywords")

    def links(self) -> None:
        self._mentions(rf"(?i)\$\{{(?:=[^}}]*?)?\b{self._word}\.\w")
        self._key("links")

    def tables(self) -> None:
        self._values(
            lambda path: path[0] == "links" or ("product" in path and isinstance(path[-1], str))
        )
        self._mentions(rf"\btables\.{self._word}(?![\w-])")
        for path, text in self._texts:
            if "refers" in path and text.startswith(f"{self._old}."):
                self._put(path, text, self._new + text.removeprefix(self._old))
        self._key("tables")

    def rows(self) -> None:
        table, name = SharedTable(self._changes, self._table), self._table
        changes, row = self._changes, table.rows[self._old]
        renamed = partial(
            re.compile(rf"(?i)(?<![^,\s]){re.escape(self._old)}(?![^,\s])").sub, lambda _: self._new
        )
        cells: dict[str, dict[Place, dict[str, str]]] = {}
        spots = {}
        for field, value in self._game.fields():
            for link in (one for one in links_to(row, [value]) if one.place != row.place):
                self._require_name(link.place)
                if link.place.file.lower().endswith(YAML_SUFFIXES):
                    spot = changes.spot(link.place)
                    spots[spot] = renamed(str(changes.value(spot)))
                else:
                    file = cells.setdefault(changes.live.name_of(link.place.file), {})
                    file[link.place] = {field: renamed(as_typed(value))}
        changes.set_all(spots.items())
        for path, texts in cells.items():
            usual = {field: None for one in texts.values() for field in one}
            changes.replace(path, csv_edits.set_fields(changes.now(path), texts, usual=usual))
        tests = {"where", "when", "unless", "defaults"}
        self._values(
            lambda path: bool(
                tests & {*path} and {*table.fields} & {str(step).casefold() for step in path[-2:]}
            )
        )
        totals = "".join(rf"|(?i:total\.[\w-]+\.{re.escape(field)})" for field in table.fields)
        self._mentions(rf"\b(?:tables\.{re.escape(name)}{totals})\.{self._word}(?![\w-])")
        if self._new:
            table.set(self._old, "id", self._new)
            self._pictures()
        else:
            table.delete(self._old)

    def _pictures(self) -> None:
        """Those that are named for a row, as in `art/$faction.svg`, get a copy by its new name."""
        folder, word = self._game.folder, re.compile(rf"(?<![^\W_]){self._word}(?![^\W_])")
        for path, text in self._texts:
            first, *rest = placeholders.split(text)[::2]
            if not any(rest) or path[-1] not in ("image", "clip", "fallback"):
                continue
            pattern = ".+".join(map(re.escape, (first, *rest)))
            for name in folder.names(posixpath.dirname(first) or "."):
                new = first + word.sub(lambda _: self._new, name.removeprefix(first))
                if re.fullmatch(pattern, name) and not folder.has(new):
                    self._changes.replace(new, folder.read(name))

    def columns(self) -> None:
        table, name = SharedTable(self._changes, self._table), self._table
        owners = "|".join(
            [*map(re.escape, table.fields), rf"tables\.{re.escape(name)}(?:\.[\w-]+)?"]
        )
        self._through_given_names(table)
        table.change_column(self._old, self._new)
        for path, text in self._texts:
            if "refers" in path and text == f"{name}.{self._old}":
                self._put(path, text, f"{name}.{self._new}")
        self._mentions(rf"(?i)\b(?:{owners})\.{self._word}(?!\w)")

    def _through_given_names(self, table: SharedTable) -> None:
        """As in `${each.column}`, which in another repeat may mean another table's column."""
        pattern = re.compile(rf"(?i)(?<![\w.])(\w+)\.{self._word}(?!\w)")

        def reworded(names: Container[str], text: str) -> str:
            return pattern.sub(
                lambda m: f"{m[1]}.{self._new}" if m[1].casefold() in names else m[0], text
            )

        uses = scopes.uses(self._written, self._table, table.fields, pattern)
        edits = []
        for (path, text, is_key), names in uses.items():
            self._require_name(place_of(text))
            new = reworded(names, text)
            edits.append((self._changes.at(*path), Key(new) if is_key else new))
        if edits:
            writing.in_yaml(self._changes, edits)
            texts, names = [one.text for one in uses], set[str]().union(*uses.values())
            writing.in_catalogues(self._changes, texts, partial(reworded, names), str)

    def _key(self, *path: str) -> None:
        spot = self._changes.at(*path).at(self._old)
        if self._new:
            self._changes.set_all([(spot, Key(self._new))])
        else:
            self._changes.prune(spot)

    def _values(self, is_use: Callable[[Path], bool]) -> None:
        """Those that are just the name."""
        for path, text in self._texts:
            if text == self._old and is_use(path):
                self._put(path, text, self._new)

    def _put(self, path: Path, text: Text, value: str) -> None:
        self._require_name(text.place)
        self._changes.put(self._changes.at(*path), value)

    def _mentions(self, expression: str) -> None:
        """Within texts, where the name is the first group. Translations follow."""
        pattern, game = re.compile(expression), self._game
        texts = [text for _, value in game.fields() for text in texts_in(value)]
        texts += [*(text for _, text in self._texts), game.rules or BLANK]
        texts += [Text(str(path[-1]), text.place) for path, text in self._texts]
        for text in filter(pattern.search, texts):
            self._require_name(text.place)
            if text.place.sheet:
                raise cannot_edit("a workbook uses this name", "make a CSV of it", text.place)
        names = {*self._changes.live.sources, *game.folder.names("locales", ".po")}
        for name in names if self._new else ():
            if name.lower().endswith(_TEXT_FILES) and game.folder.has(name):
                writing.in_file(self._changes, name, pattern, lambda _: self._new)

    def _require_name(self, used_at: Place) -> None:
        if not self._new:
            raise Refusal("still-used", f"'{self._old}' is used here", used_at, name=self._old)


def _walk(value: Value, path: Path) -> Iterator[tuple[Path, Text]]:
    if isinstance(value, Text):
        yield path, value
    else:
        for step, entry in value.items() if isinstance(value, Map) else enumerate(value):
            yield from _walk(entry, (*path, step))
