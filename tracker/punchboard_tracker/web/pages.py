"""The pages: the host's, setting up a table, joining one, and the table itself."""

import re
import time
from math import ceil

import segno
from flask import Blueprint, Response, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from msgspec import Struct, to_builtins

from punchboard.bundled import bundled
from punchboard.names import slug
from punchboard.play.rules import Rules
from punchboard.play.rules.model import Answer
from punchboard.play.rules.setup import resolve_settings
from punchboard_tracker import limits
from punchboard_tracker.any_game import ANY, EXTRAS
from punchboard_tracker.controls import controls, settings_forms
from punchboard_tracker.history.listing import listed_plays, matching
from punchboard_tracker.history.named_games import LATEST_PLAYS, named_games
from punchboard_tracker.network import is_local
from punchboard_tracker.new_table import code_meant
from punchboard_tracker.refusals import NoKey, NotFound, TooManyGuesses
from punchboard_tracker.store import StoredTable
from punchboard_tracker.web.host import (
    YEAR,
    has_key,
    host,
    key_cookie,
    open_table,
    require_key,
    visitor,
)

pages = Blueprint("pages", __name__)

_TABLES_SHOWN = 30
_OWN_PAGE = re.compile(r"/\w[\w/%?=.~-]*")
"""Where the host's link may lead on to."""


class _Rematch(Struct, frozen=True):
    code: str
    first: int
    teams: tuple[str, ...]
    settings: dict[str, Answer]


class _Cover(Struct, frozen=True):
    accent: str
    icon: str


@pages.get("/")
def home() -> ResponseReturnValue:
    if key := request.args.get("key"):
        if not host().guard.is_key(visitor(), key):
            raise NoKey(
                "That is not this tracker's link. Use the one that punchboard serve printed."
            )
        then = request.args.get("then", "")
        response = redirect(then if _OWN_PAGE.fullmatch(then) else url_for(".home"))
        response.set_cookie(key_cookie(), key, max_age=YEAR, httponly=True, samesite="Lax")
        return response
    if not has_key():
        return render_template("join.html")
    host().follow_games()
    games = [offer.rules for offer in host().catalogue.offers()]
    tables = listed_plays(host().store, _TABLES_SHOWN)[:_TABLES_SHOWN]
    return render_template("home.html", games=games, tables=tables, boot=_covers(games))


@pages.get("/tables")
def all_tables() -> str:
    require_key()
    typed = request.args.get("find", "").strip()[:200]
    rows = matching(listed_plays(host().store), typed)
    last = max(ceil(len(rows) / _TABLES_SHOWN), 1)
    page = min(max(request.args.get("page", 1, type=int), 1), last)
    skipped = (page - 1) * _TABLES_SHOWN
    return render_template(
        "tables.html",
        rows=rows[skipped : skipped + _TABLES_SHOWN],
        typed=typed,
        found=len(rows),
        first=skipped + 1,
        page=page,
        pages=last,
        boot=_covers([offer.rules for offer in host().catalogue.offers()]),
    )


@pages.get("/new/<game>")
def new(game: str) -> ResponseReturnValue:
    require_key()
    offer, store = host().catalogue.fresh(game), host().store
    latest = store.tables(most=_TABLES_SHOWN)
    names = (name for table in latest for name in table.play.setup.players)
    earlier = store.table(code_meant(request.args.get("after", "")))
    last = earlier or next(iter(latest), None)
    boot = {
        "game": offer.rules.game,
        "accent": offer.rules.accent,
        "font": offer.rules.font,
        "forms": settings_forms(offer.rules),
        "players": last.play.setup.players if last else (),
        "rematch": _rematch(earlier) if earlier else None,
        "known": list(dict.fromkeys(names)),
        "longest_name": limits.NAME_CHARACTERS,
        "icons": offer.rules.icons,
        "teams": offer.rules.teams,
        "named": named_games(store, LATEST_PLAYS) if offer.rules.game == ANY else [],
        "extras": list(EXTRAS) if offer.rules.game == ANY else None,
    }
    return render_template(
        "new.html", rules=offer.rules, trouble=offer.trouble, boot=to_builtins(boot)
    )


@pages.get("/join")
def join() -> ResponseReturnValue:
    code = code_meant(request.args.get("code", ""))
    return redirect(url_for(".table", code=open_table(code).code) if code else url_for(".home"))


@pages.get("/t/<code>")
def table(code: str) -> ResponseReturnValue:
    found = open_table(code)
    link, qr = invitation(found.code)
    boot = {
        "state": host().view(found),
        "controls": controls(found.play),
        "link": link,
        "qr": qr,
        "now": time.time(),
        "hosting": is_hosting(),
        "longest_note": limits.NOTE_CHARACTERS,
    }
    return render_template("table.html", rules=found.play.rules, boot=to_builtins(boot))


@pages.get("/fonts/<name>/<any(regular, bold):style>.ttf")
def font(name: str, style: str) -> Response:
    folder = bundled("fonts", slug(name, "none"))
    for file in (folder / f"{style}.ttf", folder / "regular.ttf"):
        if file.is_file():
            return send_file(file, "font/ttf", max_age=YEAR)
    raise NotFound("There is no such font.")


def _rematch(earlier: StoredTable) -> _Rematch:
    """Settings left at their default are not carried over: the designer may have changed it."""
    rules, setup = earlier.play.rules, earlier.play.setup
    usual = resolve_settings(rules, len(setup.players), {})
    first = (setup.first + (earlier.play.direction or 1)) % len(setup.players)
    changed = {name: one for name, one in setup.settings.items() if one != usual[name]}
    return _Rematch(earlier.code, first, setup.teams, changed)


def is_hosting() -> bool:
    try:
        return has_key()
    except TooManyGuesses:
        return False


def invitation(code: str) -> tuple[str, str]:
    """Return the link that opens a table, and its QR code as an image's address."""
    link = _link(code)
    return link, segno.make(link, micro=False).svg_data_uri(border=3, light="#fff", omitsize=True)


def _link(code: str) -> str:
    """A host who opened the page as localhost still shows an address that phones can reach."""
    place, addresses = request.host, host().addresses
    name, _, port = place.rpartition(":")
    if addresses and is_local(name or place):
        place = f"{addresses[0]}:{port}" if name else addresses[0]
    return f"{request.scheme}://{place}{url_for('pages.table', code=code)}"


def _covers(games: list[Rules]) -> object:
    return to_builtins({rules.game: _cover(rules) for rules in games})


def _cover(rules: Rules) -> _Cover:
    """A game's colour, and the icon of what it scores or else of anything that a player has."""
    fields = [field for field in rules.fields.items() if field[1].look.icon]
    fields.sort(key=lambda field: (field[0] not in rules.score, field[1].owner != "player"))
    icon = rules.icons[fields[0][1].look.icon] if fields else ""
    return _Cover(rules.accent, icon)
