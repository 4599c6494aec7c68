"""A source that is only a table, as the game file that would print it."""

from contextlib import suppress
from pathlib import Path

from msgspec import structs

from punchboard.define.files.folder import GameFolder
from punchboard.define.files.paths import is_yaml
from punchboard.define.tables.records import record_lists
from punchboard.define.tables.sources import read_data, sheet_of_cards, sheets_to_print
from punchboard.define.tables.table import TableOptions
from punchboard.define.yaml.nodes import Entries, Scalar, read_yaml
from punchboard.names import free_name, key, slug
from punchboard.problems import BuildError, Origin, Problems

_GAME_KEYS = ("components", "tracker", "templates", "format")


def is_game_file(path: Path) -> bool:
    """Say whether a source is a game file, and not a table. A YAML file can be either."""
    if not is_yaml(path):
        return False
    if path.stem.lower() != "game":
        from difflib import get_close_matches

        # A file that cannot be read is reported when it is read as a game.
        with suppress(BuildError):
            tree = read_yaml(path, path.name)
            keys = [key(name.text) for name, _ in tree.entries] if isinstance(tree, Entries) else []
            # A misspelt key is still a game's, which then gets its suggestion.
            of_a_game = any(get_close_matches(name, keys[:50], 1, 0.8) for name in _GAME_KEYS)
            return of_a_game or not record_lists(tree)
    return True


def bare_decks(
    name: str, data: str, folder: GameFolder, options: TableOptions
) -> tuple[dict[str, TableOptions], tuple[str, ...]]:
    """Return how to read each deck in a table, by its component's name, and what was left out."""
    if not options.all_sheets:
        if options.sheet is None and not options.no_header:
            # A fault in the workbook is reported when its first sheet is read, if it matters.
            with suppress(BuildError):
                if found := sheet_of_cards(Scalar(data, Origin(data)), folder):
                    chosen, remark = found
                    return {slug(name, "cards"): structs.replace(options, sheet=chosen)}, (remark,)
        return {slug(name, "cards"): options}, ()
    sheets, remarks = sheets_to_print(Scalar(data, Origin(data)), folder, options)
    decks: dict[str, TableOptions] = {}
    for sheet in sheets:
        free = free_name(slug(sheet or name, "cards")[:50], lambda one: one in decks)
        decks[free] = structs.replace(options, sheet=sheet, all_sheets=False)
    return _with_own_columns(decks, data, folder) if options.column else decks, remarks


def _with_own_columns(
    decks: dict[str, TableOptions], data: str, folder: GameFolder
) -> dict[str, TableOptions]:
    """Keep each choice of role for the sheets that have its column, or for all if none has."""
    source = Scalar(data, Origin(data))
    headings = {
        name: {*map(key, read_data(source, folder, options, Problems()).columns)}
        for name, options in decks.items()
    }
    known = set().union(*headings.values())
    return {
        name: structs.replace(
            options,
            column=tuple(
                one for one in options.column if key(one[0]) not in known - headings[name]
            ),
        )
        for name, options in decks.items()
    }
