"""The built-in game `any`: a score, turns and dice for a game that has no definition."""

import re

from msgspec import structs

from punchboard.expressions.cells import listed, show
from punchboard.names import key
from punchboard.play.rules.model import (
    DIRECTIONS,
    MOST_DICE,
    MOST_SIDES,
    Answer,
    Appearance,
    DiceRule,
    Field,
    Question,
    RollRule,
    Rules,
    TimerRule,
)
from punchboard.play.rules.questions import usual_answer
from punchboard.play.rules.reading import BUILT_IN
from punchboard_tracker import limits
from punchboard_tracker.refusals import Malformed, TooLarge

ANY = "any"
ANY_NAME = "Any game"
_BETWEEN_CATEGORIES = re.compile("[,;\n，；、､﹐﹑،؛]")


def _counter(label: str) -> Field:
    return Field(kind="counter", owner="player", look=Appearance(label=label))


def _choice(label: str, *options: str) -> Question:
    looks = tuple(Appearance(label=option) for option in options)
    return Question(kind="choice", look=Appearance(label=label), options=looks)


def _number(label: str, usual: int, least: int, most: int, about: str = "") -> Question:
    look = Appearance(label=label, about=about)
    return Question(kind="number", look=look, default=str(usual), min=str(least), max=str(most))


def _flag(label: str, about: str) -> Question:
    return Question(kind="flag", look=Appearance(label=label, about=about))


_ORDERS = {
    "lowest initiative": "initiative",
    "highest initiative": "-initiative",
    "order of passing": "passed",
}
_STARTS = {"start marker": "start_marker", "first to pass": "passed == 1"}
_INITIATIVE = {"initiative": _counter("Initiative")}
_MARKER = Appearance(label="Start marker", about="Its holder begins the next round.")
_ORDER_FIELDS = {
    "lowest initiative": _INITIATIVE,
    "highest initiative": _INITIATIVE,
    "start marker": {"start_marker": Field(kind="flag", owner="player", look=_MARKER, unique=True)},
}
EXTRAS = {
    "score_sheet": _flag("Score sheet", "Enter the points round by round."),
    "together": _flag("Co-operative", "Everyone wins or loses together."),
    "passing": _flag("Passing", "A round goes on until everyone has passed."),
    "order": _choice("Each new round goes by", "seats", *_STARTS, *_ORDERS),
    "turn_seconds": _number("Countdown", 0, 0, 3_600, "Seconds for each turn."),
    "bank_minutes": _number("Time bank", 0, 0, 600, "Minutes for each player."),
    "added_seconds": _number("Added to the bank", 0, 0, 600, "Seconds after each turn."),
}
"""The settings that most tables leave off."""
_TITLE = Question(
    kind="text", look=Appearance(label="Game", about="Optional. A name keeps its plays apart.")
)


def any_game() -> Rules:
    categories = Appearance(
        label="Score categories", about="Optional, with commas between: Roads, Cities, Gold."
    )
    dice = {
        "dice": _number("Dice", 2, 1, MOST_DICE),
        "sides": _number("Sides", 6, 2, MOST_SIDES),
    }
    roll = RollRule(
        look=Appearance(label="Roll dice"),
        ask=dice,
        dice=(DiceRule(count="dice", sides="sides"),),
        results={"Total": "total(face)"},
    )
    return Rules(
        game=ANY,
        name=ANY_NAME,
        about="A score, turn order and dice for whatever is on the table.",
        settings={
            "title": _TITLE,
            "categories": Question(kind="list", look=categories),
            "wins": _choice("Winning score", "highest", "lowest"),
            "turns": _choice("Turns", *DIRECTIONS),
            **EXTRAS,
        },
        turns="turns",
        fields={"score": _counter("Score")},
        derived=("out",),
        score="score",
        rolls={"dice": roll},
    )


def tidy_categories(typed: str) -> str:
    """Return the list with plain commas and single spaces, whichever signs parted it."""
    parts = (" ".join(part.split()) for part in _BETWEEN_CATEGORIES.split(typed))
    return ", ".join(filter(None, parts))


def without_idle_extras(settings: dict[str, Answer]) -> dict[str, Answer]:
    """Leave out a blank title and idle extras, so that they set no plays apart in the history."""
    idle = {name: usual_answer(one, {}) for name, one in {"title": _TITLE, **EXTRAS}.items()}
    return {name: one for name, one in settings.items() if name not in idle or one != idle[name]}


def as_set(rules: Rules, settings: dict[str, Answer]) -> Rules:
    """Return the rules that these settings make."""
    order = str(settings.get("order", "seats"))
    added = _ORDER_FIELDS.get(order, {})
    rules = structs.replace(
        rules,
        name=str(settings.get("title", rules.name)),
        settings={name: one for name, one in rules.settings.items() if name in settings},
        wins="lowest" if settings["wins"] == "lowest" else "highest",
        order=_ORDERS.get(order, ""),
        starts=_STARTS.get(order, ""),
        passing="passing" in settings or "pass" in order,
        timer=_timer(settings),
        together="together" in settings,
        score_sheet="score_sheet" in settings,
        turn_name="round" if "score_sheet" in settings and settings["turns"] == "none" else "turn",
    )
    rules = _with_categories(rules, settings, {*added, *(["passed"] if rules.passing else [])})
    return structs.replace(rules, fields=rules.fields | added)


def _timer(settings: dict[str, Answer]) -> TimerRule | None:
    if "bank_minutes" in settings:
        if "turn_seconds" in settings:
            raise Malformed(
                "Choose a countdown for each turn or a time bank, and set the other to 0."
            )
        if settings["turns"] == "none":
            raise Malformed("A time bank needs turns. Use a countdown for each turn instead.")
        return TimerRule(bank="60 * bank_minutes", add=str(settings.get("added_seconds", "")))
    if "added_seconds" in settings:
        raise Malformed("Seconds are added to a time bank. Give the bank some minutes.")
    return TimerRule(turn="turn_seconds") if "turn_seconds" in settings else None


def _with_categories(rules: Rules, settings: dict[str, Answer], reserved: set[str]) -> Rules:
    """Give each player a counter for each category, and add those up to the score."""
    labels = [show(label) for label in listed(settings["categories"])]
    if len(labels) > limits.CATEGORIES or any(len(one) > limits.NAME_CHARACTERS for one in labels):
        most = f"{limits.CATEGORIES} categories of {limits.NAME_CHARACTERS} characters"
        raise TooLarge(f"There can be {most}.")
    if len(set(map(key, labels))) < len(labels):
        raise Malformed("Two categories have the same name. Rename one.")
    if not labels:
        return rules
    taken = {*BUILT_IN, *reserved, *rules.settings, "score", "dice", "sides"}
    fields = {}
    for place, label in enumerate(labels, 1):
        plain = key(label).isidentifier() and len(key(label)) <= 30
        usable = plain and key(label) not in taken and not key(label).startswith(("category_", "_"))
        fields[key(label) if usable else f"category_{place}"] = _counter(label)
    score = " + ".join(f"${{{name}}}" for name in fields)
    return structs.replace(rules, fields=fields, derived=("score", "out"), score=score)
