"""Plays on screen: a game's `play.py` runs the rules, and phones and the computer answer it."""
