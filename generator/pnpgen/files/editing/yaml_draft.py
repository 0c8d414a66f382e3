"""One change to YAML text. Each step alters the tree too, which is then what must be read back."""

import copy
import re
from collections.abc import Iterator

from pnpgen.files.editing.text_file import Splice
from pnpgen.files.editing.yaml_entries import BlockEntries, entries_of, line_end, line_start
from pnpgen.files.editing.yaml_nodes import (
    SPACE,
    Node,
    after_properties,
    content_start,
    node_of,
    past,
)
from pnpgen.files.editing.yaml_spelling import Spelling
from pnpgen.files.values import Plain

_JSON = re.compile(r'[\s\[]*\{\s*"')
_NARROWEST_FOLD = 60


class Draft:
    """A value is named by its parent and its index there. The root's parent is None."""

    def __init__(self, text: str, root: Node, encoding: str) -> None:
        self.text, self.root = text, root
        self.splices: list[Splice] = []
        self._spelling = Spelling(encoding, bool(_JSON.match(text)))

    def replace(self, parent: Node | None, index: int, value: Plain) -> None:
        """Of a list or a mapping that keeps its shape, only the entries that differ."""
        node = parent.values[index] if parent else self.root
        old = node.plain()
        if old == node_of(value).plain():
            return
        if node.kind == "list" and isinstance(value, list) and len(value) == len(old):
            for at, entry in enumerate(value):
                self.replace(node, at, entry)
        elif node.kind == "mapping" and isinstance(value, dict) and set(value) == set(old):
            for key, entry in value.items():
                if (own := node.index(key)) is not None:
                    self.replace(node, own, entry)
                elif isinstance(old, dict) and old[key] != entry:
                    self.add(node, len(node.values), key, entry)
        else:
            self.rewrite(parent, index, value)

    def rewrite(self, parent: Node | None, index: int, value: Plain) -> None:
        node = parent.values[index] if parent else self.root
        self.splices += self._same_block(node, value) or self._anew(parent, index, node, value)
        node.become(value)

    def add(self, parent: Node, index: int, key: str | None, value: Plain) -> None:
        self.add_all(parent, index, [(key, value)])

    def add_all(self, parent: Node, index: int, pairs: list[tuple[str | None, Plain]]) -> None:
        entries, spelling = entries_of(parent, self.text), self._spelling

        def written(key: str | None, value: Plain) -> str:
            if isinstance(entries, BlockEntries):
                # A mapping at the top of a file is a section, which will grow.
                beside = parent.values[max(index - 1, 0)]
                as_block = beside.is_block if key is None else parent is self.root
                return spelling.entry(key, value, entries.column, as_block)
            return spelling.flow(value) if key is None else spelling.flow({key: value})[1:-1]

        index = min(index, len(parent.values))
        new = entries.gap(index).join(written(*pair) for pair in pairs)
        self.splices += entries.added(index, [new])
        parent.values[index:index] = [node_of(value) for _, value in pairs]
        parent.keys[index:index] = [node_of(key) for key, _ in pairs if key is not None]

    def rename(self, parent: Node, index: int, name: str) -> None:
        key = parent.keys[index]
        new = self._spelling.scalar(name, key.style, bool(parent.style))
        self.splices.append(Splice(content_start(key, self.text), key.end, new))
        key.become(name)

    def remove(self, parent: Node, index: int) -> None:
        self.splices += entries_of(parent, self.text).removed(index)
        del parent.values[index], parent.keys[index : index + 1]

    def repeat(self, parent: Node, index: int) -> None:
        """The copy has no anchors, so that aliases stay with the original."""
        entries, value = entries_of(parent, self.text), parent.values[index]
        parts: list[str | slice] = []
        done = entries.start(index)
        for start, end, _ in sorted(self._anchors_in(value), key=lambda anchor: anchor.start):
            parts.append(slice(done, start))
            done = end
        self.splices += entries.added(index + 1, [*parts, slice(done, entries.end(index))])
        parent.values.insert(index + 1, copy.copy(value))

    def move(self, parent: Node, old: int, new: int) -> None:
        self.splices += entries_of(parent, self.text).moved(old, new)
        parent.values.insert(new, parent.values.pop(old))

    def merge_alias(self, alias: Node) -> None:
        """`*a` becomes `{<<: *a}`, which can take keys of its own."""
        self.splices += [
            Splice(alias.start, alias.start, "{<<: "),
            Splice(alias.end, alias.end, "}"),
        ]

    def _anchors_in(self, value: Node) -> Iterator[Splice]:
        for node in value.walk():
            if node.anchor and (found := re.compile(r" ?&[\w-]+").search(self.text, node.start)):
                is_spaced = self.text[found.end() : found.end() + 1] == " "
                ends_line = not is_spaced and self.text[found.start() - 1] == " "
                yield Splice(found.start() - ends_line, found.end() + is_spaced)

    def _same_block(self, node: Node, value: Plain) -> list[Splice]:
        """New lines under a `|` or `>`, or nothing if they cannot hold the value."""
        if node.style not in ("|", ">") or not isinstance(value, str) or not node.text.strip():
            return []
        start = content_start(node, self.text)
        top = line_end(self.text, start)
        old = [line for line in self.text[top : node.end].split("\n") if line.strip()]
        first = node.text.lstrip("\n")
        indent = len(old[0]) - len(old[0].lstrip(" ")) - (len(first) - len(first.lstrip(" ")))
        width = max(_NARROWEST_FOLD, *(len(line) - indent for line in old))
        if not (lines := self._spelling.block_lines(value, node.style, width)):
            return []
        new = "".join(f"\n{' ' * indent}{line}" if line else "\n" for line in lines)
        return [Splice(top, node.end, new)]

    def _anew(self, parent: Node | None, index: int, node: Node, value: Plain) -> list[Splice]:
        """The anchor stays, and so do the comments between the key and the value."""
        text, spelling = self.text, self._spelling
        in_flow = bool(parent.style) if parent else spelling.is_json
        if isinstance(value, str):
            is_forced = node.text == "" and not spelling.is_json  # a blank's quotes are no choice
            line: str | None = spelling.scalar(value, "" if is_forced else node.style, in_flow)
        elif in_flow or (node.style in ("[", "{") and node.values):
            line = spelling.flow(value)
        else:
            line = None if value and not parent else spelling.inline(value)
        start = content_start(node, text)
        if not parent:
            is_fresh = start == line_start(text, start)
            new = ("" if is_fresh else "\n") + (line or spelling.block(value, 0))
            return [Splice(start, node.end, new + "\n" * (start == len(text)))]

        lead, mark = self._after_sign(parent, index, node)
        if line and start < node.end and not node.is_block and node.style not in ("|", ">"):
            return [Splice(start, node.end, line)]
        is_blank = start == node.end
        comments = "" if is_blank else text[lead:start].rstrip()
        if node.style in ("|", ">"):
            comments += re.sub(r"^\S+", "", text[start : line_end(text, start)])
        end = lead if is_blank else node.end
        if line:
            return [Splice(lead, end, f"{mark} {line}{comments}")]
        column = BlockEntries(parent, text).column + 2
        block = spelling.block(value, column)
        if parent.kind == "list" and not comments and lead <= node.start:
            return [Splice(lead, end, f" {block}")]
        below = line_end(text, end)
        return [Splice(lead, end, comments), Splice(below, below, f"\n{' ' * column}{block}")]

    def _after_sign(self, parent: Node, index: int, node: Node) -> tuple[int, str]:
        """The spot after its dash or colon and its anchor; and the colon, if it lacks one."""
        if (at := after_properties(node, self.text)) > node.start:
            return at, ""
        if parent.kind == "list":
            return entries_of(parent, self.text).start(index) + parent.is_block, ""
        end = parent.keys[index].end
        colon = past(SPACE, self.text, end)
        return (colon + 1, "") if self.text.startswith(":", colon) else (end, ":")
