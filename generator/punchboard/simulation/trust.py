"""Which folders' `play.py` may run: the bundled games', and those that the user said yes to."""

import hashlib
import os
from pathlib import Path

from punchboard.bundled import bundled_games
from punchboard.user_folders import data_folder


def is_trusted(folder: Path) -> bool:
    """Trust is for that folder alone: not for one inside it, and not for a copy."""
    is_bundled = any(file.parent.resolve() == folder.resolve() for file in bundled_games().values())
    return is_bundled or os.path.isfile(_note(folder))  # noqa: PTH113


def remember_trust(folder: Path) -> None:
    """Raises `OSError` if the answer cannot be kept."""
    note = _note(folder)
    note.parent.mkdir(parents=True, exist_ok=True)
    note.write_bytes(os.fsencode(folder.resolve()) + b"\n")


def forget_trust(folder: Path) -> None:
    _note(folder).unlink(missing_ok=True)


def _note(folder: Path) -> Path:
    """Each yes is a file in the user's own data folder, where no game can bring one along."""
    name = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:32]
    return data_folder() / "trusted" / name
