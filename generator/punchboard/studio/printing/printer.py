"""An order as sheets to look at, as a list of changes, and as a PDF to print."""

import hashlib
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, structs

from punchboard.compose.scene import Scene
from punchboard.output.folder import publish
from punchboard.output.formats import Printing
from punchboard.output.history import records_to_keep
from punchboard.pages.page import Page
from punchboard.pipeline import Composition, compose_game, details_to_keep, lay_out, print_pieces
from punchboard.preview.rebuilder import Rebuilder
from punchboard.preview.state import PreviewState, Snapshot
from punchboard.problems import BuildError, Invalid, Problem, Problems
from punchboard.studio.printing.orders import (
    PrintOrder,
    box_of,
    options_of,
    selection,
)
from punchboard.studio.printing.printed_box import (
    box_after,
    output_folder,
    past_prints,
    remember_print,
    whole_box,
)
from punchboard.versions.facts import facts_of
from punchboard.versions.keys import KeyedPieces

_LAYOUTS_KEPT = 3
_MOST_WARNINGS = 200


class ShownSheet(Struct, frozen=True):
    picture: str
    width: float
    height: float
    side: str
    stock: str
    is_blank: bool


class SheetsView(Struct, frozen=True):
    pages: list[ShownSheet]
    pieces: int
    build: str
    problems: list[Problem]
    warnings: list[Problem]
    """Those of the pieces on these sheets."""


class ChangesView(Struct, frozen=True):
    """How the game differs from the box. `at` is None if the box is known by a typed code."""

    at: float | None
    build: str
    pieces: int
    sentences: Sequence[str]
    last_sentences: Sequence[str]
    """Those of the last print, which are needed once its pieces are cut out."""


class _Layout(Struct, frozen=True):
    view: SheetsView
    pages: Sequence[Page]


class Printer:
    """What is looked at comes from the pieces on show. A PDF is made from the files themselves."""

    def __init__(self, rebuilder: Rebuilder, state: PreviewState) -> None:
        self._rebuilder, self._state = rebuilder, state
        self._lock = threading.Lock()
        self._layouts: dict[str, _Layout] = {}
        self._edition: tuple[tuple[str, str], Composition] | None = None
        """The last edition that was drawn, under its name and the revision on show."""

    def sheets(self, order: PrintOrder) -> SheetsView | None:
        """Return None until the game has been drawn."""
        with self._lock:
            if not ((shown := self._state.snapshot()) and shown.composition):
                return None
            composition = self._composition(shown, order.edition)
            last = past_prints(composition.game)[-1:] if order.changed else []
            facts = shown.view.revision, order, [one.at for one in last]
            name = hashlib.sha256(repr(facts).encode()).hexdigest()[:16]
            layout = self._layouts.get(name) or _layout(name, composition, shown.keyed, order)
            self._layouts = dict([*self._layouts.items(), (name, layout)][-_LAYOUTS_KEPT:])
            return layout.view

    def scene(self, picture: str) -> Scene | None:
        name, _, wanted = picture.partition("-")
        pages = enumerate(layout.pages if (layout := self._layouts.get(name)) else (), 1)
        return next((page.scene for number, page in pages if str(number) == wanted), None)

    def changes(self, order: PrintOrder) -> ChangesView | None:
        """Return None if nothing was printed yet."""
        with self._lock:
            if not ((shown := self._state.snapshot()) and shown.composition):
                return None
            composition = self._composition(shown, order.edition)
        game, order = composition.game, structs.replace(order, changed=True, pieces=())
        if not (box := box_of(game, order)):
            return None
        chosen = selection(composition, order, options_of(game, order), ())
        last = None if order.since else past_prints(game)[-1]
        count = sum(piece.count for one in chosen.components for piece in one.pieces)
        sentences = chosen.excerpt.changes if chosen.excerpt else ()
        return ChangesView(
            last.at if last else None, box.build, count, sentences, last.sentences if last else ()
        )

    def settle(self, order: PrintOrder) -> None:
        """Take the box to be up to date, after changes that needed nothing to be printed."""
        rebuilder = self._rebuilder
        composition = compose_game(rebuilder.source, rebuilder.table, edition=order.edition)
        order = structs.replace(order, changed=True, pieces=(), only=())
        options = options_of(composition.game, order)
        if selection(composition, order, options, ()).components:
            raise Invalid("There are new pieces to print now. Look at the list again.")
        keep_records(composition, lay_out(composition, (), options, Problems()))
        remember_print(composition.game, whole_box(composition))
        if not order.edition:
            self._state.clear_marks()

    def pdf(self, order: PrintOrder) -> tuple[str, bytes]:
        """Return the PDF's name and bytes, and remember that its pieces are now in the box."""
        rebuilder, shown = self._rebuilder, self._state.snapshot()
        composition = compose_game(rebuilder.source, rebuilder.table, edition=order.edition)
        game, ids = composition.game, _ticked(composition, shown, order)
        options, box = options_of(game, order), box_of(game, order)
        if options.strict and composition.problems:
            first = composition.problems[0]
            raise Invalid(f"This game is set not to print while it has a warning. {first}")
        chosen = selection(composition, order, options, ids)
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "pieces.pdf")
            printing = print_pieces(composition, chosen.components, options, file, chosen.excerpt)
            if not printing.pages:
                raise Invalid("There is nothing to print.")
            content = file.read_bytes()
        names = () if ids else options.only or [one.name for one in game.components]
        # A few pieces of a game that was never printed are a trial, and no box.
        keep_records(composition, printing)
        if (box or names) and not options.backs_only:
            after = box_after(box, composition, names, set(ids))
            with suppress(BuildError):  # The next list of changes is then longer than it need be.
                remember_print(game, after, chosen.excerpt.changes if chosen.excerpt else ())
        if not (ids or options.only or options.backs_only or order.edition):
            self._state.clear_marks()  # The box now has every piece as it is.
        ending = "-ticked" if ids else "-changes" if chosen.excerpt else ""
        return f"{game.output_name}{ending}.pdf", content

    def _composition(self, shown: Snapshot, edition: str) -> Composition:
        assert shown.composition
        if not edition:
            return shown.composition
        name, rebuilder = (edition, shown.view.revision), self._rebuilder
        if self._edition is None or self._edition[0] != name:
            self._edition = name, compose_game(rebuilder.source, rebuilder.table, edition=edition)
        return self._edition[1]


def keep_records(composition: Composition, printing: Printing) -> None:
    """Keep the build whose code the sheets carry, so that `--since` finds it."""
    folder = output_folder(composition.game)
    # A folder that cannot be written is no reason to withhold the PDF.
    with suppress(BuildError, OSError):
        files = records_to_keep([whole_box(composition)], folder)
        files |= details_to_keep(composition, printing, folder)
        if files:
            publish(folder, [], by="preview", keep=files)


def _layout(name: str, composition: Composition, keyed: KeyedPieces, order: PrintOrder) -> _Layout:
    problems, pages, pieces = Problems(), tuple[Page, ...](), []
    with problems.collecting():
        options = options_of(composition.game, order)
        chosen = selection(composition, order, options, keyed.ids_of(order.pieces))
        pieces = [piece for one in chosen.components for piece in one.pieces]
        pages = lay_out(composition, chosen.components, options, problems, chosen.excerpt).pages
    pictures = [
        ShownSheet(
            f"{name}-{number}", size.width, size.height, page.side, page.stock, not page.scene.nodes
        )
        for number, page in enumerate(pages, 1)
        for size in (page.scene.size,)
    ]
    count = sum(piece.count for piece in pieces)
    warnings = list(dict.fromkeys(one for piece in pieces for one in piece.problems))
    view = SheetsView(pictures, count, composition.build, list(problems), warnings[:_MOST_WARNINGS])
    return _Layout(view, pages)


def _ticked(composition: Composition, shown: Snapshot | None, order: PrintOrder) -> list[str]:
    """Find the ticked pieces in files that may have been saved again since they were shown."""
    if not order.pieces:
        return []
    keyed = shown.keyed if shown else KeyedPieces()
    keys = keyed.keys_by_id
    ticked, facts = (
        {keys.get(name, name) for name in order.pieces},
        facts_of(composition.components),
    )
    if order.edition:  # Its pieces have the same ids, but other words and looks.
        ids = list(set(keyed.ids_of(ticked)) & {piece.id for piece in facts})
    else:
        ids = keyed.followed_by(facts).ids_of(ticked)
    if len(ids) < len(ticked):
        raise Invalid("A ticked piece has left the game. Check the ticks, and try again.")
    return ids
