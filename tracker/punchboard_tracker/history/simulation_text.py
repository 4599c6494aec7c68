"""Simulated plays as lines for a terminal: their statistics, or the story of one."""

from collections.abc import Iterator, Sequence

from punchboard.expressions.cells import show
from punchboard.play.rules.model import Rules
from punchboard.play.stats.groups import settings_in_words
from punchboard.play.stats.intervals import Share
from punchboard.sentences import counted
from punchboard.simulation.matches import Lineup, ToldPlay
from punchboard.simulation.positions import StoryLine
from punchboard.simulation.results import SimulatedVariant
from punchboard_tracker.history import terminal, wording
from punchboard_tracker.history.wording import figure, interval, percent

CAUTION = "These plays are simulated. Bots are not people: check what you find at a real table."
_LINES_OF_ENDLESS_PLAY = 60


def simulation_lines(variants: Sequence[SimulatedVariant], seed: int) -> Iterator[str]:
    for variant in variants:
        yield from _heading(variant, variants[0], seed)
        if variant.group.statistics.plays:
            for rows in _sections(variant):
                if rows:
                    yield ""
                    yield from terminal.aligned(rows)
        yield ""
    if len(variants) > 1:
        yield "Side by side"
        yield from terminal.aligned(_side_by_side(variants))
        yield ""
    yield terminal.LEGEND
    yield CAUTION


def _heading(variant: SimulatedVariant, first: SimulatedVariant, seed: int) -> Iterator[str]:
    group, bots = variant.group, variant.lineup.bots
    plays = counted(group.statistics.plays, "simulated play")
    unfinished = f", and {variant.unfinished:,} unfinished" if variant.unfinished else ""
    yield f"{group.rules.name} {group.rules.version}".strip() + f": {plays}{unfinished}"
    who = counted(len(bots), f"{bots[0]} bot") if len(set(bots)) == 1 else ", ".join(bots)
    settings = settings_in_words(group.plays[0]).values()
    yield "  " + "; ".join([who[0].upper() + who[1:], f"seed {seed}", *settings])
    if len(variant.wins_by_bot) > 1:
        bot, share = max(variant.wins_by_bot.items(), key=lambda one: one[1].share - one[1].fair)
        if share.evidence in ("clear", "hint"):
            verdict = wording.VERDICTS[share.evidence].capitalize()
            yield f"  {verdict}: The {bot} bot wins more than a fair share."
            yield f"    {wording.against_fair(share)}"
    earlier = first.group if first is not variant and first.group.statistics.plays else None
    for one in wording.findings(group, earlier):
        yield f"  {wording.VERDICTS[one.evidence].capitalize()}: {one.headline}"
        yield f"    {one.figures}"


def _sections(variant: SimulatedVariant) -> Iterator[list[Sequence[str]]]:
    stats = variant.group.statistics
    averages = list(terminal.average_rows(variant.group))
    if (ties := variant.ties) and len(variant.lineup.bots) > 1:
        averages.append(
            ("Ties", percent(ties.share), f"({interval(ties, percent)})", wording.won(ties))
        )
    yield averages
    shares = list(terminal.share_rows(stats))
    if len(variant.wins_by_bot) > 1:
        shares.append(("Wins by bot",))
        shares += [terminal.share_row(bot, share) for bot, share in variant.wins_by_bot.items()]
    yield shares
    yield list(terminal.counter_rows(stats))
    for name, options in variant.picks.items():
        rows: list[Sequence[str]] = [(f"How often it was picked: {_label(variant, name)}",)]
        total = sum(options.values()) or 1
        yield rows + [
            (f"  {option}", percent(times / total), counted(times, "time"))
            for option, times in options.items()
        ]


def _label(variant: SimulatedVariant, name: str) -> str:
    return variant.group.rules.fields[name].look.label


def _side_by_side(variants: Sequence[SimulatedVariant]) -> Iterator[Sequence[str]]:
    columns = [_key_figures(one) for one in variants]
    yield "", *(one.group.label for one in variants)
    for label in dict.fromkeys(label for column in columns for label in column):
        yield label, *(column.get(label, "") for column in columns)


def _key_figures(variant: SimulatedVariant) -> dict[str, str]:
    stats = variant.group.statistics
    shares: dict[str, Share | None] = {"Start player wins": stats.start_player}
    if len(variant.lineup.bots) > 1:
        shares["Ties"] = variant.ties
    if len(variant.wins_by_bot) > 1:
        shares |= {f"{bot.capitalize()} wins": one for bot, one in variant.wins_by_bot.items()}
    for counter in stats.counters:
        if not counter.in_score and counter.name in variant.group.rules.fields:
            shares[f"{counter.label}: the most wins"] = counter.most_wins
    means = wording.measures(variant.group).values()
    figures = {label: f"{figure(mean.mean)} ({interval(mean)})" for label, mean in means}
    for label, share in shares.items():
        if share:
            figures[label] = f"{percent(share.share)} ({interval(share, percent)})"
    for name, options in variant.picks.items():
        total = sum(options.values()) or 1
        for option, times in options.items():
            figures[f"{_label(variant, name)}: {option}"] = f"{percent(times / total)} of picks"
    if variant.unfinished:
        figures["Unfinished"] = f"{variant.unfinished:,}"
    return figures


def replay_lines(rules: Rules, lineup: Lineup, seed: int, told: ToldPlay) -> Iterator[str]:
    names = lineup.seating.names
    yield f"{rules.name} {rules.version}".strip() + f": the simulated play with seed {seed}"
    yield "  " + "; ".join(f"{name}: {bot}" for name, bot in zip(names, told.bots, strict=True))
    lines = [_story_line(line, names, rules.turn_name) for line in told.story]
    shown = _LINES_OF_ENDLESS_PLAY
    if told.fault and told.fault.code == "never-ends" and len(lines) > 2 * shown:
        lines[shown:-shown] = [f"… and {len(lines) - 2 * shown:,} more lines, and then:"]
    yield from lines
    if told.outcome:
        scores = told.outcome.scores
        best = max(scores) if rules.wins == "highest" else min(scores)
        winners = [name for name, score in zip(names, scores, strict=True) if score == best]
        each = (f"{name} has {show(score)}" for name, score in zip(names, scores, strict=True))
        yield f"The end. {', '.join(each)}."
        yield f"{' and '.join(winners)} {'share the win' if winners[1:] else 'wins'}."


def _story_line(line: StoryLine, names: Sequence[str], turn_name: str) -> str:
    name = "" if line.seat is None else names[line.seat]
    if line.kind == "turn":
        return f"{turn_name.capitalize()} {line.text}" + (f": {name}" if name else "")
    if not name and line.kind in ("said", "printed"):
        return f"  {line.text}"
    return f"  {name or 'The game'} {line.text}"
