"""Forms that values must take. Each one both reads a value and describes itself as JSON Schema."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

from pnpgen.diagnostics import Problem, Report, excerpt, suggestion, unknown
from pnpgen.files.scalars import pixels_at
from pnpgen.files.values import Map, Seq, Text, Value, place_of

Schema = dict[str, Any]
SCALAR_TYPES = ["string", "number", "boolean", "null"]  # what an editor's YAML makes of text
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+")


class Form(ABC):
    expected: str

    @abstractmethod
    def read(self, value: Value, report: Report) -> Any:
        """Raises a Problem if the value is useless; reports and leaves out faulty parts."""

    @abstractmethod
    def schema(self) -> Schema: ...

    def mismatch(self, value: Value, hint: str = "") -> Problem:
        if isinstance(value, Text):
            found = excerpt(value) if value else "nothing"
        else:
            found = f"a list of {len(value)}" if isinstance(value, Seq) else "a mapping"
        if not hint and not isinstance(value, Text) and self.expected == "text":
            hint = "put text that holds ': ', or starts with a bracket, in double quotes"
        message = f"expected {self.expected}, found {found}"
        return Problem("bad-value", message, value.place, hint or f"write {self.expected}")


class Anything(Form):
    expected = "any value"

    def read(self, value: Value, report: Report) -> Value:
        return value

    def schema(self) -> Schema:
        return {}


class Scalar(Form):
    def __init__(self, expected: str, parse: Callable[[Text], Any], *types: str) -> None:
        self.expected, self._parse, self._types = expected, parse, list(types) or SCALAR_TYPES

    def read(self, value: Value, report: Report) -> Any:
        if not isinstance(value, Text):
            raise self.mismatch(value)
        try:
            return self._parse(value)
        except ValueError:
            raise self.mismatch(value, self._comma_hint(value) or self._px_hint(value)) from None

    def _px_hint(self, text: Text) -> str:
        try:
            with pixels_at(300):
                self._parse(text)
        except ValueError:
            return ""
        return "to write lengths in px, add a line such as `dpi: 300` to game.yaml"

    def _comma_hint(self, text: Text) -> str:
        is_grouped = _THOUSANDS.fullmatch(text)
        meant = _DECIMAL_COMMA.sub("" if is_grouped else ".", text)
        try:
            self._parse(Text(meant, text.place))
        except ValueError:
            return ""
        return f"write {meant}, with {'no comma' if is_grouped else 'a point'}"

    def schema(self) -> Schema:
        return {"type": self._types}


class Choice(Form):
    def __init__(self, *options: str, also: Mapping[str, str] | None = None) -> None:
        """`also` holds other spellings of the options."""
        self.expected = "one of " + ", ".join(options)
        self.options = options
        self._meanings = {option: option for option in options} | dict(also or {})

    def read(self, value: Value, report: Report) -> str:
        if not isinstance(value, Text):
            raise self.mismatch(value)
        if value.lower() not in self._meanings:
            raise self.mismatch(value, suggestion(value, self._meanings))
        return self._meanings[value.lower()]

    def schema(self) -> Schema:
        return {"enum": list(self._meanings)}


class Row(Form):
    """A list of fixed length, such as a box."""

    def __init__(self, expected: str, *parts: Form) -> None:
        self.expected, self._parts = expected, parts

    def read(self, value: Value, report: Report) -> tuple[Any, ...]:
        if not isinstance(value, Seq) or len(value) < len(self._parts):
            raise self.mismatch(value)
        if len(value) > len(self._parts):
            raise self.mismatch(value, self._comma_hint(value))
        return tuple(
            part.read(entry, report) for part, entry in zip(self._parts, value, strict=True)
        )

    def _comma_hint(self, row: Seq) -> str:
        """A decimal comma makes two entries of one number, with no space between them."""
        for whole, part in pairwise(row):
            if isinstance(whole, Text) and isinstance(part, Text):
                comma = whole.place.end_line, whole.place.end_column
                is_touching = (part.place.line, part.place.column - 1) == comma
                if is_touching and _DECIMAL_COMMA.search(f"{whole},{part}"):
                    return f"write {self.expected}, and decimals with a point, as in {whole}.{part}"
        return ""

    def schema(self) -> Schema:
        size = len(self._parts)
        return {
            "type": "array",
            "minItems": size,
            "maxItems": size,
            "items": {"type": SCALAR_TYPES},
        }


class ListOf(Form):
    def __init__(self, entry: Form, *, or_one: bool = False) -> None:
        self.expected, self._entry, self._or_one = "a list", entry, or_one

    def read(self, value: Value, report: Report) -> tuple[Any, ...]:
        if value == "":
            return ()
        if not isinstance(value, Seq):
            if self._or_one:
                return (self._entry.read(value, report),)
            raise self.mismatch(value, "start each entry with '- '")
        found = []
        for entry in value:
            with report.catching():
                found.append(self._entry.read(entry, report))
        return tuple(found)

    def schema(self) -> Schema:
        many = {"type": "array", "items": self._entry.schema()}
        return {"anyOf": [many, self._entry.schema()]} if self._or_one else many


class MapOf(Form):
    """A mapping whose keys the author chooses."""

    def __init__(self, entry: Form) -> None:
        self.expected, self._entry = "a mapping of `name: value`", entry

    def read(self, value: Value, report: Report) -> dict[str, Any]:
        if value == "":
            return {}
        if not isinstance(value, Map):
            raise self.mismatch(value)
        found = {}
        for key, entry in value.items():
            with report.catching():
                found[key] = self._entry.read(entry, report)
        return found

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self._entry.schema()}


class Record(Form):
    """A mapping with known keys, each with its form and a line of help."""

    def __init__(self, keys: Mapping[str, tuple[Form, str]], *required: str) -> None:
        self.expected, self.keys, self._required = "a mapping of `key: value`", keys, required

    def read(self, value: Value, report: Report) -> dict[str, Any]:
        if not isinstance(value, Map):
            raise self.mismatch(value)
        found = {}
        for key, entry in value.items():
            with report.catching():
                if key not in self.keys:
                    raise unknown("key", key, place_of(key, value.place), self.keys)
                found[str(key)] = self.keys[key][0].read(entry, report)
        for key in self._required:
            if key not in value:
                hint = f"add `{key}`: {self.keys[key][1]}"
                report.error("missing-key", f"'{key}' is missing here", value.place, hint)
        return found

    def schema(self) -> Schema:
        return {
            "type": "object",
            "properties": {
                key: form.schema() | {"description": meaning}
                for key, (form, meaning) in self.keys.items()
            },
            "required": list(self._required),
            "additionalProperties": False,
        }


class Either(Form):
    """One form for each kind of value."""

    def __init__(self, expected: str, forms: Mapping[type, Form]) -> None:
        self.expected, self._forms = expected, forms

    def read(self, value: Value, report: Report) -> Any:
        for kind, form in self._forms.items():
            if isinstance(value, kind):
                return form.read(value, report)
        raise self.mismatch(value)

    def schema(self) -> Schema:
        return {"anyOf": [form.schema() for form in self._forms.values()]}


class Then(Form):
    """A form whose result is made into something else."""

    def __init__(self, form: Form, make: Callable[[Any, Value], Any]) -> None:
        self.expected, self._form, self._make = form.expected, form, make

    def read(self, value: Value, report: Report) -> Any:
        return self._make(self._form.read(value, report), value)

    def schema(self) -> Schema:
        return self._form.schema()
