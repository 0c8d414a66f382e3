"""Strangers' PDFs: a page as a viewer would print it, and any part of that page."""
