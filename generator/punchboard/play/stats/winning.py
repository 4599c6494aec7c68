"""What goes with winning: the seat, each choice, and each counter."""

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import fsum
from operator import sub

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
    label_for,
    option_name,
)

_Outcome = tuple[float, float]
_FOR_SHOW = (
    *("name", "about", "accent", "font", "icons", "artists", "turn_name", "slug", "survey"),
    *("game", "look", "icon", "colour", "hidden", "faces", "otherwise", "why"),
)
_UNDESCRIBED = {
    "counters": Field(kind="counter", owner="player", look=Appearance(label="")),
    "values": Field(kind="value", owner="player", look=Appearance(label="")),
    "choices": Field(kind="choice", owner="player", look=Appearance(label="")),
    "picks": Field(kind="choice", owner="player", look=Appearance(label=""), lasts="turn"),
}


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
            if player.order:
                outcomes[len(record.players)][player.order] += _outcomes(record, [seat])
    return tuple(
        SeatWins(count, wins)
        for count, seats in sorted(outcomes.items())
        if (wins := tuple(filter(None, (share_of(seats[order]) for order in sorted(seats)))))
    )


def start_player(records: Sequence[PlayRecord]) -> Share | None:
    return _share(records, lambda player: player.order == 1)


def by_team(records: Sequence[PlayRecord]) -> dict[str, Share]:
    teams = dict.fromkeys(one.team for record in records for one in record.players if one.team)
    return {team: share for team in teams if (share := _share(records, _is_in(team)))}


def by_time(records: Sequence[PlayRecord]) -> CounterComparison | None:
    """Compare the minutes that the winners' turns took with the others'."""
    minutes = [
        [None if one.seconds is None else one.seconds / 60 for one in record.players]
        for record in records
    ]
    return next(_compared("minutes", "Minutes taken", False, records, minutes), None)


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
                seats = [seat for seat, one in enumerate(held) if one == option]
                outcomes[option] += _outcomes(record, seats)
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
                picked = (
                    [p.picks.get(name, {}).get(option, 0) for p in r.players] for r in records
                )
                label = f"{cell.label}: {option}, times picked"
                yield from _compared(f"{name}.{option}", label, False, records, picked)
        elif cell.field.kind in ("counter", "value"):
            held = ([p.counters.get(name, p.values.get(name)) for p in r.players] for r in records)
            yield from _compared(name, cell.label, cell.in_score, records, held)


def cells_of(
    rule_sets: Sequence[Rules], records: Sequence[PlayRecord] = ()
) -> dict[str, ComparedCell]:
    """Return what players hold or pick under any of these rules, as the latest describes it.

    What only the records have, as plays on screen and imported ones may, is labelled with its name.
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
    found: dict[str, Field] = {}
    for player in (one for record in records for one in record.players):
        for part, field in _UNDESCRIBED.items():
            found |= dict.fromkeys(getattr(player, part), field)
    for name in sorted(found.keys() - known):
        cells[name] = ComparedCell(label_for(name), found[name], in_score=False)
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
    if isinstance(part, Rules) and re.fullmatch(r"\$\{\w+\}( \+ \$\{\w+\})*", part.score):
        # A plain sum is the same in any order, as that of retyped categories is.
        part = structs.replace(part, score=" + ".join(sorted(part.score.split(" + "))))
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
    held: Iterable[Sequence[CellValue]],
) -> Iterator[CounterComparison]:
    won, lost, leaders = array("d"), array("d"), list[_Outcome]()
    for record, cells in zip(records, held, strict=True):
        amounts = [one for one in cells if isinstance(one, int | float)]
        if len(amounts) < len(cells) or not record.is_contest:
            continue
        if pair := sides(record.winners, amounts):
            won.append(pair[0])
            lost.append(pair[1])
        if (most := max(amounts)) > min(amounts):
            leaders += _outcomes(record, [n for n, one in enumerate(amounts) if one == most])
    winners, others = _amounts(won), _amounts(lost)
    difference = mean_of(array("d", map(sub, won, lost)))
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


def _amounts(values: Sequence[float]) -> Mean | None:
    return mean_of(values, floor=0) if min(values, default=0) >= 0 else mean_of(values)


def _share(records: Sequence[PlayRecord], holds: Callable[[PlayerRecord], bool]) -> Share | None:
    outcomes: list[_Outcome] = []
    for record in records:
        seats = [seat for seat, one in enumerate(record.players) if holds(one)]
        outcomes += _outcomes(record, seats)
    return share_of(outcomes)


def _is_in(team: str) -> Callable[[PlayerRecord], bool]:
    return lambda player: player.team == team


def _outcomes(record: PlayRecord, seats: Sequence[int]) -> list[_Outcome]:
    """Return the part of the win that these seats' sides took, and their fair part.

    A tie splits the win. A play says nothing, and gives no outcome, if these seats are on every
    side or on none, or if the table won or lost as one.
    """
    every = record.sides
    theirs = [side for side in every if any(seat in seats for seat in side)]
    winning = [side for side in every if any(seat in record.winners for seat in side)]
    if record.result or not winning or len(theirs) in (0, len(every)):
        return []
    return [(sum(side in winning for side in theirs) / len(winning), len(theirs) / len(every))]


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
