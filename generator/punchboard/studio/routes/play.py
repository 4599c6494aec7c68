"""Starts and stops the tracker, and lists the game's latest plays and notes."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from urllib.parse import quote

from flask import Blueprint, Response
from msgspec import Struct

from punchboard.play.rules import load_rules
from punchboard.studio.running import answer, open_game, studio
from punchboard.studio.tracker_process import ServedGame

routes = Blueprint("play", __name__)


class PhoneLink(Struct, frozen=True):
    """A link that sets a new table, and its QR code as rows of 0 and 1."""

    ip: str
    link: str
    code: list[str]


class TrackerView(Struct, frozen=True, kw_only=True):
    running: bool
    trouble: str = ""
    name: str = ""
    """The game that it was started for."""
    serves_this: bool = False
    outgrown: bool = False
    """Whether it serves this game's bare spreadsheet, which has been given a game file since."""
    phones: tuple[PhoneLink, ...] = ()
    here: str = ""
    """The host's link on this computer, to which `&then=` can add a page."""
    new_table: str = ""
    history: str = ""


@routes.get("/api/play/tracker")
def tracker() -> Response:
    running = studio().tracker
    served = running.served
    return answer(_view(served) if served else TrackerView(running=False, trouble=running.trouble))


@routes.post("/api/play/start")
def start() -> Response:
    source, running = str(open_game().rebuilder.source), studio()
    return answer(_view(running.tracker.start(source, load_rules(source).name, running.key)))


@routes.post("/api/play/stop")
def stop() -> Response:
    studio().tracker.stop()
    return answer(TrackerView(running=False))


@routes.get("/api/play/latest")
def latest() -> Response:
    rules = load_rules(open_game().rebuilder.source)
    found = (read(rules.game, studio().db, rules.slug) for read in _play_readers())
    return answer({"count": 0, "plays": [], "notes": []} | next(found, {}))


@cache
def _play_readers() -> list[Callable[[str, Path | None, str], dict[str, object]]]:
    """The tracker joins through an entry point, since the generator never imports it."""
    return [entry.load() for entry in entry_points(group="punchboard.plays")]


def _view(served: ServedGame) -> TrackerView:
    opened, address = open_game(), served.address
    game, serves_this = quote(address.game, safe=""), served.source == str(opened.rebuilder.source)
    new_table = f"/new/{game}"
    links = ((ip, address.link(ip, new_table)) for ip in address.addresses)
    return TrackerView(
        running=True,
        name=served.name,
        serves_this=serves_this,
        outgrown=not serves_this and served.opening == studio().key,
        phones=tuple(PhoneLink(ip, link, _qr_rows(link)) for ip, link in links),
        here=address.link(address.here),
        new_table=new_table,
        history=f"/history?game={game}",
    )


def _qr_rows(link: str) -> list[str]:
    import segno

    return ["".join(map(str, row)) for row in segno.make(link, error="L", micro=False).matrix]
