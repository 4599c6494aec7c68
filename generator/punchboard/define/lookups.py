"""The game's `lookups` and `tables`, as values that an expression can read."""

from punchboard.define.editions.columns import translated
from punchboard.define.editions.languages import Languages
from punchboard.define.files.folder import GameFolder
from punchboard.define.spec import GameSpec, TableSpec
from punchboard.define.tables.sources import read_data
from punchboard.define.tables.table import TableOptions
from punchboard.define.yaml.nodes import Entries, Items, Node
from punchboard.expressions.cells import LookupTable, Result, TableRow, in_scope
from punchboard.names import key
from punchboard.problems import Problems, quoted, refusal


def read_lookups(
    spec: GameSpec, folder: GameFolder, languages: Languages, problems: Problems
) -> dict[str, Result]:
    """Return both kinds by `names.key`. A table that cannot be read stops the build."""
    found = {key(name): _lookup(node) for name, node in spec.lookups.items()}
    for name, written in spec.tables.items():
        source = written if isinstance(written, TableSpec) else TableSpec(data=written)
        with problems.collecting():
            if key(name) in found:
                message = f"{quoted(name)} is under both lookups and tables. Rename one of them."
                raise refusal("duplicate-key", source.data.at, message)
            found[key(name)] = _table(source, folder, languages, problems)
    if spec.tables:
        problems.stop_on_errors()
    return found


def _lookup(node: Node) -> Result:
    if isinstance(node, Items):
        return tuple(map(_lookup, node.items))
    if isinstance(node, Entries):
        return {name.text: _lookup(value) for name, value in node.entries}
    return node.text


def _table(
    source: TableSpec, folder: GameFolder, languages: Languages, problems: Problems
) -> LookupTable:
    # Nothing here is printed in copies, so a column such as "count" is one like any other.
    options = TableOptions(sheet=source.sheet, encoding=source.encoding, quantity="none")
    table = translated(read_data(source.data, folder, options, problems), languages).whole(problems)
    return LookupTable(
        TableRow({heading: in_scope(row.cells[heading]) for heading in table.columns})
        for row in table.rows
    )
