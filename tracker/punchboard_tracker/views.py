"""Tables, logs and games as the API shows them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from punchboard.expressions.cells import Scope
from punchboard.names import key
from punchboard.play.rules.model import LARGEST, Cells, Look, Question, Rules
from punchboard.play.rules.questions import bounds, usual_answer
from punchboard.play.rules.setup import fixed_scope, settle
from punchboard.problems import Invalid
from punchboard_tracker.play import dice
from punchboard_tracker.play.events import Roll
from punchboard_tracker.play.fold import opening
from punchboard_tracker.play.log import Line
from punchboard_tracker.play.state import Play
from punchboard_tracker.play.turns import coming
from punchboard_tracker.refusals import Refused
from punchboard_tracker.store import Table

View = dict[str, Any]
LATEST_LINES = 12


def table_view(table: Table, lines: Iterable[Line]) -> View:
    play, state = table.play, table.state
    rules, setup, live = play.rules, play.setup, state.status in ("playing", "ending")
    shared = _sorted_out(rules, state.table)
    players = [
        {"name": name, **_sorted_out(rules, seat.cells), "score": seat.score, "out": seat.out}
        | {"rank": seat.rank, "answered": seat.answered}
        for name, seat in zip(setup.players, state.players, strict=True)
    ]
    return {
        "code": table.code,
        "game": rules.game,
        "version": rules.version,
        "seq": table.seq,
        "status": state.status,
        "why": state.why,
        "ends_with": _ends_with(table),
        "turn": state.turn,
        "round": state.round,
        "current": state.current,
        "next": coming(play, state)[0] if live else None,
        "first": setup.first,
        "settings": setup.settings,
        "table": shared.pop("counters"),
        **shared,
        "players": players,
        "winners": state.winners,
        "started": setup.started,
        "round_started": state.round_started,
        "turn_started": state.turn_started,
        "ended": state.ended,
        "rematch": table.rematch,
        "log": [line_view(play, line) for line in lines],
    }


def line_view(play: Play, line: Line) -> View:
    event = line.entry.event
    view = {
        "seq": line.seq,
        "id": event.id,
        "type": event.__struct_config__.tag,
        "player": event.player,
        "turn": line.turn,
        "at": line.entry.at,
        "text": line.words,
        "undone": line.undone,
    }
    if isinstance(event, Roll):
        view["faces"], view["results"], view["sides"] = line.entry.faces, {}, []
        with suppress(Invalid, Refused):  # An undone roll may not fit the state beside it.
            view["results"] = dice.read_out(play, line.state, event, line.entry.faces)
            view["sides"] = dice.shapes(play, line.state, event)
    return view


def game_view(rules: Rules) -> View:
    settings = settle(rules, rules.fewest_players, {})
    return {
        "game": rules.game,
        "name": rules.name,
        "version": rules.version,
        "about": rules.about,
        "players": [rules.fewest_players, rules.most_players],
        "settings": settings,
    }


def settings_forms(rules: Rules) -> dict[int, list[View]]:
    """For each number of players, since defaults and bounds can depend on it."""
    counts = range(rules.fewest_players, rules.most_players + 1)
    return {
        count: _form(rules.settings, fixed_scope(rules, count, settle(rules, count, {})))
        for count in counts
    }


def controls(table: Table) -> View:
    """What a page needs to draw the game's counters and buttons. It holds no expression."""
    play, rules = table.play, table.play.rules
    fields = [
        _look(field.look)
        | {"name": name, "kind": field.kind, "owner": field.owner, "step": field.step}
        | {"cells": field.cells(name), "per": list(map(_look, field.per))}
        | {"options": list(map(_look, field.options)), "unique": field.unique}
        | {"pooled": rules.is_pooled(name), "lasts": field.lasts}
        | {"overdraft": any(other.overdraft == name for other in rules.fields.values())}
        | _range(*bounds(field.min, field.max, play.scope))
        for name, field in rules.fields.items()
        if not field.hidden
    ]
    actions = [
        _look(action.look)
        | {"name": name, "personal": action.personal, "step": action.step}
        | {"ask": _form(action.ask, play.scope)}
        for name, action in rules.actions.items()
    ]
    rolls = [
        _look(roll.look)
        | {"name": name, "ask": _form(roll.ask, play.scope), "faces": list(map(_look, roll.faces))}
        for name, roll in rules.rolls.items()
    ]
    return {
        "accent": rules.accent,
        "font": rules.font,
        "artists": rules.artists,
        "settings": _form(rules.settings, play.scope),
        "turn_name": rules.turn_name,
        "score_is": rules.score,
        "score_so_far_is": _score_so_far(rules),
        "has_scoring": rules.has_scoring_step,
        "drawn": play.setup.drawn,
        "opening": _sorted_out(rules, opening(play).table)["counters"],
        "fields": fields,
        "actions": actions,
        "rolls": rolls,
        "icons": rules.icons,
    }


def _score_so_far(rules: Rules) -> str:
    """The one field that a sum comes to while all its other parts wait for the scoring step."""
    parts = [key(part) for part in rules.score.split("+")]
    fields = rules.fields
    rest = [
        n
        for n in parts
        if n not in fields or fields[n].step == "play" or fields[n].start not in ("", "0")
    ]
    return rest[0] if len(rest) == 1 else rules.score


def _ends_with(table: Table) -> str | None:
    moments = {table.play.rules.ends[place].at for place in table.state.ends}
    if table.state.status != "ending":
        return None
    return "turn" if "turn" in moments else "round"


def _sorted_out(rules: Rules, cells: Cells) -> dict[str, Cells]:
    groups = {"counter": "counters", "choice": "choices", "flag": "choices", "value": "values"}
    found: dict[str, Cells] = {group: {} for group in groups.values()}
    for cell, value in cells.items():
        found[groups[rules.fields[cell.partition("[")[0]].kind]][cell] = value
    return found


def _form(questions: Mapping[str, Question], scope: Scope) -> list[View]:
    form = []
    for name, question in questions.items():
        view = _look(question.look) | {"name": name, "kind": question.kind, "usual": 0}
        view["options"] = list(map(_look, question.options))
        # A default or a bound that follows the counters is left to the server to judge.
        with suppress(Invalid):
            view |= _range(*bounds(question.min, question.max, scope))
        with suppress(Invalid):
            view["usual"] = usual_answer(question, scope)
        form.append(view)
    return form


def _range(low: float, high: float) -> View:
    return {"min": low if low > -LARGEST else None, "max": high if high < LARGEST else None}


def _look(look: Look) -> View:
    return {"label": look.label, "about": look.about, "icon": look.icon, "colour": look.colour}
