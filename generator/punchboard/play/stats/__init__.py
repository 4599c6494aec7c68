"""Records of plays, and the statistics of a list of them. Neither needs a database."""
