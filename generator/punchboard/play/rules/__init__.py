"""The `tracker:` section of a game, read and checked into rules that a table can keep."""

from punchboard.play.rules.loading import load_rules
from punchboard.play.rules.model import Rules
from punchboard.play.rules.reading import read_rules

__all__ = ["Rules", "load_rules", "read_rules"]
