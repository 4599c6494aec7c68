"""Plays sorted by game, version and settings, and the statistics of each such group."""

from collections import Counter as Tally
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean, median

from msgspec import Struct

from punchboard.names import key
from punchboard.play.rules.model import Answer, Rules
from punchboard.play.rules.setup import resolve_settings
from punchboard.play.stats import winning
from punchboard.play.stats.intervals import Mean, Share, mean_of, share_of
from punchboard.play.stats.records import PlayRecord, RecordedPlay, option_name
from punchboard.play.stats.survey import SurveyAnswers, survey_answers
from punchboard.problems import Invalid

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
    win_rate: Mean | None
    """The share of plays that the table won, of those that it won or lost as one."""
    player_minutes: Mean | None
    """How long one player's turns took in all."""
    start_player: Share | None
    teams: dict[str, Share]
    seats: tuple[winning.SeatWins, ...]
    choices: tuple[winning.ChoiceWins, ...]
    counters: tuple[winning.CounterComparison, ...]
    time: winning.CounterComparison | None
    fun: Mean | None
    clarity: Mean | None
    again: Mean | None
    length: dict[str, int]
    """How many answers said short, right and long."""
    survey: tuple[SurveyAnswers, ...]
    on_screen: bool = False
    """Plays on screen are never in one group with those that had printed pieces."""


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
    groups, added = defaultdict(list), _added_settings(plays)
    for one in plays:
        settings = frozenset((added[one.record.version] | _compared_settings(one)).items())
        groups[(one.record.medium, one.record.version), settings].append(one)
    given = {(_title(group[-1]), one) for (_, each), group in groups.items() for one in each}
    answers = Tally((title, name) for title, (name, _) in given)
    varied: dict[str, set[str]] = defaultdict(set)
    for (title, name), count in answers.items():
        if count > 1:
            varied[title].add(name)
    return [(_label(group[-1], varied[_title(group[-1])]), group) for group in groups.values()]


def comparable(group: PlayGroup, groups: Sequence[PlayGroup]) -> list[PlayGroup]:
    """Return the groups of this one's game, where one history holds several named games."""
    return [one for one in groups if _title(one.plays[-1]) == _title(group.plays[-1])]


def grouped(plays: Sequence[RecordedPlay]) -> list[PlayGroup]:
    """Sort one game's plays by version and settings, and work out each group's statistics."""
    builds: dict[str, Tally[str]] = defaultdict(Tally)
    for one in plays:
        if one.counts and one.record.build:
            builds[one.record.version][one.record.build] += 1
    return [
        one_group(label, group)
        if group[0].record.on_screen
        else PlayGroup(
            label, tuple(group), _statistics(group, dict(builds[group[0].record.version]))
        )
        for label, group in labelled_groups(plays)
    ]


def one_group(label: str, plays: Sequence[RecordedPlay]) -> PlayGroup:
    """Work out the statistics of plays that are known to belong together, and have no build."""
    return PlayGroup(label, tuple(plays), _statistics(plays, {}))


def settings_in_words(one: RecordedPlay) -> dict[str, str]:
    labels = {name: question.look.label for name, question in one.rules.settings.items()}
    return {
        name: f"{labels.get(name, name)}: {option_name(answer) or 'none'}"
        for name, answer in one.record.settings.items()
    }


def _compared_settings(one: RecordedPlay) -> dict[str, object]:
    """What was typed counts whatever its capitals and spaces, a list by the fields it made."""
    compared: dict[str, object] = dict(one.record.settings)
    for name, question in one.rules.settings.items():
        if question.kind == "list" and compared.get(name):
            fields = one.rules.fields.items()
            compared[name] = frozenset((cell, key(field.look.label)) for cell, field in fields)
        elif question.kind == "text" and name in compared:
            compared[name] = key(str(compared[name]))
    return compared


def _added_settings(plays: Sequence[RecordedPlay]) -> dict[str, dict[str, object]]:
    """Return, by version, what the plays that lack a setting count as: its first default."""
    first_with: dict[str, dict[frozenset[str], RecordedPlay]] = defaultdict(dict)
    for one in plays:
        first_with[one.record.version].setdefault(frozenset(one.record.settings), one)
    added: dict[str, dict[str, object]] = defaultdict(dict)
    for version, firsts in first_with.items():
        common = frozenset.intersection(*firsts)
        for names, one in firsts.items():
            if names != common:
                with suppress(Invalid):
                    usual = resolve_settings(one.rules, len(one.record.players), {})
                    new = {name: usual[name] for name in (names - common) & usual.keys()}
                    added[version] = {**new, **added[version]}
    return added


def _title(one: RecordedPlay) -> str:
    """Return the name that the table typed for its game, in the form in which it is compared."""
    typed = (name for name, question in one.rules.settings.items() if question.kind == "text")
    return key(str(one.record.settings.get(next(typed, ""), "")))


def _label(one: RecordedPlay, varied: set[str]) -> str:
    version = [f"Version {one.record.version}"] if one.record.version else []
    named = {name for name, question in one.rules.settings.items() if question.kind == "text"}
    settings = [words for name, words in settings_in_words(one).items() if name in varied | named]
    return " · ".join(filter(None, [one.record.medium, *version, *settings])) or "No version"


def _statistics(plays: Sequence[RecordedPlay], builds: dict[str, int]) -> Statistics:
    finished = [one for one in plays if one.counts]
    records = [one.record for one in finished]
    rule_sets = winning.distinct_rules(finished)
    # The rules that an imported play was played under stayed with its group.
    known = [one for one in finished if one.source != "imported"]
    on_time, rated = _on_time(records), [record for record in records if record.feedback]
    times = ([p.seconds / 60 for p in r.players if p.seconds is not None] for r in on_time)
    cells, latest = winning.cells_of(rule_sets, records), plays[-1].record
    winning_scores, spreads = list[float](), list[float]()
    for record in records:
        if record.winners and record.has_scores:
            winning_scores.append(_winning_score(record))
        if record.is_contest:
            scores = list(map(record.side_score, record.sides))
            spreads.append(max(scores) - min(scores))
    felt = Tally(form.length for record in rated for form in record.feedback)
    return Statistics(
        game=latest.game,
        version=latest.version,
        settings=latest.settings,
        on_screen=latest.on_screen,
        plays=len(records),
        abandoned=sum(one.record.status == "abandoned" for one in plays),
        builds=builds,
        mixed_builds=len(builds) > 1,
        mixed_rules=not winning.play_alike(winning.distinct_rules(known)),
        minutes=mean_of([one.minutes for one in on_time if one.minutes is not None], floor=0),
        turns=mean_of([one.turns for one in records if one.turns is not None], floor=1),
        rounds=mean_of([one.rounds for one in records if one.rounds is not None], floor=1),
        winning_score=mean_of(winning_scores),
        spread=mean_of(spreads, floor=0),
        win_rate=_rate([float(one.result == "won") for one in records if one.result]),
        player_minutes=mean_of([fmean(each) for each in times if each], floor=0),
        teams=winning.by_team(records),
        start_player=winning.start_player(records),
        seats=winning.by_seat(records),
        choices=tuple(winning.by_choice(cells, records)),
        counters=tuple(winning.by_counter(cells, records)),
        time=winning.by_time(on_time),
        fun=mean_of(_ratings(rated, "fun"), 1, 5),
        clarity=mean_of(_ratings(rated, "clarity"), 1, 5),
        again=_rate(_ratings(rated, "again")),
        length={answer: felt[answer] for answer in ("short", "right", "long")},
        survey=tuple(survey_answers(rule_sets, rated)),
    )


def _winning_score(record: PlayRecord) -> float:
    if record.result:
        return fmean(player.score for player in record.players)
    return record.side_score(next(side for side in record.sides if record.winners[0] in side))


def _on_time(records: Sequence[PlayRecord]) -> list[PlayRecord]:
    """Return the plays whose table was not left open."""
    minutes = [record.minutes for record in records if record.minutes is not None]
    longest = max(_LEFT_OPEN_MINUTES, _LEFT_OPEN_TIMES * median(minutes or [0]))
    return [record for record in records if (record.minutes or 0) <= longest]


def _ratings(records: Sequence[PlayRecord], question: str) -> list[float]:
    """Return each table's average answer."""
    tables = ([getattr(form, question) for form in record.feedback] for record in records)
    given = ([answer for answer in answers if answer is not None] for answers in tables)
    return [fmean(answers) for answers in given if answers]


def _rate(parts: list[float]) -> Mean | None:
    """Average these with a share's interval, which is still wide when three tables say yes."""
    mean, share = mean_of(parts), share_of([(part, 0.5) for part in parts])
    if not (mean and share):
        return None
    return Mean(mean.plays, mean.mean, share.low, share.high, mean.least, mean.most, mean.deviation)
