"""Past plays, read from the database and told as words, charts and CSV."""
