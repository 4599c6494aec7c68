"""What a box printed from an earlier build lacks, and what it has too many of."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, structs

from punchboard.compose.pieces import Composed
from punchboard.names import key, slug
from punchboard.output.manifest import ComponentRecord, Manifest, PieceRecord, component_record
from punchboard.problems import quoted

_WORTH_LISTING = 12


class Changes(Struct, frozen=True):
    to_print: tuple[Composed, ...]
    notes: tuple[str, ...]
    """Sentences: what to take out of the box, and which values changed."""


def changes_since(earlier: Manifest, game: Sequence[Composed], only: Sequence[str] = ()) -> Changes:
    """Pieces are compared by look, so a renamed or moved piece is still the one in the box."""
    now = [component_record(composed) for composed in game]
    lacking, spare = _unmatched(now, earlier.components), _unmatched(earlier.components, now)
    before = {key(component.name): component for component in earlier.components}
    chosen = {key(name) for name in only}
    to_print, notes = [], list[str]()
    for composed, record in zip(game, now, strict=True):
        if chosen and key(record.name) not in chosen:
            continue
        old = before.get(key(record.name))
        if (part := _reprint(composed, record, old, lacking)) is not None:
            to_print.append(part)
        notes.extend([*_altered(record, old, lacking, spare), *_dice_notes(record, old)])
    removed = [
        note
        for component in earlier.components
        if not chosen or key(component.name) in chosen
        for note in _removals(component, spare)
    ]
    return Changes(tuple(to_print), (*removed, *notes))


def _removals(old: ComponentRecord, spare: Counter[str]) -> Iterator[str]:
    verb = "Peel off" if old.kind == "dice" else "Take out"
    if len(old.pieces) > _WORTH_LISTING and all(spare[p.id] == p.count for p in old.pieces):
        yield f"{verb} all {sum(piece.count for piece in old.pieces):,} ({old.name})."
        return
    for namesakes in _by_stem(old.pieces).values():
        columns = _telling(namesakes)
        for piece in (piece for piece in namesakes if spare[piece.id]):
            values = ", ".join(f"{name} {_shown(piece.data.get(name, ''))}" for name in columns)
            which = f"{_name(piece)} with {values}" if values else _name(piece)
            yield f"{verb} {spare[piece.id]} × {which} ({old.name})."


def _unmatched(these: Sequence[ComponentRecord], those: Sequence[ComponentRecord]) -> Counter[str]:
    """By id, how many copies among these have no copy of the same look among those."""
    namesakes = Counter({(p.id, p.hash): p.count for c in those for p in c.pieces})
    pieces = [piece for component in these for piece in component.pieces]
    left = Counter[str]()
    # Among pieces that look alike, each pairs with its namesake first, so notes name the right one.
    for piece in pieces:
        paired = min(piece.count, namesakes[piece.id, piece.hash])
        namesakes[piece.id, piece.hash] -= paired
        left[piece.id] = piece.count - paired
    pool = Counter[str]()
    for (_, look), count in namesakes.items():
        pool[look] += count
    for piece in pieces:
        paired = min(left[piece.id], pool[piece.hash])
        pool[piece.hash] -= paired
        left[piece.id] -= paired
    return left


def _reprint(
    composed: Composed, record: ComponentRecord, old: ComponentRecord | None, lacking: Counter[str]
) -> Composed | None:
    # The extra copies are the last ones, which matters where copies show their number.
    pieces = tuple(
        structs.replace(piece, copies=piece.copies[-lacking[piece.id] :])
        for piece in composed.pieces
        if lacking[piece.id]
    )
    rearranged = old is not None and bool(_dice(record) - _dice(old))
    if pieces or (rearranged and composed.guides):
        return structs.replace(composed, pieces=pieces)
    return None


def _dice(record: ComponentRecord) -> Counter[tuple[str, ...]]:
    return Counter(tuple(sorted(faces)) for faces in record.dice or ())


def _dice_notes(record: ComponentRecord, old: ComponentRecord | None) -> Iterator[str]:
    if old is None:
        return
    for verb, dice in (
        ("No longer needed:", _dice(old) - _dice(record)),
        ("Now needed:", _dice(record) - _dice(old)),
    ):
        for faces, count in dice.items():
            shown = quoted(", ".join(faces), 120)
            yield f"{verb} {count} {'die' if count == 1 else 'dice'} with {shown} ({record.name})."


def _altered(
    new: ComponentRecord, old: ComponentRecord | None, lacking: Counter[str], spare: Counter[str]
) -> Iterator[str]:
    before = _by_stem(old.pieces if old else ())
    for stem, pieces in _by_stem(new.pieces).items():
        olds = {piece.id: piece for piece in before.get(stem, ())}
        pairs = [(olds.pop(piece.id), piece) for piece in pieces if piece.id in olds]
        # Rows that share a title get a new id with each edit. One gone and one come is an edit.
        paired = {piece.id for _, piece in pairs}
        gone = [piece for piece in olds.values() if spare[piece.id]]
        come = [piece for piece in pieces if piece.id not in paired and lacking[piece.id]]
        if len(gone) == len(come) == 1:
            pairs.append((gone[0], come[0]))
        for was, piece in pairs:
            if (lacking[piece.id] or spare[was.id]) and (values := _values(was, piece)):
                yield f"Changed {_name(was)}: {values}."


def _values(was: PieceRecord, piece: PieceRecord) -> str:
    return "; ".join(
        f"{column} {_shown(was.data.get(column, ''))} → {_shown(piece.data.get(column, ''))}"
        for column in dict.fromkeys([*piece.data, *was.data])
        if was.data.get(column, "") != piece.data.get(column, "")
    )


def _shown(cell: str) -> str:
    return cell if cell.isalnum() and len(cell) <= 20 else quoted(cell, 120)


def _stem(piece: PieceRecord) -> str:
    """Its id without the component, or the mark that tells namesakes apart."""
    return piece.id.rpartition("/")[2].partition("--")[0]


def _by_stem(pieces: Iterable[PieceRecord]) -> dict[str, list[PieceRecord]]:
    groups: dict[str, list[PieceRecord]] = {}
    for piece in pieces:
        groups.setdefault(_stem(piece), []).append(piece)
    return groups


def _name(piece: PieceRecord) -> str:
    """What a player would call it. A manifest has no titles, but an id is often made from one."""
    cells = [cell for column, cell in piece.data.items() if cell.strip() and key(column) != "id"]
    titled = (cell for cell in cells if slug(cell) == _stem(piece))
    return quoted(next(titled, ", ".join(cells[:3]) or _stem(piece)), 60)


def _telling(namesakes: Sequence[PieceRecord]) -> list[str]:
    """The first few columns in which pieces of one title differ."""
    columns = namesakes[0].data
    return [name for name in columns if len({p.data.get(name) for p in namesakes}) > 1][:3]
