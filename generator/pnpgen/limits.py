"""Ceilings, set above anything that people bring, so that a hostile game is refused quickly."""

from pnpgen.diagnostics import Place, Refusal

PIECES = 100_000
FILE_BYTES = 50_000_000
PDF_BYTES = 1_000_000_000
DEPTH = 64
NODES = 1_000_000
PIXELS = 100_000_000
PAGES = 1_000
PAGE_MM = 2_000

_NAMES = {
    PIECES: "100,000 pieces a build",
    FILE_BYTES: "50 MB a file",
    PDF_BYTES: "1 GB a PDF",
    DEPTH: "64 levels of nesting",
    NODES: "1,000,000 nodes after aliases, products and repeats",
    PIXELS: "100 megapixels an image",
    PAGES: "1,000 pages a PDF",
    PAGE_MM: "2,000 mm a side",
}


def file_bytes(name: str) -> int:
    return PDF_BYTES if name.lower().endswith(".pdf") else FILE_BYTES


def exceeded(limit: int, what: str, place: Place) -> Refusal:
    message = f"{what} is past the limit of {_NAMES[limit]}"
    return Refusal("limit", message, place, "make it smaller, or split it")


class Budget:
    """Counts what a file grows into. Repeats and references can make much out of little."""

    def __init__(self, what: str) -> None:
        self._what = what
        self.nodes = self.letters = 0

    def spend(self, nodes: int, letters: int, place: Place) -> None:
        self.nodes += nodes
        self.letters += letters
        if self.nodes > NODES:
            raise exceeded(NODES, self._what, place)
        if self.letters > FILE_BYTES:
            raise exceeded(FILE_BYTES, f"the text of {self._what}", place)
