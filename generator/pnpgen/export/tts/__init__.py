"""A game as a saved object for Tabletop Simulator."""
