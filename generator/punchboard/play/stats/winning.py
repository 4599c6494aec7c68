"""What goes with winning: the seat, each choice, and each counter."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import fsum

from msgspec import Struct, structs

from punchboard.play.rules.model import Appearance, CellValue, Field, Rules
from punchboard.play.stats.intervals import (
    Evidence,
    Mean,
    Share,
    differs_from_zero,
    mean_of,
    share_of,
)
from punchboard.play.stats.records import (
    PlayerRecord,
    PlayRecord,
    RecordedPlay,
    is_picked_afresh,
    option_name,
)

_Outcome = tuple[float, float]
_FOR_SHOW = (
    *("name", "about", "accent", "font", "icons", "artists", "turn_name"),
    *("look", "icon", "colour", "hidden", "faces", "otherwise", "why"),
)


class SeatWins(Struct, frozen=True):
    """Each seat's wins in the plays with this many players, the start player's first."""

    players: int
    wins: tuple[Share, ...]


class ChoiceWins(Struct, frozen=True):
    name: str
    label: str
    options: dict[str, Share]


class CounterComparison(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    in_score: bool
    """Whether the rules rank by it, so that it is no news if winners differ."""
    winners: Mean
    others: Mean
    difference: Mean
    evidence: Evidence
    most_wins: Share | None
    """How often the player with the most of it won, of the plays where not all were level."""


class ComparedCell(Struct, frozen=True):
    label: str
    field: Field
    in_score: bool


def by_seat(records: Sequence[PlayRecord]) -> tuple[SeatWins, ...]:
    outcomes: dict[int, dict[int, list[_Outcome]]] = defaultdict(lambda: defaultdict(list))
    for record in records:
        for seat, player in enumerate(record.players):
            outcomes[len(record.players)][player.order].append(_outcome(record, [seat]))
    return tuple(
        SeatWins(count, tuple(filter(None, (share_of(seats[order]) for order in sorted(seats)))))
        for count, seats in sorted(outcomes.items())
        if count > 1
    )


def start_player(records: Sequence[PlayRecord]) -> Share | None:
    return _share(records, lambda player: player.order == 1)


def by_choice(
    cells: dict[str, ComparedCell], records: Sequence[PlayRecord]
) -> Iterator[ChoiceWins]:
    for name, cell in cells.items():
        if cell.field.kind not in ("choice", "flag"):
            continue
        afresh = is_picked_afresh(cell.field)
        outcomes: dict[str, list[_Outcome]] = defaultdict(list)
        for record in records:
            held = [_chosen(player, name, afresh) for player in record.players]
            for option in filter(None, set(held)):
                # What everyone chose wins whatever it is worth.
                if len(seats := [n for n, one in enumerate(held) if one == option]) < len(held):
                    outcomes[option].append(_outcome(record, seats))
        shares = {one: share for one in sorted(outcomes) if (share := share_of(outcomes[one]))}
        if shares:
            best_first = sorted(shares.items(), key=lambda each: each[1].fair - each[1].share)
            label = f"{cell.label} picked most" if afresh else cell.label
            yield ChoiceWins(name, label, dict(best_first))


def by_counter(
    cells: dict[str, ComparedCell], records: Sequence[PlayRecord]
) -> Iterator[CounterComparison]:
    for name, cell in cells.items():
        if is_picked_afresh(cell.field):
            options = {one for r in records for p in r.players for one in p.picks.get(name, ())}
            for option in sorted(options):
                picked = [
                    [p.picks.get(name, {}).get(option, 0) for p in r.players] for r in records
                ]
                label = f"{cell.label}: {option}, times picked"
                yield from _compared(f"{name}.{option}", label, False, records, picked)
        elif cell.field.kind in ("counter", "value"):
            held = [[p.counters.get(name, p.values.get(name)) for p in r.players] for r in records]
            yield from _compared(name, cell.label, cell.in_score, records, held)


def cells_of(
    rule_sets: Sequence[Rules], records: Sequence[PlayRecord] = ()
) -> dict[str, ComparedCell]:
    """Return what players hold or pick under any of these rules, as the latest describes it.

    A counter that only the records have is labelled with its name.
    """
    cells = {}
    for rules in rule_sets:
        ranking = _ranking(rules)
        for name, field in rules.fields.items():
            if not field.hidden and (field.owner == "player" or is_picked_afresh(field)):
                for cell in field.cells(name):
                    label = f"{field.look.label}: {cell.item}" if cell.item else field.look.label
                    cells[cell.key] = ComparedCell(label, field, name in ranking)
    known = {c.key for rules in rule_sets for n, f in rules.fields.items() for c in f.cells(n)}
    counted = {name for record in records for one in record.players for name in one.counters}
    for name in sorted(counted - known):
        label = name[:1].upper() + name[1:].replace("_", " ")
        field = Field(kind="counter", owner="player", look=Appearance(label=label))
        cells[name] = ComparedCell(label, field, in_score=False)
    return cells


def distinct_rules(plays: Sequence[RecordedPlay]) -> list[Rules]:
    """Return each distinct set of rules once."""
    distinct: list[Rules] = []
    for rules in {id(one.rules): one.rules for one in plays}.values():
        if rules not in distinct:
            distinct.append(rules)
    return distinct


def play_alike(rule_sets: Sequence[Rules]) -> bool:
    """Whether these differ in nothing but their looks and wording."""
    return all(_substance(rules) == _substance(rule_sets[0]) for rules in rule_sets[1:])


def _substance(part: object) -> object:
    if isinstance(part, Struct):
        part = {name: one for name, one in structs.asdict(part).items() if name not in _FOR_SHOW}
    if isinstance(part, dict):
        return {name: _substance(one) for name, one in part.items()}
    return list(map(_substance, part)) if isinstance(part, tuple) else part


def sides(winners: Sequence[int], amounts: Sequence[float]) -> tuple[float, float] | None:
    """Return the winners' average and the others', unless everybody won."""
    won = [amounts[seat] for seat in winners]
    lost = [amount for seat, amount in enumerate(amounts) if seat not in winners]
    return (fsum(won) / len(won), fsum(lost) / len(lost)) if won and lost else None


def _compared(
    name: str,
    label: str,
    in_score: bool,
    records: Sequence[PlayRecord],
    held: Sequence[Sequence[CellValue]],
) -> Iterator[CounterComparison]:
    pairs, leaders = [], []
    for record, cells in zip(records, held, strict=True):
        amounts = [one for one in cells if isinstance(one, int | float)]
        if len(amounts) < len(cells):
            continue
        if pair := sides(record.winners, amounts):
            pairs.append(pair)
        if (most := max(amounts)) > min(amounts):
            leaders.append(_outcome(record, [n for n, one in enumerate(amounts) if one == most]))
    winners, others = (_amounts([pair[side] for pair in pairs]) for side in (0, 1))
    difference = mean_of([won - lost for won, lost in pairs])
    if winners and others and difference:
        yield CounterComparison(
            name=name,
            label=label,
            in_score=in_score,
            winners=winners,
            others=others,
            difference=difference,
            evidence=differs_from_zero(difference),
            most_wins=share_of(leaders),
        )


def _amounts(values: list[float]) -> Mean | None:
    return mean_of(values, floor=0) if min(values, default=0) >= 0 else mean_of(values)


def _share(records: Sequence[PlayRecord], holds: Callable[[PlayerRecord], bool]) -> Share | None:
    return share_of(
        [
            _outcome(record, [seat for seat, one in enumerate(record.players) if holds(one)])
            for record in records
            if len(record.players) > 1
        ]
    )


def _outcome(record: PlayRecord, seats: Sequence[int]) -> _Outcome:
    """Return these seats' part of the win, and their fair part. A tie splits the win."""
    won = sum(seat in record.winners for seat in seats)
    return won / len(record.winners), len(seats) / len(record.players)


def _chosen(player: PlayerRecord, name: str, afresh: bool) -> str:
    if not afresh:
        held = player.choices.get(name)
        return "" if held is None or held is False else option_name(held)
    picks = player.picks.get(name, {})
    favourites = [option for option, times in picks.items() if times == max(picks.values())]
    return favourites[0] if len(favourites) == 1 else ""


def _ranking(rules: Rules) -> set[str]:
    """Return the fields that the score and `out` read, directly or through a derived value."""
    found: set[str] = set()
    expressions = [rules.score, rules.out]
    while expressions:
        expression = expressions.pop()
        for name, field in rules.fields.items():
            spelt = r"[\s_-]+".join(map(re.escape, name.split("_")))
            if name not in found and re.search(rf"(?<!\w){spelt}(?!\w)", expression, re.IGNORECASE):
                found.add(name)
                expressions.append(field.value)
    return found
