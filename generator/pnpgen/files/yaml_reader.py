"""YAML -> values, from the parser's events: scalars stay as typed, and nothing recurses."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from pnpgen import limits
from pnpgen.diagnostics import Diagnostic, Failure, Place, Problem, Report, excerpt
from pnpgen.files.scalars import as_number
from pnpgen.files.values import Cut, Map, Seq, Text, Value, entries

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile(r"[ \t]+(#[^\s#]\S*)")
_SPACED_COMMENT = re.compile(r" # (.*)")
_HEX_COLOR = re.compile(r"#[0-9a-fA-F]{3,8}\b")
LINE_END = re.compile("[\n\x85\u2028\u2029]")  # as YAML counts lines
_MOST_LINES = 3 * limits.NODES
_ROOM = {yaml.SequenceStartEvent: limits.PIECES, yaml.MappingStartEvent: math.inf}
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)
_ENTRY = re.compile(r"( *)(- |[\w-]+:( |$))")
_QUOTE_IT = "put the whole text in double quotes"


def read_yaml(source: str, file: str, report: Report) -> Value:
    if source.count("\n") > _MOST_LINES:
        raise limits.exceeded(limits.NODES, "this file", Place(file))
    builder = _Builder(LINE_END.split(source, _MOST_LINES), file, report)
    try:
        # Only a file with very many of the signs that part entries can be too large.
        if sum(map(source.count, "-,")) + source.count(":") / 3 > limits.PIECES:
            _refuse_if_huge(source, file)
        for event in events(source):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise builder.run_on or _syntax_error(error, builder.lines, file) from None
    except yaml.reader.ReaderError as error:
        line = source.count("\n", 0, max(0, source.find(chr(error.character)))) + 1
        message = f"YAML cannot hold the character U+{error.character:04X}"
        raise Problem("yaml-syntax", message, Place(file, line), "delete it") from None
    return builder.root


def events(source: str) -> Iterator[Any]:
    return iter(_Loader(source).get_event, None)


def _refuse_if_huge(source: str, file: str) -> None:
    """Counting is far quicker than building, so a refusal is too."""
    nodes, room = 0, [math.inf]  # for entries, in each open list or mapping
    for event in events(source):
        kind = type(event)
        if kind in _ENDS:
            room.pop()
            continue
        nodes += 1
        room[-1] -= 1
        if nodes > limits.NODES or room[-1] < 0:
            place = Place(file, event.start_mark.line + 1, event.start_mark.column + 1)
            if room[-1] < 0:
                raise limits.exceeded(limits.PIECES, "this list", place)
            raise limits.exceeded(limits.NODES, "this file", place)
        if kind in _ROOM:
            room.append(_ROOM[kind])
            if len(room) > limits.DEPTH + 1:
                return  # the builder says where


@dataclass
class _Open:
    """A list or mapping whose end is still to come."""

    value: Seq | Map
    anchor: str | None
    flow: bool
    nodes_before: int  # that had been read, like the next
    letters_before: int
    key: Text | None = None
    height: int = 1
    merged: list[Value] = field(default_factory=list)


class _MergeKey(Text):
    """`<<` without quotes."""


class _Sized(NamedTuple):
    value: Value
    nodes: int
    letters: int
    height: int


class _Builder:
    def __init__(self, lines: list[str], file: str, report: Report) -> None:
        self.lines, self._file, self._report = lines, file, report
        self.root: Value = Text("", Place(file, 1, 1))
        self._has_root, self._is_json = False, file.lower().endswith(".json")
        self._last = self.root.place  # of what was read last
        self._open: list[_Open] = []
        self._anchors: dict[str, _Sized] = {}
        self._budget = limits.Budget("this file")
        self.run_on: Problem | None = None  # an open quote, which explains any later fault

    @cached_property
    def _aliased(self) -> set[str]:
        return set(re.findall(r"\*([\w-]+)(?= *(?:[,\]}#:]|$))", "\n".join(self.lines), re.M))

    def take(self, event: Any) -> None:
        start, end, kind = event.start_mark, event.end_mark, type(event)
        place = Place(
            self._file, start.line + 1, start.column + 1, "", "", end.line + 1, end.column + 1
        )
        self._check_tag(getattr(event, "tag", None), place)
        if kind is yaml.ScalarEvent:
            text = self._scalar(event, place)
            self._budget.spend(1, len(text), place)
            if event.anchor:
                self._anchors[event.anchor] = _Sized(text, 1, len(text), 0)
            self._attach(text, 0)
        elif kind in _ROOM:
            self._start(event, place)
        elif kind in _ENDS:
            place = self._end(place)
        elif kind is yaml.AliasEvent:
            if not (anchor := self._anchors.get(event.anchor or "")):
                message = f"'*{event.anchor}' does not refer to a finished anchor above it"
                raise Problem("yaml-syntax", message, place, f"if it is text, {_QUOTE_IT}")
            self._count(anchor.nodes, anchor.letters, anchor.height, place)
            self._attach(anchor.value, anchor.height)
        self._last = place

    def _start(self, event: Any, place: Place) -> None:
        value = Seq((), place) if type(event) is yaml.SequenceStartEvent else Map((), place)
        if isinstance(value, Seq) and event.flow_style:
            value.bracketed = not self._is_json
        before = self._budget.nodes, self._budget.letters
        self._count(1, 0, 1, place)
        self._open.append(_Open(value, event.anchor, bool(event.flow_style), *before))

    def _end(self, place: Place) -> Place:
        """Gives the place of the whole list or mapping."""
        done, budget = self._open.pop(), self._budget
        value = done.value
        # Without a closing bracket, the parser's own end lies at whatever comes next.
        last = place if done.flow else self._last
        value.place = value.place._replace(end_line=last.end_line, end_column=last.end_column)
        if done.merged and isinstance(value, Map):
            _merge(value, done.merged)
        if done.anchor:
            size = budget.nodes - done.nodes_before, budget.letters - done.letters_before
            self._anchors[done.anchor] = _Sized(value, *size, done.height)
        self._attach(value, done.height)
        return value.place

    def _count(self, nodes: int, letters: int, height: int, place: Place) -> None:
        self._budget.spend(nodes, letters, place)
        if len(self._open) + height > limits.DEPTH:
            raise limits.exceeded(limits.DEPTH, "this value", place)

    def _scalar(self, event: Any, place: Place) -> Text:
        text = event.value
        if event.style in ("'", '"') and place.end_line > place.line:
            self._check_closed(place)
        if event.style:
            if not text and event.style in "|>" and re.search(r"[|>]\d", self._typed(place)):
                message = f"YAML reads {excerpt(self._typed(place))} as the start of a longer text"
                self._report.error("yaml-syntax", message, place, _QUOTE_IT)
            return Text(text.rstrip("\n") if event.style in "|>" else text, place)
        if not text and self._open and self._open[-1].flow and self._open[-1].key is not None:
            self._require_colon(self._open[-1].key)
        if fault := self._lost_to_comment(event) or self._lost_to_anchor(event, place):
            return Cut.of(text, place, fault)
        return (_MergeKey if text == "<<" else Text)(text, place)

    def _check_closed(self, place: Place) -> None:
        """A quote that was left open takes in the lines below, as far as the next quote."""
        first, *rest = self.lines[place.line - 1 : place.end_line]
        indent = len(first) - len(first.lstrip(" -"))
        takes_entries = any((m := _ENTRY.match(line)) and len(m[1]) <= indent for line in rest)
        after = rest[-1][place.end_column - 1 :][:1].strip(" \t\r,:]}")
        message = f"the quote that opens here is not closed until line {place.end_line}"
        hint = "close it where its text ends; indent the lines of a text that goes on"
        problem = Problem("yaml-syntax", message, place, hint)
        if after and (takes_entries or after != "#"):
            raise self.run_on or problem
        if takes_entries:  # the parser accepts this, and it may be meant
            self._report.warning("stray-quote", message, place, hint)
            self.run_on = self.run_on or problem

    def _typed(self, place: Place) -> str:
        return self.lines[min(place.line, len(self.lines)) - 1][place.column - 1 :][:100]

    def _check_tag(self, tag: str | None, place: Place) -> None:
        if tag and not re.fullmatch("tag:yaml.org,2002:(str|seq|map)", tag):
            message = "text that starts with '!' is read as a YAML tag, and lost"
            self._report.error("yaml-tag", message, place, _QUOTE_IT)

    def _lost_to_comment(self, event: Any) -> Diagnostic | None:
        """A comment with no space after its # may be the rest of the text."""
        text, end = event.value, event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if "#" not in line:
            return None
        if not (match := _COMMENT.match(line, end.column)):
            return self._lost_to_spaced_comment(text, line, end)
        comment, place = match[1], Place(self._file, end.line + 1, match.start(1) + 1)
        if not text and _HEX_COLOR.match(comment):
            message = f"an unquoted {comment} is a comment, not a colour"
            self._report.error("unquoted-color", message, place, f'quote the colour: "{comment}"')
            return None
        is_numbered = comment[1].isdigit()
        if as_number(text) is not None and not is_numbered:  # as in `cost: 3 #was 4`
            return None
        message = f"{excerpt(comment)} starts a comment, so the text ends before it"
        hint = f"{_QUOTE_IT}, or put a space after the # if it is a comment"
        found = Diagnostic("warning", "text-cut-by-comment", message, place, hint)
        fault = found._replace(severity="error")
        # What is left blank may be passed over, and never come to be printed.
        self._report.add(fault if is_numbered and not text else found)
        return fault

    def _lost_to_spaced_comment(self, text: str, line: str, end: Any) -> Diagnostic | None:
        """`Draw # cards` is spelt just like `Goblin # too weak`, so only `# of` is an error."""
        is_open_sentence = text[:1].isupper() and text[-1:].isalnum()
        match = _SPACED_COMMENT.match(line, end.column)
        if not (is_open_sentence and match and match[1][:1].islower()):
            return None
        message = f"'#' starts a comment, so the text ends before {excerpt(match[1])}"
        hint = f"{_QUOTE_IT}, or put two spaces before the # if it is a comment"
        place = Place(self._file, end.line + 1, end.column + 2)
        found = Diagnostic("warning", "text-cut-by-comment", message, place, hint)
        self._report.add(found)
        return found._replace(severity="error") if match[1].startswith("of ") else None

    def _lost_to_anchor(self, event: Any, place: Place) -> Diagnostic | None:
        if not event.anchor or event.anchor in self._aliased or as_number(event.value) is not None:
            return None
        message = f"'&{event.anchor}' is read as a YAML anchor, and is no part of the text"
        hint = f"{_QUOTE_IT}, or remove the anchor, which nothing refers to"
        self._report.warning("yaml-anchor", message, place, hint)
        return Diagnostic("error", "yaml-anchor", message, place, hint)

    def _require_colon(self, key: Text) -> None:
        line = self.lines[min(key.place.line, len(self.lines)) - 1]
        rest = line[key.place.column - 1 + len(key) :][:100]
        if not rest.lstrip("\"' \t").startswith(":"):
            message = f"a comma ended the text, and {excerpt(key)} became a key with no colon"
            if not self._open[-1].value:
                message = f"text in braces is read as a mapping, and {excerpt(key)} has no colon"
            hint = "quote the text"
            whole = re.search(r"[\s:]([-+]?\d+),$", line[: key.place.column - 1][-40:])
            if whole and key[:1].isdigit():
                hint = f"if it is a number, write {whole[1]}.{key}, with a point; else quote it"
            self._report.error("text-cut-by-comma", message, key.place, hint)
            self._open[-1].key = _MergeKey("<<")  # merging a blank adds nothing

    def _attach(self, value: Value, height: int) -> None:
        if not self._open:
            if self._has_root and value:
                message = "this file holds more than one YAML document"
                raise Problem("yaml-syntax", message, value.place, "remove the '---' above")
            if not self._has_root:
                self.root, self._has_root = value, bool(value)
            return
        parent = self._open[-1]
        if height >= parent.height:
            parent.height = height + 1
        if isinstance(parent.value, Seq):
            parent.value.append(value)
        elif isinstance(parent.key, _MergeKey):
            parent.merged += entries(value)
            parent.key = None
        elif parent.key is not None:
            self._set(parent.value, parent.key, value)
            parent.key = None
        elif isinstance(value, Text):
            parent.key = value
        else:
            hint = f"if it is text with braces or brackets, {_QUOTE_IT}"
            raise Problem("yaml-syntax", "a key must be plain text", value.place, hint)

    def _set(self, mapping: Map, key: Text, value: Value) -> None:
        if key in mapping:
            hint = f"the first is on line {mapping[key].place.line}; remove or rename one"
            self._report.error("duplicate-key", f"'{key}' is given twice", key.place, hint)
        else:
            mapping[key] = value


def _merge(mapping: Map, sources: list[Value]) -> None:
    for source in sources:
        if not isinstance(source, Map):
            hint = "write `<<: *anchor`"
            raise Problem("yaml-syntax", "only a mapping can be merged", source.place, hint)
        for key, value in source.items():
            mapping.setdefault(key, value)


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> Failure:
    mark, context = error.problem_mark, error.context or ""
    # An unclosed bracket or quote is noticed far below where it was opened.
    if error.context_mark and re.search("flow|quoted|simple key", context):
        mark = error.context_mark
    number = min(mark.line, len(lines) - 1) if mark else 0
    line = lines[number]
    place = Place(file, number + 1, mark.column + 1 if mark else 1)
    if "nesting depth" in str(error.problem):
        return limits.exceeded(limits.DEPTH, "this value", place)
    if "quoted" in context and re.search("escape|hex", str(error.problem)):
        hint = "in a path, write / in place of \\; for a backslash in text, write \\\\"
    elif "\t" in line:
        hint = "indent with spaces, not tabs"
    elif re.search(r"(:|^\s*-?)\xa0", "\n".join(lines[max(0, number - 1) : number + 1]), re.M):
        hint = "there is a no-break space here or on the line above; type a plain one in its place"
    elif re.search(r"\s#[0-9a-fA-F]{3}", line):
        hint = 'quote the colour: "#rrggbb"'
    elif "flow" in context and "${" in line:
        hint = 'inside {...} or [...], quote a placeholder with braces: "${field.part}"'
    elif re.search("flow|quoted", context):
        hint = "close the bracket or quote that opens here; quote text that holds , : { } [ ]"
    else:
        hint = f"check the indentation; if text holds ': ' or starts with a sign, {_QUOTE_IT}"
    message = f"this is not valid YAML: {error.problem} {context}".strip()
    return Problem("yaml-syntax", message, place, hint)
