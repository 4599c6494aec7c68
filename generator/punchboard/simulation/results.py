"""Gives the totals of simulated plays the statistics that real plays get. Nothing is stored."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import inf
from typing import Any

from msgspec import Struct, structs, to_builtins

from punchboard.names import key
from punchboard.play.rules.model import Appearance, Field, Rules
from punchboard.play.stats.groups import PlayGroup, one_group, settings_in_words
from punchboard.play.stats.intervals import Mean, Share, differs_from_zero, share_of, with_interval
from punchboard.play.stats.records import Picks, label_for, scored_record
from punchboard.play.stats.winning import ChoiceWins, CounterComparison, SeatWins, cells_of
from punchboard.simulation.matches import Lineup
from punchboard.simulation.script import BotName, ScriptFault
from punchboard.simulation.totals import CounterTotals, Sums, Totals, WinParts, part_of_win


class SimulatedVariant(Struct, frozen=True, kw_only=True):
    """The plays under one set of settings."""

    group: PlayGroup
    """Its label holds the settings that were varied, and its one play only names the game."""
    lineup: Lineup
    ties: Share | None
    """The plays whose win was shared. There is no fair share of ties, so it has no verdict."""
    wins_by_bot: dict[BotName, Share]
    picks: dict[str, dict[str, int]]
    """For each choice that the script counts, how often each option was taken in all."""
    turns: Mapping[float, int]
    """How many plays had each length."""
    spreads: Mapping[float, int]
    unfinished: int
    first_unfinished: ScriptFault | None

    @property
    def oversights(self) -> list[str]:
        """What the script never did, so that some of the figures mean nothing."""
        found, statistics = [], self.group.statistics
        scores = statistics.winning_score, statistics.spread
        if statistics.plays > 1 and any(scores) and not any(_ever(one) for one in scores):
            found.append(
                "Every play ended with every score at 0. The scores decide who wins, whatever "
                "play returns, so give points with game.scores[seat] += 1."
            )
        if statistics.plays and not statistics.turns:
            found.append(
                "No turn was counted, so the plays have no length. Call game.begin_turn(seat) as "
                "each one begins, or game.begin_turn() if everyone plays at once."
            )
        return found

    def as_json(self) -> dict[str, Any]:
        return {
            **to_builtins(self.group.statistics),
            "simulated": True,
            "bots": list(self.lineup.bots),
            "unfinished": self.unfinished,
            "ties": round(self.ties.wins) if self.ties else 0,
            "wins_by_bot": to_builtins(self.wins_by_bot),
            "picks": self.picks,
        }


def variant_of(
    totals: Totals, rules: Rules, lineup: Lineup, varied: Sequence[str]
) -> SimulatedVariant:
    rules = structs.replace(rules, fields=_counted_fields(totals, rules))
    blank = scored_record(rules, lineup.seating.settings, [0], turns=0)
    blank = structs.replace(blank, record=structs.replace(blank.record, status="playing"))
    words = settings_in_words(blank)
    group = one_group(" · ".join(words[name] for name in varied), [blank])
    seats, bots, ties = _wins(totals)
    turns = Sums()
    turns.add(totals.turns)
    statistics = structs.replace(
        group.statistics,
        plays=totals.plays,
        turns=_mean(turns, floor=1) if turns.total else None,
        rounds=_mean(totals.rounds, floor=1) if turns.total else None,
        winning_score=_mean(totals.winning_score),
        spread=_mean(totals.spread, floor=0),
        start_player=seats[0] if seats else None,
        seats=(SeatWins(len(seats), seats),) if seats else (),
        choices=tuple(_choices(totals, rules)),
        counters=tuple(_counters(totals, rules)),
    )
    return SimulatedVariant(
        group=structs.replace(group, statistics=statistics),
        lineup=lineup,
        ties=ties,
        wins_by_bot={bot: bots[bot] for bot in lineup.bots if bot in bots},
        picks=_picks(totals),
        turns=totals.turns,
        spreads=totals.rounded_spreads,
        unfinished=totals.unfinished,
        first_unfinished=totals.first_unfinished,
    )


def _counted_fields(totals: Totals, rules: Rules) -> dict[str, Field]:
    """The tracker's fields are not the script's, but lend their labels to those that it counts."""
    fields = {}
    for name, option in totals.counted:
        tracked = rules.fields.get(key(name))
        look = Appearance(label=tracked.look.label if tracked else label_for(name))
        fields[name] = Field(kind="choice" if option else "counter", owner="player", look=look)
    return fields


def _wins(totals: Totals) -> tuple[tuple[Share, ...], dict[BotName, Share], Share | None]:
    """Return the wins by place in the turn order, those by bot, and the share of ties."""
    by_place, by_bot = defaultdict[int, WinParts](Counter), defaultdict[BotName, WinParts](Counter)
    ties: WinParts = Counter()
    for (bots, order, winners), times in totals.wins.items():
        ties[len(winners) > 1, 0.5] += times
        for place, seat in enumerate(order if len(order) > 1 else ()):
            by_place[place][part_of_win([seat], winners, len(order))] += times
        for bot in set(bots):
            seats = [seat for seat, one in enumerate(bots) if one == bot]
            by_bot[bot][part_of_win(seats, winners, len(order))] += times
    return (
        tuple(filter(None, map(share_of, by_place.values()))),
        {bot: share for bot, parts in by_bot.items() if (share := share_of(parts))},
        share_of(ties),
    )


def _counted_as(totals: Totals, name: str) -> dict[str, CounterTotals]:
    """Return a choice's totals by option. A counter's have no option."""
    found = {option: one for (counted, option), one in totals.counted.items() if counted == name}
    return {option: found[option] for option in sorted(found)}


def _choices(totals: Totals, rules: Rules) -> Iterator[ChoiceWins]:
    for name, field in rules.fields.items():
        options = _counted_as(totals, name).items()
        if shares := {option: won for option, one in options if (won := share_of(one.favourite))}:
            best_first = sorted(shares.items(), key=lambda each: each[1].fair - each[1].share)
            yield ChoiceWins(name, f"{field.look.label} picked most", dict(best_first))


def _counters(totals: Totals, rules: Rules) -> Iterator[CounterComparison]:
    decided = sum(times for (bots, _, won), times in totals.wins.items() if len(won) < len(bots))
    for name, cell in cells_of([rules]).items():
        for option, one in _counted_as(totals, name).items():
            # In a play that never counted it, everyone had none.
            if uncounted := decided - one.difference.plays:
                for sums in (one.winners, one.others, one.difference):
                    sums.add({0.0: uncounted})
            winners, others, gap = (
                _amounts(one.winners),
                _amounts(one.others),
                _mean(one.difference),
            )
            if winners and others and gap:
                yield CounterComparison(
                    name=f"{name}.{option}" if option else name,
                    label=f"{cell.label}: {option}, times picked" if option else cell.label,
                    in_score=cell.in_score and not option,
                    winners=winners,
                    others=others,
                    difference=gap,
                    evidence=differs_from_zero(gap),
                    most_wins=share_of(one.leaders),
                )


def _picks(totals: Totals) -> Picks:
    picks: Picks = {}
    for (name, option), one in totals.counted.items():
        if option:
            picks.setdefault(name, {})[option] = one.picked
    return {name: dict(Counter(options).most_common()) for name, options in picks.items()}


def _mean(sums: Sums, floor: float = -inf) -> Mean | None:
    if not sums.plays:
        return None
    bare = Mean(sums.plays, sums.mean, None, None, sums.least, sums.most, sums.deviation)
    return with_interval(bare, floor)


def _amounts(sums: Sums) -> Mean | None:
    return _mean(sums, floor=0 if sums.least >= 0 else -inf)


def _ever(figure: Mean | None) -> bool:
    """Whether this was anything but 0 in some play."""
    return bool(figure and (figure.least or figure.most))
