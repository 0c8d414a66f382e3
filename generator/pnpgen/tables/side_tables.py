"""What stands beside a bare table, across an empty column: statistics, a legend, remarks."""

from collections.abc import Set

from pnpgen.diagnostics import Report, excerpt
from pnpgen.tables import words
from pnpgen.tables.header_search import find_header
from pnpgen.tables.tidying import tidy
from pnpgen.tables.worksheet import Row, Worksheet, padded

_Block = list[int]  # the indexes of neighbouring columns


def without_side_tables(
    sheet: Worksheet, report: Report, known: Set[str] = frozenset()
) -> Worksheet:
    """A column stays if its header is `known` to be the table's own."""
    grid = [row for row in padded(sheet.rows, sheet.place) if "".join(row).strip()]
    blocks = _blocks(grid, is_text=bool(sheet.separator))
    if len(blocks) < 2:
        return sheet
    grid = [list(map(tidy, row)) for row in grid]
    main = max(blocks, key=lambda block: _weight(grid, block))
    lines = [index for index, row in enumerate(grid) if any(_cut(row, main))]
    if not lines:
        return sheet
    lines = lines[find_header([_cut(grid[index], main) for index in lines]) :]
    gone: set[int] = set()
    known = known - set(_cut(grid[lines[0]], main))
    for block in blocks:
        cells = [cell for row in grid for cell in _cut(row, block) if cell]
        is_own = block is main or not known.isdisjoint(_cut(grid[lines[0]], block))
        if cells and not is_own and _stands_apart(grid, block, main, lines):
            message = f"{excerpt(cells[0])} and the cells with it stand beside the table"
            hint = "if they belong to the cards, name their columns and delete the empty one"
            report.note("side-table", f"{message}, and are left out", cells[0].place, hint)
            gone.update(block)
    rows = ([cell for index, cell in enumerate(row) if index not in gone] for row in sheet.rows)
    return sheet._replace(rows=[row for row in rows if "".join(row).strip()])


def _blocks(grid: list[Row], is_text: bool) -> list[_Block]:
    """A workbook's rows have no cells for its empty columns."""
    blocks: list[_Block] = []
    last = -2
    for index, cells in enumerate(zip(*grid, strict=True)):
        if any(map(str.strip, cells)):
            column = index if is_text else cells[0].place.column
            if column > last + 1:
                blocks.append([])
            blocks[-1].append(index)
            last = column
    return blocks


def _cut(row: Row, block: _Block) -> Row:
    return row[block[0] : block[-1] + 1]


def _weight(grid: list[Row], block: _Block) -> tuple[bool, int]:
    cells = [cell for row in grid for cell in _cut(row, block) if cell]
    return any(map(words.is_title, cells[:40])), len(cells)


def _stands_apart(grid: list[Row], block: _Block, main: _Block, lines: list[int]) -> bool:
    """`lines` is the rows of the table, from its header on. An empty column may be a spacer."""
    top, body = lines[0], lines[1:]
    header = _cut(grid[top], block)
    own = [index for index, row in enumerate(grid) if index > top and any(_cut(row, block))]
    if own == body:
        return False
    if not all(header):
        named = sum(map(bool, header))
        return 2 * named <= len(header) and not any(map(words.is_quantity, header))
    if len(block) < 2 or not own:
        return False
    if own[-1] - top > len(own) + 1:  # scattered, as the cards' own cells are
        return False
    labels = [grid[index][block[0]].casefold() for index in own]
    groups = ({grid[index][column].casefold() for index in body} for column in main)
    is_tally = len(own) > 1 and any(len(group & set(labels)) > len(own) / 2 for group in groups)
    is_summary = any(words.mentions_total(text) for text in (header[0], *labels))
    has_own_keys = header[0] in _cut(grid[top], main) or own[-1] > lines[-1]
    is_called_so = not words.SUMMARY.isdisjoint(words.words_of(header[0]))
    return is_summary or is_called_so or has_own_keys or (is_tally and not labels[0].isdigit())
