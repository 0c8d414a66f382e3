"""A content stream's instructions, read and written by pikepdf."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import pikepdf

from pnpgen.graphics.geometry import Box, Point

SEGMENTS = frozenset(("m", "l", "c", "v", "y", "h", "re"))
_LETTERS = "".join(SEGMENTS).encode()


def instructions_in(data: bytes) -> Iterator[tuple[str, Any]]:
    """Each with its operator."""
    with pikepdf.new() as scratch:
        # The last operator does nothing, but takes any operands that are left over.
        instructions = pikepdf.parse_content_stream(scratch.make_stream(data + b"\nn"))
        if any("too many errors" in warning for warning in scratch.get_warnings()):
            raise pikepdf.PdfError  # qpdf has stopped halfway
        carried: list[Any] = []
        for instruction in instructions:
            operator = instruction.operator.unparse().decode("latin-1")
            if not operator.strip("+-.0123456789"):
                carried += (*instruction.operands, _misspelt_number(operator))
                continue
            if carried and isinstance(instruction, pikepdf.ContentStreamInstruction):
                operands, carried = [*carried, *instruction.operands], []
                instruction = pikepdf.ContentStreamInstruction(operands, instruction.operator)
            yield operator, instruction


def written(*instructions: Any) -> bytes:
    return pikepdf.unparse_content_stream(instructions)


def points_of(path: bytes) -> list[Point]:
    """Of a path as it is written, a segment a line. That is quicker than asking for them."""
    if b"re" not in path:
        numbers = list(map(float, path.translate(None, _LETTERS).split()))
        return list(zip(numbers[::2], numbers[1::2], strict=False))
    points: list[Point] = []
    for segment in path.splitlines():
        if segment.endswith(b"re"):
            points += Box(*map(float, segment.split()[:4])).corners
        else:
            points += points_of(segment)
    return points


def _misspelt_number(word: str) -> Decimal:
    """Some programs write `--5` or `0.0-1`. Viewers read on, but to qpdf it is an operator."""
    digits = word.lstrip("+-").replace("+", "-").partition("-")[0]
    whole, fraction, *_ = f"{digits}.".split(".")
    return Decimal(f"{'-' * word.startswith('-')}0{whole}.{fraction}0")
