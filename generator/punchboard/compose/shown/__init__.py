"""Pieces that are shown on other pieces, on pages and in the rules."""
