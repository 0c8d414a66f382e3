"""The back of a card that has words on it, such as a question's answer."""

from collections.abc import Iterator, Sequence

from pnpgen.files.editing.yaml_spelling import quoted
from pnpgen.graphics.geometry import Size
from pnpgen.importers.table.columns import Column
from pnpgen.importers.table.palette import plain_accent
from pnpgen.importers.table.spelling import box, placeholder


def text_back(columns: Sequence[Column], size: Size, hyphenate: bool) -> Iterator[str]:
    """It has no frame, which would show how far the printer shifts its backs."""
    margin = min(size) / 9
    room = box((margin, margin, size[0] - 2 * margin, size[1] - 2 * margin))
    longest = sum(column.longest for column in columns)
    points = (20 if longest < 25 else 15 if longest < 150 else 11) * min(size) / 63
    yield "- text: " + quoted("\n\n".join(map(placeholder, columns)))
    yield from ("  skip_blank: true", f"  box: {room}", "  font: Vollkorn", "  weight: 500")
    yield from (f"  size: {max(6, round(points))}", "  min_size: 5")
    yield f"  hyphenate: {str(hyphenate).lower()}"
    yield from ("  align: center", "  valign: middle", f'  color: "{plain_accent().dark}"')
