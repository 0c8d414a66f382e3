"""Two edits of one file, made into one."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise


def merged(base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    """With the lines that each has changed in the `base`. None, if any of those touch."""
    lines = base.splitlines(keepends=True)
    hunks = sorted([*_hunks(lines, ours), *_hunks(lines, theirs)])
    if any(end >= start for (_, end, _), (start, _, _) in pairwise(hunks)):
        return None
    for start, end, new in reversed(hunks):
        lines[start:end] = new
    return b"".join(lines)


def _hunks(old: list[bytes], edited: bytes) -> Iterator[tuple[int, int, list[bytes]]]:
    new = edited.splitlines(keepends=True)
    for change, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if change != "equal":
            yield start, end, new[first:last]
