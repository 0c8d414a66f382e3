"""SVG's path data. Its readers stop at a mistake, or skip it, and say nothing."""

import re

NUMBER = r"(?>[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)"
_ONE = rf"(?:{NUMBER}[\s,]*+)"
_ARC = rf"{_ONE}{{3}}(?:[01][\s,]*+){{2}}{_ONE}{{2}}"
_ARGUMENTS = {"HV": _ONE, "MLT": _ONE * 2, "SQ": _ONE * 4, "C": _ONE * 6, "A": _ARC}
_COMMAND = "|".join(rf"[{names}][\s,]*+(?:{each})++" for names, each in _ARGUMENTS.items())
_SOUND = rf"\s*(?:(?=M)(?:{_COMMAND}|Z[\s,]*+)*+)?"  # slow to compile, so that waits


def unread_part(data: str) -> str:
    """From its first mistake on. Blank if there is none, or if nothing is lost by it."""
    sound = re.match(_SOUND, data, re.IGNORECASE | re.ASCII)
    assert sound
    rest = data[sound.end() :]
    return rest if rest.strip("MmZz,; \t\r\n") else ""
