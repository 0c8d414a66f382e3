"""Stored printer profiles."""

import pytest

from pnpgen.commands.printers import Printer, over_printer
from support import run_json


@pytest.mark.parametrize("printer", [Printer(offset=(1, 0)), Printer(skew=0.3)])
def test_a_correction_that_is_left_out_is_a_warning(printer):
    flags, notes = over_printer(printer, "home", {"flip": "short"})
    assert not {"offset", "skew"} & flags.keys()
    assert [note.severity for note in notes] == ["note", "warning"]


def test_a_name_from_a_terminal_that_is_not_utf_8_is_kept():
    assert run_json("calibrate", "--name", "B\udcfcro", "--margin", 4)["default"] == "Büro"
