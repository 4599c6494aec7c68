"""Rows of dice to the distinct stickers that they need."""

import re

from punchboard import limits
from punchboard.define.elements import Values
from punchboard.define.game import Die
from punchboard.define.rows import ScopedRow, reading, result_of, spread_all
from punchboard.define.tables.table import Row
from punchboard.expressions.cells import listed, show
from punchboard.names import key
from punchboard.problems import Invalid, located, refusal

_FACE_COLUMN = re.compile(r"(face|side)?_?\d+")
_NUMBER = re.compile(r"[-+−]?\d+")
_SIDES = re.compile(r"[dD]?([1-9]\d{0,5})")
_PIPS = frozenset("123456")


def stickers_for(
    rows: list[ScopedRow], faces: Values | None, quantity: str | None
) -> tuple[tuple[Die, ...], list[ScopedRow]]:
    """Return the dice, and a row for each sticker with its `face` and its die's other cells."""
    dice: list[Die] = []
    places: dict[tuple[tuple[str, str], ...], int] = {}
    stickers: list[ScopedRow] = []
    for chosen in rows:
        row, names, used = chosen.row, _faces(chosen, faces), []
        if dice and len(names) != len(dice[0].faces):
            message = (
                f"This die has {len(names)} faces, and the first has {len(dice[0].faces)}. "
                'Write "blank" for an empty face, or give other dice a component of their own.'
            )
            raise refusal("bad-value", row.at, message)
        own = {name: cell for name, cell in row.cells.items() if _on_sticker(name, quantity)}
        for face in names:
            cells = {"face": face, **own}
            place = places.setdefault(tuple(cells.items()), len(stickers))
            if place == len(stickers):
                stickers.append(ScopedRow(Row(cells, row.at, 0), {**chosen.scope, "face": face}))
            old = stickers[place]
            stickers[place] = ScopedRow(
                Row(cells, old.row.at, old.row.count + row.count), old.scope
            )
            used.append(place)
        title = next((cell for name, cell in row.cells.items() if key(name) == "die"), "")
        dice.append(Die(title or show(chosen.scope.get("name", "")), row.count, names, tuple(used)))
    numbers = {face for die in dice for face in die.faces if _NUMBER.fullmatch(face)}
    spotted = bool(dice) and len(dice[0].faces) == 6 and numbers <= _PIPS
    return tuple(dice), [
        ScopedRow(one.row, {**_shown(one.row.cells["face"], numbers, spotted), **one.scope})
        for one in stickers
    ]


def _shown(face: str, numbers: set[str], spotted: bool) -> dict[str, str]:
    """Return the values that the bundled template prints for a face."""
    pips = face if spotted and face in numbers else ""
    # A dot tells a six from a nine, whichever way up the die lands.
    dot = "." if face in ("6", "9") and {"6", "9"} <= numbers else ""
    return {"face_pips": pips, "face_text": "" if pips or key(face) == "blank" else face + dot}


def _on_sticker(column: str, quantity: str | None) -> bool:
    listing = key(column) in ("faces", "face", "die", "id") or _FACE_COLUMN.fullmatch(key(column))
    return column != quantity and not listing


def _faces(die: ScopedRow, given: Values | None) -> tuple[str, ...]:
    cells = {key(name): cell for name, cell in die.row.cells.items()}
    numbered = [
        cell.strip() or "blank" for name, cell in cells.items() if _FACE_COLUMN.fullmatch(name)
    ]
    if cells.get("faces", "").strip():
        typed = [part.strip() or "blank" for part in cells["faces"].split(",")]
    elif numbered:
        typed = numbered
    elif given:
        first = given[0] if isinstance(given, tuple) else given
        with reading(first.at, die.row.at):
            typed = [show(part) for part in listed(result_of(given, die.scope))]
    else:
        message = "This die has no faces. List them: faces: [hit, hit, miss, miss, miss, crit]."
        raise refusal("missing-key", die.row.at, message)
    if len(typed) == 1 and (sides := _SIDES.fullmatch(typed[0])):
        typed = [f"1..{sides[1]}"]
    with located(die.row.at):
        faces = tuple(spread_all(typed, limits.DIE_FACES))
        if not 2 <= len(faces) <= limits.DIE_FACES:
            message = f"A die has 2 to {limits.DIE_FACES} faces. List them with commas between."
            raise Invalid(message, "limit" if faces[2:] else "bad-value")
    return faces
