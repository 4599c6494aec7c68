"""The log's plain words for what an entry did."""

from collections.abc import Iterator

from punchboard.expressions.cells import show
from punchboard.play.rules.model import Held
from punchboard_tracker.play.counters import Place, label_of
from punchboard_tracker.play.state import Play, State


def by(play: Play, seat: int | None, words: str) -> str:
    return words if seat is None else f"{play.setup.players[seat]}: {words}"


def changes(play: Play, before: State, after: State, seat: int | None) -> str:
    """Such as "Coins +2, now 5". Supplies go unsaid, since they only mirror what is said."""
    return "; ".join(
        f"{label_of(play, place)}{_change(before.cells(place.seat)[place.cell], value)}"
        for place, value in _values(play, after, seat)
        if before.cells(place.seat)[place.cell] != value
    )


def consequences(play: Play, before: State, after: State) -> str:
    names = play.setup.players
    said = [
        f"{name} is {'out' if now.out else 'back in'}."
        for name, then, now in zip(names, before.players, after.players, strict=True)
        if now.out != then.out
    ]
    if after.why != before.why:
        said.append(after.why)
    if after.status != before.status:
        winners = [names[seat] for seat in after.winners]
        said.append(
            {
                "ending": "The end is near.",
                "scoring": "Time to score.",
                "finished": f"{listing(winners)} {'share the win' if winners[1:] else 'wins'}.",
            }.get(after.status, "")
        )
    return " ".join(filter(None, said))


def listing(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _values(play: Play, state: State, seat: int | None) -> Iterator[tuple[Place, Held]]:
    fields = play.rules.fields
    supplies = {field.source for field in fields.values()}
    for owner in dict.fromkeys([seat, None]):
        for name, field in fields.items():
            mirrors = play.rules.is_pooled(name) and name in supplies
            mine = (field.owner == "table") == (owner is None)
            if mine and field.kind != "value" and not mirrors:
                for cell in field.cells(name):
                    yield Place(owner, name, cell), state.cells(owner)[cell]


def _change(old: Held, new: Held) -> str:
    if isinstance(new, bool):
        return ", yes" if new else ", no"
    if isinstance(new, int | float) and isinstance(old, int | float):
        sign = "+" if new > old else "−"
        return f" {sign}{show(abs(new - old))}, now {show(new).replace('-', '−')}"
    return " cleared" if new is None else f" is {new}"
