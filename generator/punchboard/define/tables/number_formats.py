"""Excel's number formats: `0.25` under `0%` is shown as `25%`."""

import math
import operator
import re
from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from punchboard.define.tables.date_formats import is_date, shown_date
from punchboard.define.tables.grid import ReadingLog, number_cell

_BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    5: "$#,##0;($#,##0)",
    6: "$#,##0;($#,##0)",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((7, 8), "$#,##0.00;($#,##0.00)"),
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    **dict.fromkeys((37, 38, 41, 42), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43, 44), "#,##0.00;(#,##0.00)"),
}
# These follow the settings of whichever computer opens the workbook.
_LOCAL_DATES = {
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    22: "yyyy-mm-dd h:mm",
}
_LOCAL_REMARKS = {
    **dict.fromkeys(
        _LOCAL_DATES,
        "Dates that follow your computer's settings are printed as year-month-day. "
        "For another form, give those cells a custom format.",
    ),
    **dict.fromkeys(
        range(5, 9),
        "This workbook does not name its currency, so $ is printed. "
        "For another, choose its symbol in those cells' format.",
    ),
    **dict.fromkeys(
        (42, 44),
        "This workbook does not name its currency, so none is printed. "
        "For one, choose its symbol in those cells' format.",
    ),
}
_TOKEN = re.compile(
    r'"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.I | re.S
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?\d+(?:\.\d+)?)\]")
_TESTS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<>": operator.ne,
}
_DIGITS = ("0", "#", "?")
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)

Section = tuple[str, ...]


class NumberFormats:
    """A workbook's formats show its cells. `used` has the format's number for each style."""

    def __init__(
        self, used: Sequence[int], codes: Mapping[int, str], log: ReadingLog, *, from_1904: bool
    ) -> None:
        known = {**_BUILT_IN, **_LOCAL_DATES, **codes}
        self._codes = {style: known.get(n, "General")[:255] for style, n in enumerate(used)}
        local = _LOCAL_REMARKS.keys() - codes
        self._remarks = {style: _LOCAL_REMARKS[n] for style, n in enumerate(used) if n in local}
        self._log, self._from_1904 = log, from_1904

    def number(self, value: float, style: int) -> str:
        if (remark := self._remarks.get(style)) and remark not in self._log.remarks:
            self._log.remarks.append(remark)
        code = self._codes.get(style, "General")
        text = shown_number(value, code, self._from_1904)
        return text if _is_dated(code) else number_cell(text, value)

    def text(self, text: str, style: int) -> str:
        code = self._codes.get(style, "")
        if not text or "@" not in code or _sections(code)[-1].count("@") != 1:
            return text
        return "".join(text if token == "@" else _literal(token) for token in _sections(code)[-1])


@lru_cache(maxsize=4096)
def shown_number(value: float, code: str, from_1904: bool = False) -> str:
    if code.lower() in ("general", "@", "") or not math.isfinite(value):
        return _general(value)
    section, signed = _section_for(value, _sections(code))
    if is_date(section):
        parts = shown_date(value, section, from_1904)
        return "".join(map(_literal, parts)) if parts else _general(value)
    text = _number(abs(value), section).strip()
    return f"-{text}" if signed and value < 0 and re.search("[1-9]", text) else text


@lru_cache(maxsize=256)
def _is_dated(code: str) -> bool:
    return any(map(is_date, _sections(code)))


def _general(value: float) -> str:
    """Show ten digits, as a column of the usual width does, so that 0.1 + 0.2 is 0.3."""
    if not 1e-9 <= abs(value) < 1e15:
        return f"{value + 0:.6G}"
    places = max(10 - len(str(int(abs(value)))), 0)
    return format(_rounded(Decimal(f"{value:.15g}"), places).normalize(_EXACT), "f")


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[Section, ...]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(tuple, sections))


def _section_for(value: float, sections: tuple[Section, ...]) -> tuple[Section, bool]:
    """Return the part of a format that applies, and whether a minus sign must be added."""
    numeric = [section for section in sections[:3] if "@" not in section] or [("General",)]
    conditions = [next(filter(None, map(_CONDITION.fullmatch, part)), None) for part in numeric]
    if any(conditions):
        for section, test in zip(numeric, conditions, strict=True):
            if not test or _TESTS[test[1]](value, float(test[2])):
                negatives_only = test and test[1] in ("<", "<=") and float(test[2]) <= 0
                return section, not negatives_only
        return ("General",), True
    if value < 0 and len(numeric) > 1:
        return numeric[1], False
    return numeric[2 if value == 0 and len(numeric) > 2 else 0], True


def _literal(token: str) -> str:
    if token[:1] == '"':
        return token[1:].removesuffix('"')
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in "\\_*[":
        return {"\\": token[1], "_": " "}.get(token[0], "")
    return token


def _rounded(value: Decimal, places: int) -> Decimal:
    return value.quantize(Decimal(1).scaleb(-places), context=_EXACT)


def _number(size: float, section: Section) -> str:
    if not any(token in _DIGITS for token in section):
        return "".join(_general(size) if t.lower() == "general" else _literal(t) for t in section)
    value = Decimal(f"{size:.15g}").scaleb(2 * section.count("%"))
    marks = [place for place, token in enumerate(section) if token.lower() in ("e+", "e-")]
    if marks:
        return _scientific(value, section[: marks[0]], section[marks[0] :])
    bar = section.index("/") if "/" in section else 0
    if bar and section[bar - 1] in _DIGITS and re.match(r"[\d#?]", "".join(section[bar + 1 :])):
        return _fraction(value, section[:bar], section[bar + 1 :])
    return _decimal(value, section)


def _decimal(value: Decimal, section: Section) -> str:
    shape = "".join(token if len(token) == 1 else "_" for token in section)
    # A comma between digits groups them, and each one after the last divides by a thousand.
    scaling = re.search(r"[0#?](,+)(?![0#?,])", shape)
    grouped = bool(re.search(r"[0#?],+[0#?]", shape))
    commas = {
        place for found in re.finditer(r"(?<=[0#?]),+", shape) for place in range(*found.span())
    }
    tokens = tuple(token for place, token in enumerate(section) if place not in commas)
    point = tokens.index(".") if "." in tokens else len(tokens)
    places = sum(token in _DIGITS for token in tokens[point:])
    value = _rounded(value.scaleb(-3 * len(scaling[1]) if scaling else 0), places)
    whole, _, part = f"{value:f}".partition(".")
    digits = iter(part.rstrip("0"))
    after = (next(digits, t.strip("#?")) if t in _DIGITS else _literal(t) for t in tokens[point:])
    return _whole(whole.lstrip("0"), tokens[:point], grouped) + "".join(after)


def _whole(digits: str, tokens: Section, grouped: bool = False) -> str:
    """Digits fill their places from the right, and the first place takes all that are left."""
    places = [place for place, token in enumerate(tokens) if token in _DIGITS]
    shown = [token.strip("#?") if token in _DIGITS else _literal(token) for token in tokens]
    if not places:
        return "".join(shown) + digits
    for place in reversed(places):
        taken = digits if place == places[0] else digits[-1:]
        shown[place], digits = taken or shown[place], digits.removesuffix(taken)
    first, last = places[0], places[-1] + 1
    middle = "".join(shown[first:last])
    middle = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", middle) if grouped else middle
    return "".join([*shown[:first], middle, *shown[last:]])


def _scientific(value: Decimal, mantissa: Section, exponent: Section) -> str:
    point = mantissa.index(".") if "." in mantissa else len(mantissa)
    step, places = (
        sum(t in _DIGITS for t in part) for part in (mantissa[:point], mantissa[point:])
    )
    step = max(step, 1)
    power = value.adjusted() // step * step if value else 0
    if _rounded(value.scaleb(-power), places) >= 10**step:
        power += step
    sign = "-" if power < 0 else exponent[0][1].strip("-")
    tail = _whole(str(abs(power)), exponent[1:])
    return f"{_decimal(value.scaleb(-power), mantissa)}{exponent[0][0]}{sign}{tail}"


def _fraction(value: Decimal, above: Section, below: Section) -> str:
    under = re.match(r"[\d#?]+", "".join(below))
    typed = under[0] if under else "?"
    start = len(above)
    while start and above[start - 1] in _DIGITS:
        start -= 1
    mixed = any(token in _DIGITS for token in above[:start])
    if typed.isdecimal() and int(typed):
        top, bottom = int(_rounded(value * int(typed), 0)), int(typed)
    else:
        top, bottom = Fraction(value).limit_denominator(10 ** len(typed) - 1).as_integer_ratio()
    whole, top = divmod(top, bottom) if mixed else (0, top)
    lead = _whole(str(whole) if whole or (mixed and not top) else "", above[:start])
    part = f"{top}/{bottom}" if top or not mixed else ""
    return lead + part + "".join(map(_literal, below[len(typed) :]))
