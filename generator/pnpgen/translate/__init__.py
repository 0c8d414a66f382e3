"""Game + catalogue -> the game in another language."""
