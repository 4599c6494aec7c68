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
)
from punchboard.play.rules.reading import BUILT_IN
from punchboard_tracker import limits
from punchboard_tracker.refusals import Malformed, TooLarge

ANY = "any"
_BETWEEN_CATEGORIES = re.compile("[,;\n，；、､﹐﹑،؛]")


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
        name="Any game",
        about="A score, turn order and dice for whatever is on the table.",
        settings={
            "categories": Question(kind="list", look=categories),
            "wins": _choice("Winning score", "highest", "lowest"),
            "turns": _choice("Turns", *DIRECTIONS),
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


def as_set(rules: Rules, settings: dict[str, Answer]) -> Rules:
    """The rules that these settings make: a counter for each category, added up to the score."""
    rules = structs.replace(rules, wins="lowest" if settings["wins"] == "lowest" else "highest")
    labels = [show(label) for label in listed(settings["categories"])]
    if len(labels) > limits.CATEGORIES or any(len(one) > limits.NAME_CHARACTERS for one in labels):
        most = f"{limits.CATEGORIES} categories of {limits.NAME_CHARACTERS} characters"
        raise TooLarge(f"There can be {most}.")
    if len(set(map(key, labels))) < len(labels):
        raise Malformed("Two categories have the same name. Rename one.")
    if not labels:
        return rules
    taken = {*BUILT_IN, *rules.settings, "score", "dice", "sides"}
    fields = {}
    for place, label in enumerate(labels, 1):
        plain = key(label).isidentifier() and len(key(label)) <= 30
        usable = plain and key(label) not in taken and not key(label).startswith(("category_", "_"))
        fields[key(label) if usable else f"category_{place}"] = _counter(label)
    score = " + ".join(f"${{{name}}}" for name in fields)
    return structs.replace(rules, fields=fields, derived=("score", "out"), score=score)


def _counter(label: str) -> Field:
    return Field(kind="counter", owner="player", look=Appearance(label=label))


def _choice(label: str, *options: str) -> Question:
    looks = tuple(Appearance(label=option) for option in options)
    return Question(kind="choice", look=Appearance(label=label), options=looks)


def _number(label: str, usual: int, least: int, most: int) -> Question:
    look = Appearance(label=label)
    return Question(kind="number", look=look, default=str(usual), min=str(least), max=str(most))
