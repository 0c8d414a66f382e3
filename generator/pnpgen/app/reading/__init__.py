"""The step of confirming: how a table, pictures or a PDF are read."""
