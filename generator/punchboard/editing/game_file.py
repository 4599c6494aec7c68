"""The game file as a whole: one for a bare spreadsheet, and the check before any is saved."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from punchboard.define.files.paths import is_yaml
from punchboard.define.game import Game
from punchboard.define.load import read_spec
from punchboard.define.spec import FORMAT
from punchboard.define.tables.table import TableOptions
from punchboard.define.templates import read_template
from punchboard.define.yaml.nodes import parse_yaml
from punchboard.editing.draft import FileChange
from punchboard.editing.text_file import TextFile
from punchboard.editing.yaml_text import Plain, as_plain, block
from punchboard.names import key
from punchboard.problems import BuildError, Invalid


def game_file_for(game: Game, source: str | Path, table: TableOptions) -> str:
    """Return a game file that, beside a bare spreadsheet, builds the same cards."""
    data = source.name if isinstance(source, Path) else source
    components: dict[str, Plain] = {}
    for one in game.components:
        headings = {key(heading) for entry in one.entries[:1] for heading in entry.cells}
        roles = {n: role for n, role in table.column if key(n) in headings or not table.all_sheets}
        look = {"columns": roles, "theme": table.theme, "theme_back": table.theme_back}
        given = {"data": data, **msgspec.to_builtins(one.reading), **look}
        components[one.name] = as_plain({name: value for name, value in given.items() if value})
    return block({"format": str(FORMAT), "name": game.name, "components": components}, 0) + "\n"


def check_syntax(changes: Sequence[FileChange], game_file: Path | None) -> None:
    """Refuse changes that would give a game file or a template a key or a value it cannot have.

    A file that was already broken is let through, since the edit may be one step of mending it.
    """
    for change in changes:
        if change.before and change.after and is_yaml(change.path):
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
