"""A component's entries to pieces, each with its faces, id and hash."""

from collections.abc import Callable

from punchboard.compose.context import Assets
from punchboard.compose.face_renderer import FaceRenderer
from punchboard.compose.hashes import look_hash
from punchboard.compose.ids import identified
from punchboard.compose.kinds.box import tuck_box
from punchboard.compose.kinds.dice_guide import dice_guide
from punchboard.compose.kinds.overleaf import overleaf
from punchboard.compose.kinds.screen import screen
from punchboard.compose.kinds.standee import standee
from punchboard.compose.kinds.sticker import sticker
from punchboard.compose.piece_cache import Numbering, PieceCache
from punchboard.compose.pieces import Composed, Faces, Piece
from punchboard.compose.scene import Scene
from punchboard.define.game import Component, Entry, Game, Rulebook
from punchboard.define.spec import Kind
from punchboard.problems import Problems

_MAKERS: dict[Kind, Callable[[Component, FaceRenderer], Faces]] = {
    "dice": sticker,
    "standee": standee,
    "screen": screen,
    "box": tuck_box,
}
"""The kinds that are more than a front and a back."""


class Composer:
    def __init__(self, game: Game, problems: Problems, kept: PieceCache | None = None) -> None:
        self._assets = kept.reopened(game) if kept else Assets(game)
        self._kept = kept
        self._problems = problems
        self.typesetter = self._assets.typesetter

    def compose(self, component: Component, tick: Callable[[], None] = lambda: None) -> Composed:
        """A row that cannot be drawn is left out, and its errors go to the problems."""
        total = sum(entry.count for entry in component.entries)
        pieces, before = [], 0
        for entry in component.entries:
            own = Problems()
            with own.collecting():
                pieces.append(self._piece(component, entry, own, before, total))
            self._problems.add(own)
            if any(problem.code == "limit" for problem in own):
                break
            before += entry.count
            tick()
        size = pieces[0].copies[0].front.size if pieces else component.size
        guides: tuple[Scene, ...] = ()
        if component.dice and len(pieces) == len(component.entries):
            guides = dice_guide(component, [one.copies[0].front for one in pieces], self._assets)
        named = identified(component, pieces)
        return Composed(component=component, size=size, pieces=named, guides=guides)

    def credits(self) -> str:
        return self.typesetter.icon_set.credits()

    def _piece(
        self, component: Component, entry: Entry, problems: Problems, before: int, total: int
    ) -> Piece:
        if component.rulebook:
            return self._rules(component, component.rulebook, entry, problems)
        place, library = Numbering(before, total), self._assets.game.library
        if self._kept and (piece := self._kept.find(component, entry, place)):
            problems.add(piece.problems)
            return piece
        make, table_calls = _MAKERS.get(component.kind, _flat), library.table_calls
        # A piece's number is no part of its look, or one new row would reprint the deck.
        renderer = FaceRenderer(self._assets, entry, Problems(), 1, 1)
        faces = make(component, renderer)
        copies = (faces,) * entry.count
        if renderer.numbered:
            numbers = range(before + 1, before + entry.count + 1)
            renderers = (
                FaceRenderer(self._assets, entry, problems, number, total) for number in numbers
            )
            copies = tuple(make(component, one) for one in renderers)
        else:
            problems.add(renderer.problems)
        piece = Piece(
            id="",
            title=entry.title,
            hash=look_hash((faces.front, faces.back)),
            data=entry.cells,
            at=entry.at,
            copies=copies,
            problems=tuple(problems),
        )
        if self._kept and library.table_calls == table_calls:
            self._kept.keep(component, entry, place if renderer.numbered else None, piece)
        return piece

    def _rules(
        self, component: Component, rulebook: Rulebook, entry: Entry, problems: Problems
    ) -> Piece:
        from punchboard.compose.rulebook.pages import rulebook_hash, rulebook_pages

        size, at = component.size, component.at
        pages = rulebook_pages(rulebook, size, at, self._assets, self._portrait, problems)
        return Piece(
            id="",
            title=entry.title,
            hash=rulebook_hash(pages),
            data=entry.cells,
            at=rulebook.at,
            copies=(Faces(pages[0]),) * entry.count,
            pages=pages,
            problems=tuple(problems),
        )

    def _portrait(self, component: Component, entry: Entry) -> Scene | None:
        """A row's front panel. Its problems are reported when its own turn comes."""
        renderer = FaceRenderer(self._assets, entry, Problems(), 1, 1)
        with renderer.problems.collecting():
            return (sticker if component.dice else _flat)(component, renderer).front
        return None


def _flat(component: Component, renderer: FaceRenderer) -> Faces:
    entry, size, cut = renderer.entry, component.size, component.shape
    extra = {"piece_shape": cut}
    front = renderer.face(entry.front, size, cut, extra)
    if entry.back is None:
        return Faces(front)
    return Faces(front, renderer.face(entry.back, size, cut, {**extra, **overleaf(entry)}))
