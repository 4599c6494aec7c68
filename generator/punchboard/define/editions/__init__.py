"""Editions of one game: their keys, their translated columns and Punchboard's own words."""
