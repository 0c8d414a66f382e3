"""What has been downloaded of a game, kept among the user's settings.

Each download adds a manifest of all that would lie in the box if everything so far was printed.
"""

import re
import time
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pnpgen.app import answers
from pnpgen.diagnostics import Failure
from pnpgen.files.saving import remove, save
from pnpgen.layout.faces import digest
from pnpgen.locations import settings_folder
from pnpgen.reprint.manifest import Earlier, Printed, RulesRecord, read_manifest, write_manifest

_NAME = re.compile(r"(\d+)-(all|some|changes|rules|given)\.json")  # its time in ms, and its kind
_NO_RULES = RulesRecord("", "none")  # all rules differ from these
_MOST = 40


class History:
    def __init__(self, game: str, language: str, variant: str) -> None:
        """`game` is whatever tells it from all others on this computer."""
        self._folder = settings_folder() / "downloads" / digest(game, language, variant)

    def entries(self) -> list[answers.Downloaded]:
        """The newest come first."""
        names = (_NAME.fullmatch(path.name) for path in self._folder.glob("*.json"))
        found = sorted(filter(None, names), key=lambda name: -int(name[1]))
        return [{"id": name[0], "time": int(name[1]), "kind": name[2]} for name in found]

    def find(self, name: str) -> Path | None:
        return next((self._folder / name for one in self.entries() if one["id"] == name), None)

    def add(self, kind: str, manifest: bytes) -> str:
        """Its id. The same download again is no new entry."""
        entries, now = self.entries(), time.time_ns() // 1_000_000
        with suppress(OSError):
            if entries and (self._folder / entries[0]["id"]).read_bytes() == manifest:
                return entries[0]["id"]
        name = f"{max(now, entries[0]['time'] + 1) if entries else now}-{kind}.json"
        save([(self._folder / name, manifest)])
        remove(self._folder / old["id"] for old in entries[_MOST - 1 :])
        return name

    def note(self, roles: Collection[str], kind: str, new: Earlier) -> None:
        """The files of these roles have been downloaded, of a print that holds what is `new`."""
        last = self._last()
        printed, rules = (last.printed, last.rules) if last else ([], _NO_RULES)
        if "rules" in roles:
            kind, rules = "rules", new.rules
        elif "sheets" in roles or self._has_both_sides(roles, new):
            printed = [*_not_replaced(printed, new.printed)] if kind == "some" else []
            printed += new.printed
        else:
            return
        about = {"game": new.game, "language": new.language, "version": new.version, "sides": ""}
        about |= {"rules": rules.source, "rules_look": rules.digest}
        self.add(kind, write_manifest([], about, sorted(printed, key=lambda copy: copy[:2])))

    def _last(self) -> Earlier | None:
        for entry in self.entries():
            with suppress(Failure):
                if entry["kind"] != "given":
                    return read_manifest(self._folder / entry["id"])
        return None

    def _has_both_sides(self, roles: Collection[str], new: Earlier) -> bool:
        """Fronts are half a print until their backs are fetched, which may be days later."""
        look, sides = digest(repr(new.printed)), {"fronts", "backs"}
        own, others = (
            [self._folder / f"{look}.{side}" for side in some]
            for some in (sides & set(roles), sides - set(roles))
        )
        if all(path.exists() for path in others):
            remove(others)
            return True
        save((path, b"") for path in own)
        return False


def _not_replaced(old: Sequence[Printed], new: Sequence[Printed]) -> Iterator[Printed]:
    """A copy that is printed again takes the place of one of its item's, as if that were lost."""
    left = Counter(copy[:2] for copy in new)
    for copy in old:
        left[copy[:2]] -= 1
        if left[copy[:2]] < 0:
            yield copy
