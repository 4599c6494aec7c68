"""Puts Python's errors into words that help a designer who has had one lesson."""

import re
import traceback

from punchboard.names import suggest
from punchboard.problems import quoted
from punchboard.simulation.interface import GameInterface
from punchboard.simulation.rows import MissingName, PieceCells
from punchboard.simulation.script import Misuse

_BY_TYPE: dict[type[BaseException], str] = {
    EOFError: "A play cannot read the keyboard. Ask with game.choose.",
    SystemExit: "A play ends with return, not with exit.",
    RecursionError: "A function here calls itself without end. Use a loop.",
    MemoryError: "This uses more memory than a play may. Check what the loop adds to.",
}
_CALLS = {
    "begin_turn": "game.begin_turn(seat)",
    "choose": 'game.choose(seat, ["draw", "bank"], "What now?")',
    "choose_together": "game.choose_together({0: [1, 2], 1: [1, 2]})",
    "count": 'game.count(seat, "doubles")',
    "draw": "game.draw(pile), once for each item",
    "pieces": 'game.pieces("cards")',
    "roll": "game.roll(6), once for each die",
    "say": 'game.say(seat, "takes a tile.")',
}
_ADVICE_AFTER = {
    r"^TypeError: play\(\) (takes|missing)": 'Begin the rules with "def play(game):".',
    r"'mappingproxy' object": "A lookup cannot be changed. Change a copy, made with dict(…).",
    r"'range' object (cannot be interp|is not callable)": (
        'For each seat, write "for seat in game.seats:". Their number is len(game.seats).'
    ),
    r"^IndexError: list": "A list's places count from 0, as seats do, and an empty one has none.",
    r"concatenate str|for \+=?: '(int|float)' and 'str'": (
        'Words and numbers cannot be added. Put a number into words as in f"You have {coins}.", '
        "and keep words out of a column of numbers."
    ),
    r"'(int|float)' object is not iterable": (
        "This needs a list, and has one number. To repeat, write range(3). "
        "To score, name the seat: game.scores[seat] += 3."
    ),
    r"^FileNotFoundError": 'The rows of a spreadsheet come from game.pieces("cards").',
    **{rf"^TypeError: game\.{name}\(\)": f"Write it as {call}." for name, call in _CALLS.items()},
}
_SYNTAX_ADVICE = {
    r"expected ':'": "End the line with a colon.",
    r"invalid character '[“”„‘’]'": 'Type straight quotes, as in "draw", in a plain text editor.',
    r"indent": "Begin the lines of a block alike, four spaces further in than its if, for or def.",
}
_NOT_ON_GAME = {
    "shuffle": "No deck needs shuffling: game.draw(pile) takes a random item.",
    "tables": "A table is in game.lookups, under its name.",
    "players": "They are game.seats, and their number is len(game.seats).",
    "winner": "The scores decide: give the winner the best of game.scores.",
}


def explained(error: BaseException) -> str:
    """Return what went wrong in a script and, where it can be guessed, the way out."""
    if isinstance(error, Misuse | MissingName):
        return str(error.args[0])
    if type(error) in _BY_TYPE:
        return _BY_TYPE[type(error)]
    if isinstance(error, AttributeError) and isinstance(error.obj, GameInterface):
        name, known = str(error.name), [one for one in dir(error.obj) if one[0] != "_"]
        return f"game has no {quoted(name)}. {_NOT_ON_GAME.get(name) or suggest(name, known)}"
    if isinstance(error, AttributeError) and isinstance(error.obj, PieceCells):
        return f'A piece\'s cells are read with brackets. Write ["{error.name}"], with no dot.'
    if isinstance(error, NameError) and error.name:
        return _unknown_name(error.name, error)
    said = " ".join(re.sub(r"(GameInterface|ToldGame)\.", "game.", str(error)).split())
    said = f"{type(error).__name__}: {said[:300]}".rstrip(".: ") + "."
    advice = (words for pattern, words in _ADVICE_AFTER.items() if re.search(pattern, said))
    return f"{said} {next(advice, '')}".strip()


def unreadable(error: Exception) -> str:
    """Return why Python cannot read a script, and the way out."""
    said = str(getattr(error, "msg", error)).rstrip(".")
    advice = (words for pattern, words in _SYNTAX_ADVICE.items() if re.search(pattern, said))
    return f"Python cannot read this: {said}. {next(advice, 'Retype the line.')}"


def _unknown_name(name: str, error: NameError) -> str:
    frame = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][-1]
    known = [one for one in {**frame.f_locals, **frame.f_globals} if one[0] != "_"]
    advice = suggest(name, known)
    if name == "game" and frame.f_code.co_name == "<module>":
        advice = "Use it only inside play(game), which Punchboard calls for you."
    elif name == "game":
        advice = "Hand it to this function, as in def take_turn(game, seat)."
    return f"Nothing is called {quoted(name)}. {advice}"
