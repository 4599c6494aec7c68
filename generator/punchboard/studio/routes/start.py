"""The start page: games to open or copy, and new ones."""

import re
from contextlib import suppress
from pathlib import Path

from flask import Blueprint, Response, abort
from msgspec import Struct

from punchboard import cache
from punchboard.bundled import bundled_examples, bundled_games
from punchboard.compose.composer import Composer
from punchboard.compose.scene import Scene
from punchboard.define.bare_tables import is_game_file
from punchboard.define.files.folder import file_stamp
from punchboard.define.load import load_game
from punchboard.define.spec import FORMAT
from punchboard.define.tables.grid import tidy
from punchboard.define.tables.table import TableOptions
from punchboard.define.yaml.nodes import Scalar, read_yaml
from punchboard.editing.draft import Draft
from punchboard.editing.new_decks import DeckSource, add_decks
from punchboard.editing.saving import save
from punchboard.editing.yaml_edits import find_node
from punchboard.editing.yaml_text import flow
from punchboard.paint.png import scaled_png
from punchboard.problems import BuildError, Invalid, Problems
from punchboard.starter import start_game
from punchboard.studio.meant_source import game_beside, meant_source
from punchboard.studio.recent_games import games_folder, new_game_folder, recent_games
from punchboard.studio.running import answer, body, studio

_PICTURE = 360  # pixels along the longer side
_SHOWN_FIRST = ("card", "board", "tile", "screen", "mat", "dice", "token")

routes = Blueprint("start", __name__)


class ListedGame(Struct, frozen=True):
    source: str
    name: str
    about: str
    place: str


class StartView(Struct, frozen=True):
    folder: str
    recent: list[ListedGame]
    examples: list[ListedGame]


class NewGame(Struct, frozen=True):
    name: str
    source: DeckSource


class NamedGame(Struct, frozen=True):
    source: str


def _examples() -> dict[str, Path]:
    return bundled_examples() | bundled_games()


@routes.get("/api/start")
def start() -> Response:
    games = (one if is_game_file(one) else game_beside(one) or one for one in recent_games())
    recent = [_listed(str(path), path) for path in dict.fromkeys(games)]
    examples = [_listed(name, path) for name, path in _examples().items()]
    return answer(StartView(str(games_folder()), recent, examples))


def _listed(source: str, path: Path) -> ListedGame:
    if not is_game_file(path):
        return ListedGame(source, path.name, "", str(path.parent))
    name = about = None
    with suppress(BuildError):
        tree = read_yaml(path, path.name)
        name, about = find_node(tree, ("name",)), find_node(tree, ("about",))
    title, words = (one.text if isinstance(one, Scalar) else "" for one in (name, about))
    return ListedGame(source, title or path.parent.name, words, str(path.parent))


@routes.get("/examples/<name>/<int(max=1):place>.png")
def example_picture(name: str, place: int) -> Response:
    """Paint one of the two pieces that stand for a bundled game."""
    file = _examples().get(name) or abort(404)
    stamps = [file_stamp(one) for one in sorted(file.parent.rglob("*.*"))]
    with studio().painting:
        if (picture := cache.recall(f"example {file} {stamps} {place}")) is None:
            pictures = [scaled_png(scene, _PICTURE) for scene in _sample_faces(file)]
            for number, one in enumerate(pictures):
                cache.keep(f"example {file} {stamps} {number}", one)
            picture = pictures[place]
    return Response(picture, mimetype="image/png")


def _sample_faces(file: Path) -> list[Scene]:
    game = load_game(file, Problems())
    ranked = [one for kind in _SHOWN_FIRST for one in game.components if one.kind == kind]
    second = next((one for one in ranked if one.kind != ranked[0].kind), ranked[0])
    composer, rows = Composer(game, Problems()), ((second, len(second.entries) - 1), (ranked[0], 0))
    pieces = (composer.row(*row)[0] for row in rows)
    return [piece.copies[0].front for piece in pieces if piece]


@routes.post("/api/start/open")
def open_source() -> Response:
    source = body(NamedGame).source
    if source not in _examples() and not Path(source).is_absolute():
        raise Invalid("Give the whole path of a game's folder or of a spreadsheet.")
    return _opened(str(_examples().get(source, source)))


@routes.post("/api/start/copy")
def copy_example() -> Response:
    """Copy a bundled game, or with no name the one that is open."""
    name, opened = body(NamedGame).source, studio().game
    file = _examples().get(name) or (opened.file if opened and opened.is_bundled else None)
    if file is None or (name and name not in _examples()):
        raise Invalid("There is no such example.")
    folder = new_game_folder(file.parent.name)
    try:
        start_game(folder, str(file), TableOptions(), Problems())
    except OSError as failure:
        raise Invalid(f"The copy could not be made in {folder} ({failure.strerror}).") from None
    return _opened(str(folder))


@routes.post("/api/start/new")
def new_game() -> Response:
    wanted = body(NewGame)
    name = re.sub(r"\s+", " ", tidy(wanted.name))[:80] or "My Game"
    draft = Draft(new_game_folder(name))
    lines = [f"format: {FORMAT}", f"id: {flow(draft.folder.name)}", f"name: {flow(name)}"]
    lines += ["", "components:"]
    # Each key has its own line, since a design will be added beside them.
    for deck, keys in add_decks(draft, wanted.source, "cards", ()).items():
        lines += [f"  {flow(deck)}:", *(f"    {key}: {flow(one)}" for key, one in keys.items())]
    draft.put("game.yaml", "\n".join([*lines, ""]).encode())
    save(draft.changes())
    return _opened(str(draft.folder))


def _opened(source: str) -> Response:
    game = studio().open(*meant_source(source))
    return answer({"folder": str(game.folder), "key": studio().key})
