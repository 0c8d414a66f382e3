"""Finds and reads rules.md."""

import re
from collections.abc import Container

from pnpgen.diagnostics import Diagnostic, Report, within_slips
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text

RULES_NAME = "rules.md"
_TEXT_FILE = re.compile(r"([^.]+)(?:\.(?:md|markdown|mdown|mkd|txt|text))*")


def read_rules(folder: Folder, tables: Container[str], report: Report) -> Text | None:
    """`tables` is the files that hold items or rows."""
    names = (name for name in folder.names(".") if _looks_like_rules(name) and folder.has(name))
    alike = [name for name in names if folder.place(name).file not in tables]
    found = sorted(
        (name for name in alike if name.lower() == RULES_NAME), key=lambda n: n != RULES_NAME
    )
    # A game that allows the warning has said that such a file is not its rules.
    if not found and not report.allows(Diagnostic("warning", "rules-name", "")):
        found = sorted(alike, key=lambda name: (".m" not in name.lower(), name))
    for name in found[1:]:
        message = f"'{name}' is not read: the rules come from {found[0]}"
        hint = f"keep all of the rules in one file, {RULES_NAME}"
        report.warning("rules-name", message, folder.place(name), hint)
    if found:
        with report.catching():
            return Text(folder.read_text(found[0]), folder.place(found[0], 1, 1))
    return None


def _looks_like_rules(name: str) -> bool:
    match = _TEXT_FILE.fullmatch(name.lower())
    stem = re.sub(r"[\W\d_]", "", match[1]) if match else ""
    is_shuffled = sorted(stem) == sorted("rules") and within_slips(stem, "rules", 1)
    return is_shuffled or stem in ("rule", "rulebook", "rulesbook", "gamerules")
