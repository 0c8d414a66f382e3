"""A component's `computed` fields, worked out for each item that has no value of its own."""

from collections.abc import Callable, Iterable, Mapping

from pnpgen.content.shared_tables import SharedTables
from pnpgen.diagnostics import Problem, Report, unknown
from pnpgen.files.values import BLANK, DeadLink, Map, Text, Value, find, parts_of, reach
from pnpgen.format import expressions

_NODES_A_STEP = 4  # of an expression, that cost as much as one value that is read from a file


class _NotYet(Exception):
    """A formula needs another, which is worked out first."""


class Formulas:
    def __init__(
        self,
        written: Mapping[str, Text],
        known: Iterable[str],
        shared: SharedTables,
        report: Report,
    ) -> None:
        """`known` are the fields that some item has."""
        self._shared, self._report = shared, report
        self._known = {name.casefold(): name for name in ("id", "count", *written, *known)}
        self._formulas = {self._known[name.casefold()]: one for name, one in written.items()}
        if own := self._formulas.pop("id", None) or self._formulas.pop("extends", None):
            hint = "give the field another name"
            report.error("bad-value", "`id` and `extends` cannot be computed", own.place, hint)

    def fill(
        self, item: str, fields: dict[str, Value], finish: Callable[[dict[str, Value]], None]
    ) -> dict[str, Text]:
        """Gives the formulas that it has used. `finish` splits lists, and links."""
        used = {name: one for name, one in self._formulas.items() if fields.get(name, "") == ""}
        waiting, chain = dict(used), list[str]()  # each in the chain is needed by the one before

        def look_up(path: str) -> Value:
            for folded in (path.casefold(), path.casefold().partition(".")[0]):
                if (needed := self._known.get(folded)) in chain:
                    circle = " > ".join((*chain[chain.index(needed) :], needed))
                    message = f"'{needed}' is computed from itself for '{item}': {circle}"
                    raise Problem("cycle", message, used[needed].place, "break the circle")
                if needed in waiting:
                    chain.append(needed)
                    raise _NotYet
            return self._value(Text(path, used[chain[-1]].place), item, fields)

        while waiting:
            chain = chain or [next(iter(waiting))]
            formula = used[name := chain[-1]]
            try:
                size = expressions.parsed(formula).size
                self._shared.budget.spend(size // _NODES_A_STEP, 0, formula.place)
                finish(result := {name: expressions.evaluate(formula, look_up, item)})
            except _NotYet:
                continue
            except Problem as problem:  # the item stays, so that no count is wrong as well
                self._report.add(problem.diagnostic)
                result = {name: DeadLink.of(Text("", formula.place), (), problem.diagnostic)}
            fields.update(result)
            del waiting[chain.pop()]
        return used

    def _value(self, path: Text, item: str, fields: Mapping[str, Value]) -> Value:
        """A field that only other items have is blank."""
        common: dict[str, Value] = {
            "id": Text(item),
            "count": Text("1"),
            "tables": self._shared.tables,
        }
        for values in (fields, common):
            if (found := reach(values, path)) is not None:
                return found
        head = path.partition(".")[0]
        if whole := find(fields, head) or find(common, head):
            if isinstance(whole, Map) and whole is not self._shared.tables:
                return BLANK  # other items may have that part
            raise unknown("field", path, path.place, (f"{head}.{part}" for part in parts_of(whole)))
        if self._known.keys().isdisjoint((path.casefold(), head.casefold())):
            raise unknown("field", path, path.place, self._known.values())
        return BLANK
