"""Spreadsheets and delimited text -> rows of text that remember their cells."""

from pnpgen.content.tables.rows import read_grid, read_rows

__all__ = ["read_grid", "read_rows"]
