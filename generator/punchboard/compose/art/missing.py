"""The fault of art that has not been drawn yet, for which a placeholder is printed."""

from punchboard.problems import Invalid


class MissingObjectError(Invalid):
    """An SVG file has no object of the name that was asked for."""
