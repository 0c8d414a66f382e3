"""The values of game.yaml -> its keys, each in the form that the format gives it."""

from functools import partial
from typing import Any

from pnpgen.diagnostics import Refusal, Report
from pnpgen.files.memo import NO_MEMO, Memo
from pnpgen.files.scalars import as_number, pixels_at
from pnpgen.files.values import Map, Text, Value
from pnpgen.format import schema
from pnpgen.format.forms import Form, Schema


def require_known_format(root: Map) -> None:
    version = root.get("format")
    if isinstance(version, Text) and (as_number(version) or 0) > schema.FORMAT:
        message = f"this game is in format {version}, and this pnpgen reads format {schema.FORMAT}"
        raise Refusal("newer-format", message, version.place, "upgrade pnpgen")


def read_keys(root: Map, report: Report, memo: Memo = NO_MEMO) -> dict[str, Any]:
    written = root.get("dpi")
    dpi = max(0, as_number(written) or 0) if isinstance(written, Text) else 0
    with pixels_at(dpi):
        return schema.game_with(partial(_Kept, memo, dpi)).read(root, report)


class _Kept(Form):
    """After an edit, the other files have the very same values, which are not read again."""

    def __init__(self, memo: Memo, dpi: float, form: Form) -> None:
        self.expected, self._memo, self._dpi, self._form = form.expected, memo, dpi, form

    def read(self, value: Value, report: Report) -> Any:
        topic = self._form, value.place.file, value.place.line
        source = id(value), self._dpi, value  # an equal one may have other places
        return self._memo.reported(topic, partial(self._form.read, value), source, report)

    def schema(self) -> Schema:
        return self._form.schema()
