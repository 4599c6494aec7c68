"""The smallest changes to a game's files, saved whole or not at all, and their undoing."""
