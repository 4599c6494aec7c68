"""The operators and functions of the expression language. Only these exist."""

import ast
import math
import operator
from collections.abc import Callable, Mapping

from punchboard import limits
from punchboard.expressions import text_functions
from punchboard.expressions.cells import (
    Result,
    TranslatedText,
    joined,
    listed,
    number,
    original_of,
    show,
    truth,
)
from punchboard.names import key, slug
from punchboard.problems import Invalid


def _equal(left: Result, right: Result) -> bool:
    if isinstance(left, bool) or isinstance(right, bool):
        return truth(left) == truth(right)
    if isinstance(left, int | float) and isinstance(right, int | float):
        return math.isclose(left, right, rel_tol=1e-15, abs_tol=1e-9)
    if isinstance(left, TranslatedText) or isinstance(right, TranslatedText):
        return any(one in _wordings(right) for one in _wordings(left))
    return _plain(left) == _plain(right)


def _wordings(text: Result) -> tuple[str, ...]:
    """Return text as it is compared, and with it the words that it was translated from."""
    first = original_of(show(text))
    return (_plain(text), _plain(first)) if first else (_plain(text),)


def _plain(text: Result) -> str:
    """Return text as it is compared: without case, and with hard spaces as plain ones."""
    return show(text).replace("\xa0", " ").strip().casefold()


def _ordered(compare: Callable[[float, float], bool]) -> Callable[[Result, Result], bool]:
    def ordered(left: Result, right: Result) -> bool:
        if isinstance(left, str) and isinstance(right, str):
            first, second = left.casefold(), right.casefold()
            return compare((first > second) - (first < second), 0)
        return compare(round(number(left), 9), round(number(right), 9))

    return ordered


def _within(part: Result, whole: Result) -> bool:
    if isinstance(whole, Mapping):
        return any(key(name) in map(key, whole) for name in _wordings(part))
    if isinstance(whole, tuple):
        return any(_equal(part, item) for item in whole)
    return any(sought and sought in text for sought in _wordings(part) for text in _wordings(whole))


def _numbers(arguments: tuple[Result, ...]) -> list[float]:
    """Return the arguments as numbers.

    A single list, lookup or comma-separated cell is spread out.
    """
    if len(arguments) == 1 and not isinstance(arguments[0], int | float):
        only = arguments[0]
        arguments = tuple(only.values()) if isinstance(only, Mapping) else listed(only)
    return [number(argument) for argument in arguments]


def _round(value: Result, digits: Result = 0) -> float:
    """Round halves away from zero, as a spreadsheet does."""
    amount, scale = number(value), 10.0 ** min(max(int(number(digits)), -15), 15)
    return math.copysign(math.floor(abs(amount) * scale + 0.5 + 1e-9), amount) / scale


def _square_root(value: Result) -> float:
    if number(value) < 0:
        message = f"{show(value)} is below 0, so it has no square root. Try sqrt(abs(…))."
        raise Invalid(message, "bad-expression")
    return math.sqrt(number(value))


def _bounded(text: str) -> str:
    if len(text) > limits.TEXT_CHARACTERS:
        raise Invalid(f"This makes more than {limits.TEXT_CHARACTERS:,} characters.", "limit")
    return text


def _repeat(text: Result, times: Result) -> str:
    part = show(text)
    return _bounded(part * min(int(number(times)), limits.TEXT_CHARACTERS // (len(part) or 1) + 1))


def _occurrences(text: Result, word: Result) -> int:
    return show(text).casefold().count(show(word).casefold() or "\0")


def _length(value: Result) -> int:
    return len(value) if isinstance(value, tuple | Mapping) else len(show(value))


ARITHMETIC: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
}

COMPARISONS: dict[type[ast.cmpop], Callable[[Result, Result], bool]] = {
    ast.Eq: _equal,
    ast.NotEq: lambda left, right: not _equal(left, right),
    ast.Lt: _ordered(operator.lt),
    ast.LtE: _ordered(operator.le),
    ast.Gt: _ordered(operator.gt),
    ast.GtE: _ordered(operator.ge),
    ast.In: _within,
    ast.NotIn: lambda part, whole: not _within(part, whole),
}

_OF_ONE: dict[str, Callable[[Result], Result]] = {
    "abs": lambda value: abs(number(value)),
    "ceil": lambda value: math.ceil(round(number(value), 9)),
    "floor": lambda value: math.floor(round(number(value), 9)),
    "len": _length,
    "lower": lambda text: show(text).lower(),
    "upper": lambda text: show(text).upper(),
    "title": lambda text: " ".join(word[:1].upper() + word[1:] for word in show(text).split(" ")),
    "slug": lambda text: slug(original_of(show(text)) or show(text)),
    "original": lambda text: text.original if isinstance(text, TranslatedText) else text,
    "sqrt": _square_root,
    # Rounded, so that sin(180) is 0 and counts as false.
    "sin": lambda degrees: round(math.sin(math.radians(number(degrees))), 14),
    "cos": lambda degrees: round(math.cos(math.radians(number(degrees))), 14),
    "symbols": text_functions.symbols,
    "trim": text_functions.trim,
}

FUNCTIONS: dict[str, Callable[..., Result]] = {
    **_OF_ONE,
    "round": _round,
    "min": lambda *values: min(_numbers(values), default=0),
    "max": lambda *values: max(_numbers(values), default=0),
    "sum": lambda *values: sum(_numbers(values)),
    "join": lambda *parts: _bounded(joined(map(show, parts))),
    "repeat": _repeat,
    "occurrences": _occurrences,
    "atan2": lambda y, x: math.degrees(math.atan2(number(y), number(x))),
    "replace": text_functions.replace,
    "split": text_functions.split,
    "left": text_functions.left,
    "right": text_functions.right,
    "mid": text_functions.mid,
}
