"""What a box printed from an earlier build lacks, and what it has too many of."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import structs

from punchboard.compose.pieces import Composed
from punchboard.names import key, slug
from punchboard.output.manifest import ComponentRecord, Manifest, PieceRecord
from punchboard.versions.facts import PieceFacts, facts_of
from punchboard.versions.pairing import pair_pieces

DiceByFaces = Counter[tuple[str, ...]]


class BoxChanges:
    """Copies are counted by look, so a renamed or moved piece is still the one in the box.

    `lacking` counts the copies to print by their present ids, and `spare` those to take out by
    their earlier ids. `title_columns` says where each component has its titles.
    """

    def __init__(
        self, earlier: Manifest, game: Sequence[Composed], title_columns: Mapping[str, str]
    ) -> None:
        self.earlier, self.game = earlier, game
        self.before = [
            PieceFacts(
                id=piece.id,
                component=component.name,
                title=_title(piece, title_columns.get(component.name)),
                hash=piece.hash,
                kind=component.kind,
                count=piece.count,
                data=piece.data,
            )
            for component in earlier.components
            for piece in component.pieces
        ]
        self.after = facts_of(game)
        self.pairs = pair_pieces(self.before, self.after)
        self.lacking, self.spare = self._uneven_copies()
        self.old_components = self._old_components()
        """Each component's earlier record, by its present name."""

    def to_print(self, composed: Composed) -> Composed:
        """Return the copies that the box lacks, with the guide if there are new dice to make."""
        # The extra copies are the last ones, which matters where copies show their number.
        pieces = tuple(
            structs.replace(piece, copies=piece.copies[-self.lacking[piece.id] :])
            for piece in composed.pieces
            if self.lacking[piece.id]
        )
        was, now = self.dice(composed)
        needs_guide = now - was if composed.component.dice else pieces
        return structs.replace(composed, pieces=pieces, guides=composed.guides * bool(needs_guide))

    def dice(self, composed: Composed) -> tuple[DiceByFaces, DiceByFaces]:
        """Count a component's dice as they were and as they are."""
        old = self.old_components.get(composed.component.name)
        were = (old.dice if old else None) or ()
        are = [die.faces for die in composed.component.dice for _ in range(die.count)]
        return Counter(tuple(sorted(f)) for f in were), Counter(tuple(sorted(f)) for f in are)

    def _uneven_copies(self) -> tuple[Counter[str], Counter[str]]:
        lacking = Counter({piece.id: piece.count for piece in self.after})
        spare = Counter({piece.id: piece.count for piece in self.before})

        def keep(old: PieceFacts, new: PieceFacts) -> None:
            copies = min(spare[old.id], lacking[new.id])
            spare[old.id] -= copies
            lacking[new.id] -= copies

        # Each piece keeps its own copies first, so that the list names the right one.
        for piece in self.after:
            if (old := self.pairs.get(piece.id)) and old.hash == piece.hash:
                keep(old, piece)
        lookalikes: dict[str, list[PieceFacts]] = {}
        for old in self.before:
            lookalikes.setdefault(old.hash, []).append(old)
        for piece in self.after:
            olds = lookalikes.get(piece.hash, [])
            while olds and lacking[piece.id]:
                keep(olds[-1], piece)
                if not spare[olds[-1].id]:
                    olds.pop()
        return lacking, spare

    def _old_components(self) -> dict[str, ComponentRecord]:
        """A renamed component is the one, gone by its name, that most of its pieces come from."""
        gone = {key(component.name): component for component in self.earlier.components}
        names = [composed.component.name for composed in self.game]
        found = {name: gone.pop(key(name)) for name in names if key(name) in gone}
        moves = Counter(
            (key(old.component), piece.component)
            for piece in self.after
            if (old := self.pairs.get(piece.id))
        )
        for (was, name), _ in moves.most_common():
            if was in gone and name not in found:
                found[name] = gone.pop(was)
        return found


def _title(piece: PieceRecord, column: str | None) -> str:
    """A manifest has no titles. Failing a known column, an id is often made from one."""
    if column in piece.data:
        return piece.data[column].strip()
    stem = piece.id.rpartition("/")[2].partition("--")[0]
    cells = {key(name): cell.strip() for name, cell in piece.data.items() if key(name) != "id"}
    titled = (cell for cell in cells.values() if slug(cell) == stem)
    return next(titled, cells.get("name") or cells.get("title") or "")
