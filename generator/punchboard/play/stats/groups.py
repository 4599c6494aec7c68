"""Plays sorted by game, version and settings, and the statistics of each such group."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, median

from msgspec import Struct

from punchboard.play.rules.model import Answer, Rules
from punchboard.play.stats import winning
from punchboard.play.stats.intervals import Mean, Share, mean_of, share_of
from punchboard.play.stats.records import PlayRecord, RecordedPlay, option_name

# A table that nobody ended until the morning would swamp the average length.
_LEFT_OPEN_MINUTES = 180
_LEFT_OPEN_TIMES = 4


class Statistics(Struct, frozen=True, kw_only=True):
    """One group's public figures. Only finished plays count, and one that none gave is None."""

    game: str
    version: str
    settings: dict[str, Answer]
    plays: int
    abandoned: int
    builds: dict[str, int]
    """Plays by build code, over the whole version, whatever their settings."""
    mixed_builds: bool
    mixed_rules: bool
    minutes: Mean | None
    turns: Mean | None
    rounds: Mean | None
    winning_score: Mean | None
    spread: Mean | None
    start_player: Share | None
    seats: tuple[winning.SeatWins, ...]
    choices: tuple[winning.ChoiceWins, ...]
    counters: tuple[winning.CounterComparison, ...]
    fun: Mean | None
    clarity: Mean | None
    again: Mean | None
    length: dict[str, int]
    """How many answers said short, right and long."""


class PlayGroup(Struct, frozen=True):
    label: str
    """The version, and the settings that tell this group from the game's others."""
    plays: tuple[RecordedPlay, ...]
    statistics: Statistics

    @property
    def rules(self) -> Rules:
        return self.plays[-1].rules

    @property
    def finished(self) -> list[PlayRecord]:
        return [one.record for one in self.plays if one.counts]


class PlaysReport(Struct, frozen=True):
    """The public answer of `/api/plays`, and of `punchboard plays --json`."""

    plays: list[PlayRecord]
    unfinished: list[PlayRecord]
    statistics: list[Statistics]


def report(plays: Sequence[RecordedPlay]) -> PlaysReport:
    return PlaysReport(
        [one.record for one in plays if one.counts],
        [one.record for one in plays if not one.counts],
        [group.statistics for game in by_game(plays) for group in grouped(game)],
    )


def by_game(plays: Sequence[RecordedPlay]) -> list[list[RecordedPlay]]:
    games = defaultdict(list)
    for one in plays:
        games[one.record.game].append(one)
    return list(games.values())


def labelled_groups(plays: Sequence[RecordedPlay]) -> list[tuple[str, list[RecordedPlay]]]:
    """Return each group's label and plays, for one game, in the order that they were begun."""
    groups = defaultdict(list)
    for one in plays:
        groups[one.record.version, frozenset(one.record.settings.items())].append(one)
    answers = Tally(name for name, _ in {one for _, settings in groups for one in settings})
    varied = {name for name, count in answers.items() if count > 1}
    return [(_label(group[-1], varied), group) for group in groups.values()]


def grouped(plays: Sequence[RecordedPlay]) -> list[PlayGroup]:
    """Sort one game's plays by version and settings, and work out each group's statistics."""
    builds: dict[str, Tally[str]] = defaultdict(Tally)
    for one in plays:
        if one.counts and one.record.build:
            builds[one.record.version][one.record.build] += 1
    return [
        PlayGroup(label, tuple(group), _statistics(group, dict(builds[group[0].record.version])))
        for label, group in labelled_groups(plays)
    ]


def settings_in_words(one: RecordedPlay) -> dict[str, str]:
    labels = {name: question.look.label for name, question in one.rules.settings.items()}
    return {
        name: f"{labels.get(name, name)}: {option_name(answer) or 'none'}"
        for name, answer in one.record.settings.items()
    }


def _label(one: RecordedPlay, varied: set[str]) -> str:
    version = [f"Version {one.record.version}"] if one.record.version else []
    settings = [words for name, words in settings_in_words(one).items() if name in varied]
    return " · ".join(version + settings) or "No version"


def _statistics(plays: Sequence[RecordedPlay], builds: dict[str, int]) -> Statistics:
    records = [one.record for one in plays if one.counts]
    rule_sets = winning.distinct_rules([one for one in plays if one.counts])
    cells, latest = winning.cells_of(rule_sets, records), plays[-1].record
    scores = [[player.score for player in record.players] for record in records]
    felt = Tally(form.length for record in records for form in record.feedback)
    return Statistics(
        game=latest.game,
        version=latest.version,
        settings=latest.settings,
        plays=len(records),
        abandoned=sum(one.record.status == "abandoned" for one in plays),
        builds=builds,
        mixed_builds=len(builds) > 1,
        mixed_rules=not winning.play_alike(rule_sets),
        minutes=mean_of(_minutes(records), floor=0),
        turns=mean_of([record.turns for record in records], floor=1),
        rounds=mean_of([record.rounds for record in records], floor=1),
        winning_score=mean_of([record.players[record.winners[0]].score for record in records]),
        spread=mean_of([max(each) - min(each) for each in scores if len(each) > 1], floor=0),
        start_player=winning.start_player(records),
        seats=winning.by_seat(records),
        choices=tuple(winning.by_choice(cells, records)),
        counters=tuple(winning.by_counter(cells, records)),
        fun=mean_of(_ratings(records, "fun"), 1, 5),
        clarity=mean_of(_ratings(records, "clarity"), 1, 5),
        again=_again(_ratings(records, "again")),
        length={answer: felt[answer] for answer in ("short", "right", "long")},
    )


def _minutes(records: Sequence[PlayRecord]) -> list[float]:
    minutes = [record.minutes for record in records if record.minutes is not None]
    longest = max(_LEFT_OPEN_MINUTES, _LEFT_OPEN_TIMES * median(minutes or [0]))
    return [one for one in minutes if one <= longest]


def _ratings(records: Sequence[PlayRecord], question: str) -> list[float]:
    """Return each table's average answer."""
    tables = ([getattr(form, question) for form in record.feedback] for record in records)
    given = ([answer for answer in answers if answer is not None] for answers in tables)
    return [fmean(answers) for answers in given if answers]


def _again(parts: list[float]) -> Mean | None:
    """Average these with a share's interval, which is still wide when three tables say yes."""
    mean, share = mean_of(parts), share_of([(part, 0.5) for part in parts])
    if not (mean and share):
        return None
    return Mean(mean.plays, mean.mean, share.low, share.high, mean.least, mean.most, mean.deviation)
