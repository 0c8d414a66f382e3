"""The English of all that the page says, which each of pnpgen's catalogues must translate."""

import json
import re
from importlib import import_module
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "generator/pnpgen"


def english():
    """What scripts give to `t` or mark with `N_`, and the members of every `Words` in Python."""
    scripts = "".join(path.read_text("utf-8") for path in sorted(PACKAGE.rglob("*.js")))
    found = list(map(json.loads, re.findall(r'\b(?:t|N_)\(\s*("(?:[^"\\]|\\.)*")', scripts)))
    for path in sorted(PACKAGE.rglob("*.py")):
        if "class Words(StrEnum)" in path.read_text("utf-8"):
            name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
            found += map(str, import_module(name).Words)
    return list(dict.fromkeys(found))
