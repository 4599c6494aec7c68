"""Judges whether an old row and a new one are the same card, edited, from their cells alone."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from punchboard.names import key
from punchboard.versions.facts import PieceFacts

_ALIKE = 0.6  # the share of a row's weight that must stay, when nothing else speaks for a pair
_SAME_TITLE = 0.15  # what a title in common adds to that share, in choosing among pairs
_CLEAR_LEAD = 0.01  # scores that are closer are a tie
_NAME_WORDS = 4  # a longer cell is a text, and not a name or a value
_ALL_PAIRS = 900  # up to this many, every old row is compared with every new one
_CANDIDATES = 4
_LOOKUPS = 2_000_000  # bounds the search for candidates after an edit to a whole large deck
_WORD_SAMPLE = 300  # rows that are read to learn which words are common

_Row = tuple[str, ...]


def id_cell(piece: PieceFacts) -> str:
    return next((cell.strip() for column, cell in piece.data.items() if key(column) == "id"), "")


class RowComparer:
    """Compares rows in the columns that both versions have. A rare value counts for more."""

    def __init__(self, before: Sequence[PieceFacts], after: Sequence[PieceFacts]) -> None:
        self._before, self._after = before, after
        old, new = (
            {
                key(column): None
                for columns in {tuple(p.data): 0 for p in side}
                for column in columns
            }
            for side in (before, after)
        )
        self._columns = [column for column in old if column in new and column != "id"]
        self._places: dict[tuple[str, ...], list[str]] = {}
        self._rows: dict[int, _Row] = {}

    def row_without_id(self, piece: PieceFacts) -> _Row:
        """Return its cells in the shared columns, or nothing if they are all empty."""
        row = self._row(piece)
        return row if any(row) else ()

    def best_pairs(
        self, olds: Sequence[PieceFacts], news: Sequence[PieceFacts]
    ) -> list[tuple[PieceFacts, PieceFacts]]:
        """Return the plausible pairs in which each row is clearly the other's best match."""
        scored = [
            (score, old, new)
            for old, new in self._candidates(olds, news)
            if (score := self._score(old, new)) is not None
        ]
        rivals = defaultdict(list)
        for score, old, new in scored:
            rivals["old", old.id].append(score)
            rivals["new", new.id].append(score)
        return [
            (old, new)
            for score, old, new in scored
            if all(
                sum(other > score - _CLEAR_LEAD for other in rivals[side]) == 1
                for side in (("old", old.id), ("new", new.id))
            )
        ]

    def _row(self, piece: PieceFacts) -> _Row:
        if id(piece) not in self._rows:
            headings = tuple(piece.data)
            if headings not in self._places:
                typed = {key(heading): heading for heading in headings}
                self._places[headings] = [typed.get(column, "") for column in self._columns]
            cells = [piece.data.get(heading, "").strip() for heading in self._places[headings]]
            self._rows[id(piece)] = tuple(cells)
        return self._rows[id(piece)]

    def _candidates(
        self, olds: Sequence[PieceFacts], news: Sequence[PieceFacts]
    ) -> Iterator[tuple[PieceFacts, PieceFacts]]:
        """Yield the pairs worth scoring: all, or else those that share the most rare cells."""
        if len(olds) * len(news) <= _ALL_PAIRS:
            yield from ((old, new) for old in olds for new in news)
            return
        holders = defaultdict(list)
        for place, old in enumerate(olds):
            for cell in enumerate((*self._row(old), old.title_cell)):
                holders[cell].append(place)
        for new in news:
            cells = [cell for cell in enumerate((*self._row(new), new.title_cell)) if cell[1]]
            groups = sorted(filter(None, map(holders.get, cells)), key=len)
            shared = Counter[int]()
            for group in groups:
                if len(group) * len(groups) * len(news) <= _LOOKUPS:
                    shared.update(group)
            rarest = [place for group in groups if len(group) == 1 for place in group]
            for place in {*rarest, *dict(shared.most_common(_CANDIDATES))}:
                yield olds[place], new

    def _score(self, old: PieceFacts, new: PieceFacts) -> float | None:
        """Return how alike two rows are, or None if they are not plausibly one card."""
        title = old.title_cell if old.title_cell == new.title_cell else ""
        if not title and id_cell(old) and id_cell(new) and id_cell(old) != id_cell(new):
            return None
        was, now = self._row(old), self._row(new)
        share = self._share_kept(was, now)
        plausible = (
            share >= _ALIKE
            or (title and all(titles[title] == 1 for titles in self._titles))
            or self._is_one_edit(was, now, bool(title))
        )
        return share + _SAME_TITLE * bool(title) if plausible else None

    def _is_one_edit(self, was: _Row, now: _Row, same_title: bool) -> bool:
        """Tell whether one cell differs, and the others say enough about which card this is."""
        differing = [n for n, cell in enumerate(was) if cell != now[n]]
        if len(differing) != 1 or same_title:
            return len(differing) == 1
        [edited] = differing
        kept = [self._holders[n][cell] for n, cell in enumerate(was) if cell and n != edited]
        if kept and len(set.intersection(*sorted(kept, key=len))) == 1:
            return True
        telling = sum(len(holders) < len(self._before) for holders in kept)
        return telling > 1 and len(was[edited].split()) <= _NAME_WORDS

    def _share_kept(self, was: _Row, now: _Row) -> float:
        kept = whole = 0.0
        for column, (old, new) in enumerate(zip(was, now, strict=True)):
            if old or new:
                weight = max(self._weight(column, cell) for cell in {old, new} if cell)
                whole += weight
                kept += weight * (1 if old == new else self._words_kept(column, old, new))
        return kept / whole if whole else 0

    def _weight(self, column: int, cell: str) -> float:
        """Weigh a cell by how unlikely it is to be on another card by chance."""
        rarity = _rarity(len(self._holders[column].get(cell, ())), len(self._before))
        return rarity * (math.sqrt(len(cell.split())) if any(map(str.isalpha, cell)) else 0.5)

    def _words_kept(self, column: int, old: str, new: str) -> float:
        was, now = _words(old), _words(new)
        if not any(map(str.isalpha, old)) or not (was and now):
            return 0
        kept = was & now
        gone, come = was - kept, now - kept
        if len(gone) == len(come) == 1 and _is_respelt(*gone, *come):
            return 0.9
        counts, rows = self._word_counts[column], min(len(self._before), _WORD_SAMPLE)
        same, other = (
            math.fsum(_rarity(counts[word], rows) for word in words)
            for words in (kept, gone | come)
        )
        return 0.95 * 2 * same / (2 * same + other)

    @cached_property
    def _holders(self) -> list[dict[str, set[int]]]:
        """For each column, the old rows that hold each value."""
        holders: list[dict[str, set[int]]] = [{} for _ in self._columns]
        for place, piece in enumerate(self._before):
            for column, cell in zip(holders, self._row(piece), strict=True):
                column.setdefault(cell, set()).add(place)
        return holders

    @cached_property
    def _word_counts(self) -> list[Counter[str]]:
        # Sorted, so that the order of the rows has no say in which are read.
        rows = sorted(map(self._row, self._before))
        sample = rows[:: math.ceil(len(rows) / _WORD_SAMPLE)]
        columns = zip(*sample, strict=True)
        return [Counter(word for cell in cells for word in _words(cell)) for cells in columns]

    @cached_property
    def _titles(self) -> list[Counter[str]]:
        return [Counter(piece.title for piece in side) for side in (self._before, self._after)]


def _rarity(holders: int, rows: int) -> float:
    return math.log((rows + 1) / min(max(holders, 1), rows))


def _words(cell: str) -> set[str]:
    # Chinese and Japanese have no spaces, so each of their signs stands for a word.
    return set(re.findall(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+", cell.casefold()))


def _is_respelt(old: str, new: str) -> bool:
    from difflib import SequenceMatcher

    is_word = (old + new).isalpha() and 5 <= max(len(old), len(new)) <= 40
    return is_word and SequenceMatcher(None, old, new).ratio() > 0.8
