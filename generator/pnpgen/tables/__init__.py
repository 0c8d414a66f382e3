"""Spreadsheets and delimited text -> rows of text that remember their cells."""
