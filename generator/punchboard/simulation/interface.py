"""The `game` that a script's `play(game)` is given. Its public names are in docs/simulation.md."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol

from punchboard.names import key, suggest
from punchboard.problems import quoted
from punchboard.simulation.rows import PieceCells, SettingValues, in_words
from punchboard.simulation.script import MOST_ANSWERS, Endless, Misuse, Script, Seating

Tally = tuple[int, str, str]
"""What is being counted: a seat, a name and, for a choice, the option."""

_TURNS_AN_ANSWER = 50
"""Turns may pass with nothing asked, as when most players are out, but not this many."""

DIVERGED = (
    "The same rolls and choices led to a different play. Take all chance from game.roll and "
    "game.draw, never from random, the clock or a file."
)


class Answerer(Protocol):
    """Gives each answer that the list does not hold yet, as a place among so many from 0."""

    def chance(self, game: "GameInterface", count: int) -> int: ...

    def choice(
        self,
        game: "GameInterface",
        seat: int,
        options: Sequence[Any],
        shortlist: Sequence[Any] | None,
        start: int,
    ) -> int:
        """`start` is how many answers came before the question. Any since then are secret."""


class GameInterface:
    """Answers from a list while it lasts, and then from an `Answerer`, adding to the list.

    Names that begin with an underscore are kept from scripts, not from this package.
    """

    def __init__(
        self,
        script: Script,
        lookups: Mapping[str, Any],
        seating: Seating,
        answers: list[int],
        answerer: Answerer,
    ) -> None:
        self.names = seating.names
        self.seats = range(len(seating.names))
        self.settings = SettingValues(seating.settings)
        self.lookups = lookups
        self.scores: list[Any] = [0] * len(seating.names)
        self._script, self._seating, self._answerer = script, seating, answerer
        self._answers, self._given, self._used = answers, len(answers), 0
        self._turns: list[int | None] = []
        self._tallies: dict[Tally, int | float] = {}
        self._worth: Callable[[int], float] | None = None

    def begin_turn(self, seat: int | None = None) -> None:
        """With no seat, it is a turn that everyone takes at once."""
        if seat is not None and seat not in self.seats:
            raise self._no_seat(seat)
        self._turns.append(seat)
        if len(self._turns) > MOST_ANSWERS * _TURNS_AN_ANSWER:
            raise Misuse(
                "Turns go round here for ever, with no roll or choice. Check how the loop ends.",
                "never-ends",
            )

    def choose(
        self,
        seat: int,
        options: Iterable[Any],
        question: str = "",
        shortlist: Sequence[Any] | None = None,
    ) -> Any:
        if seat not in self.seats:
            raise self._no_seat(seat)
        if not (type(options) is list and options):
            options = _listed(options, "options to choose from")
        return options[self._chosen(seat, options, shortlist, self._used)]

    def choose_together(
        self, options: Mapping[int, Iterable[Any]], question: str = ""
    ) -> dict[int, Any]:
        offered, start = self._by_seat(options), self._used
        return {seat: own[self._chosen(seat, own, None, start)] for seat, own in offered.items()}

    def roll(self, die: Any) -> Any:
        if type(die) is int:
            if die < 1:
                raise Misuse(f"A die cannot have {die} sides. Give it 1 or more.")
            return self._by_chance(die) + 1
        if isinstance(die, str):
            raise Misuse(_not_a_die(die))
        if isinstance(die, PieceCells):
            if die.get("faces") is None:
                raise Misuse("This piece is not a die. To pick one by chance, use game.draw(pile).")
            die = die["faces"]
        faces = die if type(die) is tuple and die else _listed(die, "faces to roll")
        return faces[self._by_chance(len(faces))]

    def draw(self, pile: list[Any]) -> Any:
        if isinstance(pile, str):
            raise Misuse(f"game.draw takes a list. Make it first: pile = game.pieces({pile!r}).")
        if not isinstance(pile, list):
            raise Misuse("game.draw takes an item out of a list. Make this one: list(…).")
        if not pile:
            raise Misuse(
                'There is nothing left to draw. Refill the pile, or test it with "if pile:".'
            )
        return pile.pop(self._by_chance(len(pile)))

    def pieces(self, component: str) -> list[PieceCells]:
        known = self._script.components
        name = next((one for one in known if key(one) == key(str(component))), None)
        if name is None:
            advice = suggest(str(component), known)
            raise Misuse(f"There is no component {quoted(str(component))}. {advice}")
        pieces = []
        for row in known[name]:
            for _ in range(row.count):
                piece = PieceCells(row.cells)
                piece.component, piece.printed = name, row
                pieces.append(piece)
        return pieces

    def count(self, seat: int, name: str, by: float = 1, option: object = None) -> None:
        if seat not in self.seats:
            raise self._no_seat(seat)
        if not isinstance(by, int | float):
            raise Misuse(f"game.count adds a number. To count a choice, write option={by!r}.")
        tally = seat, name, "" if option is None else in_words(option)
        self._tallies[tally] = self._tallies.get(tally, 0) + by

    def say(self, seat: int | str, text: str | None = None) -> None:
        """Words alone are a line about nobody. Only a play that is being told keeps any."""
        if isinstance(seat, str) != (text is None):
            raise Misuse(
                'Write game.say(seat, "takes a tile."), or game.say("Night falls.") for a line '
                "about nobody."
            )
        if text is not None and seat not in self.seats:
            raise self._no_seat(seat)

    def hint(self, worth: Callable[[int], float]) -> None:
        if not callable(worth):
            raise Misuse("game.hint takes a function of a seat. Write its name with no brackets.")
        self._worth = worth

    def show(self, board: str, placings: Callable[[], Iterable[Sequence[Any]]]) -> None:
        """Only a play that is being told keeps this."""

    def _chosen(
        self, seat: int, options: Sequence[Any], shortlist: Sequence[Any] | None, start: int
    ) -> int:
        used = self._used
        if used < self._given:
            if (answer := self._answers[used]) >= len(options):
                raise Misuse(DIVERGED, "own-randomness")
        elif used < MOST_ANSWERS:
            answer = self._answerer.choice(self, seat, options, shortlist, start)
            self._answers.append(answer)
        else:
            raise Endless
        self._used = used + 1
        return answer

    def _by_chance(self, count: int) -> int:
        used = self._used
        if used < self._given:
            if (answer := self._answers[used]) >= count:
                raise Misuse(DIVERGED, "own-randomness")
        elif used < MOST_ANSWERS:
            answer = self._answerer.chance(self, count)
            self._answers.append(answer)
        else:
            raise Endless
        self._used = used + 1
        return answer

    def _by_seat(self, options: Mapping[int, Iterable[Any]]) -> dict[int, list[Any]]:
        if not isinstance(options, Mapping):
            raise Misuse("Give game.choose_together each seat's options: {0: [...], 1: [...]}.")
        for seat in options:
            if seat not in self.seats:
                raise self._no_seat(seat)
        return {seat: _listed(own, "options to choose from") for seat, own in options.items()}

    def _no_seat(self, seat: object) -> Misuse:
        advice = f"Give a number from game.seats, which here runs from 0 to {self.seats[-1]}."
        return Misuse(f"{quoted(repr(seat))} is not a seat. {advice}")


def _not_a_die(text: str) -> str:
    if written := re.fullmatch(r"(?:(\d*)d)?(\d+)", text.strip().lower()):
        dice, sides = written.groups("")
        often = f", once for each of the {dice}" if dice not in ("", "1") else ""
        return f"A die is its number of sides. Write game.roll({sides}){often}."
    return (
        f"{quoted(text)} is not a die. Give game.roll a number of sides, a list of faces, "
        "or one die from game.pieces."
    )


def _listed(items: Any, what: str) -> list[Any]:
    # Python would take a word for a list of its letters.
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise Misuse(f"{quoted(str(items))} is not a list of {what}. Put them in [brackets].")
    # A set has no order of its own, and an answer is a place in the order.
    listed = sorted(items, key=in_words) if isinstance(items, set | frozenset) else list(items)
    if not listed:
        raise Misuse(
            f"The list of {what} is empty. Skip this line when it is, "
            'or add one that is always there, such as "pass".'
        )
    return listed


def listed_options(options: Iterable[Any]) -> list[Any]:
    return _listed(options, "options to choose from")
