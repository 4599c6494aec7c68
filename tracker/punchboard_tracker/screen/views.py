"""A play on screen as one phone may see it. Whatever is not built here never leaves the server."""

import hashlib
from collections import Counter
from typing import Any

from msgspec import Struct

from punchboard.names import key
from punchboard.play.rules.model import Answer
from punchboard.play.state import Status
from punchboard.play.stats.records import label_for
from punchboard.simulation.positions import OfferedOption, PendingChoice, PlacedPiece, StoryLine
from punchboard_tracker.screen.art import FaceArt, GameArt
from punchboard_tracker.screen.keeping import ScreenTable, record_on_screen
from punchboard_tracker.screen.model import ScreenPlay, Strength, Waiting
from punchboard_tracker.screen.steps import why_no_undo

_LATEST_LINES = 40


class ScreenPlayerView(Struct, frozen=True, kw_only=True):
    name: str
    computer: Strength | None
    score: int | float
    rank: int | None
    mine: bool
    taken: bool
    choosing: bool
    colour: str


class ScreenLineView(Struct, frozen=True):
    place: int
    kind: str
    seat: int | None
    text: str


class ScreenView(Struct, frozen=True, kw_only=True):
    code: str
    game: str
    settings: dict[str, Answer]
    seq: int
    step: int
    status: Status
    waiting: Waiting
    turn: int
    current: int | None
    players: list[ScreenPlayerView]
    winners: tuple[int, ...]
    questions: list[PendingChoice]
    """Only those for this phone: even the options of an open choice can give away a hand."""
    chosen: str | None
    """This phone's secret choice, while others are still making theirs."""
    roll_label: str
    can_undo: bool
    fault: str
    board: dict[str, Any] | None
    rules: list[str]
    log: list[ScreenLineView]
    rematch: str | None


def screen_view(table: ScreenTable, art: GameArt | None, phone: str) -> ScreenView:
    play, now, record = table.play, table.play.position, record_on_screen(table)
    mine, asked = play.seats_of(phone), play.open_questions
    colours = _colours(play, art) if art else {}
    players = [
        ScreenPlayerView(
            name=one.name,
            computer=one.computer,
            score=now.scores[seat],
            rank=record.players[seat].rank,
            mine=seat in mine,
            taken=bool(one.phone),
            choosing=any(question.seat == seat for question in asked),
            colour=colours.get(seat, ""),
        )
        for seat, one in enumerate(play.seats)
    ]
    return ScreenView(
        code=play.code,
        game=table.rules.game,
        settings=play.seating.settings,
        seq=play.seq,
        step=play.step,
        status=record.status,
        waiting=play.waiting,
        turn=now.turns,
        current=now.current,
        players=players,
        winners=record.winners,
        questions=[_question(play, one) for one in asked if one.seat in mine],
        chosen=_own_secret(play, phone),
        roll_label=play.roll_label,
        can_undo=not why_no_undo(play, phone),
        fault=play.fault,
        board=_board(play, art),
        rules=[page.picture for page in art.rules] if art else [],
        log=log_lines(play)[-_LATEST_LINES:],
        rematch=play.rematch if play.has_a_say(phone) else None,
    )


def log_lines(play: ScreenPlay) -> list[ScreenLineView]:
    """Return the story as everyone may read it, with the table's own remarks in their places."""
    story = play.position.story
    remarks = [((one.place, 0), one.kind, one.seat, one.text) for one in play.remarks]
    told = [
        ((place, 1), str(line.kind), line.seat, _public(line))
        for place, line in enumerate(story)
        if not (line.kind == "draw" and place and story[place - 1].kind == "draw")
    ]
    lines = sorted([*remarks, *told], key=lambda line: line[0])
    return [ScreenLineView(place, *line[1:]) for place, line in enumerate(lines)]


def _public(line: StoryLine) -> str:
    """A drawn card may be hidden, and the question that follows a choice may name a hand."""
    if line.kind in ("draw", "roll"):
        text = "draws." if line.kind == "draw" else line.text
        return f"The game {text}" if line.seat is None else text
    choice, bracket, _ = line.text.partition(". (")
    return f"{choice}." if line.kind == "choice" and bracket else line.text


def _own_secret(play: ScreenPlay, phone: str) -> str | None:
    """A phone that two people share must not show one the choice of the other."""
    for held in play.held:
        if held.phone == phone and play.seats_of(phone) == [held.seat]:
            asked = next(one for one in play.position.choices if one.seat == held.seat)
            return asked.options[held.option].label
    return None


def _question(play: ScreenPlay, asked: PendingChoice) -> PendingChoice:
    options = tuple(
        OfferedOption(one.label, one.piece and _masked(play, one.piece), one.space)
        for one in asked.options
    )
    return PendingChoice(asked.seat, asked.question, options, asked.secret)


def _masked(play: ScreenPlay, piece: str) -> str:
    """A piece's own id is its place in the printed list, which would name a face-down card."""
    return hashlib.sha256(f"{play.seed} piece {piece}".encode()).hexdigest()[:10]


def _colours(play: ScreenPlay, art: GameArt) -> dict[int, str]:
    """Give each seat the colour that most of its face-up pieces have."""
    found: dict[int, Counter[str]] = {}
    for piece in play.position.board.pieces if play.position.board else ():
        face = art.face(piece.component, piece.entry)
        if piece.seat is not None and not piece.flipped and face and face.colour:
            found.setdefault(piece.seat, Counter())[face.colour] += 1
    colours = {seat: counts.most_common(1)[0][0] for seat, counts in found.items()}
    return colours if len(set(colours.values())) == len(colours) else {}


def _board(play: ScreenPlay, art: GameArt | None) -> dict[str, Any] | None:
    if not (shown := play.position.board):
        return None
    face = art.face(shown.component, 0) if art else None
    names = {key(name): name for name in face.spaces} if face else {}
    pieces = [_piece(play, one, art or GameArt(), names) for one in shown.pieces]
    trouble = art.trouble if art and not face else ""
    spaces = face.spaces if face else {}
    return {
        **_picture(face),
        "drawn": bool(art),
        "trouble": trouble,
        "spaces": spaces,
        "pieces": pieces,
    }


def _piece(
    play: ScreenPlay, piece: PlacedPiece, art: GameArt, spaces: dict[str, str]
) -> dict[str, Any]:
    return {
        "id": _masked(play, piece.id),
        "name": label_for(piece.component) if piece.flipped else piece.name,
        "space": spaces.get(key(piece.space), piece.space),
        "seat": piece.seat,
        "note": piece.note,
        **_picture(art.face(piece.component, piece.entry, piece.flipped)),
    }


def _picture(face: FaceArt | None) -> dict[str, Any]:
    if face is None:
        return {"picture": None, "width": 20, "height": 20}
    return {"picture": face.picture, "width": face.width, "height": face.height}
