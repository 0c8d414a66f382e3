"""Which of a PDF's layers (its optional content) print."""

from typing import Any

import pikepdf

from pnpgen import limits
from pnpgen.pictures.pdf.values import entry, identity, is_dictionary, several


class Layers:
    def __init__(self, catalog: Any) -> None:
        known, config = (entry(catalog, "/OCProperties", key) for key in ("/OCGs", "/D"))
        base = entry(config, "/BaseState") != "/OFF"
        self._is_on = {identity(group): base for group in _groups(known)}
        for key, is_on in (("/ON", True), ("/OFF", False)):
            self._is_on |= {identity(group): is_on for group in _groups(entry(config, key))}

    def shows(self, content: Any) -> bool:
        """Of a group, or of a rule about groups. What is in no layer shows."""
        if entry(content, "/Type") != "/OCMD":
            return self._holds(content)
        if isinstance(expression := entry(content, "/VE"), pikepdf.Array):
            return self._holds(expression)
        if not (states := [self._holds(group) for group in _groups(entry(content, "/OCGs"))]):
            return True
        policies = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return policies.get(str(entry(content, "/P")), any(states))

    def _holds(self, term: Any, depth: int = 0) -> bool:
        if is_dictionary(term):
            for_print = entry(term, "/Usage", "/Print", "/PrintState")
            is_on = self._is_on.get(identity(term), True)
            return is_on if for_print is None else bool(for_print != "/OFF")
        if len(parts := several(term)) < 2 or depth > limits.DEPTH:
            return True
        states = (self._holds(part, depth + 1) for part in parts[1:] if part is not None)
        if parts[0] == "/Not":
            return not all(states)
        return all(states) if parts[0] == "/And" else any(states)


def _groups(value: Any) -> list[Any]:
    return list(filter(is_dictionary, several(value)))
