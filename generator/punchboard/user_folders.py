"""The folders in which Punchboard keeps things for the user, outside any game."""

import os
from pathlib import Path


def cache_folder() -> Path:
    """Return the folder for what can be made again."""
    if chosen := os.environ.get("PUNCHBOARD_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("punchboard", appauthor=False)


def data_folder() -> Path:
    """Return the folder for what cannot: plays, recent games and trusted folders."""
    from platformdirs import user_data_path

    return user_data_path("punchboard", appauthor=False)
