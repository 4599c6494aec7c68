"""Draws the pages of a print: the planned sheets with their marks, and the pages to read."""
