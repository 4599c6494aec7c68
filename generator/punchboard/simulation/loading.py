"""Reads a game's `play.py` with its pieces, lookups and settings. Nothing here runs it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from punchboard import limits
from punchboard.define.files.paths import find_file, is_yaml
from punchboard.define.files.text import read_text
from punchboard.define.game import Component, Game
from punchboard.define.load import load_game, locate
from punchboard.expressions.cells import FormattedNumber, TranslatedText, storable
from punchboard.names import key
from punchboard.play.rules import Rules, load_rules, read_rules
from punchboard.play.rules.model import Answer
from punchboard.play.rules.setup import resolve_settings
from punchboard.problems import Invalid, Origin, Problems, refusal
from punchboard.simulation.rows import plain_number, plain_value
from punchboard.simulation.script import PrintedRow, Script, Seating
from punchboard.simulation.trust import is_trusted

SCRIPT_NAME = "play.py"
_NOT_LOOKUPS = ("game_name", "players", "most_players", "designer", "about")


class ScriptedGame(Struct, frozen=True):
    script: Script
    rules: Rules

    def seating(self, names: Sequence[str], settings: Mapping[str, Answer]) -> Seating:
        """Return these players with every setting, given or not. Raises `Invalid`."""
        fewest, most = self.rules.fewest_players, self.rules.most_players
        if not fewest <= len(names) <= most:
            allowed = f"{fewest} to {most}" if fewest < most else fewest
            raise Invalid(f"{self.rules.name} is for {allowed} players, not {len(names)}.")
        return Seating(tuple(names), resolve_settings(self.rules, len(names), settings))


def script_file(source: str | Path) -> Path | None:
    """Return the `play.py` beside this game's file, if it has one. Raises `BuildError`."""
    path = locate(_game_of(source))
    if path is None or not is_yaml(path):
        return None
    return find_file(path.parent, SCRIPT_NAME)


def load_script(source: str | Path, trust: bool = False, edition: str = "") -> ScriptedGame:
    """Raises `BuildError`, with the code `untrusted` unless the script may run."""
    file, source = script_file(source), _game_of(source)
    if file is None:
        path = locate(source)
        message = (
            "This game has no play.py, so its rules cannot be played. "
            "Write one beside its game.yaml: docs/simulation.md shows how."
            if path and is_yaml(path)
            else "Only a game with a game.yaml and a play.py beside it can be played. "
            "Name the folder that holds both: docs/simulation.md shows how."
        )
        raise refusal("unreadable", Origin(str(source)), message)
    if not (trust or is_trusted(file.parent)):
        message = (
            "This is a program, and can do anything that you can on this computer, so it was not "
            "run. If you wrote it or trust whoever did, add --trust."
        )
        raise refusal("untrusted", Origin(SCRIPT_NAME), message)
    game = load_game(source, Problems(), edition=edition)
    rules = read_rules(game) if edition else load_rules(source)
    script = Script(
        file=str(file),
        source=read_text(file, Origin(SCRIPT_NAME), limits.YAML_BYTES),
        highest_wins=rules.wins == "highest",
        components={one.name: _rows(one) for one in game.components},
        lookups=_lookups(game),
    )
    return ScriptedGame(script, rules)


def _game_of(source: str | Path) -> str | Path:
    """A `play.py` stands for the game in its folder."""
    path = Path(source)
    return path.parent if path.name.lower() == SCRIPT_NAME and path.is_file() else source


def _lookups(game: Game) -> dict[str, Any]:
    scope = ((name, storable(_untranslated(value))) for name, value in game.scope.items())
    return {name: one for name, one in scope if name not in _NOT_LOOKUPS or type(one) is not str}


def _untranslated(value: Any) -> Any:
    """A script tests cells by their words, so it gets the same ones in every language."""
    if isinstance(value, Mapping):
        return {name: _untranslated(one) for name, one in value.items()}
    if isinstance(value, tuple):
        return tuple(map(_untranslated, value))
    return value.original if isinstance(value, TranslatedText) else value


def _rows(component: Component) -> tuple[PrintedRow, ...]:
    cells = _as_values(
        [one.original[1] if one.original else one.cells for one in component.entries]
    )
    if not component.dice:
        counts = (entry.count for entry in component.entries)
        return tuple(PrintedRow(cells[n], count, (n,)) for n, count in enumerate(counts))
    return tuple(
        PrintedRow(
            {
                **({"name": _untranslated(die.name)} if die.name else {}),
                **{
                    name: one for name, one in cells[die.stickers[0]].items() if key(name) != "face"
                },
                "faces": tuple(map(plain_value, _untranslated(die.faces))),
            },
            die.count,
            die.stickers,
        )
        for die in component.dice
    )


def _as_values(rows: Sequence[Mapping[str, str]]) -> list[dict[str, Any]]:
    """Return rows with numbers as numbers. In a column of numbers, an empty cell is 0."""
    values = [{name: _value(cell) for name, cell in row.items()} for row in rows]
    for name in {name for row in values for name in row}:
        filled = [row[name] for row in values if row.get(name, "") != ""]
        is_numeric = bool(filled) and not any(isinstance(one, str) for one in filled)
        for row in values:
            if row.get(name, "") == "":
                row[name] = 0 if is_numeric else ""
    return values


def _value(cell: str) -> int | float | str:
    if isinstance(cell, FormattedNumber):
        return plain_number(cell.amount)
    return plain_value(cell.strip())
