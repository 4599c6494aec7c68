"""Simulated plays as records, and the statistics that real plays get. Nothing is ever stored."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import chain
from typing import Any, TypeVar

from msgspec import Struct, msgpack, structs, to_builtins

from punchboard.names import key
from punchboard.play.rules.model import Appearance, Cells, Field, Rules
from punchboard.play.stats.groups import PlayGroup, one_group, settings_in_words
from punchboard.play.stats.intervals import Mean, Share, share_of
from punchboard.play.stats.records import (
    Picks,
    PlayerRecord,
    PlayRecord,
    RecordedPlay,
    label_for,
    scored_record,
    with_repeats,
)
from punchboard.simulation.matches import Lineup
from punchboard.simulation.outcomes import Outcome, by_seat
from punchboard.simulation.script import BotName, ScriptFault

_Kept = TypeVar("_Kept")


class _Recent(dict[Hashable, _Kept]):
    """Values that a repeat can share. It forgets them when full, since their keys take room too."""

    def __init__(self, most: int) -> None:
        self._most = most

    def shared(self, identity: Hashable, value: _Kept) -> _Kept:
        if len(self) >= self._most and identity not in self:
            self.clear()
        return self.setdefault(identity, value)


class SimulatedVariant(Struct, frozen=True, kw_only=True):
    """The plays under one set of settings."""

    group: PlayGroup
    """Its label holds the settings that were varied."""
    lineup: Lineup
    ties: Share | None
    """The plays whose win was shared. There is no fair share of ties, so it has no verdict."""
    wins_by_bot: dict[BotName, Share]
    picks: dict[str, dict[str, int]]
    """For each choice that the script counts, how often each option was taken in all."""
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
        if statistics.turns and not _ever(statistics.turns):
            found.append("No turn was counted. Call game.begin_turn(seat) as each one begins.")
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


class VariantRecorder:
    """Collects one variant's outcomes. Whatever repeats is stored once, and shared."""

    def __init__(self, rules: Rules, lineup: Lineup, varied: Sequence[str]) -> None:
        self.plays: list[RecordedPlay] = []
        self.unfinished = 0
        # The tracker's fields are not the script's. Those that it counts are added as they appear.
        self._tracked, self._rules = rules.fields, structs.replace(rules, fields={})
        self._lineup, self._varied = lineup, varied
        self._first_unfinished: ScriptFault | None = None
        self._nothing: Cells = {}
        self._records, self._players = _Recent[RecordedPlay](2_000), _Recent[PlayerRecord](20_000)
        self._counters, self._picks = _Recent[Cells](20_000), _Recent[Picks](20_000)
        self._values, self._all_counters = _Recent[Any](20_000), list[Cells]()

    def add(self, result: Outcome | ScriptFault) -> None:
        if isinstance(result, ScriptFault):
            self.unfinished += 1
            self._first_unfinished = self._first_unfinished or result
            return
        known = self._records.get(result)
        self.plays.append(known or self._records.shared(result, self._record(result)))

    def variant(self) -> SimulatedVariant:
        zeros = [name for name, field in self._rules.fields.items() if field.kind == "counter"]
        for counters in self._all_counters:
            counters |= {name: 0 for name in zeros if name not in counters}
        for recent in (self._records, self._players, self._counters, self._picks, self._values):
            recent.clear()
        plays = self.plays or [self._unplayed()]
        words = settings_in_words(plays[0])
        label = " · ".join(words[name] for name in self._varied)
        group = one_group(label, plays)
        distinct = with_repeats([one.record for one in self.plays])
        return SimulatedVariant(
            group=group,
            lineup=self._lineup,
            ties=_share(((len(one.winners) > 1, 0.5), n) for one, n in distinct),
            wins_by_bot={
                bot: share
                for bot in dict.fromkeys(self._lineup.bots)
                if (share := _share((_part_of_win(one, bot), n) for one, n in distinct))
            },
            picks=_total_picks(distinct),
            unfinished=self.unfinished,
            first_unfinished=self._first_unfinished,
        )

    def _record(self, outcome: Outcome) -> RecordedPlay:
        for _, name, option, _ in outcome.counted:
            if name not in self._rules.fields:
                self._rules.fields[name] = self._field(name, is_choice=bool(option))
        settings = self._lineup.seating.settings
        scored = scored_record(self._rules, settings, outcome.scores, outcome.turns, outcome.rounds)
        counters, picks = by_seat(outcome.counted, len(outcome.scores))
        players = tuple(
            self._player(player, outcome, seat, {**counters[seat]}, picks[seat])
            for seat, player in enumerate(scored.record.players)
        )
        winners = self._values.shared(scored.record.winners, scored.record.winners)
        record = structs.replace(
            scored.record, players=players, winners=winners, settings=settings, table=self._nothing
        )
        return structs.replace(scored, record=record)

    def _player(
        self, scored: PlayerRecord, outcome: Outcome, seat: int, counters: Cells, picks: Picks
    ) -> PlayerRecord:
        if (shared := self._counters.shared(_fingerprint(counters), counters)) is counters:
            self._all_counters.append(counters)
        player = structs.replace(
            scored,
            name=outcome.bots[seat],
            order=outcome.order.index(seat) + 1,
            score=self._values.shared(scored.score, scored.score),
            counters=shared,
            picks=self._picks.shared(_fingerprint(picks), picks),
            choices=self._nothing,
            values=self._nothing,
        )
        same = player.name, player.order, player.score, player.rank
        return self._players.shared((*same, id(player.counters), id(player.picks)), player)

    def _field(self, name: str, is_choice: bool) -> Field:
        tracked = self._tracked.get(key(name))
        label = tracked.look.label if tracked else label_for(name)
        if is_choice:
            return Field(kind="choice", owner="player", look=Appearance(label=label), lasts="turn")
        return Field(kind="counter", owner="player", look=Appearance(label=label))

    def _unplayed(self) -> RecordedPlay:
        """Return a play that counts for nothing, to carry the game's name and settings."""
        scored = scored_record(self._rules, self._lineup.seating.settings, [0], turns=0)
        return structs.replace(scored, record=structs.replace(scored.record, status="playing"))


def _fingerprint(cells: Cells | Picks) -> bytes:
    return msgpack.encode(cells, order="sorted")


def _ever(figure: Mean | None) -> bool:
    """Whether this was anything but 0 in some play."""
    return bool(figure and (figure.least or figure.most))


def _part_of_win(record: PlayRecord, bot: str) -> tuple[float, float]:
    """Return the part of the win that this bot's seats took, and their fair part."""
    seats = [seat for seat, player in enumerate(record.players) if player.name == bot]
    won = sum(seat in record.winners for seat in seats)
    return won / len(record.winners), len(seats) / len(record.players)


def _share(outcomes: Iterable[tuple[tuple[float, float], int]]) -> Share | None:
    return share_of(list(chain.from_iterable([outcome] * times for outcome, times in outcomes)))


def _total_picks(distinct: Iterable[tuple[PlayRecord, int]]) -> Picks:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for record, times in distinct:
        for player in record.players:
            for name, options in player.picks.items():
                for option, picked in options.items():
                    totals[name][option] += picked * times
    return {name: dict(options.most_common()) for name, options in totals.items()}
