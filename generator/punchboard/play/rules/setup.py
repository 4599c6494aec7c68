"""What follows from the number of players and the settings, before the first turn."""

from collections.abc import Mapping
from typing import Any

from punchboard.expressions.cells import Result, Scope, show
from punchboard.names import key, suggest
from punchboard.play.rules.model import Answer, Cells, CellValue, Field, Rules
from punchboard.play.rules.questions import amount, bounds, checked_answer, usual_answer
from punchboard.problems import Invalid, quoted


def fixed_scope(rules: Rules, players: int, settings: Mapping[str, Answer]) -> dict[str, Result]:
    """Return the names whose values hold for a whole play."""
    lookups = {name: _lookup(value) for name, value in rules.lookups.items()}
    return {**lookups, "players": players, **settings}


def resolve_settings(rules: Rules, players: int, given: Mapping[str, Answer]) -> dict[str, Answer]:
    """Return every setting, with its default if it is not given. Raises `Invalid`."""
    answers = {key(name): answer for name, answer in given.items()}
    if unknown := next((name for name in answers if name not in rules.settings), None):
        raise Invalid(f"There is no setting {quoted(unknown)}. {suggest(unknown, rules.settings)}")
    settings: dict[str, Answer] = {}
    for name, question in rules.settings.items():
        scope = fixed_scope(rules, players, settings)
        answer = answers[name] if name in answers else usual_answer(question, scope)
        settings[name] = checked_answer(question, answer, scope)
    return settings


def starting_amount(field: Field, scope: Scope) -> int | float:
    """Return where a counter starts: as written, or else as near to 0 as its bounds allow."""
    low, high = bounds(field.min, field.max, scope)
    if low > high:
        raise Invalid(f"{field.look.label} has a min above its max. Swap or change them.")
    start = amount(field.start, scope) if field.start else min(max(0, low), high)
    if not low <= start <= high:
        limit = f"below its min of {show(low)}" if start < low else f"above its max of {show(high)}"
        raise Invalid(f"{field.look.label} would start at {show(start)}, {limit}. Change one.")
    return start


def starting_value(field: Field, scope: Scope) -> CellValue:
    if field.kind == "counter":
        return starting_amount(field, scope)
    return field.start == "true" if field.kind == "flag" else field.start or None


def starting_cells(rules: Rules, owner: str, scope: Scope) -> Cells:
    return {
        cell.key: starting_value(field, scope)
        for name, field in rules.fields.items()
        if field.owner == owner and field.kind != "value"
        for cell in field.cells(name)
    }


def _lookup(value: Any) -> Result:
    # JSON has lists where the expression language has tuples.
    if isinstance(value, list | tuple):
        return tuple(map(_lookup, value))
    if isinstance(value, dict):
        return {name: _lookup(entry) for name, entry in value.items()}
    return str(value)
