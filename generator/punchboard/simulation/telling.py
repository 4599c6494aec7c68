"""Runs a script from a list of answers, and notes all that a person would want to be told."""

import contextlib
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any

from punchboard.expressions.cells import show
from punchboard.names import key, suggest
from punchboard.problems import quoted
from punchboard.simulation.bots import Decision, worth_weighing
from punchboard.simulation.execution import CompiledScript, plain_amount
from punchboard.simulation.interface import GameInterface, listed_options
from punchboard.simulation.outcomes import by_seat, outcome_of
from punchboard.simulation.positions import (
    BoardPosition,
    OfferedOption,
    PendingChoice,
    PlacedPiece,
    Position,
    StoryLine,
)
from punchboard.simulation.rows import PieceCells, in_words, is_move
from punchboard.simulation.script import (
    MOST_ANSWERS,
    Endless,
    Halt,
    Misuse,
    ScriptFailed,
    Seating,
)

_MOST_LINES = 5 * MOST_ANSWERS
_LONGEST_LINE = 500
_SAYS = re.compile(r"^(?![ \t]*#).*\.say\(", re.MULTILINE)


class ToldGame(GameInterface):
    """A game that keeps its story, and stops at the first answer that it lacks.

    With a `seed` it makes the rolls that are due, as far as the next choice or the next turn.
    """

    def __init__(
        self, script: CompiledScript, seating: Seating, answers: Sequence[int], seed: str | None
    ) -> None:
        super().__init__(script.script, script.lookups, seating, list(answers), self)
        self._seed, self._rolling_turn = seed, -1
        self._story: list[StoryLine] = []
        self._says = bool(_SAYS.search(script.script.source))
        self._told_scores = list(self.scores)
        self._asking: tuple[str, dict[int, list[Any]], bool] = ("", {}, False)
        self._board: tuple[str, Callable[[], Iterable[Sequence[Any]]]] | None = None
        self._ids: dict[int, tuple[PieceCells, str]] = {}
        self._shown: BoardPosition | None = None
        self._pending: tuple[PendingChoice, ...] = ()
        self._decisions: dict[int, Decision] = {}

    def begin_turn(self, seat: int | None = None) -> None:
        super().begin_turn(seat)
        self._tell("turn", seat, str(len(self._turns)))

    def choose(
        self,
        seat: int,
        options: Iterable[Any],
        question: str = "",
        shortlist: Sequence[Any] | None = None,
    ) -> Any:
        if seat not in self.seats:
            raise self._no_seat(seat)
        offered = listed_options(options)
        self._asking = question, {seat: offered}, False
        chosen = super().choose(seat, offered, question, shortlist)
        self._tell("choice", seat, _choosing(chosen, question))
        return chosen

    def choose_together(
        self, options: Mapping[int, Iterable[Any]], question: str = ""
    ) -> dict[int, Any]:
        self._asking = question, (offered := self._by_seat(options)), True
        chosen = super().choose_together(offered, question)
        for seat, option in chosen.items():
            self._tell("choice", seat, _choosing(option, question))
        return chosen

    def roll(self, die: Any) -> Any:
        face = super().roll(die)
        self._tell("roll", self._current(), f"rolls {in_words(face)}.")
        return face

    def draw(self, pile: list[Any]) -> Any:
        item = super().draw(pile)
        self._tell("draw", self._current(), f"draws {in_words(item)}.")
        return item

    def pieces(self, component: str) -> list[PieceCells]:
        pieces = super().pieces(component)
        for piece in pieces:
            self._id(piece)
        return pieces

    def say(self, seat: int | str, text: str | None = None) -> None:
        super().say(seat, text)
        if isinstance(seat, str):
            self._tell("said", None, seat)
        else:
            self._tell("said", seat, str(text))

    def show(self, board: str, placings: Callable[[], Iterable[Sequence[Any]]]) -> None:
        known = self._script.components
        name = next((one for one in known if key(one) == key(str(board))), None)
        if name is None:
            raise Misuse(f"There is no board {quoted(str(board))}. {suggest(str(board), known)}")
        if not callable(placings):
            raise Misuse("game.show takes a board and a function. Write its name with no brackets.")
        self._board = name, placings

    def chance(self, game: GameInterface, count: int) -> int:
        if self._seed is None or self._rolling_turn not in (-1, len(self._turns)):
            raise Halt
        self._rolling_turn = len(self._turns)
        # Each roll has a seed of its own, so that an undo cannot be used to roll again.
        return Random(f"{self._seed} {self._used}").randrange(count)

    def choice(
        self,
        game: GameInterface,
        seat: int,
        options: Sequence[Any],
        shortlist: Sequence[Any] | None,
        start: int,
    ) -> int:
        question, offered, secret = self._asking
        before = tuple(self._answers[:start])
        self._look_at_board()
        for one, own in list(offered.items())[self._used - start :]:
            labelled = tuple(map(self._offered, own))
            self._pending += (PendingChoice(int(one), _text(question), labelled, secret),)
            self._decisions[one] = Decision(
                self._seating, before, one, worth_weighing(own, shortlist)
            )
        raise Halt

    def _current(self) -> int | None:
        seat = self._turns[-1] if self._turns else None
        return None if seat is None else int(seat)

    def _tell_scores(self) -> None:
        """Add a line for each score that has changed since the last line."""
        if self._says:
            return
        # A score that is no number is reported when the play stops.
        with contextlib.suppress(ValueError, LookupError, TypeError, OverflowError):
            for seat in self.seats:
                if (score := plain_amount(self.scores[seat])) != self._told_scores[seat]:
                    self._told_scores[seat] = score
                    points = f"{show(score)} point{'s' * (abs(score) != 1)}"
                    self._add_line("score", seat, f"now has {points}.")

    def _tell(self, kind: Any, seat: int | None, text: str) -> None:
        self._tell_scores()
        self._add_line(kind, seat, text)

    def _add_line(self, kind: Any, seat: int | None, text: str) -> None:
        if len(self._story) < _MOST_LINES:
            seat = None if seat is None else int(seat)
            self._story.append(StoryLine(kind, seat, _text(text), self._used))

    def _id(self, piece: PieceCells) -> str:
        # The piece is kept with its id, so that no later one can be given the same address.
        return self._ids.setdefault(id(piece), (piece, str(len(self._ids))))[1]

    def _look_at_board(self) -> None:
        if self._board:
            name, placings = self._board
            self._shown = BoardPosition(name, tuple(map(self._placed, placings() or ())))

    def _placed(self, placing: Any) -> PlacedPiece:
        if not (isinstance(placing, tuple) and len(placing) < 4 and is_move(placing[:2])):
            raise Misuse(
                f"game.show cannot place {quoted(repr(placing))}. "
                "Give (piece, space) or (piece, space, note), with a piece from game.pieces."
            )
        piece: PieceCells = placing[0]
        space, note = (*placing[1:], "")[:2]
        entries, faces = piece.printed.entries, piece.printed.cells.get("faces", ())
        is_rolled = len(entries) > 1 and piece.get("face") in faces
        seat = piece.get("seat")
        # What the script adds to a row, such as its seat, is no part of its name.
        known_as = piece.get("name") or piece.printed.cells or piece.component
        return PlacedPiece(
            id=self._id(piece),
            component=piece.component,
            entry=entries[faces.index(piece["face"]) if is_rolled else 0],
            name=_text(f"{piece.get('name', '')} {piece['face']}" if is_rolled else known_as),
            space=_text(space),
            seat=int(seat) if seat in self.seats else None,
            flipped=bool(piece.get("flipped")),
            note=_text(note or ""),
        )

    def _offered(self, option: Any) -> OfferedOption:
        if self._shown is None:
            return OfferedOption(_text(option))
        if isinstance(option, PieceCells):
            return OfferedOption(_text(option), self._id(option))
        if not is_move(option):
            is_name = isinstance(option, str | int) and not isinstance(option, bool)
            return OfferedOption(_text(option), space=_text(option) if is_name else None)
        piece, space = self._id(option[0]), _text(option[1])
        standing = next((one for one in self._shown.pieces if one.id == piece), None)
        label = f"{standing.name} from {standing.space} to {space}" if standing else _text(option)
        return OfferedOption(label, piece, space)


class _Printed(io.TextIOBase):
    """Takes what a script prints into its story."""

    def __init__(self, game: ToldGame) -> None:
        self._game, self._unended = game, ""

    def write(self, text: str) -> int:
        *lines, rest = (self._unended + text).split("\n")
        self._unended = rest[:_LONGEST_LINE]
        for line in lines:
            self._game._tell("printed", None, line)
        return len(text)


def _text(thing: Any) -> str:
    return in_words(thing).strip()[:_LONGEST_LINE].encode(errors="replace").decode()


def _choosing(option: Any, question: str) -> str:
    return f"chooses {in_words(option)}." + (f" ({question})" if question else "")


def run_told(script: CompiledScript, game: ToldGame) -> Halt | None:
    with contextlib.redirect_stdout(_Printed(game)):
        try:
            return script.run(game)
        finally:
            game._tell_scores()


def story_of(game: ToldGame) -> tuple[StoryLine, ...]:
    """A script that tells its own story is not told a second time, roll by roll."""
    if not game._says:
        return tuple(game._story)
    return tuple(line for line in game._story if line.kind in ("turn", "said", "printed"))


def position_of(script: CompiledScript, game: ToldGame) -> Position:
    """Run this game as far as its answers go. Raises `ScriptFailed`."""
    halt = run_told(script, game)
    if isinstance(halt, Endless):
        raise ScriptFailed(script.endless(halt))
    if not game._pending:
        script.guarded(game, game._look_at_board)
    outcome = outcome_of(script, game, ())
    counters, picks = by_seat(outcome.counted, len(game.seats))
    return Position(
        answers=tuple(game._answers),
        waiting="choice" if game._pending else "roll" if halt else "nothing",
        choices=game._pending,
        current=game._current(),
        turns=outcome.turns,
        rounds=outcome.rounds,
        scores=outcome.scores,
        counters=counters,
        picks=picks,
        story=story_of(game),
        board=game._shown,
    )
