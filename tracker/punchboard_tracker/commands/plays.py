"""`punchboard plays`: what past plays say, in words, as CSV or as JSON, and importing more."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from punchboard.cli.terminal import say
from punchboard.sentences import counted

if TYPE_CHECKING:
    from punchboard.play.stats.records import RecordedPlay


@click.command()
@click.argument("game", required=False)
@click.option("--db", type=click.Path(dir_okay=False, path_type=Path), help="Where plays are kept.")
@click.option("--csv", "wants_csv", is_flag=True, help="A row for each player of each play.")
@click.option("--json", "wants_json", is_flag=True, help="Every play, note and statistic.")
@click.option("--all", "every", is_flag=True, help="The CSV, with abandoned plays too.")
@click.option(
    "--import",
    "file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Take in another group's --json.",
)
def plays(
    game: str | None,
    db: Path | None,
    wants_csv: bool,
    wants_json: bool,
    every: bool,
    file: Path | None,
) -> None:
    """Show past plays and their statistics, by version and settings.

    GAME is a game's name or its folder. Without it, every game is shown.
    """
    if wants_csv and wants_json:
        raise click.UsageError("Choose --csv or --json, not both.")
    if file and (game or wants_csv or wants_json or every):
        raise click.UsageError("--import takes in the whole file, and goes with --db alone.")
    if file:
        _import(db, file)
    elif wants_json:
        _write(_as_json(_read(db, game)))
    elif wants_csv or every:
        _write_csv(_read(db, game), every)
    else:
        _tell(_read(db, game), game)


def _read(db: Path | None, game: str | None) -> "list[RecordedPlay]":
    from punchboard.play.rules import load_rules
    from punchboard_tracker.history.game_names import game_meant
    from punchboard_tracker.history.stored_plays import read_plays
    from punchboard_tracker.refusals import Refused
    from punchboard_tracker.store import default_file, store_to_read

    file = db or default_file()
    with _as_sentences(file):
        if db and not db.exists():
            raise Refused(f"There is no file {db}. Give the --db that punchboard serve was given.")
        with store_to_read(file) as store:
            if store is None:
                return []
            if game and _is_source(game):
                # The tracker knows a game by what its file says, not by its folder's name.
                rules = load_rules(game)
                return read_plays(store, rules.game, rules.slug) or read_plays(
                    store, game_meant(store, rules.game)
                )
            return read_plays(store, game_meant(store, game) if game else None)


def _is_source(game: str) -> bool:
    from punchboard.define.files.paths import find_game_file

    return os.path.isfile(game) or bool(find_game_file(Path(game)))  # noqa: PTH113


def _import(db: Path | None, file: Path) -> None:
    from punchboard.define.files.text import read_bytes
    from punchboard.problems import Origin
    from punchboard_tracker import limits
    from punchboard_tracker.catalogue import Catalogue
    from punchboard_tracker.history.game_names import names_of
    from punchboard_tracker.history.importing import import_plays, read_export
    from punchboard_tracker.store import Store, default_file

    target = db or default_file()
    with _as_sentences(target):
        export = read_export(read_bytes(file, Origin(str(file)), limits.IMPORT_BYTES), str(file))
        offered = {offer.rules.game: offer.rules for offer in Catalogue().offers()}
        with closing(Store(target)) as store:
            counts = import_plays(store, export, offered)
            names = names_of(store)
    say(counts.sentence)
    for game in (one for one in counts.games if one in names):
        say(f"  {names[game]}: punchboard plays {game}")


@contextmanager
def _as_sentences(file: Path) -> Iterator[None]:
    from punchboard_tracker.refusals import Refused

    try:
        yield
    except OSError as error:
        raise click.ClickException(f"{file} cannot be opened: {error.strerror}.") from None
    except Refused as refused:
        raise click.ClickException(str(refused)) from None


def _write_csv(found: "list[RecordedPlay]", every: bool) -> None:
    from punchboard_tracker.history.spreadsheet import as_csv

    _write(as_csv(found, every=every))
    if not every and (left := sum(not one.counts for one in found)):
        missing = counted(left, "abandoned or unfinished play")
        click.echo(f"This leaves out {missing}, with any notes. --all has them too.", err=True)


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
