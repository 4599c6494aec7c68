"""A component's entries to pieces, each with its faces, id and hash."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from punchboard.compose.assets import Assets
from punchboard.compose.face_renderer import FaceRenderer
from punchboard.compose.file_cache import FileCache
from punchboard.compose.hashes import look_hash
from punchboard.compose.ids import identified
from punchboard.compose.kinds.box import tuck_box
from punchboard.compose.kinds.dice_guide import dice_guide
from punchboard.compose.kinds.page import on_sheet, page
from punchboard.compose.kinds.screen import screen
from punchboard.compose.kinds.standee import standee
from punchboard.compose.kinds.sticker import sticker
from punchboard.compose.piece_cache import Numbering, PieceCache
from punchboard.compose.pieces import Composed, Faces, Piece
from punchboard.compose.scene import Scene
from punchboard.define.files.folder import FileLog
from punchboard.define.game import Component, Entry, Game, Rulebook
from punchboard.define.spec import Kind
from punchboard.problems import BuildError, Problem, Problems

_MAKERS: dict[Kind, Callable[[Component, FaceRenderer], Faces]] = {
    "dice": sticker,
    "standee": standee,
    "screen": screen,
    "box": tuck_box,
    "page": page,
}
"""The kinds that are more than a front and a back."""


class Composer:
    def __init__(
        self,
        game: Game,
        problems: Problems,
        cache: PieceCache | None = None,
        log: FileLog | None = None,
        files: FileCache | None = None,
    ) -> None:
        self.assets = Assets(game, log, cache.files if cache else files, self.shown_faces)
        self._cache = cache
        self._problems = problems
        if cache:
            cache.begin(self.assets)

    def compose(self, component: Component, tick: Callable[[], None] = lambda: None) -> Composed:
        """Draw a component. A row that cannot be drawn is left out, and its errors are reported."""
        total = sum(entry.count for entry in component.entries)
        pieces, before = [], 0
        for entry in component.entries:
            own = Problems()
            with own.collecting(), self.assets.recorder.recording():
                pieces.append(self._piece(component, entry, own, Numbering(before, total)))
            self._problems.add(own)
            if any(problem.code == "limit" for problem in own):
                break
            before += entry.count
            tick()
        size = pieces[0].copies[0].front.size if pieces else component.size
        guides: tuple[Scene, ...] = ()
        if component.dice and len(pieces) == len(component.entries):
            guides = dice_guide(component, [one.copies[0].front for one in pieces], self.assets)
        named = identified(component, pieces)
        return Composed(component=component, size=size, pieces=named, guides=guides)

    def row(self, component: Component, place: int) -> tuple[Piece | None, tuple[Problem, ...]]:
        """Draw one entry alone, as a piece with no id, or return None with the errors."""
        counts = [entry.count for entry in component.entries]
        piece, problems = None, Problems()
        with problems.collecting(), self.assets.recorder.recording():
            numbering = Numbering(sum(counts[:place]), sum(counts))
            piece = self._piece(component, component.entries[place], problems, numbering)
        return piece, tuple(problems)

    def _piece(
        self, component: Component, entry: Entry, problems: Problems, numbering: Numbering
    ) -> Piece:
        if component.rulebook:
            return self._rulebook(component, component.rulebook, entry, problems)
        if self._cache and (piece := self._cache.find(component, entry, numbering)):
            problems.add(piece.problems)
            icon_set = self.assets.typesetter.icon_set
            for read in piece.reads.assets:
                if read.kind == "icon":
                    icon_set.credit(icon_set.find(read.name))
            return piece
        piece = self._drawn(component, entry, problems, numbering)
        if self._cache:
            self._cache.keep(component, piece, numbering)
        return piece

    def _drawn(
        self, component: Component, entry: Entry, problems: Problems, numbering: Numbering
    ) -> Piece:
        make, assets = _MAKERS.get(component.kind, _flat), self.assets
        # The hash is that of copy 1 of 1, or else one new row would reprint a numbered deck.
        unnumbered = FaceRenderer(assets, entry, Problems(), len(component.entries))
        faces = make(component, unnumbered)
        copies, reads = (faces,) * entry.count, assets.recorder.reads()
        if reads.shows_number:
            first, total = numbering.before + 1, numbering.total
            copies = tuple(
                make(component, FaceRenderer(assets, entry, problems, total, number, total))
                for number in range(first, first + entry.count)
            )
            reads = assets.recorder.reads()
        else:
            problems.add(unnumbered.problems)
        return Piece(
            id="",
            title=entry.title,
            hash=look_hash((faces.front, faces.back)),
            data=entry.cells,
            at=entry.at,
            entry=entry,
            reads=reads,
            copies=copies,
            pages=copies[0].sides if component.kind == "page" else (),
            problems=tuple(problems),
        )

    def _rulebook(
        self, component: Component, rulebook: Rulebook, entry: Entry, problems: Problems
    ) -> Piece:
        from punchboard.compose.rulebook.pages import rulebook_hash, rulebook_pages

        size, at = component.size, component.at
        pages = rulebook_pages(rulebook, size, at, self.assets, self._front_panel, problems)
        return Piece(
            id="",
            title=entry.title,
            hash=rulebook_hash(pages),
            data=entry.cells,
            at=rulebook.at,
            entry=entry,
            reads=self.assets.recorder.reads(),
            copies=(Faces(pages[0]),) * entry.count,
            pages=pages,
            problems=tuple(problems),
        )

    def _front_panel(self, component: Component, entry: Entry) -> Scene | None:
        """Draw a row for the rulebook's list. Its problems are reported when its own turn comes."""
        assets = self.assets
        with assets.recorder.recording(), assets.catalogue.forgiving(), suppress(BuildError):
            renderer = FaceRenderer(self.assets, entry, Problems(), len(component.entries))
            return (sticker if component.dice else _flat)(component, renderer).front
        return None

    def shown_faces(self, component: Component, entry: Entry) -> Faces:
        """Draw a row's first copy for a piece that shows it. Its warnings wait for its own turn."""
        with self.assets.recorder.recording():
            if component.rulebook:
                piece = self._rulebook(component, component.rulebook, entry, Problems())
                return Faces(*map(on_sheet, piece.pages[:2]))
            counts = [one.count for one in component.entries]
            place = next(place for place, one in enumerate(component.entries) if one is entry)
            number = sum(counts[:place]) + 1
            renderer = FaceRenderer(
                self.assets, entry, Problems(), len(counts), number, sum(counts)
            )
            if component.kind == "page":
                return Faces(*map(on_sheet, page(component, renderer).sides))
            # What folds is shown by its main panels, as the table sees it.
            return (sticker if component.dice else _flat)(component, renderer)


def _flat(component: Component, renderer: FaceRenderer) -> Faces:
    entry, size, cut = renderer.entry, component.size, component.shape
    extra = {"piece_shape": cut}
    face = partial(renderer.face, size=size, cut=cut, corner=component.corner)
    front = face(entry.front, extra=extra)
    if entry.back is None:
        return Faces(front)
    return Faces(front, face(entry.back, extra={**extra, **renderer.back_values()}))
