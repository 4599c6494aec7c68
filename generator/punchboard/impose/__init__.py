"""Decides which face lies where on which sheet. It draws nothing."""
