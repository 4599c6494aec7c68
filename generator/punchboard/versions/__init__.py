"""Compares two versions of a game: which piece is which, and what changed about it."""
