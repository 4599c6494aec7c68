"""Changes to cells, made together: bounds hold, and a supply conserves what it hands out."""

from collections.abc import Iterable, Mapping

from msgspec import Struct, structs

from punchboard.expressions.cells import show
from punchboard.play.rules.model import Cells, Held
from punchboard.play.rules.questions import bounds, tidy
from punchboard_tracker.play.state import Play, State
from punchboard_tracker.refusals import Refused


class Place(Struct, frozen=True):
    """One cell of one field. A seat of None is the table."""

    seat: int | None
    field: str
    cell: str


def place_for(play: Play, name: str, seat: int | None, cell: str = "") -> Place:
    return Place(seat if play.rules.fields[name].owner == "player" else None, name, cell or name)


def label_of(play: Play, place: Place) -> str:
    label = play.rules.fields[place.field].look.label
    return f"{label} {place.cell[len(place.field) + 1 : -1]}".rstrip()


def amount_at(state: State, place: Place) -> float:
    return float(state.cells(place.seat)[place.cell] or 0)


def with_values(state: State, values: Iterable[tuple[Place, Held]]) -> State:
    touched: dict[int | None, Cells] = {}
    for place, value in values:
        touched.setdefault(place.seat, dict(state.cells(place.seat)))[place.cell] = value
    players = tuple(
        structs.replace(player, cells=touched[seat]) if seat in touched else player
        for seat, player in enumerate(state.players)
    )
    return structs.replace(state, table=touched.get(None, state.table), players=players)


def shifted(play: Play, state: State, changes: Mapping[Place, float], clamp: bool) -> State:
    """With `clamp`, a change stops at a bound that would otherwise refuse it."""
    books = _Books(play, state, clamp)

    def order(place: Place) -> tuple[bool, float]:
        # What is put back is there to be taken in the same step.
        return bool(play.rules.fields[place.field].source), changes[place]

    for place in sorted(changes, key=order):
        books.shift(place, changes[place])
    books.check()
    return with_values(state, ((place, tidy(new)) for place, new in books.amounts.items()))


class _Books:
    def __init__(self, play: Play, state: State, clamp: bool) -> None:
        self.play, self.state, self.clamp, self.scope = play, state, clamp, play.scope
        self.amounts: dict[Place, float] = {}

    def shift(self, place: Place, by: float) -> None:
        field = self.play.rules.fields[place.field]
        by = self._allowed(place, by)
        if field.source:
            supply = place_for(self.play, field.source, place.seat)
            lacking = min(by, self._bounds(supply)[0] - (self._now(supply) - by))
            if field.overdraft and lacking > 0:
                reserve = place_for(self.play, field.overdraft, place.seat)
                owed = self._allowed(reserve, lacking)
                self._add(reserve, owed)
                self._add(supply, lacking - by)
                by -= lacking - owed
            else:
                by = -self._allowed(supply, -by)
                self._add(supply, -by)
        self._add(place, by)

    def check(self) -> None:
        # Backwards, so that a counter is blamed before the supply that it draws on.
        for place, new in reversed(self.amounts.items()):
            low, high = self._bounds(place)
            if not low <= tidy(new) <= high:
                whose = "" if place.seat is None else f"{self.play.setup.players[place.seat]}: "
                limit = f"below {show(low)}" if new < low else f"above {show(high)}"
                label, now = label_of(self.play, place), show(amount_at(self.state, place))
                raise Refused(f"{whose}{label} is at {now} and cannot go {limit}.")

    def _allowed(self, place: Place, by: float) -> float:
        if not self.clamp:
            return by
        (low, high), now = self._bounds(place), self._now(place)
        return min(max(now + by, low), high) - now

    def _bounds(self, place: Place) -> tuple[float, float]:
        field = self.play.rules.fields[place.field]
        return bounds(field.min, field.max, self.scope)

    def _now(self, place: Place) -> float:
        return self.amounts.get(place, amount_at(self.state, place))

    def _add(self, place: Place, by: float) -> None:
        self.amounts[place] = self._now(place) + by
