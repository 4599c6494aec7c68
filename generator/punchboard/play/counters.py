"""Changes to cells, made together: bounds hold, and a supply conserves what it hands out."""

from collections.abc import Iterable, Mapping

from msgspec import structs

from punchboard.expressions.cells import show
from punchboard.play.refusals import Refused
from punchboard.play.rules.model import Cells, CellValue, FieldCell
from punchboard.play.rules.questions import bounds, tidy
from punchboard.play.state import Play, PlayState


def with_values(state: PlayState, values: Iterable[tuple[FieldCell, CellValue]]) -> PlayState:
    touched: dict[int | None, Cells] = {}
    for cell, value in values:
        touched.setdefault(cell.seat, dict(state.cells(cell.seat)))[cell.key] = value
    players = tuple(
        structs.replace(player, cells=touched[seat]) if seat in touched else player
        for seat, player in enumerate(state.players)
    )
    return structs.replace(state, table=touched.get(None, state.table), players=players)


def shifted(
    play: Play, state: PlayState, changes: Mapping[FieldCell, float], clamp: bool
) -> PlayState:
    """Add these amounts. With `clamp`, a change stops at a bound and is not refused."""
    pending = _CounterChanges(play, state, clamp)

    def order(cell: FieldCell) -> tuple[bool, float]:
        # What is put back is there to be taken in the same step.
        return bool(play.rules.fields[cell.field].source), changes[cell]

    for cell in sorted(changes, key=order):
        pending.shift(cell, changes[cell])
    pending.check()
    return with_values(state, ((cell, tidy(new)) for cell, new in pending.amounts.items()))


class _CounterChanges:
    def __init__(self, play: Play, state: PlayState, clamp: bool) -> None:
        self.play, self.state, self.clamp, self.scope = play, state, clamp, play.scope
        self.amounts: dict[FieldCell, float] = {}

    def shift(self, cell: FieldCell, by: float) -> None:
        field = self.play.rules.fields[cell.field]
        by = self._allowed(cell, by)
        if field.source:
            supply = self.play.rules.cell(field.source, cell.seat)
            lacking = min(by, self._bounds(supply)[0] - (self._now(supply) - by))
            if field.overdraft and lacking > 0:
                reserve = self.play.rules.cell(field.overdraft, cell.seat)
                owed = self._allowed(reserve, lacking)
                self._add(reserve, owed)
                self._add(supply, lacking - by)
                by -= lacking - owed
            else:
                by = -self._allowed(supply, -by)
                self._add(supply, -by)
        self._add(cell, by)

    def check(self) -> None:
        # Backwards, so that a counter is blamed before the supply that it draws on.
        for cell, new in reversed(self.amounts.items()):
            low, high = self._bounds(cell)
            if not low <= tidy(new) <= high:
                whose = "" if cell.seat is None else f"{self.play.setup.players[cell.seat]}: "
                limit = f"below {show(low)}" if new < low else f"above {show(high)}"
                label, now = self.play.rules.label_of(cell), show(self.state.amount(cell))
                raise Refused(f"{whose}{label} is at {now} and cannot go {limit}.")

    def _allowed(self, cell: FieldCell, by: float) -> float:
        if not self.clamp:
            return by
        (low, high), now = self._bounds(cell), self._now(cell)
        return min(max(now + by, low), high) - now

    def _bounds(self, cell: FieldCell) -> tuple[float, float]:
        field = self.play.rules.fields[cell.field]
        return bounds(field.min, field.max, self.scope)

    def _now(self, cell: FieldCell) -> float:
        return self.amounts.get(cell, self.state.amount(cell))

    def _add(self, cell: FieldCell, by: float) -> None:
        self.amounts[cell] = self._now(cell) + by
