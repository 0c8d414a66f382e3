"""Game -> the results of its composition checks, and its counts."""
