"""Follows a game's files: its pieces after each save, with their marks, problems and notes."""
