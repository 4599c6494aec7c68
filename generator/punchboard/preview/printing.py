"""The ticked pieces on the chosen paper: as sheets to look at, and as a PDF to print."""

import secrets
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, structs

from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Scene
from punchboard.define.print_options import PARSERS, PrintOptions
from punchboard.define.tables.table import TableOptions
from punchboard.output.folder import publish
from punchboard.output.formats import Printing
from punchboard.output.history import records_to_keep
from punchboard.output.manifest import Manifest, PageRecord, component_record, page_record
from punchboard.pages.page import Page
from punchboard.pages.sequence import Excerpt
from punchboard.pipeline import (
    Composition,
    compose_game,
    default_folder,
    details_to_keep,
    lay_out,
    print_pieces,
    selected,
)
from punchboard.preview.view import pieces_of
from punchboard.problems import BuildError, Invalid, Problem, Problems
from punchboard.versions.facts import facts_of
from punchboard.versions.keys import KeyedPieces

_LAYOUTS_KEPT = 4


class PrintRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """`pieces` holds keys or ids, and none means all. What is None stays as the game has it."""

    pieces: tuple[str, ...] = ()
    paper: str | None = None
    backs: str | None = None


class SheetsView(Struct, frozen=True):
    """Each page's picture is called by `name`, a hyphen and the page's number."""

    name: str
    pages: list[PageRecord]
    problems: list[Problem]


class RecentSheets:
    """The last few sets of sheets, kept until their pictures have been asked for."""

    def __init__(self) -> None:
        self._pages: dict[str, Sequence[Page]] = {}

    def sheets(
        self, composition: Composition, keyed: KeyedPieces, wanted: PrintRequest
    ) -> SheetsView:
        problems, pages, name = Problems(), tuple[Page, ...](), secrets.token_hex(8)
        with problems.collecting():
            options = _options(composition, wanted)
            chosen = _chosen(composition, keyed.ids_of(wanted.pieces), wanted)
            pages = lay_out(composition, chosen, options, problems, _excerpt(wanted)).pages
        self._pages = dict([*self._pages.items(), (name, pages)][-_LAYOUTS_KEPT:])
        records = [page_record(number, page) for number, page in enumerate(pages, 1)]
        return SheetsView(name, records, list(problems))

    def scene(self, picture: str) -> Scene | None:
        name, _, wanted = picture.partition("-")
        pages = enumerate(self._pages.get(name, ()), 1)
        return next((page.scene for number, page in pages if str(number) == wanted), None)


def printed(
    source: str | Path, table: TableOptions, shown: KeyedPieces, wanted: PrintRequest
) -> tuple[str, bytes]:
    """Return the PDF's name and bytes. It is made from the files themselves, as a build is."""
    composition = compose_game(source, table)
    # The files may have been saved again since the pieces were shown.
    keys = shown.keys_by_id
    ticked = {keys.get(name, name) for name in wanted.pieces}
    ids = shown.followed_by(facts_of(composition.components)).ids_of(ticked)
    if len(ids) < len(ticked):
        raise Invalid("A ticked piece has just left the game. Check the ticks, and try again.")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "pieces.pdf")
        options = _options(composition, wanted)
        chosen = _chosen(composition, ids, wanted)
        printing = print_pieces(composition, chosen, options, file, _excerpt(wanted))
        if not printing.pages:
            raise Invalid("This game has nothing to print.")
        content = file.read_bytes()
    _record(composition, printing)
    return f"{composition.game.slug}{'-ticked' * bool(wanted.pieces)}.pdf", content


def _options(composition: Composition, wanted: PrintRequest) -> PrintOptions:
    typed = {"paper": wanted.paper, "backs": wanted.backs}
    chosen = {name: PARSERS[name](text) for name, text in typed.items() if text is not None}
    return structs.replace(composition.game.print, format=("pdf",), since=None, **chosen)


def _excerpt(wanted: PrintRequest) -> Excerpt | None:
    return Excerpt() if wanted.pieces else None


def _chosen(
    composition: Composition, ids: Sequence[str], wanted: PrintRequest
) -> tuple[Composed, ...]:
    if not wanted.pieces:
        return composition.components
    pieces = pieces_of(composition)
    copies = {id: pieces[id].count for id in ids}
    return selected(composition.components, copies)


def _record(composition: Composition, printing: Printing) -> None:
    """The sheets carry a build's code, so `--since` must be able to find that build."""
    game, folder = composition.game, default_folder(composition.game)
    manifest = Manifest(
        game=game.name,
        version=game.version,
        build=composition.build,
        pdf=None,
        files=(),
        components=tuple(map(component_record, composition.components)),
        pages=(),
        problems=composition.problems,
    )
    # A folder that cannot be written is no reason to withhold the PDF.
    with suppress(BuildError, OSError):
        details = details_to_keep(composition, printing, folder)
        if records := records_to_keep([manifest], folder) | details:
            publish(folder, [], by="preview", keep=records)
