"""Opens a PDF with PDFium, in this process."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import RLock
from typing import Any

import pypdfium2

LOCK = RLock()  # PDFium serves one thread at a time, and so does a file that pikepdf has open


@contextmanager
def opened(data: bytes) -> Iterator[Any]:
    with LOCK, closing(pypdfium2.PdfDocument(data)) as document:
        yield document
