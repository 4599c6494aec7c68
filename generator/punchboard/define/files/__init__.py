"""Finding and reading the files that a game names."""
