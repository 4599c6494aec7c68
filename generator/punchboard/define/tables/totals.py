"""Rows that are a sheet's bookkeeping and no pieces: sums, spare rows, headings over again."""

import math
import re
from collections import Counter

from punchboard.define.tables.grid import GridRow, ReadingLog, is_number, some
from punchboard.define.tables.quantities import copies
from punchboard.define.tables.vocabulary import meanings, words
from punchboard.expressions.cells import cell_value
from punchboard.problems import quoted

_TOTAL = re.compile(
    r"(sub|grand|sous|zwischen|gesamt)?(totals?|totale|totaal|totalt|totaux|sum|summe|summa|somme"
    r"|suma|soma|somma)|gesamt|insgesamt|razem|celkem|osszesen|yhteensa|toplam|итого|всего|合計|合计"
)
_NOTHING = frozenset(["0", "0.0", "0.00", "0,00", "0%", "FALSE", "FALSCH", "FAUX", "FALSO"])


class _ColumnSums:
    """This keeps what each column adds up to, over the sheet and since the last subtotal."""

    def __init__(self, quantity: int | None) -> None:
        self._quantity = quantity
        self._whole: list[GridRow] = []
        self._start = 0
        self._sums: list[Counter[int]] = [Counter(), Counter()]
        self._summed = 0

    def add(self, line: GridRow) -> None:
        self._whole.append(line)

    def restart(self) -> None:
        self._catch_up()
        self._start, self._sums[1] = len(self._whole), Counter()

    def match(self, numbers: dict[int, str]) -> bool:
        self._catch_up()
        return len(self._whole) > 1 and any(
            all(
                math.isclose(self._amount(place, cell), sums[place], abs_tol=0.005)
                for place, cell in numbers.items()
            )
            for sums in self._sums
        )

    def _catch_up(self) -> None:
        # Most sheets have no row that might be a sum, and never pay for adding up.
        for line in self._whole[self._summed :]:
            amounts = {place: self._amount(place, cell) for place, cell in line.cells.items()}
            for sums in self._sums:
                sums.update(amounts)
        self._summed = len(self._whole)

    def _amount(self, place: int, cell: str) -> float:
        value = copies(cell) if place == self._quantity else cell_value(cell.strip("$€£¥"))
        return value if isinstance(value, int | float) else 0


def without_totals(
    lines: list[GridRow], header: GridRow | None, quantity: int | None, log: ReadingLog
) -> list[GridRow]:
    kept: list[GridRow] = []
    sums = _ColumnSums(quantity)
    worded = sum(not all(map(is_number, line.cells.values())) for line in lines)
    others = any(line.cells.keys() - {quantity} for line in lines)
    spare = _spare_rows(lines, header) if header else set()
    for line in lines:
        if line.number in spare:
            continue
        if header and len(header.cells) > 1 and line.cells == header.cells:
            reason = "repeats the headings"
        elif others and line.cells.keys() == {quantity}:
            reason = "holds nothing but a quantity"
        elif 2 * worded > len(lines) and _is_total(line, sums, last=line is lines[-1]):
            reason = "looks like a total"
        else:
            kept.append(line)
            sums.add(line)
            continue
        sums.restart()
        message = (
            f"This row ({quoted(', '.join(line.cells.values()))}) {reason}, so it is left out. "
            "Delete it, or to print it, give it a name of its own."
        )
        log.warn("skipped-row", line.number, message)
    if spare:
        message = (
            "Rows with no name, and only an id, zeros or empty tick boxes, are left out: "
            f"{some(list(map(str, sorted(spare))))}. Delete them, or give them names."
        )
        log.warn("skipped-row", min(spare), message)
    return kept


def _spare_rows(lines: list[GridRow], header: GridRow) -> set[int]:
    """Find the rows left where formulas, tick boxes or ids were dragged too far down."""
    meant = {place: meanings(cell) for place, cell in header.cells.items()}
    title = next((place for place in meant if "title" in meant[place]), None)
    nameless = [line for line in lines if title not in line.cells]
    blank = all(
        cell.upper() in _NOTHING or "id" in meant.get(place, ())
        for line in nameless
        for place, cell in line.cells.items()
    )
    return {line.number for line in nameless} if blank and len(nameless) < len(lines) else set()


def _is_total(line: GridRow, sums: _ColumnSums, *, last: bool) -> bool:
    labels: list[str] = []
    for cell in line.cells.values():
        if not is_number(cell):
            if labels:
                return False
            labels.append(cell)
    numbers = {place: cell for place, cell in line.cells.items() if cell not in labels}
    if not numbers or not labels:
        return bool(numbers) and sums.match(numbers)
    parts = words(labels[0])
    if _TOTAL.fullmatch("".join(parts)):
        some_add_up = any(sums.match({place: cell}) for place, cell in numbers.items())
        return last or labels[0].endswith(":") or "total" in "".join(parts) or some_add_up
    return any(map(_TOTAL.fullmatch, parts)) and sums.match(numbers)
