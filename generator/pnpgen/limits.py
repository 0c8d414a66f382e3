"""Ceilings, set above anything that people bring, so that a hostile game is refused quickly."""

from pnpgen.diagnostics import Place, Refusal

PIECES = 100_000
FILE_BYTES = 50_000_000
DEPTH = 64
NODES = 1_000_000
PIXELS = 100_000_000

_NAMES = {
    PIECES: "100,000 pieces a build",
    FILE_BYTES: "50 MB a file",
    DEPTH: "64 levels of nesting",
    NODES: "1,000,000 nodes after aliases, products and repeats",
    PIXELS: "100 megapixels an image",
}


def exceeded(limit: int, what: str, place: Place) -> Refusal:
    message = f"{what} is past the limit of {_NAMES[limit]}"
    return Refusal("limit", message, place, "make it smaller, or split it")
