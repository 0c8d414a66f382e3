"""A picture that is placed in a workbook is not printed, and is never passed over in silence."""

import io

import openpyxl
import pytest
from openpyxl.drawing.image import Image as Placed
from PIL import Image

import pnpgen
from support import codes, image_bytes, only
from workbooks import cell, ods, raw_xlsx, row, table


def floating(at):
    book = openpyxl.Workbook()
    for cells in (["Name", "Art", "Text"], ["Imp", None, "Deal two."], ["Elf", None, "Draw."]):
        book.active.append(cells)
    book.active.add_image(Placed(io.BytesIO(image_bytes(Image.new("RGB", (4, 3))))), at)
    book.save("deck.xlsx")
    return "deck.xlsx"


def in_cell(written):
    def text(at, words):
        return f'<c r="{at}" t="inlineStr"><is><t>{words}</t></is></c>'

    head = f'<row r="1">{text("A1", "Name")}{text("B1", "Art")}</row>'
    return raw_xlsx(f'{head}<row r="3">{text("A3", "Elf")}{written}</row>')


def in_ods():
    framed = "<table:table-cell><draw:frame><draw:image/></draw:frame></table:table-cell>"
    return ods(table(row(cell("Name"), cell("Art")), row(cell("Imp")), row(cell("Elf"), framed)))


@pytest.mark.parametrize(
    "make",
    [
        lambda: floating("B3"),
        lambda: in_cell('<c r="B3" t="e" vm="1"><v>#VALUE!</v></c>'),
        lambda: in_cell('<c r="B3" t="str"><f>IMAGE("https://a.invalid/a.png")</f><v/></c>'),
        in_ods,
    ],
)
def test_a_picture_that_stands_for_a_cell_stops_all_but_a_draft(make):
    result = pnpgen.build(workbook := make())
    assert only(result, "placed-picture").place.cell == "B3" and not result.files
    assert pnpgen.build(workbook, draft=True).files


def test_a_logo_beside_the_table_is_a_warning():
    result = pnpgen.build(floating("G1"))
    assert codes(result, "warning") == ["placed-picture"] and result.files
