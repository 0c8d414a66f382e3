"""Follows a new name to wherever a game uses the old one."""
