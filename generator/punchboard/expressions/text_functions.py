"""The functions that take a cell apart. Each part that they return counts as a cell in turn."""

import re

from punchboard import limits
from punchboard.expressions.cells import Result, cell_value, joined, listed, number, show
from punchboard.expressions.symbols import cost_parts
from punchboard.problems import Invalid, quoted

_LINE_BREAK = re.compile(r"\r\n?|\n|\\n")


def replace(text: Result, old: Result, new: Result) -> Result:
    return cell_value(joined(_cut(show(text), show(old)), show(new)))


def split(text: Result, separator: Result | None = None) -> tuple[Result, ...]:
    """Return the parts that are not empty. An empty separator parts every character."""
    if separator is None:
        return tuple(cell_value(show(part)) for part in listed(text))
    parts = _cut(show(text), show(separator)) if show(separator) else list(show(text))
    return tuple(cell_value(part.strip()) for part in parts if part.strip())


def trim(text: Result) -> Result:
    """Drop the spaces at both ends and make each run of them one, as a spreadsheet does."""
    return cell_value(re.sub("[ \t\xa0]{2,}", " ", show(text).strip()))


def left(text: Result, count: Result = 1) -> Result:
    return cell_value(show(text)[: _whole(count, 0)])


def right(text: Result, count: Result = 1) -> Result:
    whole = show(text)
    return cell_value(whole[max(len(whole) - _whole(count, 0), 0) :])


def mid(text: Result, start: Result, count: Result = limits.VALUE_CHARACTERS) -> Result:
    return cell_value(show(text)[_whole(start, 1) - 1 :][: _whole(count, 0)])


def symbols(cost: Result) -> tuple[Result, ...]:
    """Return each symbol of a cost, as often as it is owed: `2W 1S` and `WWS` give W, W, S.

    Each capital starts a symbol, so `2 wood, 1 Stone` works too. What stands in braces is one
    symbol as it is, and so is a number with nothing after it to repeat.
    """
    found: list[str] = []
    for digits, symbol in cost_parts(show(cost)):
        times = int(digits or 1)
        if len(found) + times > limits.REPEATS:
            message = f"{quoted(show(cost))} is over {limits.REPEATS:,} symbols. Lower it."
            raise Invalid(message, "limit")
        found += [symbol] * times
    return tuple(map(cell_value, found))


def _cut(text: str, separator: str) -> list[str]:
    """Cut at a separator. A line break stands for any, whether real or typed as `\\n`."""
    if _LINE_BREAK.fullmatch(separator):
        return _LINE_BREAK.split(text)
    return text.split(separator) if separator else [text]


def _whole(value: Result, least: int) -> int:
    amount = number(value)
    if amount < least:
        message = f"Characters cannot be counted with {quoted(show(value))}. Use {least} or more."
        raise Invalid(message, "bad-expression")
    return int(amount)
