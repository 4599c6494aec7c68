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
from punchboard.output.history import records_to_keep
from punchboard.output.manifest import Manifest, PageRecord, component_record, page_record
from punchboard.pages.page import Page
from punchboard.pipeline import (
    Composition,
    compose_game,
    default_folder,
    lay_out,
    print_pieces,
    selected,
)
from punchboard.preview.view import pieces_of
from punchboard.problems import BuildError, Invalid, Problem, Problems

_LAYOUTS_KEPT = 4


class PrintRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """With no pieces, the whole game. What is None stays as the game file has it."""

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

    def sheets(self, composition: Composition, wanted: PrintRequest) -> SheetsView:
        problems, pages, name = Problems(), tuple[Page, ...](), secrets.token_hex(8)
        with problems.collecting():
            options = _options(composition, wanted)
            pages = lay_out(composition, _chosen(composition, wanted), options, problems).pages
        self._pages = dict([*self._pages.items(), (name, pages)][-_LAYOUTS_KEPT:])
        records = [page_record(number, page) for number, page in enumerate(pages, 1)]
        return SheetsView(name, records, list(problems))

    def scene(self, picture: str) -> Scene | None:
        name, _, wanted = picture.partition("-")
        pages = enumerate(self._pages.get(name, ()), 1)
        return next((page.scene for number, page in pages if str(number) == wanted), None)


def printed(source: str | Path, table: TableOptions, wanted: PrintRequest) -> tuple[str, bytes]:
    """The PDF's name and bytes. It is made from the files themselves, exactly as a build is."""
    composition = compose_game(source, table)
    if set(wanted.pieces) - pieces_of(composition).keys():
        raise Invalid("A ticked piece has just changed its name. Check the ticks, and try again.")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "pieces.pdf")
        options = _options(composition, wanted)
        if not print_pieces(composition, _chosen(composition, wanted), options, file).pages:
            raise Invalid("This game has nothing to print.")
        content = file.read_bytes()
    _record(composition)
    return f"{composition.game.slug}{'-ticked' * bool(wanted.pieces)}.pdf", content


def _options(composition: Composition, wanted: PrintRequest) -> PrintOptions:
    typed = {"paper": wanted.paper, "backs": wanted.backs}
    chosen = {name: PARSERS[name](text) for name, text in typed.items() if text is not None}
    return structs.replace(composition.game.print, format=("pdf",), since=None, **chosen)


def _chosen(composition: Composition, wanted: PrintRequest) -> tuple[Composed, ...]:
    if not wanted.pieces:
        return composition.components
    pieces = pieces_of(composition)
    copies = {id: pieces[id].count for id in wanted.pieces if id in pieces}
    return selected(composition.components, copies)


def _record(composition: Composition) -> None:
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
    with suppress(BuildError):
        if records := records_to_keep([manifest], folder):
            publish(folder, [], by="preview", keep=records)
