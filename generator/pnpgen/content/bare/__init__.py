"""A table on its own -> a game: what its columns are for, and a card that shows them."""

from pnpgen.content.bare.game import bare_game

__all__ = ["bare_game"]
