"""Faces -> PDF. Only this package imports ReportLab."""
