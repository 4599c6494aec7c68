"""Excel's dates and times, which it keeps as a number of days."""

import re
from datetime import datetime, timedelta

EPOCH = datetime(1899, 12, 30)

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_PART = re.compile(r"y+|m+|d+|h+|s+|\[(h+|m+|s+)\]")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_LAST_DAY = 2_950_000


def is_date(section: tuple[str, ...]) -> bool:
    """Say whether a format shows a date. A letter beside digits, as in `0 m`, is only a letter."""
    plain = "".join(token for token in section if len(token) == 1 or token[0] in "sS")
    numeric = re.search("[0#?]", re.sub(r"s\.0+", "", plain.lower()))
    return not numeric and any(_PART.fullmatch(token.lower()) for token in section)


def shown_date(days: float, section: tuple[str, ...], from_1904: bool) -> list[str] | None:
    """Return the format's tokens with the date filled in, or None if this is no date."""
    if not 0 <= days < _LAST_DAY:
        return None
    places = section.count("0")
    seconds = round(days * 86400, min(places, 3))
    # Excel counts a 29 February 1900, which never was.
    shift = 1462 if from_1904 else 1 if days < 60 else 0
    moment = EPOCH + timedelta(days=shift, seconds=seconds)
    tokens = [token.lower() for token in section]
    parts = [place for place, token in enumerate(tokens) if _PART.fullmatch(token)]
    twelve = "am/pm" in tokens or "a/p" in tokens
    decimals, shown = iter(f"{moment.microsecond:06}"), list(section)
    for order, place in enumerate(parts):
        before = tokens[parts[order - 1]] if order else ""
        after = tokens[parts[order + 1]] if order + 1 < len(parts) else ""
        token = tokens[place]
        if token[0] == "[":
            shown[place] = f"{int(seconds // _SECONDS[token[1]]):0{len(token) - 2}}"
        else:
            shown[place] = _part(token, moment, "h" in before or "s" in after, twelve)
    for place, token in enumerate(tokens):
        if token in ("am/pm", "a/p"):
            shown[place] = token.upper().split("/")[moment.hour >= 12]
        elif token == "0":
            shown[place] = next(decimals, "0")
    return shown


def _part(token: str, moment: datetime, minutes: bool, twelve: bool) -> str:
    letter, length = token[0], len(token)
    if letter == "y":
        return str(moment.year)[-2 if length < 3 else 0 :]
    if letter in "md" and length > 2:
        names, place = (_MONTHS, moment.month - 1) if letter == "m" else (_DAYS, moment.weekday())
        return names.split()[place][: {3: 3, 5: 1}.get(length)]
    number = {
        "m": moment.minute if minutes else moment.month,
        "d": moment.day,
        "h": (moment.hour % 12 or 12) if twelve else moment.hour,
        "s": moment.second,
    }[letter]
    return f"{number:0{min(length, 2)}}"
