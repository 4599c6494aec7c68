"""Plans a reprint: the pieces and parts to print, and the list of what to do with the box."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path

from msgspec import Struct

from punchboard.compose.assets import Assets
from punchboard.compose.pieces import Composed
from punchboard.define.editions.wording import Wording
from punchboard.define.print_options import PrintOptions
from punchboard.impose.arrange import impose
from punchboard.names import key
from punchboard.output.changes import BoxChanges
from punchboard.output.details import changed_parts, split_pieces, stored_inputs
from punchboard.output.manifest import Manifest
from punchboard.problems import Problems, quoted
from punchboard.versions.facts import CellChange, PieceFacts, cell_changes
from punchboard.versions.inputs import build_inputs, why_changed

_WORTH_LISTING = 12  # pieces; a larger component that comes or goes whole is one line
_LONGEST_CELL = 120  # characters that are quoted
_WORTH_NAMING = 3  # pieces; more that changed for one reason are counted


class Reprint(Struct, frozen=True):
    components: tuple[Composed, ...]
    parts: dict[str, list[int]]
    """By id, the parts to print of each split board that is not needed whole."""
    sentences: tuple[str, ...]
    """What to take out of the box, what is new, and what changed."""


def plan_reprint(
    earlier: Manifest, game: Sequence[Composed], assets: Assets, options: PrintOptions, folder: Path
) -> Reprint:
    was, now = stored_inputs(folder, earlier.build), build_inputs(game, assets)
    changes = BoxChanges(earlier, game, now.title_columns | (was.title_columns if was else {}))
    chosen = [one for one in game if not options.only or one.component.name in options.only]
    components = tuple(one for one in map(changes.to_print, chosen) if one.pieces or one.guides)
    parts, wording = _parts(changes, components, options, folder), assets.game.wording

    def why(old: PieceFacts, new: PieceFacts) -> str:
        return why_changed(was, now, (old.hash, new.hash), bool(cell_changes(old, new)), wording)

    names = [composed.component.name for composed in chosen]
    olds = {old.name for name in names if (old := changes.old_components.get(name))}
    before = [piece for piece in changes.before if not options.only or piece.component in olds]
    after = [piece for piece in changes.after if piece.component in names]
    sentences = (
        *_to_take_out(changes, before, parts, wording),
        *_new(changes, after, wording),
        *_changed(changes, after, why, wording),
        *(sentence for composed in chosen for sentence in _dice(changes, composed, wording)),
    )
    return Reprint(components, parts, sentences)


def _parts(
    changes: BoxChanges, components: Sequence[Composed], options: PrintOptions, folder: Path
) -> dict[str, list[int]]:
    has_boards = any(one.component.kind in ("board", "mat") for one in components)
    if not (has_boards and {"pdf", "cut"} & set(options.format)):
        return {}
    found = {}
    for piece, parts in split_pieces(components, impose(components, options, Problems()).split):
        old = changes.pairs.get(piece.id)
        # An extra copy has no old board to be mended.
        if old and changes.spare[old.id] == piece.count:
            numbers = changed_parts(folder, old.hash, piece, parts, options)
            if numbers and len(numbers) < len(parts):
                found[piece.id] = numbers
    return found


def _to_take_out(
    changes: BoxChanges,
    before: Sequence[PieceFacts],
    parts: Mapping[str, list[int]],
    wording: Wording,
) -> Iterator[str]:
    mended = {changes.pairs[id].id: numbers for id, numbers in parts.items()}
    for component, pieces in _by_component(before, wording):
        verb = "peel_off" if pieces[0].kind == "dice" else "take_out"
        whole = all(changes.spare[p.id] == p.count and p.id not in mended for p in pieces)
        if whole and len(pieces) > _WORTH_LISTING:
            total = sum(piece.count for piece in pieces)
            yield wording.say(verb, pieces=wording.counted(total, "all_of", name=component))
            continue
        names = _PieceNames(pieces, wording)
        for piece in (piece for piece in pieces if changes.spare[piece.id]):
            copies = f"{changes.spare[piece.id]} × {names.of(piece)} ({component})"
            if numbers := mended.get(piece.id):
                which = ", ".join(map(str, numbers))
                yield wording.counted(len(numbers), "replace_parts", parts=which, pieces=copies)
            else:
                yield wording.say(verb, pieces=copies)


def _new(changes: BoxChanges, after: Sequence[PieceFacts], wording: Wording) -> Iterator[str]:
    for component, pieces in _by_component(after, wording):
        new = [p for p in pieces if changes.lacking[p.id] and p.id not in changes.pairs]
        if len(new) == len(pieces) > _WORTH_LISTING:
            total = sum(changes.lacking[piece.id] for piece in new)
            yield wording.say("new", pieces=wording.counted(total, "all_of", name=component))
            continue
        names = _PieceNames(pieces, wording)
        for piece in new:
            copies = f"{changes.lacking[piece.id]} × {names.of(piece)} ({component})"
            yield wording.say("new", pieces=copies)


def _changed(
    changes: BoxChanges,
    after: Sequence[PieceFacts],
    why: Callable[[PieceFacts, PieceFacts], str],
    wording: Wording,
) -> Iterator[str]:
    names = _PieceNames(changes.before, wording)
    for component, pieces in _by_component(after, wording):
        by_reason: dict[str, list[PieceFacts]] = {}
        for piece in pieces:
            old = changes.pairs.get(piece.id)
            if old is None or not (changes.lacking[piece.id] or changes.spare[old.id]):
                continue
            reason = why(old, piece) if old.hash != piece.hash else ""
            if cells := cell_changes(old, piece):
                said = map(_from_to, cells)
                name = names.of(old, but=[cell.column for cell in cells])
                yield wording.say(
                    "changed", piece=name, how="; ".join(filter(None, [*said, reason]))
                )
            elif reason or piece.kind != "dice":
                reason = reason or wording.say("copies_changed", was=old.count, now=piece.count)
                by_reason.setdefault(reason, []).append(old)
        for reason, olds in by_reason.items():
            if len(olds) > _WORTH_NAMING:
                many = wording.counted(len(olds), "different_pieces", name=component)
                yield wording.say("changed", piece=many, how=reason)
            else:
                yield from (wording.say("changed", piece=names.of(old), how=reason) for old in olds)


def _dice(changes: BoxChanges, composed: Composed, wording: Wording) -> Iterator[str]:
    name, (was, now) = composed.component.name, changes.dice(composed)
    if name not in changes.old_components:
        return
    for verb, dice in (("dice_gone", was - now), ("dice_new", now - was)):
        for faces, count in dice.items():
            shown = quoted(", ".join(faces), 120)
            yield wording.counted(count, verb, faces=shown, name=wording.name(name))


def _by_component(
    pieces: Sequence[PieceFacts], wording: Wording
) -> list[tuple[str, list[PieceFacts]]]:
    groups: dict[str, list[PieceFacts]] = {}
    for piece in pieces:
        groups.setdefault(piece.component, []).append(piece)
    return [(wording.name(name), own) for name, own in groups.items()]


class _PieceNames:
    """Calls a piece by its title, and adds the cells that tell it from others of that title."""

    def __init__(self, pieces: Sequence[PieceFacts], wording: Wording) -> None:
        self._wording = wording
        namesakes: dict[tuple[str, str], list[PieceFacts]] = {}
        for piece in pieces:
            namesakes.setdefault((piece.component, _name(piece)), []).append(piece)
        self._telling = {name: _telling_columns(alike) for name, alike in namesakes.items()}

    def of(self, piece: PieceFacts, but: Sequence[str] = ()) -> str:
        name = _name(piece)
        columns = [column for column in self._telling[piece.component, name] if column not in but]
        values = ", ".join(f"{column} {_shown(piece.data.get(column, ''))}" for column in columns)
        name = quoted(name, 60)
        return self._wording.say("piece_with", piece=name, values=values) if values else name


def _name(piece: PieceFacts) -> str:
    cells = [cell for column, cell in piece.data.items() if cell.strip() and key(column) != "id"]
    return piece.title_cell or ", ".join(cells[:3]) or piece.id.rpartition("/")[2]


def _telling_columns(namesakes: Sequence[PieceFacts]) -> list[str]:
    """Choose at most three columns, each of which tells more of these pieces apart."""
    columns, kinds = list[str](), 1
    # An id may not be printed on the piece, so it is the last resort.
    for column in sorted(namesakes[0].data if namesakes[1:] else (), key=lambda c: key(c) == "id"):
        told = len({(*map(piece.data.get, [*columns, column]),) for piece in namesakes})
        if told > kinds and len(columns) < 3:
            columns, kinds = [*columns, column], told
    return columns


def _from_to(cell: CellChange) -> str:
    """A long text is quoted from a few words before its first change, so that the change shows."""
    was, now = cell.was.split(" "), cell.now.split(" ")
    same = sum(
        1 for _ in takewhile(lambda words: words[0] == words[1], zip(was, now, strict=False))
    )
    if max(len(cell.was), len(cell.now)) > _LONGEST_CELL and same > 3:
        was, now = ["…", *was[same - 3 :]], ["…", *now[same - 3 :]]
    return f"{cell.column} {_shown(' '.join(was))} → {_shown(' '.join(now))}"


def _shown(cell: str) -> str:
    return cell if cell.isalnum() and len(cell) <= 20 else quoted(cell, _LONGEST_CELL)
