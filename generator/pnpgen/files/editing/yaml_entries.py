"""Where the entries of a list or a mapping stand, and the splices that add, take and move them."""

import re
from functools import cached_property

from pnpgen.files.editing.text_file import Splice
from pnpgen.files.editing.yaml_nodes import SPACE, Node, content_start, past

_REST_OF_LINE = re.compile(r".*")
_COMMA = re.compile(r"[ \t]*,")
_NOTHING_MORE = re.compile(r"[ \t]*,?([ \t]+#.*|[ \t]*)\n")
_BLANK_LINES = re.compile(r"(?:[ \t]*\n)*")
_WHITE = re.compile(r"\s*")


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    return past(_REST_OF_LINE, text, at)


class Entries:
    def __init__(self, node: Node, text: str) -> None:
        self.node, self.text = node, text

    def start(self, index: int) -> int:
        raise NotImplementedError

    def end(self, index: int) -> int:
        return self.node.values[index].end

    def added(self, index: int, new: list[str | slice]) -> list[Splice]:
        raise NotImplementedError

    def gap(self, index: int) -> str:
        """What parts the entries that are added there."""
        raise NotImplementedError

    def removed(self, index: int) -> list[Splice]:
        raise NotImplementedError

    def belongings(self, indexes: range) -> list[list[slice]]:
        """For each of those entries, the spans that move with it."""
        raise NotImplementedError

    def moved(self, old: int, new: int) -> list[Splice]:
        """Commas and blank lines stay where they are, and the entries pass between them."""
        places = self.belongings(range(min(old, new), max(old, new) + 1))
        order = [*places[1:], places[0]] if old < new else [places[-1], *places[:-1]]
        pairs = (zip(*pair, strict=True) for pair in zip(places, order, strict=True))
        return [Splice(to.start, to.stop, span) for spans in pairs for to, span in spans]

    def _indent(self, index: int) -> str:
        start = self.start(index)
        return " " * (start - line_start(self.text, start))

    def _opens_line(self, index: int) -> bool:
        start = self.start(index)
        return not self.text[line_start(self.text, start) : start].strip()

    def _top(self, index: int) -> int:
        """Where the comments straight above it start. Those that open the file are the file's."""
        text, indent, start = self.text, self._indent(index), self.start(index)
        if not self._opens_line(index):
            return start
        top, floor = line_start(text, start), self.end(index - 1) if index else 0
        while top and (above := line_start(text, top - 1)) >= floor:
            if not text.startswith(f"{indent}#", above):
                break
            top = above
        return top + len(indent) if top else start


class BlockEntries(Entries):
    def start(self, index: int) -> int:
        if index:
            return past(SPACE, self.text, self.node.values[index - 1].end)
        return content_start(self.node, self.text)

    @cached_property
    def column(self) -> int:
        return len(self._indent(0))

    def end(self, index: int) -> int:
        """With the comment on its last line, and those that are indented under it."""
        under = re.compile(rf".*(?:(?:\n[ \t]*)*\n {{{self.column + 1},}}#.*)*")
        return past(under, self.text, super().end(index))

    def gap(self, index: int) -> str:
        return "\n" * (1 + self._is_airy(index)) + " " * self.column

    def added(self, index: int, new: list[str | slice]) -> list[Splice]:
        gap = self.gap(index)
        at, parts = (self.end(index - 1), [gap, *new]) if index else (self._top(0), [*new, gap])
        return [Splice(at, at, part) for part in parts]

    def removed(self, index: int) -> list[Splice]:
        """The comments above it stay, as they may head more than this entry."""
        text, start, end = self.text, self.start(index), self.end(index)
        if not self._opens_line(index):  # after a dash
            return [Splice(start, past(_WHITE, text, end))]
        start = line_start(text, start)
        if index and not text[self.end(index - 1) : start].strip():
            is_last = index == len(self.node.values) - 1
            if is_last or not text.startswith("\n\n", self.end(index - 1)):
                return [Splice(self.end(index - 1), end)]
        if end == len(text):
            return [Splice(start - 1, end)]
        is_spaced = index == 0 or text.endswith("\n\n", 0, start)
        is_followed = index < len(self.node.values) - 1
        end = past(_BLANK_LINES, text, end + 1) if is_spaced and is_followed else end + 1
        return [Splice(start, end)]

    def belongings(self, indexes: range) -> list[list[slice]]:
        return [[slice(self._top(index), self.end(index))] for index in indexes]

    def _is_airy(self, index: int) -> bool:
        """Whether blank lines part the entries around that spot."""
        near = range(max(index - 2, 0), min(index + 1, len(self.node.values) - 1))
        return bool(near) and all(self.text.startswith("\n\n", self.end(i)) for i in near)


class FlowEntries(Entries):
    def start(self, index: int) -> int:
        return (self.node.keys or self.node.values)[index].start

    def end(self, index: int) -> int:
        """The parser puts an empty value at whatever follows it."""
        value = self.node.values[index]
        if value.start < value.end:
            return value.end
        key_end = self.node.keys[index].end
        return past(re.compile(r"\s*: ?"), self.text, key_end)

    def gap(self, index: int) -> str:
        near = max(index - 1, 0)
        return f",\n{self._indent(near)}" if self.node.values and self._has_own_line(near) else ", "

    def added(self, index: int, new: list[str | slice]) -> list[Splice]:
        splices = []
        if not self.node.values:
            at, parts = content_start(self.node, self.text) + 1, new
        elif index == 0:
            at, parts = self._top(0), [*new, self.gap(0)]
        elif self._has_own_line(index - 1):
            end = self.end(index - 1)
            at, parts = line_end(self.text, end), [f"\n{self._indent(index - 1)}", *new]
            if _COMMA.match(self.text, end):
                parts.append(",")
            else:
                splices = [Splice(end, end, ",")]
        else:
            at, parts = self.end(index - 1), [", ", *new]
        return splices + [Splice(at, at, part) for part in parts]

    def removed(self, index: int) -> list[Splice]:
        text, start, end = self.text, self.start(index), self.end(index)
        comma = self._comma(index)
        commas = [] if comma is None else [Splice(comma, comma + 1)]
        if comma is None and index and (earlier := self._comma(index - 1)):
            commas = [Splice(earlier, earlier + 1)]
        if self._has_own_line(index):
            line = Splice(line_start(text, start) - 1, line_end(text, end))
            return [line, *(c for c in commas if not line.start <= c.start < line.end)]
        is_last = index == len(self.node.values) - 1
        if index and (is_last or not self._opens_line(index)):
            start = self.end(index - 1)
            if "#" not in text[start : self.start(index)]:
                return [Splice(start, end)]
        elif not is_last and "#" not in text[end : self.start(index + 1)]:
            return [Splice(start, self.start(index + 1))]
        return [Splice(self.start(index), end), *commas]

    def belongings(self, indexes: range) -> list[list[slice]]:
        if not all(map(self._has_own_line, indexes)):
            return [[slice(self.start(index), self.end(index))] for index in indexes]
        found = []
        for index in indexes:
            end = self.end(index)
            comment = slice(past(_COMMA, self.text, end), line_end(self.text, end))
            found.append([slice(self._top(index), end), comment])
        return found

    def _has_own_line(self, index: int) -> bool:
        return self._opens_line(index) and bool(_NOTHING_MORE.match(self.text, self.end(index)))

    def _comma(self, index: int) -> int | None:
        """The one after that entry."""
        at = past(SPACE, self.text, self.end(index))
        return at if self.text.startswith(",", at) else None


def entries_of(node: Node, text: str) -> Entries:
    return BlockEntries(node, text) if node.is_block else FlowEntries(node, text)
