"""What someone who opens a spreadsheet in the studio means by it."""

from contextlib import suppress
from pathlib import Path

from punchboard.define.bare_tables import is_game_file
from punchboard.define.files.paths import is_yaml
from punchboard.define.load import locate, read_spec
from punchboard.define.tables.table import TableOptions
from punchboard.define.yaml.nodes import read_yaml
from punchboard.editing.game_tables import game_tables
from punchboard.editing.workbook_sheets import sheets_of_pieces
from punchboard.problems import BuildError

_MOST_TRIED = 20


def meant_source(source: str) -> tuple[str, TableOptions]:
    """Return the game that was made of a table, or else the table with all its sheets of pieces."""
    if (path := locate(source)) is None or is_game_file(path):
        return source, TableOptions()
    if game := game_beside(path):
        return str(game), TableOptions()
    return source, TableOptions(all_sheets=len(sheets_of_pieces(path)) > 1)


def game_beside(table: Path) -> Path | None:
    """Return the game file in a table's own folder that makes pieces of it, if there is one."""
    with suppress(OSError):
        files = filter(is_yaml, sorted(table.parent.iterdir()))
        for file in sorted(files, key=lambda one: one.stem != "game")[:_MOST_TRIED]:
            with suppress(BuildError):
                tables = game_tables(read_spec(read_yaml(file, file.name)), table.parent, None)
                if any(one.component and table.parent / one.file == table for one in tables):
                    return file
    return None
