"""The game file as a whole: one for a bare spreadsheet, and the check before any is saved."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from punchboard.define.game import Game
from punchboard.define.load import read_spec
from punchboard.define.spec import FORMAT
from punchboard.define.tables.table import TableOptions
from punchboard.define.templates import read_template
from punchboard.define.yaml.nodes import parse_yaml
from punchboard.editing.draft import FileChange
from punchboard.editing.text_file import TextFile
from punchboard.editing.yaml_text import Plain, as_plain, block
from punchboard.problems import BuildError, Invalid


def game_file_for(game: Game, source: str | Path, table: TableOptions) -> str:
    """Return a game file that, beside a bare spreadsheet, builds the same cards."""
    data = source.name if isinstance(source, Path) else source
    given = {name: value for name, value in msgspec.to_builtins(table).items() if value}
    components: Plain = {one.name: as_plain({"data": data, **given}) for one in game.components}
    return block({"format": str(FORMAT), "name": game.name, "components": components}, 0) + "\n"


def check_syntax(changes: Sequence[FileChange], game_file: Path | None) -> None:
    """Refuse changes that would give a game file or a template a key or a value it cannot have.

    A file that was already broken is let through, since the edit may be one step of mending it.
    """
    for change in changes:
        if change.before and change.after and change.path.suffix.lower() in (".yaml", ".yml"):
            is_game = change.path == game_file
            if (fault := _fault(change.after, is_game)) and not _fault(change.before, is_game):
                raise Invalid(fault)


def _fault(content: bytes, is_game: bool) -> str | None:
    try:
        tree = parse_yaml(TextFile("", content).text, "")
        read_spec(tree) if is_game else read_template(tree)
    except BuildError as failure:
        return failure.problems[0].message
    return None
