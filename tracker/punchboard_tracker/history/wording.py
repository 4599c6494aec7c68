"""Figures and findings in plain words, the same on the page and in the terminal."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct, structs

from punchboard.play.rules import Rules
from punchboard.play.stats.groups import PlayGroup
from punchboard.play.stats.intervals import ENOUGH_PLAYS, Evidence, Mean, Share, differ
from punchboard.play.stats.records import (
    FeedbackRecord,
    NoteRecord,
    PlayerRecord,
    PlayRecord,
    option_name,
)
from punchboard.play.stats.winning import CounterComparison
from punchboard.sentences import counted

VERDICTS: dict[Evidence, str] = {
    "too few": "too few plays",
    "chance": "could be chance",
    "hint": "a hint",
    "clear": "clear",
}
FELT = {"short": "too short", "right": "just right", "long": "too long"}
_MOST_FINDINGS = 6


class Finding(Struct, frozen=True):
    evidence: Evidence
    headline: str
    figures: str


class Remark(Struct, frozen=True):
    """A note, or what a player answered in words."""

    record: PlayRecord
    who: str
    about: str
    when: str
    text: str


def figure(value: float) -> str:
    places = 0 if abs(value) >= 100 else 2 if abs(value) < 1 else 1
    written = f"{round(value, places) + 0:,.{places}f}"
    return written.rstrip("0").rstrip(".") if places else written


def signed(value: float) -> str:
    return f"+{figure(value)}" if value >= 0.005 else figure(value)


def percent(share: float) -> str:
    """Only what is certain is written as 0% or 100%."""
    whole = round(share * 100)
    return f"{min(max(whole, 1), 99) if 0 < share < 1 else whole}%"


def interval(estimate: Mean | Share, written: Callable[[float], str] = figure) -> str:
    if estimate.low is None or estimate.high is None:
        return "no interval yet" if estimate.plays < ENOUGH_PLAYS else "the same each time"
    return f"{written(estimate.low)} to {written(estimate.high)}"


def won(share: Share) -> str:
    wins = f"{share.wins:,.1f}".removesuffix(".0")
    return f"{wins} of {counted(share.plays, 'play')}"


def seat_name(order: int) -> str:
    return {1: "Start player", 2: "2nd", 3: "3rd"}.get(order, f"{order}th")


def status_of(record: PlayRecord) -> str:
    return record.status if record.status in ("finished", "abandoned") else "unfinished"


def outcome(record: PlayRecord) -> str:
    """Say who won a finished play."""
    if record.result:
        return record.result if len(record.players) == 1 else f"{record.result} together"
    winners = (record.players[seat] for seat in record.winners)
    names = dict.fromkeys(one.team or one.name for one in winners)
    return f"{'won' if len(names) == 1 else 'win shared'} by {', '.join(names)}"


def in_order(record: PlayRecord) -> list[PlayerRecord]:
    """Return the players by rank, or in a play that has no ranks, as they took their turns."""
    return sorted(record.players, key=lambda player: player.rank or player.order or 0)


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes:,} min {rest} s" if minutes else f"{rest} s"


def measures(group: PlayGroup) -> dict[str, tuple[str, Mean]]:
    """Each average that some play gave, with its label, by its name in `Statistics`."""
    turn = group.rules.turn_name
    labels = {"win_rate": "Won by the table", "minutes": "Minutes"}
    labels |= {"player_minutes": "Minutes a player"}
    labels |= {"turns": f"{turn.capitalize()}s", "rounds": "Rounds"}
    labels |= {"winning_score": "Winning score", "spread": "Score spread"}
    labels |= {"fun": "Fun", "clarity": "Clarity", "again": "Would play again"}
    if turn == "round" or group.statistics.rounds == group.statistics.turns:
        del labels["rounds"]
    if group.statistics.time is None and group.statistics.win_rate is None:
        del labels["player_minutes"]
    means = {name: getattr(group.statistics, name) for name in labels}
    for asked in group.statistics.survey:
        labels[f"survey.{asked.name}"], means[f"survey.{asked.name}"] = asked.label, asked.mean
    return {name: (labels[name], mean) for name, mean in means.items() if mean}


def side_by_side(
    groups: Sequence[PlayGroup],
) -> list[tuple[str, str, list[tuple[PlayGroup, Mean]]]]:
    """Each measure that two groups have: its name, its label, and each group's average."""
    rows: dict[str, list[tuple[PlayGroup, Mean]]] = {}
    labels = {}
    for group in groups:
        for name, (label, mean) in measures(group).items():
            labels[name] = label
            rows.setdefault(name, []).append((group, mean))
    return [(name, labels[name], each) for name, each in rows.items() if len(each) > 1]


def own_answers(form: FeedbackRecord, rules: Rules) -> list[tuple[str, str]]:
    """Return each survey question that was answered by a choice or a scale, and its answer."""
    return [
        (rules.survey[name].look.label if name in rules.survey else name, option_name(answer))
        for name, answer in form.survey.items()
        if not _is_in_words(name, rules)
    ]


def answers(form: FeedbackRecord) -> str:
    again = {True: "would play again", False: "would not play again", None: ""}[form.again]
    fun, clarity = form.fun and f"fun {form.fun}", form.clarity and f"clarity {form.clarity}"
    return ", ".join(str(one) for one in (fun, clarity, FELT.get(form.length or ""), again) if one)


def writer(measure: str) -> Callable[[float], str]:
    return percent if measure in ("again", "win_rate") else figure


def cautions(group: PlayGroup) -> Iterator[str]:
    stats = group.statistics
    cure = "Raise the version in game.yaml with each change, and its plays are kept apart."
    if stats.mixed_builds:
        builds = ", ".join(f"{code} ({counted(n, 'play')})" for code, n in stats.builds.items())
        yield f"Mixed builds: this version was played with different pieces: {builds}. {cure}"
    if stats.mixed_rules:
        yield f"Mixed rules: the tracker's rules changed between these plays. {cure}"
    timed = sum(record.minutes is not None for record in group.finished)
    if stats.minutes and (left := timed - stats.minutes.plays):
        yield f"The minutes leave out {counted(left, 'play')} that stayed open for hours."


def findings(group: PlayGroup, earlier: PlayGroup | None) -> list[Finding]:
    """What chance does not explain, the strongest evidence first."""
    found = [
        *(_of_counter(one) for one in group.statistics.counters if not one.in_score),
        *([_of_time(time)] if (time := group.statistics.time) else ()),
        *_of_shares(group),
        *(_of_change(group, earlier) if earlier else ()),
    ]
    return [one for level in ("clear", "hint") for one in found if one.evidence == level][
        :_MOST_FINDINGS
    ]


def nothing_found(plays: int) -> str:
    if not plays:
        return "No play was finished, so there are no statistics."
    if plays < ENOUGH_PLAYS:
        return (
            f"{counted(plays, 'play')} cannot tell a pattern from luck. "
            f"Verdicts begin at {ENOUGH_PLAYS} plays; until then, trust the notes."
        )
    return (
        f"Nothing stands out from chance in {counted(plays, 'play')}. "
        "That is no proof of balance: the intervals show what could still be hiding."
    )


def forerunner(group: PlayGroup, groups: Sequence[PlayGroup]) -> PlayGroup | None:
    """The group to compare with: the last before it with the same settings, or else any."""
    place = next(n for n, one in enumerate(groups) if one is group)
    medium = group.plays[0].record.medium
    earlier = [
        one
        for one in groups[:place]
        if one.statistics.plays and one.plays[0].record.medium == medium
    ]
    alike = [one for one in earlier if one.statistics.settings == group.statistics.settings]
    return (alike or earlier)[-1] if earlier else None


def most_won(counter: CounterComparison) -> str:
    if not (share := counter.most_wins):
        return ""
    return f"Whoever had the most won {against_fair(share)}"


def when(note: NoteRecord, rules: Rules) -> str:
    return "" if note.turn is None else f"{rules.turn_name} {note.turn}"


def remarks(record: PlayRecord, rules: Rules) -> list[Remark]:
    def name(seat: int | None) -> str:
        return "" if seat is None else record.players[seat].name

    notes = [
        Remark(record, name(n.player), n.title or n.piece or "", when(n, rules), n.text)
        for n in record.notes
    ]
    changes = [
        Remark(record, name(form.player), "", "one thing to change", form.change)
        for form in record.feedback
        if form.change
    ]
    replies = [
        Remark(record, name(form.player), "", rules.survey[asked].look.label, str(answer))
        for form in record.feedback
        for asked, answer in form.survey.items()
        if _is_in_words(asked, rules)
    ]
    return notes + changes + replies


def _is_in_words(name: str, rules: Rules) -> bool:
    return name in rules.survey and rules.survey[name].kind == "text"


def against_fair(share: Share) -> str:
    return (
        f"{won(share)}: {percent(share.share)} ({interval(share, percent)}), "
        f"where {percent(share.fair)} is fair."
    )


def _of_counter(counter: CounterComparison) -> Finding:
    gap = counter.difference
    return Finding(
        counter.evidence,
        f"{counter.label}: winners have {'more' if gap.mean > 0 else 'fewer'}.",
        f"{figure(counter.winners.mean)} against the others' {figure(counter.others.mean)}, "
        f"a gap of {signed(gap.mean)} ({interval(gap, signed)}) in {counted(gap.plays, 'play')}.",
    )


def _of_time(time: CounterComparison) -> Finding:
    headline = f"Winners take {'more' if time.difference.mean > 0 else 'fewer'} minutes."
    return structs.replace(_of_counter(time), headline=headline)


def _of_shares(group: PlayGroup) -> Iterator[Finding]:
    stats = group.statistics
    starter = "The start player's team" if stats.teams else "The start player"
    shares = [(starter, stats.start_player)] if stats.start_player else []
    # In teams, the other seats mostly repeat or mirror the start player's.
    for seats in () if stats.teams else stats.seats:
        # Of two seats, the second only mirrors the first.
        for order, share in enumerate(seats.wins[1:] if seats.players > 2 else (), 2):
            shares.append((f"The {seat_name(order)} of {seats.players} players", share))
    # Of two teams, the second only mirrors the first.
    teams = sorted(stats.teams.items(), key=lambda team: -team[1].share)
    shares += [(f"Team {name}", share) for name, share in teams[: 1 if len(teams) == 2 else None]]
    for choice in stats.choices:
        shares += [(f"{choice.label}: {name}", share) for name, share in choice.options.items()]
    for who, share in shares:
        headline = f"{who} wins {'more' if share.share > share.fair else 'less'} than a fair share."
        yield Finding(share.evidence, headline, against_fair(share))


def _of_change(group: PlayGroup, earlier: PlayGroup) -> Iterator[Finding]:
    before = measures(earlier)
    for name, (label, now) in measures(group).items():
        if name in before and name not in ("rounds", "player_minutes"):
            then, written = before[name][1], writer(name)
            yield Finding(
                differ(now, then),
                f"{label}: {'up' if now.mean > then.mean else 'down'} from {earlier.label}.",
                f"{written(now.mean)} ({interval(now, written)}) in {counted(now.plays, 'play')}, "
                f"after {written(then.mean)} ({interval(then, written)}) in {then.plays:,}.",
            )
