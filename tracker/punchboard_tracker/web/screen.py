"""The pages and routes of plays on screen, under /screen and /api/screens."""

import hashlib
import secrets

from flask import Blueprint, Response, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import json, to_builtins

from punchboard.simulation.trust import forget_trust, remember_trust
from punchboard_tracker import limits
from punchboard_tracker.controls import settings_forms
from punchboard_tracker.new_table import code_meant
from punchboard_tracker.refusals import NotFound, NotSaved
from punchboard_tracker.screen.keeping import ScreenTable
from punchboard_tracker.screen.model import NewScreenRequest, ScreenEvent
from punchboard_tracker.screen.scripts import script_folder
from punchboard_tracker.screen.tables import ScreenTables
from punchboard_tracker.screen.views import ScreenView, log_lines, screen_view
from punchboard_tracker.tables import NO_TABLE
from punchboard_tracker.web.host import YEAR, as_json, as_picture, body, host, require_key, visitor
from punchboard_tracker.web.pages import invitation, is_hosting
from punchboard_tracker.web.streams import messages

screen = Blueprint("screen", __name__)

_PHONE_COOKIE = "punchboard_phone"
_PHONE_HEADER = "Punchboard-Phone"
_NAMES_FROM_PLAYS = 30


@screen.app_template_global()
def has_script(game: str) -> bool:
    offer = host().catalogue.named(game)
    return bool(offer and script_folder(offer))


@screen.before_app_request
def _lead_to_the_screen() -> ResponseReturnValue | None:
    """A code that is typed to join a table may be that of a play on screen."""
    if request.endpoint in ("pages.join", "pages.table"):
        code = code_meant((request.view_args or {}).get("code") or request.args.get("code", ""))
        if host().store.screen_play(code):
            return redirect(url_for("screen.page", code=_open(code).play.code))
    return None


@screen.after_request
def _name_the_phone(response: Response) -> Response:
    if secret := g.get("new_phone"):
        response.set_cookie(_PHONE_COOKIE, secret, YEAR, httponly=True, samesite="Lax")
    return response


@screen.get("/screen/new/<game>")
def new(game: str) -> str:
    require_key()
    offer, store = host().catalogue.fresh(game), host().store
    if not (folder := script_folder(offer)):
        raise NotFound(f"{offer.rules.name} has no play.py, so it cannot be played on screen.")
    records = [
        one.record for one in store.records(most=_NAMES_FROM_PLAYS) if one.source == "screen"
    ]
    names = [one.name for record in records for one in record.players if not one.computer]
    names += [
        name for one in store.tables(most=_NAMES_FROM_PLAYS) for name in one.play.setup.players
    ]
    boot = {
        "game": offer.rules.game,
        "accent": offer.rules.accent,
        "font": offer.rules.font,
        "icons": offer.rules.icons,
        "forms": settings_forms(offer.rules),
        "known": list(dict.fromkeys(names)),
        "longest_name": limits.NAME_CHARACTERS,
        "folder": str(folder),
        "own": offer.own,
        "trusted": host().screens.trust.allows(folder),
    }
    return render_template(
        "screen_new.html", rules=offer.rules, trouble=offer.trouble, boot=to_builtins(boot)
    )


@screen.get("/screen/<code>")
def page(code: str) -> str:
    table = _open(code)
    link, qr = invitation(table.play.code)
    boot = {
        "state": _view(host().screens, table, _phone()),
        "accent": table.rules.accent,
        "font": table.rules.font,
        "about": table.rules.about,
        "link": link,
        "qr": qr,
        "hosting": is_hosting(),
    }
    return render_template("screen.html", rules=table.rules, boot=to_builtins(boot))


@screen.route("/api/trusted/<game>", methods=["PUT", "DELETE"])
def trust(game: str) -> Response:
    require_key()
    if not (folder := script_folder(host().catalogue.fresh(game))):
        raise NotFound("This game has no play.py.")
    try:
        (remember_trust if request.method == "PUT" else forget_trust)(folder)
    except OSError as error:
        cure = "Start punchboard serve with --trust instead."
        raise NotSaved(f"Your answer cannot be kept ({error.strerror}). {cure}") from None
    return as_json({"trusted": host().screens.trust.allows(folder)})


@screen.post("/api/screens")
def create() -> Response:
    require_key()
    table = host().screens.create(body(NewScreenRequest), _phone())
    host().guard.remember(visitor(), table.play.code)
    response = as_json(_view(host().screens, table, _phone()), 201)
    response.headers["Location"] = f"/api/screens/{table.play.code}"
    return response


@screen.get("/api/screens/<code>")
def state(code: str) -> Response:
    return as_json(_view(host().screens, _open(code), _phone()))


@screen.post("/api/screens/<code>/events")
def submit(code: str) -> Response:
    screens, code = host().screens, _open(code).play.code
    screens.submit(code, body(ScreenEvent), _phone(), is_hosting())
    return as_json(_view(screens, screens.kept.get(code), _phone()))


@screen.get("/api/screens/<code>/stream")
def stream(code: str) -> Response:
    screens, phone = host().screens, _phone()
    inbox, leave = host().streams.listen(
        _open(code).play.code,
        lambda code: json.encode(_view(screens, screens.kept.get(code), phone)),
    )
    response = Response(messages(inbox), mimetype="text/event-stream")
    response.call_on_close(leave)
    return response


@screen.get("/api/screens/<code>/log")
def log(code: str) -> Response:
    return as_json({"log": log_lines(_open(code).play)})


@screen.get("/api/screens/<code>/pictures/<digest>.svg")
def picture(code: str, digest: str) -> Response:
    kept, art = host().screens.kept, _open(code).play.art
    if not (art and kept.art(art).has_picture(digest)):
        raise NotFound("There is no picture of this piece.")
    return as_picture(kept.content(digest))


def _open(typed: str) -> ScreenTable:
    code = code_meant(typed)
    table = host().screens.kept.find(code)
    if not host().guard.admits(visitor(), code, table is not None) or table is None:
        raise NotFound(NO_TABLE)
    return table


def _phone() -> str:
    """Return a digest of the secret by which this phone is known, giving it one if need be."""
    secret = request.headers.get(_PHONE_HEADER) or request.cookies.get(_PHONE_COOKIE)
    secret = secret or g.setdefault("new_phone", secrets.token_urlsafe(16))
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def _view(screens: ScreenTables, table: ScreenTable, phone: str) -> ScreenView:
    screens.draw_soon(table)
    return screen_view(table, screens.kept.art(table.play.art) if table.play.art else None, phone)
