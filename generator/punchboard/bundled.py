"""Where the bundled layouts and fonts are."""

from pathlib import Path

# How messages name a design that is in none of the user's files.
BUNDLED_TEMPLATE, BUNDLED_THEME, INFERRED_TEMPLATE = "(bundled) ", "(theme) ", "(inferred template)"


def is_supplied(file: str) -> bool:
    """Say whether the file of an `Origin` is Punchboard's own, which the user cannot edit."""
    return file.startswith((BUNDLED_TEMPLATE, BUNDLED_THEME, INFERRED_TEMPLATE))


def bundled(*parts: str) -> Path:
    """Return a data path: inside the package if installed from a wheel, else in the checkout."""
    package = Path(__file__).parent
    root = package if (package / "layouts").is_dir() else package.parents[1]
    return root.joinpath(*parts)


def bundled_games() -> dict[str, Path]:
    """Return each bundled game's `game.yaml`, by the name that commands take."""
    files = sorted(bundled("layouts", "games").glob("*/game.yaml"))
    return {file.parent.name: file for file in files}


def bundled_examples() -> dict[str, Path]:
    """Return the `game.yaml` of each example: a game of Punchboard's own, made to be copied."""
    files = sorted(bundled("layouts", "examples").glob("*/game.yaml"))
    return {file.parent.name: file for file in files}
