"""The host's routes for past plays: /history, /api/plays and /api/plays.csv."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Response, render_template, request
from flask.sansio.blueprints import BlueprintSetupState

from punchboard.expressions.cells import show
from punchboard.play.stats.groups import PlayGroup, comparable, grouped, report, settings_in_words
from punchboard.play.stats.intervals import ENOUGH_PLAYS
from punchboard.play.stats.records import RecordedPlay
from punchboard.sentences import counted
from punchboard_tracker import limits
from punchboard_tracker.any_game import ANY
from punchboard_tracker.history import charts, wording
from punchboard_tracker.history.bg_stats import bg_stats_link
from punchboard_tracker.history.game_names import game_meant, names_of
from punchboard_tracker.history.spreadsheet import as_csv
from punchboard_tracker.history.stored_plays import read_play, read_plays, with_rules
from punchboard_tracker.new_table import code_meant
from punchboard_tracker.web.host import as_json, host, require_key

history = Blueprint("history", __name__)

_SIDE_BY_SIDE = 6
_LISTED = 12


@history.before_request
def _for_the_host() -> None:
    require_key()
    # A play of a few seconds can be over before its game's pieces are drawn.
    host().builds.wait(5)
    host().follow_games()


@history.record_once
def _add_template_globals(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(
        wording=wording,
        charts=charts,
        counted=counted,
        show=show,
        settings_in_words=settings_in_words,
        ENOUGH_PLAYS=ENOUGH_PLAYS,
    )


@history.get("/api/plays")
def plays() -> Response:
    return as_json(report(read_plays(host().store, _game())))


@history.get("/api/plays.csv")
def plays_csv() -> Response:
    game, every = _game(), request.args.get("all", "0").lower() not in ("0", "false", "no")
    response = Response(as_csv(read_plays(host().store, game), every=every), mimetype="text/csv")
    name = quote(f"{game}-plays.csv" if game else "plays.csv", safe="")
    response.headers["Content-Disposition"] = (
        f"attachment; filename=plays.csv; filename*=UTF-8''{name}"
    )
    return response


@history.get("/history")
def page() -> str:
    store = host().store
    names, wanted = names_of(store), _game()
    # Unless one is asked for, the game played last that has anything to show.
    candidates = (read_plays(store, game) for game in ([wanted] if wanted else names))
    plays = next(filter(None, candidates), [])
    if not plays:
        shown = {"game": wanted, "group": None, "boot": {"game": wanted}}
        return render_template("history.html", **shown, **_upkeep(wanted, names))
    groups = grouped(plays)
    group = _group(groups, code_meant(request.args.get("like", "")))
    label_of = {one.record.code: each.label for each in groups for one in each.plays}
    notes = [r for one in plays[::-1] for r in wording.remarks(one.record, one.rules)]
    return render_template(
        "history.html",
        **_upkeep(group.statistics.game, names),
        left_out=sum(not one.counts for one in plays),
        game=group.statistics.game,
        groups=groups,
        group=group,
        compared=_compared(comparable(group, groups), group),
        findings=wording.findings(group, wording.forerunner(group, comparable(group, groups))),
        course=charts.of_a_group(store, group),
        notes=notes,
        label_of=label_of,
        listed=None if "all" in request.args else _LISTED,
        boot=_boot(plays[-1]),
    )


@history.get("/history/<code>")
def one_play(code: str) -> str:
    store, drawn = host().store, []
    if stored := store.record(code_meant(code)):
        (played,) = with_rules(store, [stored])
    else:
        table = host().tables.get(code_meant(code))
        played, drawn = read_play(store, table), charts.of_one_play(store, table)
    return render_template(
        "history_play.html",
        played=played,
        drawn=drawn,
        bg_stats=bg_stats_link(played) if played.counts else None,
        boot=_boot(played),
    )


def _boot(played: RecordedPlay) -> dict[str, str]:
    return {"game": played.record.game, "accent": played.rules.accent, "font": played.rules.font}


def _upkeep(game: str | None, names: dict[str, str]) -> dict[str, Any]:
    """Return the games' names as they are now, and what can be added or joined to this one."""
    offers = host().catalogue.offers()
    offered = {offer.rules.game: offer.rules.name for offer in offers}
    own = {offer.rules.game: offer.rules.name for offer in offers if offer.own}
    # Two games that are both on offer are not one game under two names.
    joinable = {
        other: name
        for other, name in (names | own).items()
        if game and other != game and ANY not in (game, other)
        if not (other in offered and game in offered)
    }
    return {
        "names": {other: offered.get(other, name) for other, name in names.items()},
        "is_offered": game in offered,
        "joinable": joinable,
        "joined": host().store.joined_to(game) if game else [],
        "upload_bytes": limits.UPLOAD_BYTES,
    }


def _game() -> str | None:
    typed = request.args.get("game")
    if typed and (offer := host().catalogue.named(typed)):
        return host().store.history_of(offer.rules.game)
    return game_meant(host().store, typed) if typed else None


def _group(groups: Sequence[PlayGroup], like: str) -> PlayGroup:
    """The one that has the play `like`, or else the one in which a play was last finished."""
    for group in groups:
        if any(one.record.code == like for one in group.plays):
            return group
    return max(
        reversed(groups),
        key=lambda group: max((one.started.timestamp() for one in group.finished), default=0),
    )


def _compared(groups: Sequence[PlayGroup], shown: PlayGroup) -> list[PlayGroup]:
    others = [one for one in groups if one.statistics.plays and one is not shown]
    kept = {id(one) for one in (*others[1 - _SIDE_BY_SIDE :], shown)}
    return [one for one in groups if id(one) in kept and one.statistics.plays]
