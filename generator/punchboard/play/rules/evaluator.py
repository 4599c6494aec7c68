"""The rules' expressions, worked out for a table as it stands."""

from collections.abc import Callable, Mapping, Sequence

from punchboard.expressions.cells import Result, Scope, number, show, truth
from punchboard.expressions.compiler import Forms, evaluate
from punchboard.play.rules.model import Answer, Cells, CellValue, Field, Rules
from punchboard.play.rules.questions import tidy
from punchboard.play.rules.setup import fixed_scope

_SEAT = "(seat)"
_Formula = Callable[[Scope], Result]


def forms_over(members: Sequence[Scope], teams: Sequence[str] = ()) -> Forms:
    """Return the functions, such as `total`, that go over all the players or all the dice."""

    def results(formula: _Formula, scope: Scope) -> list[Result]:
        return [formula({**scope, **one, _SEAT: place}) for place, one in enumerate(members)]

    def numbers(formula: _Formula, scope: Scope) -> list[float]:
        return [tidy(number(result)) for result in results(formula, scope)]

    def leader(formula: _Formula, scope: Scope) -> bool:
        others = numbers(formula, scope)
        own = others.pop(int(number(scope[_SEAT])))
        return own > max(others, default=0)

    def team_total(formula: _Formula, scope: Scope) -> float:
        sides: Sequence[object] = teams or range(len(members))
        own = sides[int(number(scope[_SEAT]))]
        return sum(n for n, side in zip(numbers(formula, scope), sides, strict=True) if side == own)

    return {
        "total": lambda formula, scope: sum(numbers(formula, scope)),
        "count": lambda formula, scope: sum(map(truth, results(formula, scope))),
        "most": lambda formula, scope: max(numbers(formula, scope), default=0),
        "least": lambda formula, scope: min(numbers(formula, scope), default=0),
        "leader": leader,
        "team_total": team_total,
    }


def stored_value(result: Result) -> Answer:
    """Return a result in the form that a table stores."""
    if isinstance(result, bool):
        return result
    return tidy(result) if isinstance(result, int | float) else show(result)


class Evaluator:
    """Works out expressions over one table's cells.

    Call `derive` with each of `rules.derived`, in order, before asking for anything else.
    A seat of None is the table. Whatever cannot be worked out raises `Invalid`.
    """

    def __init__(
        self,
        rules: Rules,
        settings: Mapping[str, Answer],
        table: Cells,
        players: Sequence[Cells],
        turn: int = 1,
        round: int = 1,
        teams: Sequence[str] = (),
        passed: Sequence[int] = (),
    ) -> None:
        self._rules = rules
        self._shared = fixed_scope(rules, len(players), settings) | {"turn": turn, "round": round}
        self._own: list[dict[str, Result]] = [{} for _ in players]
        self.forms = forms_over(self._own, teams)
        for place, own in enumerate(self._own) if rules.passing else ():
            own["passed"] = passed[place] if passed else 0
        for name, field in rules.fields.items():
            for seat in self.holders(field) if field.kind != "value" else ():
                cells = table if seat is None else players[seat]
                self._put(name, field, seat, [cells[cell.key] for cell in field.cells(name)])

    def holders(self, field: Field) -> Sequence[int | None]:
        return (None,) if field.owner == "table" else range(len(self._own))

    def derive(self, name: str) -> None:
        field = self._rules.fields.get(name)
        if field is None:
            for seat, own in enumerate(self._own):
                if name == "score":
                    own[name] = tidy(number(self.result(self._rules.score, seat)))
                else:
                    own[name] = truth(self.result(self._rules.out or "false", seat))
            return
        items: list[Scope] = [{"item": item.label} for item in field.per] or [{}]
        for holder in self.holders(field):
            values = [stored_value(self.result(field.value, holder, item)) for item in items]
            self._put(name, field, holder, values)

    def scope(self, seat: int | None) -> Scope:
        return self._shared if seat is None else {**self._shared, **self._own[seat], _SEAT: seat}

    def result(self, source: str, seat: int | None, extra: Scope | None = None) -> Result:
        scope = self.scope(seat)
        return evaluate(source, {**scope, **extra} if extra else scope, self.forms)

    def values(self, seat: int | None) -> Cells:
        """Return the derived fields of the table or of one player, by cell."""
        found: Cells = {}
        known = self._shared if seat is None else self._own[seat]
        for name, field in self._rules.fields.items():
            if field.kind == "value" and name in known:
                value = known[name]
                each = value.values() if isinstance(value, Mapping) else [value]
                keys = (cell.key for cell in field.cells(name))
                found.update(zip(keys, map(stored_value, each), strict=True))
        return found

    def _put(self, name: str, field: Field, seat: int | None, values: Sequence[CellValue]) -> None:
        plain = ["" if value is None else value for value in values]
        items = {item.label: value for item, value in zip(field.per, plain, strict=False)}
        (self._shared if seat is None else self._own[seat])[name] = items or plain[0]
