"""Manifests, and what to print again when a game has changed since one."""
