"""The host's routes that change the history: entering, importing, deleting and joining."""

from flask import Blueprint, Response, render_template, request
from msgspec import Struct, to_builtins
from werkzeug.exceptions import RequestEntityTooLarge

from punchboard_tracker import limits
from punchboard_tracker.any_game import ANY, EXTRAS
from punchboard_tracker.controls import settings_forms, survey_form
from punchboard_tracker.history.entering import EnteredPlay, enter_play, lasting_choices
from punchboard_tracker.history.importing import import_plays, read_export
from punchboard_tracker.history.named_games import LATEST_PLAYS, named_games
from punchboard_tracker.history.renames import join_histories
from punchboard_tracker.new_table import code_meant, new_code
from punchboard_tracker.refusals import Refused, TooLarge
from punchboard_tracker.web.host import as_json, body, host, require_json, require_key

past_plays = Blueprint("past_plays", __name__)
past_plays.before_request(require_key)

_NAMES_FROM_TABLES = 30
_ANY_TEAMS = ("Red", "Blue", "Green", "Yellow")


class JoinRequest(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    history: str


@past_plays.get("/enter/<game>")
def entry_page(game: str) -> str:
    offer = host().catalogue.fresh(game)
    rules, latest = offer.rules, host().store.tables(most=_NAMES_FROM_TABLES)
    boot = {
        "code": new_code(),
        "game": rules.game,
        "version": rules.version,
        "accent": rules.accent,
        "font": rules.font,
        "icons": rules.icons,
        "forms": {
            players: [one for one in form if not (rules.game == ANY and one.name in EXTRAS)]
            for players, form in settings_forms(rules).items()
        },
        "choices": [
            {"name": name, "label": field.look.label, "options": [o.label for o in field.options]}
            for name, field in lasting_choices(rules).items()
        ],
        "teams": _ANY_TEAMS if rules.game == ANY else [team.label for team in rules.teams],
        "needs_teams": bool(rules.teams),
        "cooperative": rules.is_cooperative,
        "has_scores": rules.score != "0",
        "named": named_games(host().store, LATEST_PLAYS) if rules.game == ANY else [],
        "survey": survey_form(rules),
        "known": list(dict.fromkeys(name for one in latest for name in one.play.setup.players)),
        "longest_name": limits.NAME_CHARACTERS,
        "longest_note": limits.NOTE_CHARACTERS,
    }
    return render_template("enter.html", rules=rules, trouble=offer.trouble, boot=to_builtins(boot))


@past_plays.post("/api/plays")
def enter() -> Response:
    entered = body(EnteredPlay)
    offer = host().catalogue.fresh(entered.game)
    if offer.trouble:
        raise Refused(f"The game cannot be read. {offer.trouble}")
    enter_play(host().store, offer.rules, entered)
    return as_json({"code": entered.code}, 201)


@past_plays.post("/api/plays/import")
def take_in() -> Response:
    require_json()
    request.max_content_length = limits.UPLOAD_BYTES
    try:
        content = request.get_data()
    except RequestEntityTooLarge:
        raise TooLarge(
            "This file is too large for the page. Use punchboard plays --import."
        ) from None
    export = read_export(content, request.args.get("name", "The file")[:100])
    offered = {offer.rules.game: offer.rules for offer in host().catalogue.offers()}
    counts = import_plays(host().store, export, offered)
    return as_json({"said": counts.sentence, "games": counts.games})


@past_plays.delete("/api/plays/<code>")
def delete(code: str) -> Response:
    store, code = host().store, code_meant(code)
    if store.record(code):
        with store.transaction():
            store.delete_record(code)
        host().streams.changed(code)
    else:
        host().tables.delete(code)
    return as_json({})


@past_plays.post("/api/joined")
def join() -> Response:
    wanted, offers = body(JoinRequest), host().catalogue.offers()
    return as_json({"game": join_histories(host().store, offers, wanted.game, wanted.history)})


@past_plays.delete("/api/joined/<game>")
def separate(game: str) -> Response:
    with host().store.transaction():
        host().store.separate(game)
    return as_json({})
