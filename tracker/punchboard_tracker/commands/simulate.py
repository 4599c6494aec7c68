"""`punchboard simulate`: bots play a game's `play.py`, and the plays get the history's wording."""

import json
import sys
from typing import TYPE_CHECKING

import click

from punchboard.cli.report import show_problems
from punchboard.cli.terminal import say
from punchboard.problems import Invalid, Problem, quoted
from punchboard.sentences import counted

if TYPE_CHECKING:
    from punchboard.simulation.batches import SimulationRequest
    from punchboard.simulation.loading import ScriptedGame
    from punchboard.simulation.matches import Lineup


@click.command()
@click.argument("source")
@click.option("--plays", metavar="N", type=int, default=1_000, help="How many of each variant.")
@click.option("--players", metavar="N", type=click.IntRange(1), help="How many sit at the table.")
@click.option(
    "--bots",
    metavar="NAMES",
    default="random",
    help="random, greedy or search: one for all, or one each, rotated through the seats.",
)
@click.option("--set", "settings", metavar="NAME=VALUE", multiple=True, help="Change a setting.")
@click.option("--vary", metavar="NAME=A,B", multiple=True, help="Compare a setting's values.")
@click.option("--edition", metavar="NAME", default="", help="One of the editions in game.yaml.")
@click.option("--seed", metavar="N", type=click.IntRange(0), default=1, help="Play other plays.")
@click.option("--replay", metavar="SEED", type=click.IntRange(0), help="Tell one play in words.")
@click.option("--cores", metavar="N", type=click.IntRange(1, 256), help="Use this many, not all.")
@click.option("--json", "as_json", is_flag=True, help="Print the statistics as JSON.")
@click.option("--trust", is_flag=True, help="Run this play.py, which is a program.")
def simulate(
    source: str,
    plays: int,
    players: int | None,
    bots: str,
    settings: tuple[str, ...],
    vary: tuple[str, ...],
    edition: str,
    seed: int,
    replay: int | None,
    cores: int | None,
    as_json: bool,
    trust: bool,
) -> None:
    """Have bots play a game many times, and show the statistics.

    SOURCE is a game with a play.py beside its game.yaml. Simulated plays are never stored.
    """
    from punchboard.simulation.batches import SimulationRequest
    from punchboard.simulation.loading import load_script
    from punchboard.simulation.process import ScriptError

    if replay is not None and as_json:
        raise click.UsageError("--replay tells a play in words. Leave out --json.")
    request = SimulationRequest(
        plays=plays,
        players=players,
        bots=_parts(bots),
        settings={**_named(settings, "--set goal=50")},
        vary={name: _parts(values) for name, values in _named(vary, "--vary goal=50,100").items()},
        seed=seed,
        cores=cores,
    )
    game = load_script(source, trust or _agrees_to_trust(source), edition)
    command = ["punchboard", "simulate", source, *["--trust"] * trust]
    command += ["--edition", edition] if edition else []
    try:
        if replay is None:
            _simulate(game, request, command, as_json)
        else:
            _replay(game, request, replay)
    except Invalid as invalid:
        raise click.UsageError(invalid.message) from None
    except ScriptError as error:
        show_problems(error.problems)
        if error.lineup and error.fault.seed is not None:
            _show_how_to_replay(command, game, error.lineup, error.fault.seed)
        raise click.exceptions.Exit(1) from None


def _parts(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(",") if part.strip())


def _named(typed: tuple[str, ...], example: str) -> dict[str, str]:
    found = {}
    for text in typed:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not (name and equals):
            raise click.UsageError(f"{quoted(text)} needs a name and a value, as in {example}.")
        if name in found:
            raise click.UsageError(f"The setting {quoted(name)} is given twice. Keep one.")
        found[name] = value
    return found


def _is_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def _agrees_to_trust(source: str) -> bool:
    """Ask about a folder that is not trusted yet, if there is a person to ask."""
    from punchboard.simulation.loading import script_file
    from punchboard.simulation.trust import is_trusted, remember_trust

    file = script_file(source)
    if file is None or not _is_terminal() or is_trusted(file.parent):
        return False
    say(f"{file} is a program, and can do anything that you can on this computer.", err=True)
    if not click.confirm("Run it, now and whenever you use this folder?", err=True):
        return False
    try:
        remember_trust(file.parent)
    except OSError as error:
        say(f"Your answer could not be kept ({error.strerror}), so it holds for now.", err=True)
    return True


def _simulate(
    game: "ScriptedGame", request: "SimulationRequest", command: list[str], as_json: bool
) -> None:
    from punchboard.cli.progress import working
    from punchboard.simulation import batches
    from punchboard.simulation.process import with_seed
    from punchboard_tracker.history.simulation_text import simulation_lines

    total, shown = len(batches.lineups_of(game, request)) * request.plays, 0
    with working() as progress:
        tick = progress(f"Playing {counted(total, 'play')}", total)

        def advance(done: int, total: int) -> None:
            nonlocal shown
            for _ in range(done - shown):
                tick()
            shown = done

        variants = batches.simulate(game, request, advance)
    if as_json:
        # In ASCII, nothing from a game's files can steer a terminal or be garbled by a shell.
        say(json.dumps({"statistics": [one.as_json() for one in variants]}))
    else:
        for line in simulation_lines(variants, request.seed):
            say(line)
    oversights = dict.fromkeys(message for one in variants for message in one.oversights)
    show_problems([Problem("warning", "play-error", "play.py", None, one) for one in oversights])
    for one in variants:
        if (fault := one.first_unfinished) and fault.seed is not None:
            played = one.unfinished + one.group.statistics.plays
            count = f"{one.unfinished:,} of {counted(played, 'play')} never ended"
            rest = ", so no more were tried" if played < request.plays else ""
            message = f"{count}{rest}. {with_seed(fault)}"
            show_problems([Problem("warning", fault.code, fault.file, fault.line, message)])
            _show_how_to_replay(command, game, one.lineup, fault.seed)


def _replay(game: "ScriptedGame", request: "SimulationRequest", seed: int) -> None:
    from msgspec import structs

    from punchboard.simulation import batches
    from punchboard.simulation.process import ScriptError
    from punchboard_tracker.history.simulation_text import replay_lines

    lineup, *others = batches.lineups_of(game, request)
    if others:
        raise Invalid("--replay tells one play. Pick its variant with --set, in place of --vary.")
    try:
        told = batches.replay(game, lineup, seed)
    except ScriptError as error:
        was_playing = error.worker_lost or error.fault.seed is not None
        raise ScriptError(
            structs.replace(error.fault, seed=seed if was_playing else None)
        ) from None
    for line in replay_lines(game.rules, lineup, seed, told):
        say(line)
    if told.fault:
        raise ScriptError(told.fault)


def _show_how_to_replay(
    command: list[str], game: "ScriptedGame", lineup: "Lineup", seed: int
) -> None:
    from punchboard.play.stats.records import option_name

    names, bots = lineup.seating.names, lineup.bots
    words = [*command, "--replay", str(seed), "--players", str(len(names))]
    if set(bots) != {"random"}:
        words += ["--bots", ",".join(bots) if len(set(bots)) > 1 else bots[0]]
    usual = game.seating(names, {}).settings
    for name, value in lineup.seating.settings.items():
        if value != usual[name]:
            words += ["--set", f"{name}={option_name(value)}"]
    # Double quotes are the one kind that every system's shell knows.
    typed = (f'"{word}"' if set(word) & set(" &()';<>|") else word for word in words)
    say(f"Replay it:  {' '.join(typed)}", err=True)
