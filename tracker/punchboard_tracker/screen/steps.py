"""What each event makes of a play on screen. Nothing here stores anything."""

from random import Random
from typing import Literal

from msgspec import structs

from punchboard.simulation.live import LiveScript
from punchboard.simulation.positions import Position
from punchboard.simulation.script import BotName, Seating
from punchboard_tracker.refusals import Forbidden, Malformed, Refused
from punchboard_tracker.screen.model import HeldAnswer, ScreenPlay, TableRemark, UndoPoint

# The easy computer tosses a coin, at each move, between a glance at the board and none.
_BOTS: dict[str, tuple[BotName, ...]] = {"easy": ("random", "greedy"), "strong": ("search",)}


def reached(live: LiveScript, seating: Seating, answers: tuple[int, ...], seed: str) -> Position:
    """Return where these answers lead. Only a roll that opens a turn is left to be asked for."""
    now = live.position(seating, answers)
    opens_turn = any(one.kind == "turn" and one.after == len(answers) for one in now.story)
    if now.waiting == "roll" and not opens_turn:
        now = live.after_rolling(seating, answers, seed)
    return _unprinted(now)


def replays_alike(live: LiveScript, play: ScreenPlay) -> bool:
    """Whether this script makes the same play of the stored answers, and asks the same next."""
    was, now = play.position, _unprinted(live.position(play.seating, play.position.answers))
    parts = ("waiting", "choices", "scores", "story")
    return all(getattr(was, part) == getattr(now, part) for part in parts)


def answered(play: ScreenPlay, live: LiveScript, seat: int, option: int, phone: str) -> ScreenPlay:
    asked = next((one for one in play.open_questions if one.seat == seat), None)
    _require_seat(play, seat, phone)
    if asked is None:
        raise Refused(f"{play.seats[seat].name} has nothing to choose now.")
    if not 0 <= option < len(asked.options):
        raise Malformed(f"The option is a number from 0 to {len(asked.options) - 1}.")
    return _with_answer(_settled_in(play, seat, phone), live, HeldAnswer(seat, option, phone))


def rolled(play: ScreenPlay, live: LiveScript, phone: str) -> ScreenPlay:
    if play.waiting != "roll" or (seat := play.position.current) is None:
        raise Refused("There is nothing to roll now.")
    _require_seat(play, seat, phone)
    return _with_roll(_settled_in(play, seat, phone), live)


def continued(play: ScreenPlay, live: LiveScript) -> ScreenPlay:
    """Let the computer make one roll or one choice."""
    if play.waiting != "computer":
        raise Refused("The computer has nothing to do now.")
    if play.position.waiting == "roll":
        return _with_roll(play, live)
    seat = next(one.seat for one in play.open_questions if play.seats[one.seat].computer)
    answers, bots = play.position.answers, _BOTS[play.seats[seat].computer or "easy"]
    bot = Random(f"{play.seed} strength {len(answers)} {seat}").choice(bots)
    option = live.bot_answer(play.seating, answers, seat, bot, play.seed)
    return _with_answer(play, live, HeldAnswer(seat, option))


def why_no_undo(play: ScreenPlay, phone: str) -> str:
    """Return nothing if this phone has something to take back."""
    if play.abandoned:
        return "" if play.has_a_say(phone) else "Only a player can go on with this play."
    people = [one for one in play.held if one.phone]
    if any(one.phone == phone for one in people):
        return ""
    if not play.undo_points:
        return "There is no move to take back. A roll cannot be taken back."
    if people or not all(play.is_played_by(seat, phone) for seat in play.undo_points[-1].seats):
        return "Someone on another phone has chosen since, so this cannot be taken back from here."
    return ""


def undone(play: ScreenPlay, live: LiveScript, phone: str) -> ScreenPlay:
    """Go back to the last question that this phone answered, and say what had been seen since."""
    if reason := why_no_undo(play, phone):
        raise Refused(reason)
    if play.abandoned:
        reopened = structs.replace(play, abandoned=False, step=play.step + 1)
        return remarked(reopened, "table", None, "The play goes on.")
    if own := [one for one in play.held if one.phone == phone]:
        return structs.replace(play, held=tuple(one for one in play.held if one != own[-1]))
    point = play.undo_points[-1]
    now = _unprinted(live.position(play.seating, play.position.answers[: point.answers]))
    kept = (structs.replace(one, place=min(one.place, len(now.story))) for one in play.remarks)
    seat = point.seats[-1]
    back = structs.replace(
        _with_seat(play, seat, undos=play.seats[seat].undos + 1),
        position=now,
        step=play.step + 1,
        rolls=point.rolls,
        reveals=point.reveals,
        held=(),
        undo_points=play.undo_points[:-1],
        remarks=tuple(kept),
    )
    rolls = play.rolls - point.rolls
    seen = ["the next roll or draw" if rolls == 1 else f"the next {rolls} rolls or draws"]
    seen = seen * (rolls > 0) + ["the secret choices"] * (play.reveals > point.reveals)
    aside = f", having seen {' and '.join(seen)}" if seen else ""
    return remarked(back, "undo", seat, f"takes back a move{aside}.")


def abandoned(play: ScreenPlay, phone: str) -> ScreenPlay:
    if not play.has_a_say(phone):
        raise Forbidden("Only a player can end this play.")
    if play.waiting == "nothing":
        raise Refused("This play is over already.")
    ended = structs.replace(play, abandoned=True, step=play.step + 1)
    return remarked(ended, "table", None, "The play was abandoned.")


def seated(play: ScreenPlay, seat: int, phone: str) -> ScreenPlay:
    one = play.seats[seat]
    if one.computer:
        raise Refused(f"The computer plays {one.name}.")
    if one.phone == phone:
        return play
    if one.phone:
        raise Refused(
            f"{one.name} is on another phone. That phone, or the host, can free the seat."
        )
    taken = _with_seat(play, seat, phone=phone)
    if phone == play.host_phone:
        return taken
    return remarked(taken, "table", seat, "is now on another phone.")


def unseated(play: ScreenPlay, seat: int, phone: str, is_host: bool) -> ScreenPlay:
    holder = play.seats[seat].phone
    if not holder:
        return play
    if holder != phone and not is_host:
        raise Forbidden("Only that player's phone, or the host, can free this seat.")
    text = "leaves the seat free." if holder == phone else "has the seat freed by the host."
    return remarked(_with_seat(play, seat, phone=""), "table", seat, text)


def remarked(
    play: ScreenPlay, kind: Literal["undo", "table"], seat: int | None, text: str
) -> ScreenPlay:
    remark = TableRemark(len(play.position.story), kind, seat, text)
    return structs.replace(play, remarks=(*play.remarks, remark))


def _require_seat(play: ScreenPlay, seat: int, phone: str) -> None:
    if not play.is_played_by(seat, phone):
        raise Forbidden(f"This phone does not play for {play.seats[seat].name}.")


def _settled_in(play: ScreenPlay, seat: int, phone: str) -> ScreenPlay:
    """Once everyone else has a phone, playing the last free seat takes it, so no guest can."""
    free = [n for n, one in enumerate(play.seats) if not (one.computer or one.phone)]
    is_last = free == [seat] and any(one.phone for one in play.seats)
    return _with_seat(play, seat, phone=phone) if is_last else play


def _with_seat(play: ScreenPlay, seat: int, **changes: object) -> ScreenPlay:
    seats = list(play.seats)
    seats[seat] = structs.replace(seats[seat], **changes)
    return structs.replace(play, seats=tuple(seats))


def _with_answer(play: ScreenPlay, live: LiveScript, answer: HeldAnswer) -> ScreenPlay:
    play = structs.replace(play, held=(*play.held, answer))
    if play.open_questions:
        return play
    was, options = play.position, {one.seat: one.option for one in play.held}
    answers = (*was.answers, *(options[one.seat] for one in was.choices))
    now = reached(live, play.seating, answers, play.seed)
    people = tuple(one.seat for one in play.held if one.phone)
    point = UndoPoint(people, len(was.answers), play.rolls, play.reveals)
    return structs.replace(
        _moved_on(play, now, len(answers)),
        undo_points=(*play.undo_points, point) if people else play.undo_points,
        reveals=play.reveals + (len(was.choices) > 1),
    )


def _with_roll(play: ScreenPlay, live: LiveScript) -> ScreenPlay:
    answers = play.position.answers
    now = _unprinted(live.after_rolling(play.seating, answers, play.seed))
    return _moved_on(play, now, len(answers))


def _moved_on(play: ScreenPlay, now: Position, given: int) -> ScreenPlay:
    rolls = play.rolls + len(now.answers) - given
    return structs.replace(play, position=now, step=play.step + 1, rolls=rolls, held=())


def _unprinted(position: Position) -> Position:
    """What a script prints is for its designer, and may be anyone's secret."""
    story = tuple(line for line in position.story if line.kind != "printed")
    return structs.replace(position, story=story)
