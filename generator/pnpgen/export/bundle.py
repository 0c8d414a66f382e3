"""What an export makes of one edition, before anything is drawn or written."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnpgen.export.plates import Plate
from pnpgen.layout.designs import Design


class Document(NamedTuple):
    name: str
    role: str
    data: bytes


class Pictured(NamedTuple):
    """An item, with the name of the picture of each of its faces."""

    design: Design
    copies: int
    pictures: Mapping[str, str]


class Bundle(NamedTuple):
    pictures: Mapping[str, Plate]  # by file name
    documents: Sequence[Document] = ()
    pieces: Sequence[Pictured] = ()
