"""Pieces -> sheets: packing, backs and marks."""
