"""Lists a folder of this computer, since a browser will not say where a chosen file is."""

import os
import sys
from pathlib import Path
from string import ascii_uppercase

from flask import Blueprint, Response, request
from msgspec import Struct
from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from punchboard.define.files.paths import GAME_FILE_NAMES
from punchboard.editing.draft import PICTURES
from punchboard.editing.new_decks import TABLES
from punchboard.problems import Invalid
from punchboard.studio.recent_games import games_folder
from punchboard.studio.running import answer

_MOST = 1000

routes = Blueprint("start_folders", __name__)


class DiskItem(Struct, frozen=True):
    name: str
    path: str
    kind: str
    """`folder`, `game` or `table`."""


class FolderView(Struct, frozen=True, kw_only=True):
    path: str
    parent: str | None
    items: list[DiskItem]
    more: int
    """How many items are left off the list."""
    is_game: bool
    pictures: int
    places: dict[str, str]


@routes.get("/api/folder")
def folder() -> Response:
    places = _places()
    typed = request.args.get("path", "").strip().strip('"') or next(iter(places.values()))
    try:
        path = Path(typed).expanduser().resolve()
        path = path.parent if path.is_file() else path
        names = sorted((n for n in os.listdir(path) if n[0] not in ".~$"), key=str.casefold)  # noqa: PTH208
    except (OSError, ValueError, RuntimeError) as failure:
        reason = getattr(failure, "strerror", None) or "not a usable name"
        raise Invalid(f"{typed} cannot be opened ({reason}). Choose another folder.") from None
    items = [DiskItem(n, str(path / n), kind) for n in names if (kind := _kind(path / n))]
    items.sort(key=lambda one: one.kind == "table")
    return answer(
        FolderView(
            path=str(path),
            parent=str(path.parent) if path.parent != path else None,
            items=items[:_MOST],
            more=len(items[_MOST:]),
            is_game=_kind(path) == "game",
            pictures=sum(name.lower().endswith(PICTURES) for name in names),
            places=places,
        )
    )


def _kind(path: Path) -> str | None:
    try:
        if path.is_dir():
            is_game = any((path / name).is_file() for name in GAME_FILE_NAMES)
            return "game" if is_game else "folder"
    except OSError:
        return None
    return "table" if path.suffix.lower() in TABLES else None


def _places() -> dict[str, str]:
    places = {
        "Documents": user_documents_path(),
        "Home": Path.home(),
        "Desktop": user_desktop_path(),
        "Downloads": user_downloads_path(),
        "My games": games_folder(),
    }
    if sys.platform == "win32":
        places |= {f"{letter}:": Path(f"{letter}:\\") for letter in ascii_uppercase[2:]}
    found = {name: str(path) for name, path in places.items() if os.path.isdir(path)}  # noqa: PTH112
    return found or {"This folder": str(Path.cwd())}
