"""The form of `when` and `unless`."""

from pnpgen.diagnostics import Problem, Report, unknown
from pnpgen.files.values import Map, Text, Value, place_of
from pnpgen.format import placeholders
from pnpgen.format.basics import NUMBER, TEST, TEXT
from pnpgen.format.conditions import Pending, Test
from pnpgen.format.forms import Either, Form, MapOf, Schema, Then


class _Test(Form):
    """Like a check's, but one with placeholders waits for its item."""

    expected = TEST.expected

    def read(self, value: Value, report: Report) -> Test | Pending:
        if not placeholders.occur_in(value):
            test: Test = TEST.read(value, report)
            return test
        if not isinstance(value, Map):
            TEST.read(value, report)
            return Pending(value)
        for key, end in value.items():
            if key not in ("min", "max"):
                raise unknown("key", key, place_of(key), ("min", "max"))
            if not isinstance(end, Text) or "$" not in end:
                NUMBER.read(end, report)
        return Pending(value)

    def schema(self) -> Schema:
        return TEST.schema()


def _field(written: str) -> Text:
    """`cost`, `$cost` and `${cost}` name the same field."""
    name = placeholders.split(written)[1] if placeholders.is_lone(written) else written.lstrip("$")
    if not name.strip():
        hint = "name one, as in `when: cost` or `when: {type: spell}`, or remove the condition"
        raise Problem("bad-value", "this condition names no field", place_of(written), hint)
    return Text(name, place_of(written))


CONDITION = Either(
    "a field's name or a mapping",
    {
        Text: Then(TEXT, lambda name, _: _field(name)),
        Map: Then(MapOf(_Test()), lambda tests, _: [(_field(key), tests[key]) for key in tests]),
    },
)
