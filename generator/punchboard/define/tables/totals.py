"""Rows that are a sheet's bookkeeping and no pieces: sums, averages, headings over again.

A piece's numbers can add up by chance, so arithmetic alone never removes a row that has a name.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from functools import cache
from typing import Literal

from punchboard.define.tables.grid import GridRow, ReadingLog, is_number
from punchboard.define.tables.quantities import copies
from punchboard.define.tables.unwanted_rows import title_place
from punchboard.define.tables.vocabulary import words
from punchboard.expressions.cells import FormattedNumber, cell_value
from punchboard.problems import quoted

_TOTAL = re.compile(
    r"(sub|grand|sous|zwischen|gesamt)?(totals?|totale|totaal|totalt|totaux|sum|summe|summa|somme"
    r"|suma|soma|somma)|gesamt|insgesamt|razem|celkem|osszesen|yhteensa|toplam|итого|всего|合計|合计"
)
_AVERAGE = re.compile(
    r"average|avg|mean|median|durchschnitt|mittelwert|schnitt|moyenne|promedio|media|gemiddelde?"
    r"|srednia|prumer|среднее|平均"
)
_EXTREME = re.compile(r"(min|max)(imum)?|lowest|highest")
# What a label says besides, as in "Number of cards in deck".
_COUNTING = re.compile(
    r"cards?|decks?|size|count|number|no|qty|quantity|copies|pieces|all|overall|altogether|everything"
    r"|grand|sub|in|of|the|to|per|print|printed|set|cost|#|(gesamt|karten)(an)?zahl|anzahl|alle|karten"
    r"|im|deckgrosse|nombre|de|du|cartes|taille|paquet|cartas|mazo|numero|carte|kaarten|aantal|kart"
)
_FEW = 8  # Numbers below this add up by chance all the time.
_MANY = 20  # Hardly any piece has more copies than this.
_MOST_AVERAGES = 200

Verdict = Literal["piece", "doubtful", "total"]


class _RowsAbove:
    """This keeps what each column adds up to, over the sheet and since the last subtotal."""

    def __init__(self, quantity: int | None) -> None:
        self.quantity = quantity
        self.lines: list[GridRow] = []
        self._sums: list[Counter[int]] = [Counter(), Counter()]
        self._numbers: defaultdict[int, list[float]] = defaultdict(list)
        self._largest: dict[int, float] = {}
        self._worded: Counter[int] = Counter()
        self._summed = 0
        self._averages = 0

    def restart(self) -> None:
        self._catch_up()
        self._sums[1] = Counter()

    def add_up_to(self, numbers: dict[int, str]) -> bool:
        self._catch_up()
        return len(self.lines) > 1 and any(
            all(
                math.isclose(self.amount(place, cell), sums[place], abs_tol=0.005)
                for place, cell in numbers.items()
            )
            for sums in self._sums
        )

    def yields(self, numbers: dict[int, str], *figures: Callable[[list[float]], float]) -> bool:
        """Say whether one of the figures, such as the mean, gives each of these numbers."""
        self._catch_up()
        self._averages += 1
        if self._averages > _MOST_AVERAGES or not all(len(self._numbers[p]) > 1 for p in numbers):
            return False
        return any(
            all(
                abs(figure(self._numbers[place]) - _number(cell)) <= _rounding(cell)
                for place, cell in numbers.items()
            )
            for figure in figures
        )

    def are_exceeded_by(self, numbers: dict[int, str]) -> bool:
        self._catch_up()
        return all(self.amount(p, cell) > self._largest.get(p, 0) for p, cell in numbers.items())

    def have_more_than(self, line: GridRow) -> bool:
        """Say whether this row lacks words that nearly all pieces have, or half of their cells."""
        self._catch_up()
        usual = 0.8 * len(self.lines)
        worded = {place for place, rows in self._worded.items() if rows >= usual}
        numeric = {place for place, numbers in self._numbers.items() if len(numbers) >= usual > 0}
        lacking = (worded | numeric) - line.cells.keys()
        return bool(lacking & worded) or 2 * len(lacking) >= len(line.cells)

    def _catch_up(self) -> None:
        # Most sheets have no row that might be a sum, and never pay for adding up.
        for line in self.lines[self._summed :]:
            amounts = {place: self.amount(place, cell) for place, cell in line.cells.items()}
            for sums in self._sums:
                sums.update(amounts)
            for place, cell in line.cells.items():
                if is_number(cell):
                    self._numbers[place].append(amounts[place])
                    self._largest[place] = max(self._largest.get(place, 0), amounts[place])
                else:
                    self._worded[place] += 1
        self._summed = len(self.lines)

    def amount(self, place: int, cell: str) -> float:
        return (copies(cell) or 0) if place == self.quantity else _number(cell)


def _number(cell: str) -> float:
    value = cell.amount if isinstance(cell, FormattedNumber) else cell_value(cell.strip("$€£¥"))
    return value if isinstance(value, int | float) else 0


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


def _median(numbers: list[float]) -> float:
    ordered = sorted(numbers)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


def _rounding(cell: str) -> float:
    decimals = re.search(r"[.,](\d+)", cell)
    return 0.51 * 0.1 ** (len(decimals[1]) if decimals else 0)


def without_totals(
    lines: list[GridRow],
    header: GridRow | None,
    quantity: int | None,
    summing_rows: Collection[int],
    log: ReadingLog,
) -> list[GridRow]:
    """Leave out the bookkeeping. In `summing_rows`, a formula works on the cells above it."""
    above, title = _RowsAbove(quantity), title_place(header)
    worded = cache(lambda: 2 * sum(map(_has_words, lines)) > len(lines))  # Few rows need it.
    others = any(line.cells.keys() - {quantity} for line in lines)
    # A running total, or a number that counts the rows, has such a formula on most of them.
    summing = summing_rows if 2 * len(summing_rows) < len(lines) + 1 else ()
    footer, after_total = _footer_start(lines), False
    for place, line in enumerate(lines):
        verdict: Verdict = "piece"
        reason = "looks like a total"
        if header and len(header.cells) > 1 and line.cells == header.cells:
            verdict, reason = "total", "repeats the headings"
        elif others and len(line.cells) == 1 and quantity in line.cells:
            verdict, reason = "total", "holds nothing but a quantity"
        elif (split := _label_and_numbers(line)) and line.number in summing:
            verdict = "total"
        elif split and worded():
            stray = title is not None and title not in line.cells
            verdict = _verdict(line, *split, above, last=line is lines[-1], at_foot=place >= footer)
            if stray and split[0] and (after_total or any(map(_TOTAL.fullmatch, words(split[0])))):
                verdict = "total"
        shown = "" if verdict == "piece" else f"This row ({quoted(', '.join(line.cells.values()))})"
        if after_total := verdict == "total":
            above.restart()
            cure = "Delete it, or to print it, give it a name and a text of its own."
            log.warn("skipped-row", line.number, f"{shown} {reason}, so it is left out. {cure}")
            continue
        if verdict == "doubtful":
            message = (
                f"{shown} is printed, but may be the sum of the rows above it. If it is, "
                'call it "Total". If it is a piece, move it up or give it a text.'
            )
            log.warn("doubtful-row", line.number, message)
        above.lines.append(line)
    return above.lines


def _has_words(line: GridRow) -> bool:
    return not all(map(is_number, line.cells.values()))


def _footer_start(lines: list[GridRow]) -> int:
    """Return the place from which every row is only a label and numbers."""
    start = len(lines)
    while start and _label_and_numbers(lines[start - 1]):
        start -= 1
    return start


def _label_and_numbers(line: GridRow) -> tuple[str, dict[int, str]] | None:
    """Split a row that has numbers, and at most a label and a unit such as "cards"."""
    labels: list[str] = []
    for cell in line.cells.values():
        if not is_number(cell) and not (isinstance(cell, FormattedNumber) and cell.amount == 0):
            if labels and not (
                _TOTAL.match(labels[0].lower()) and _COUNTING.fullmatch(cell.lower())
            ):
                return None
            labels.append(cell)
    numbers = {place: cell for place, cell in line.cells.items() if cell not in labels}
    return (labels[0] if labels else "", numbers) if numbers else None


def _verdict(
    line: GridRow,
    label: str,
    numbers: dict[int, str],
    above: _RowsAbove,
    *,
    last: bool,
    at_foot: bool,
) -> Verdict:
    if not label:
        return "total" if above.add_up_to(numbers) else "piece"
    parts = words(label)
    kinds = (_TOTAL, _AVERAGE, _EXTREME, _COUNTING)
    # The label is a phrase such as "Deck size" or "Average cost", and not "Average Joe".
    plain = bool(parts) and all(any(kind.fullmatch(part) for kind in kinds) for part in parts)
    if _TOTAL.fullmatch("".join(parts)) or (plain and any(map(_TOTAL.fullmatch, parts))):
        adds_up = any(above.add_up_to({place: cell}) for place, cell in numbers.items())
        # A total that was typed may be out of date, but is then still unlike a piece.
        stale = last and above.are_exceeded_by(numbers)
        if "total" in "".join(parts) or parts == ["sum"]:
            stale = above.have_more_than(line) or above.are_exceeded_by(numbers)
        named = label.isalpha() or "total" not in "".join(parts)
        return "piece" if named and not (adds_up or stale or label.endswith(":")) else "total"
    if any(map(_AVERAGE.fullmatch, parts)):
        fraction = any(_number(cell) % 1 for cell in numbers.values())
        sparse = above.have_more_than(line)
        exact = above.yields(numbers, _mean, _median)
        is_average = exact + plain + (fraction or (sparse and plain)) >= 2
        return "total" if is_average else "piece"
    if plain and any(map(_EXTREME.fullmatch, parts)):
        # Max is also a name, so only more words, or a place under other figures, will tell.
        set_off = len(parts) > 1 or len(label) > 3 or _is_apart(line, above)
        return "total" if at_foot and set_off and above.yields(numbers, min, max) else "piece"
    if plain or at_foot or any(map(_TOTAL.fullmatch, parts)):
        return _as_sum(line, label, numbers, above, plain=plain, last=last)
    return "piece"


def _as_sum(
    line: GridRow,
    label: str,
    numbers: dict[int, str],
    above: _RowsAbove,
    *,
    plain: bool,
    last: bool,
) -> Verdict:
    """Judge a row whose label may be a name, by how unlikely it is to add up by chance."""
    fractions = {place: cell for place, cell in numbers.items() if _number(cell) % 1}
    if averaged := bool(0 < len(fractions) < len(numbers) and above.yields(fractions, _mean)):
        numbers = {place: cell for place, cell in numbers.items() if place not in fractions}
    if not above.are_exceeded_by(numbers) or not above.add_up_to(numbers):
        return _as_stale_sum(line, label, numbers, above, plain=plain) if last else "piece"
    largest = max(above.amount(place, cell) for place, cell in numbers.items())
    sparse, apart = above.have_more_than(line), _is_apart(line, above) or label.endswith(":")
    if averaged and sparse:
        return "total"
    if any(map(_TOTAL.fullmatch, words(label))):
        return "total" if sparse or apart or len(numbers) > 1 or largest >= _FEW else "doubtful"
    if plain:
        phrase = len(words(label)) > 1 or len(label) > _FEW
        return "total" if sparse or apart or phrase or largest >= _FEW else "doubtful"
    if above.quantity not in numbers:
        return "doubtful" if sparse and largest >= _FEW and len(above.lines) > 2 else "piece"
    many = above.amount(above.quantity, numbers[above.quantity]) > _MANY
    if sparse:
        return "total" if many or apart or (len(numbers) > 1 and largest >= _FEW) else "doubtful"
    if last and many and len(above.lines) > 3:
        return "total" if apart else "doubtful"
    return "piece"


def _as_stale_sum(
    line: GridRow, label: str, numbers: dict[int, str], above: _RowsAbove, *, plain: bool
) -> Verdict:
    """Judge a last row that does not add up. It may be typed, or count rows that are struck out."""
    place = above.quantity
    if place not in numbers or len(above.lines) < 2 or not above.have_more_than(line):
        return "piece"
    if not above.are_exceeded_by({place: numbers[place]}):
        return "piece"
    if plain and len(words(label)) > 1:
        return "total"
    whole = sum(above.amount(place, other.cells.get(place, "")) for other in above.lines)
    near = whole <= above.amount(place, numbers[place]) <= 1.25 * whole
    others = [cell for at, cell in numbers.items() if at != place]
    return "doubtful" if near and all(_number(cell) % 1 for cell in others) else "piece"


def _is_apart(line: GridRow, above: _RowsAbove) -> bool:
    """Say whether an empty row, or one that was left out, lies between this and the pieces."""
    if not above.lines:
        return False
    previous = above.lines[-1]
    # In a text file, each break in a cell is a line too.
    height = 1 + sum(cell.count("\n") for cell in previous.cells.values())
    return line.number > previous.number + height
