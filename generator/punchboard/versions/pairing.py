"""The one answer to "which piece is this?", for marks, ticks, notes and a reprint's list.

The evidence is taken from the strongest: the same look, the same row, the `id` column, and then
the most cells in common. A row's line is never evidence. What cannot be told stays unpaired, and
so is new or removed.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache

from punchboard.names import slug
from punchboard.versions.facts import PieceFacts
from punchboard.versions.likeness import RowComparer, id_cell

_Evidence = Callable[[PieceFacts], Hashable]
"""Gives a value that is equal for two versions of one piece, or a false one if there is none."""


def pair_pieces(
    before: Sequence[PieceFacts], after: Sequence[PieceFacts], edited: bool = True
) -> dict[str, PieceFacts]:
    """Return what each piece was before, by its present id. A new piece is left out.

    Without `edited`, only pieces that kept their look or their whole row are paired.
    """
    pairs = _Pairs(before, after)
    for piece in after:
        if (old := pairs.old.get(piece.id)) and old.hash == piece.hash:
            pairs.add(old, piece)
    # Where several pieces look alike, the look alone does not say which is which.
    pairs.match(lambda piece: piece.hash and (piece.hash, *piece.data.values()))
    pairs.match(lambda piece: piece.hash)
    if pairs.old and pairs.new:
        for olds, news in _components(before, after):
            _pair_rows(pairs, olds, news, edited)
        pairs.match(lambda piece: piece.hash, any_order=True)
    return pairs.found


class _Pairs:
    """The pairs found so far, and the pieces of each version that are still single."""

    def __init__(self, before: Sequence[PieceFacts], after: Sequence[PieceFacts]) -> None:
        self.old = {piece.id: piece for piece in before}
        self.new = {piece.id: piece for piece in after}
        self.found: dict[str, PieceFacts] = {}

    def add(self, old: PieceFacts, new: PieceFacts) -> None:
        self.found[new.id] = self.old.pop(old.id)
        del self.new[new.id]

    def singles(
        self, olds: Iterable[PieceFacts], news: Iterable[PieceFacts]
    ) -> tuple[list[PieceFacts], list[PieceFacts]]:
        return [p for p in olds if p.id in self.old], [p for p in news if p.id in self.new]

    def match(
        self,
        evidence: _Evidence,
        among: tuple[Sequence[PieceFacts], Sequence[PieceFacts]] | None = None,
        any_order: bool = False,
    ) -> None:
        """Pair single pieces whose evidence is equal, if no other single piece shares it."""
        olds, news = self.singles(*(among or (self.old.values(), self.new.values())))
        earlier = _grouped(olds, evidence) if news else {}
        for value, alike in _grouped(news, evidence).items() if earlier else ():
            were = earlier.get(value, [])
            if value and (any_order or len(were) == len(alike) == 1):
                for old, new in zip(were, alike, strict=False):
                    self.add(old, new)


def _grouped(pieces: Iterable[PieceFacts], by: _Evidence) -> dict[Hashable, list[PieceFacts]]:
    groups = defaultdict(list)
    for piece in pieces:
        groups[by(piece)].append(piece)
    return groups


def _components(
    before: Sequence[PieceFacts], after: Sequence[PieceFacts]
) -> list[tuple[list[PieceFacts], list[PieceFacts]]]:
    """Group the pieces by component. Those that may have been renamed make one group."""
    slugs = cache(slug)
    olds, news = (_grouped(side, lambda piece: slugs(piece.component)) for side in (before, after))
    gone = [piece for name, pieces in olds.items() if name not in news for piece in pieces]
    come = [piece for name, pieces in news.items() if name not in olds for piece in pieces]
    return [*((olds[name], news[name]) for name in olds if name in news), (gone, come)]


def _pair_rows(pairs: _Pairs, olds: list[PieceFacts], news: list[PieceFacts], edited: bool) -> None:
    among = pairs.singles(olds, news)
    if not all(among):
        return
    pairs.match(lambda piece: tuple(piece.data.items()), among)
    if edited and all(any(piece.data for piece in side) for side in (olds, news)):
        comparer = RowComparer(olds, news)
        # Ids that were renumbered must not outweigh a row that is otherwise the same.
        pairs.match(comparer.row_without_id, among)
        pairs.match(id_cell, among)
        # A pair that is settled can end a tie among the others.
        while best := comparer.best_pairs(*pairs.singles(*among)):
            for old, new in best:
                pairs.add(old, new)
    elif edited or not any(piece.data for piece in olds):
        pairs.match(lambda piece: piece.id, among)
        pairs.match(lambda piece: piece.title, among)
        pairs.match(lambda piece: not piece.data and piece.kind, among)
