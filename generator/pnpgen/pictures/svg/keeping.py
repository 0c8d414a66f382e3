"""Most SVGs stand alone, so a later run need not even look through them."""

import marshal

from pnpgen.files.cache import keep, recall
from pnpgen.files.folder import Folder
from pnpgen.files.values import Text
from pnpgen.graphics.geometry import Box
from pnpgen.pictures.picture import Drawing, PdfObject
from pnpgen.text.fonts import Fonts


def kept_svg(
    data: bytes, path: Text, folder: Folder, fonts: Fonts, part: str, current: str
) -> Drawing:
    """As `read_svg`. Of one with linked files or findings, only the conversion is kept."""
    key = ascii((part, current)).encode() + data
    if found := recall(key):
        digest, size, view, plain, has_current = marshal.loads(found)
        objects = {number: PdfObject(*parts) for number, parts in plain.items()}
        return Drawing(digest, size, Box(*view), objects, has_current_color=has_current)
    from pnpgen.pictures.svg.reading import read_svg

    with folder.recording() as linked:
        new = read_svg(data, path, folder, fonts, part, current)
    if not (linked or new.findings):  # text is always a finding, so no font matters here
        plain = {number: tuple(parts) for number, parts in new.objects.items()}
        stored = new.digest, tuple(new.size), tuple(new.view), plain, new.has_current_color
        keep(key, marshal.dumps(stored))
    return new
