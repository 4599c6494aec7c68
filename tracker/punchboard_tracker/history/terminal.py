"""One game's statistics as lines for a terminal."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from punchboard.play.stats.groups import PlayGroup, Statistics, comparable, settings_in_words
from punchboard.play.stats.intervals import Share
from punchboard.sentences import counted
from punchboard_tracker.history import wording
from punchboard_tracker.history.wording import VERDICTS, figure, interval, percent, signed

LEGEND = "In brackets: the 95% interval, where the figure may lie after many more plays."
_NOTES_SHOWN = 10
_Cells = Sequence[str]


def game_lines(groups: Sequence[PlayGroup], every_note: bool) -> Iterator[str]:
    for group in groups:
        yield from _heading(group, wording.forerunner(group, comparable(group, groups)))
        for section in (
            average_rows(group),
            share_rows(group.statistics),
            counter_rows(group.statistics),
        ):
            if rows := list(section):
                yield ""
                yield from aligned(rows)
        yield from _notes(group, every_note)
        yield ""


def _heading(group: PlayGroup, earlier: PlayGroup | None) -> Iterator[str]:
    stats = group.statistics
    version = f" {stats.version}" if stats.version else ""
    abandoned = f", and {stats.abandoned:,} abandoned" if stats.abandoned else ""
    yield f"{group.rules.name}{version}: {counted(stats.plays, 'play')}{abandoned}"
    if stats.settings:
        yield "  " + "; ".join(settings_in_words(group.plays[-1]).values())
    if len(stats.builds) == 1:
        yield f"  Build {next(iter(stats.builds))}"
    yield from (f"  {caution}" for caution in wording.cautions(group))
    found = wording.findings(group, earlier)
    for one in found:
        yield f"  {VERDICTS[one.evidence].capitalize()}: {one.headline}"
        yield f"    {one.figures}"
    if not found:
        yield f"  {wording.nothing_found(stats.plays)}"


def average_rows(group: PlayGroup) -> Iterator[_Cells]:
    for name, (label, mean) in wording.measures(group).items():
        written = wording.writer(name)
        yield label, written(mean.mean), f"({interval(mean, written)})", counted(mean.plays, "play")
    if any((felt := group.statistics.length).values()):
        yield "Answers on length", ", ".join(f"{n:,} {wording.FELT[a]}" for a, n in felt.items())
    for asked in group.statistics.survey:
        if asked.counts and not asked.mean:
            yield asked.label, ", ".join(f"{n:,} {answer}" for answer, n in asked.counts.items())


def share_rows(stats: Statistics) -> Iterator[_Cells]:
    if stats.teams:
        yield ("Wins by team",)
        yield from (share_row(team, share) for team, share in stats.teams.items())
    for seats in stats.seats:
        yield (f"Wins by seat, {seats.players} players",)
        for order, share in enumerate(seats.wins, 1):
            yield share_row(wording.seat_name(order), share)
    for choice in stats.choices:
        yield (f"Wins by choice: {choice.label}",)
        yield from (share_row(option, share) for option, share in choice.options.items())


def share_row(name: str, share: Share) -> _Cells:
    return (
        f"  {name}",
        percent(share.share),
        f"({interval(share, percent)})",
        wording.won(share),
        f"fair: {percent(share.fair)}",
        VERDICTS[share.evidence],
    )


def counter_rows(stats: Statistics) -> Iterator[_Cells]:
    compared = [*stats.counters, *filter(None, [stats.time])]
    if compared:
        yield "At the end", "Winners", "Others", "Gap", "Plays", ""
    for one in compared:
        gap = f"{signed(one.difference.mean)} ({interval(one.difference, signed)})"
        verdict = "part of the score" if one.in_score else VERDICTS[one.evidence]
        amounts = figure(one.winners.mean), figure(one.others.mean)
        yield f"  {one.label}", *amounts, gap, f"{one.difference.plays:,}", verdict
        if one.most_wins and not one.in_score:
            yield (f"    {wording.most_won(one)}",)


def _notes(group: PlayGroup, every_note: bool) -> Iterator[str]:
    found = [r for one in group.plays for r in wording.remarks(one.record, one.rules)]
    shown = found if every_note else found[-_NOTES_SHOWN:]
    if found:
        rest = f", the last {len(shown)} of {len(found):,} (name the game for all)"
        yield from ("", f"  Notes{rest if len(shown) < len(found) else ''}")
    for one in shown:
        status = "" if one.record.status == "finished" else wording.status_of(one.record)
        day = f"{one.record.started.astimezone():%Y-%m-%d}"
        about = ", ".join(filter(None, (day, status, one.who, one.when, one.about)))
        yield f"    {about}: {' '.join(one.text.split())}"


def aligned(rows: Iterable[_Cells]) -> Iterator[str]:
    """A row's last cell runs on, and so widens no column."""
    rows, widths = list(rows), dict[int, int]()
    for row in rows:
        for column, cell in enumerate(row[:-1]):
            widths[column] = max(widths.get(column, 0), _width(cell))
    for row in rows:
        padded = (cell + " " * (widths[n] - _width(cell)) for n, cell in enumerate(row[:-1]))
        yield "  ".join(["", *padded, row[-1]]).rstrip()


def _width(text: str) -> int:
    spacing = (sign for sign in text if not unicodedata.combining(sign))
    return sum(2 if unicodedata.east_asian_width(sign) in ("W", "F") else 1 for sign in spacing)
