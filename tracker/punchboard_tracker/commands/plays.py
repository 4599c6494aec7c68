"""`punchboard plays`: what past plays say, in words, as CSV or as JSON."""

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from punchboard.cli.terminal import say

if TYPE_CHECKING:
    from punchboard.play.stats.records import RecordedPlay


@click.command()
@click.argument("game", required=False)
@click.option("--db", type=click.Path(dir_okay=False, path_type=Path), help="Where plays are kept.")
@click.option("--csv", "wants_csv", is_flag=True, help="A row for each player of each play.")
@click.option("--json", "wants_json", is_flag=True, help="Every play, note and statistic.")
def plays(game: str | None, db: Path | None, wants_csv: bool, wants_json: bool) -> None:
    """Show past plays and their statistics, by version and settings.

    GAME is a game's name or its folder. Without it, every game is shown.
    """
    if wants_csv and wants_json:
        raise click.UsageError("Choose --csv or --json, not both.")
    found = _read(db, game)
    if wants_csv:
        from punchboard_tracker.history.spreadsheet import as_csv

        _write(as_csv(found))
    elif wants_json:
        _write(_as_json(found))
    else:
        _tell(found, game)


def _read(db: Path | None, game: str | None) -> "list[RecordedPlay]":
    from punchboard_tracker.history.game_names import game_meant
    from punchboard_tracker.history.stored_plays import read_plays
    from punchboard_tracker.refusals import Refused
    from punchboard_tracker.store import Store, default_file

    file = db or default_file()
    try:
        if db and not db.exists():
            raise Refused(f"There is no file {db}. Give the --db that punchboard serve was given.")
        # Opening a store would make one, and this command only reads.
        if not file.exists() or not file.stat().st_size:
            return []
        with closing(Store(file)) as store:
            return read_plays(store, game_meant(store, _named(game)) if game else None)
    except OSError as error:
        raise click.ClickException(f"{file} cannot be opened: {error.strerror}.") from None
    except Refused as refused:
        raise click.ClickException(str(refused)) from None


def _named(game: str) -> str:
    """The tracker knows a game by the name in its file, which need not be its folder's."""
    from punchboard.play.rules import load_rules

    is_source = os.path.isfile(game) or os.path.isfile(Path(game, "game.yaml"))  # noqa: PTH113
    return load_rules(game).game if is_source else game


def _as_json(found: "list[RecordedPlay]") -> bytes:
    import json

    from msgspec import to_builtins

    from punchboard.play.stats.groups import report

    # In ASCII, nothing that a player typed can steer a terminal or be garbled by a shell.
    return json.dumps(to_builtins(report(found))).encode("ascii") + b"\n"


def _tell(found: "list[RecordedPlay]", game: str | None) -> None:
    from punchboard.play.stats.groups import by_game, grouped
    from punchboard_tracker.history.terminal import LEGEND, game_lines

    for one in by_game(found):
        for line in game_lines(grouped(one), every_note=bool(game)):
            say(line)
    none = f"No plays{f' of {game}' if game else ''} yet. Keep score with: punchboard serve"
    say(LEGEND if found else none)


def _write(content: bytes) -> None:
    """As bytes, so that neither the console's encoding nor Windows' line ends change them."""
    try:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise click.ClickException(f"The plays were not written: {error.strerror}.") from None
