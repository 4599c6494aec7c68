"""A component's rows: its table, crossed with `combine`, filtered by `where`, times `copies`."""

import itertools
import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import cast

from msgspec import Struct, structs

from punchboard import limits
from punchboard.define.elements import Values
from punchboard.define.spec import ComponentSpec
from punchboard.define.tables.table import Row, Table
from punchboard.define.yaml.nodes import Items, Scalar
from punchboard.define.yaml.reader import read
from punchboard.expressions.cells import (
    Result,
    Scope,
    in_scope,
    list_of,
    listed,
    number,
    show,
    truth,
)
from punchboard.expressions.insertions import UnclosedInsertion, Value
from punchboard.names import key
from punchboard.problems import BuildError, Invalid, Origin, Problems, located, quoted, refusal

_PLAIN = frozenset({str})
_RANGE = re.compile(r"\s*(-?\d{1,12})\s*\.\.\s*(-?\d{1,12})\s*")


class ScopedRow(Struct, frozen=True):
    """A row that will be printed, with all the names that its template can read."""

    row: Row
    scope: Scope


def row_fault(invalid: Invalid, written: Origin, row: Origin) -> BuildError:
    """Blame the template for a missing column or brace, and the row for any other fault."""
    is_templates = invalid.code == "unknown-column" or isinstance(invalid, UnclosedInsertion)
    if is_templates or (row.file, row.line) == (written.file, written.line):
        return refusal(invalid.code, written, invalid.message)
    return refusal(invalid.code, row, f"{invalid.message} It is used at {written}.")


@contextmanager
def reading(written: Origin, row: Origin) -> Iterator[None]:
    try:
        yield
    except Invalid as invalid:
        raise row_fault(invalid, written, row) from None


def spread(text: str) -> list[str]:
    """Return `1..13` as its numbers, or any other text as itself."""
    if not (match := _RANGE.fullmatch(text)):
        return [text]
    first, last = int(match[1]), int(match[2])
    if abs(last - first) >= limits.PIECES:
        raise Invalid(f"{quoted(text)} has over {limits.PIECES:,} values. Shorten it.", "limit")
    step = 1 if last >= first else -1
    return [str(value) for value in range(first, last + step, step)]


def spread_all(parts: Iterable[str], most: int) -> list[str]:
    """Spread each part, stopping at `most` + 1 values to show that there are too many."""
    return list(itertools.islice(itertools.chain.from_iterable(map(spread, parts)), most + 1))


def result_of(values: Values, scope: Scope) -> Result:
    if isinstance(values, Value):
        return values.result(scope)
    return list_of(value.result(scope) for value in values)


def with_values(scope: Scope, given: Mapping[str, Values], row: Origin) -> dict[str, Result]:
    """Return the values of a `with`. Each can read the scope, and the ones before it."""
    added: dict[str, Result] = {}
    both = ChainMap(added, cast(dict[str, Result], scope))  # Only the first is ever written to.
    for name, values in given.items():
        first = values if isinstance(values, Value) else next(iter(values), None)
        with reading(first.at if first else row, row):
            added[key(name)] = result_of(values, both)
    return added


def combined(table: Table, combine: Mapping[str, Scalar | Items], at: Origin) -> Table:
    if not combine:
        return table
    lists, count = dict[str, list[str]](), max(len(table.rows), 1)
    for name, node in combine.items():
        lists[name] = _choices(node)
        if (count := count * len(lists[name])) > limits.PIECES:
            most = f"the limit of {limits.PIECES:,} pieces"
            raise refusal("limit", at, f"combine makes more than {most}. Shorten a list.")
    _check_cells(count * (len(table.columns) + len(lists)), at)
    if clash := next((name for name in lists if key(name) in map(key, table.columns)), None):
        message = f"{quoted(clash)} is already a column of the data. Give it another name."
        raise refusal("duplicate-key", combine[clash].at, message)
    rows = tuple(
        structs.replace(row, cells={**row.cells, **dict(zip(lists, values, strict=True))})
        for row in table.rows
        for values in itertools.product(*lists.values())
    )
    return Table(
        (*table.columns, *lists), rows, table.quantity, table.remarks, aliases=table.aliases
    )


def _choices(node: Scalar | Items) -> list[str]:
    typed = read(node, tuple[str, ...]) if isinstance(node, Items) else listed(node.text)
    with located(node.at):
        if not (choices := spread_all(map(show, typed), limits.PIECES)):
            raise Invalid("This list is empty, so it combines to nothing. Add values to it.")
    return choices


def _check_cells(cells: int, at: Origin) -> None:
    if cells > limits.TABLE_CELLS:
        message = (
            f"These rows come to more than {limits.TABLE_CELLS:,} cells, with what combine, with "
            "and lookups add to each. Use fewer rows, or put the values in one lookup."
        )
        raise refusal("limit", at, message)


def are_plain(cells: Iterable[str]) -> bool:
    """Say whether none carries more than its text, as a formatted number or a translation does."""
    return _PLAIN.issuperset(map(type, cells))


def chosen_rows(table: Table, spec: ComponentSpec, base: Scope) -> list[ScopedRow]:
    _check_cells(len(table.rows) * (len(base) + len(spec.with_)), spec.at)
    problems, chosen = Problems(), []
    for row in table.rows:
        scope, cells = dict(base), row.cells.values()
        values = cells if are_plain(cells) else map(in_scope, cells)
        scope.update(zip(map(key, row.cells), values, strict=True))
        for alias, name in table.aliases.items():
            scope[key(alias)] = scope[key(name)]
        try:
            if row.count and (count := _count(row, spec, scope)):
                if spec.with_:
                    scope |= with_values(scope, spec.with_, row.at)
                chosen.append(ScopedRow(Row(row.cells, row.at, count, row.places), scope))
        except BuildError as failure:
            problems.add(failure.problems)
    problems.stop_on_errors()
    return chosen


def _count(row: Row, spec: ComponentSpec, scope: Scope) -> int:
    if spec.where:
        with reading(spec.where.at, row.at):
            if not truth(spec.where.evaluate(scope)):
                return 0
    if not spec.copies:
        return row.count
    with reading(spec.copies.at, row.at):
        copies = number(spec.copies.evaluate(scope))
        if copies < 0 or copies != int(copies):
            message = f"{show(copies)} copies cannot be printed. Use a whole number, 0 or more."
            raise Invalid(message, "bad-quantity")
    return row.count * int(copies)
