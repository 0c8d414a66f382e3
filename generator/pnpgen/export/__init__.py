"""PNG, Tabletop Simulator, print-on-demand and cut files."""
