"""Where a user's games are: those opened lately, and the folder for new ones."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec
from platformdirs import user_documents_path

from punchboard.bundled import bundled
from punchboard.names import free_name, slug
from punchboard.replacing import write_whole
from punchboard.user_folders import data_folder

_KEPT = 12


def games_folder() -> Path:
    chosen = os.environ.get("PUNCHBOARD_GAMES")
    return Path(chosen).absolute() if chosen else user_documents_path() / "Punchboard"


def new_game_folder(name: str) -> Path:
    """Return a folder for a new game. It is not there yet."""
    folder = games_folder()
    return folder / free_name(slug(name, "game"), lambda one: os.path.lexists(folder / one))


def recent_games() -> list[Path]:
    """Return the game files, spreadsheets and folders that are still there, latest first."""
    return [Path(one) for one in _stored() if os.path.exists(one)]  # noqa: PTH110


def remember(source: str | Path) -> None:
    """Note a game that was opened. A list that cannot be written must not keep it from opening."""
    if not isinstance(source, Path) or source.is_relative_to(bundled("layouts").resolve()):
        return
    paths = list(dict.fromkeys([str(source), *_stored()]))[:_KEPT]
    with suppress(OSError, UnicodeError):
        write_whole(_file(), msgspec.json.encode(paths))


def _stored() -> list[str]:
    try:
        return msgspec.json.decode(_file().read_bytes(), type=list[str])
    except (OSError, ValueError):
        return []


def _file() -> Path:
    chosen = os.environ.get("PUNCHBOARD_RECENT")
    return Path(chosen) if chosen else data_folder() / "recent.json"
