"""The little that every page shows, sent again whenever anything changes."""

import time
from collections.abc import Sequence

from flask import Blueprint, Response, request
from msgspec import Struct

from punchboard.problems import Problem
from punchboard.studio.open_game import OpenGame
from punchboard.studio.running import answer, studio

_PATIENCE = 25  # seconds that a request waits for news

routes = Blueprint("status", __name__)


class ComponentStatus(Struct, frozen=True):
    name: str
    kind: str
    rows: int
    """How many entries it has. Routes know an entry by its place among them, from 0."""
    count: int


class GameStatus(Struct, frozen=True, kw_only=True):
    key: str
    name: str
    folder: str
    file: str | None
    bundled: bool
    components: list[ComponentStatus]
    versions: dict[str, str]
    drawn: str
    """The revision of the whole game's last drawing, or empty before the first."""
    saved: Sequence[str]
    """The files whose saving led to that drawing."""
    saved_elsewhere: bool
    """Whether any of them was never edited here, so that no undo takes its errors away."""
    problems: Sequence[Problem]
    undo: str | None
    redo: str | None


class StudioStatus(Struct, frozen=True):
    run: str
    tick: int
    game: GameStatus | None


@routes.get("/api/status")
def status() -> Response:
    """Answer once the tick is not `after`, or with 204 when that takes too long."""
    running, end = studio(), time.monotonic() + _PATIENCE
    activity, has_left = running.activity, request.environ.get("waitress.client_disconnected", bool)
    after = request.args.get("after", -1, int) if request.args.get("run") == activity.run else -1
    while not activity.wait(after, 0.5):
        if time.monotonic() > end or has_left():
            return Response(status=204)
    if activity.closed:
        return Response(status=503)
    # The tick is read first, so that the rest is at least as new as it says.
    tick, key, game = activity.tick, running.key, running.game
    with activity.serving():
        return answer(StudioStatus(activity.run, tick, _game_status(game, key) if game else None))


def _game_status(opened: OpenGame, key: str) -> GameStatus:
    loaded, shown = opened.rebuilder.load(), opened.state.snapshot()
    # While the files have errors, the pages keep showing the last game that could be read.
    game = loaded.game or opened.drawn_game()
    undo, redo = opened.history.labels
    saved = shown.view.saved if shown else ()
    return GameStatus(
        key=key,
        name=game.name if game else opened.folder.name,
        folder=str(opened.folder),
        file=opened.file.name if opened.file else None,
        bundled=opened.is_bundled,
        components=[
            ComponentStatus(one.name, one.kind, len(one.entries), one.count)
            for one in (game.components if game else ())
        ],
        versions=opened.versions(loaded.files.found()),
        drawn=shown.view.revision if shown else "",
        saved=saved,
        saved_elsewhere=not opened.edited.issuperset(saved),
        problems=shown.view.problems[:200] if shown else (),
        undo=undo,
        redo=redo,
    )
