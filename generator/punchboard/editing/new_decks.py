"""Makes decks of what a user hands over: files, pasted cells, a link, or nothing at all."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from msgspec import Struct

from punchboard import limits
from punchboard.define.bare_tables import bare_decks
from punchboard.define.files.folder import GameFolder
from punchboard.define.files.paths import GAME_FILE_NAMES
from punchboard.define.tables.grid import ReadingLog
from punchboard.define.tables.sources import read_data, read_grid
from punchboard.define.tables.table import TableOptions
from punchboard.define.yaml.nodes import Scalar
from punchboard.editing.draft import PICTURES, WORKBOOKS, Draft
from punchboard.editing.game_tables import csv_file
from punchboard.editing.saving import save
from punchboard.names import free_name, slug
from punchboard.problems import BuildError, Invalid, Origin, Problems, quoted

_SPREADSHEETS = (".csv", ".tsv", *WORKBOOKS)
TABLES = (*_SPREADSHEETS, ".txt", ".json")
_MOST_FILES = 2_000
_EMPTY = [["Name", "Type", "Cost", "Text", "Qty"], ["First card", "", "", "", "1"]]

DeckKeys = dict[str, str]


class GivenFile(Struct, frozen=True):
    name: str
    """Its path from the folder that was dropped, if one was."""
    content: bytes


class DeckSource(Struct, frozen=True, kw_only=True):
    """With none of these, the deck has one card to type over."""

    files: list[GivenFile] = []
    text: str = ""
    """Cells that were copied from a spreadsheet, or a link to a Google Sheet."""


def add_decks(
    draft: Draft, source: DeckSource, name: str, taken: Sequence[str]
) -> dict[str, DeckKeys]:
    """Add the source's files, and return the components that print it, under free names.

    Raise `Invalid` or `BuildError` if it cannot be read.
    """
    name, text = slug(name, "cards"), source.text.strip()
    decks: dict[str, DeckKeys]
    if source.files:
        decks = _from_files(draft, source.files, name)
    elif text.startswith(("http://", "https://")) and len(text.split()) == 1:
        _check(text, draft.folder)
        decks = {name: {"data": text}}
    else:
        rows = _pasted(source.text) if text else _EMPTY
        decks = {name: {"data": add_table(draft, f"{name}.csv", csv_file(rows))}}
    used, named = set(map(slug, taken)), {}
    for wanted, deck in decks.items():
        used.add(free := free_name(wanted, lambda one: one in used))
        named[free] = deck
    return named


def _pasted(text: str) -> list[list[str]]:
    if len(text) > limits.TABLE_BYTES:
        raise Invalid("This is too much to paste. Save it as a file, and drop that.", "limit")
    log = ReadingLog("The pasted text", Problems(), bare=False)
    lines = read_grid(text.encode(errors="replace"), TableOptions(), log).lines
    if len(lines) < 2:
        raise Invalid("This is not a table. Copy the headings and the rows, and paste them here.")
    width = max(max(line.cells) for line in lines) + 1
    if width > limits.TABLE_COLUMNS:
        raise log.too_large(limits.TABLE_COLUMNS, "columns")
    return [[line.cells.get(place, "") for place in range(width)] for line in lines]


def _from_files(draft: Draft, given: Sequence[GivenFile], name: str) -> dict[str, DeckKeys]:
    if len(given) > _MOST_FILES:
        message = f"This is over {_MOST_FILES:,} files. Open the folder where it is instead."
        raise Invalid(message, "limit")
    paths = ((PurePosixPath(one.name.replace("\\", "/")), one.content) for one in given)
    files = {p: content for p, content in paths if not p.name.startswith((".", "~$"))}
    if any(path.name.lower() in GAME_FILE_NAMES for path in files):
        raise Invalid("This is already a game. On the start page, choose Open from this computer.")
    pictures = {p: content for p, content in files.items() if p.suffix.lower() in PICTURES}
    tables = [path for path in files if path.suffix.lower() in _SPREADSHEETS]
    if not tables and not pictures:
        tables = [path for path in files if path.suffix.lower() in TABLES]
    if not tables and not pictures:
        message = (
            f"{quoted(given[0].name)} is neither a spreadsheet nor a picture. Give a CSV, XLSX or "
            "ODS file, or pictures in PNG, JPEG, WebP or SVG."
        )
        raise Invalid(message)
    if not tables:
        folder = free_name(name, lambda one: (draft.folder / one).exists())
        moved = {folder / path: content for path, content in pictures.items()}
        _decks_in(moved, folder)
        _add_pictures(draft, moved)
        return {name: {"data": folder}}
    _add_pictures(draft, pictures)
    decks: dict[str, DeckKeys] = {}
    for path in tables:
        sheets = _decks_in({PurePosixPath(path.name): files[path]}, path.name)
        data = add_table(draft, path.name, files[path])
        own = slug(path.stem, "cards") if tables[1:] else name
        for deck, sheet in sheets.items():
            keys = {"data": data, **({"sheet": sheet} if sheet else {})}
            wanted = deck if len(sheets) > 1 else own
            decks[f"{wanted}-{len(decks) + 1}" if wanted in decks else wanted] = keys
    return decks


def add_table(draft: Draft, name: str, content: bytes) -> str:
    """Add a table as a file of its own, even where another deck's is the same."""
    stem, suffix = slug(PurePosixPath(name).stem, "cards"), PurePosixPath(name).suffix.lower()
    draft.put(free := free_name(stem, draft.exists, suffix), content)
    return free


def _add_pictures(draft: Draft, pictures: Mapping[PurePosixPath, bytes]) -> None:
    """Pictures keep their names, since cells and cards are matched to those."""
    for path, content in pictures.items():
        if draft.exists(str(path)) and draft.content(str(path)) != content:
            message = f"The game already has another {quoted(str(path), 80)}. Rename one of them."
            raise Invalid(message, "in-the-way")
        draft.put(str(path), content)


def _decks_in(files: Mapping[PurePosixPath, bytes], data: str) -> dict[str, str | None]:
    """Read these files in a folder of their own, and return the sheet of each deck in them."""
    with TemporaryDirectory(prefix="punchboard-") as temporary:
        trial = Draft(Path(temporary))
        for path, content in files.items():
            trial.put(str(path), content)
        save(trial.changes())
        try:
            options = TableOptions(all_sheets=True)
            decks = bare_decks("cards", data, GameFolder(trial.folder), options)[0]
        except BuildError:
            decks = {"cards": TableOptions()}  # Reading it plainly says best what is wrong.
        sheets = {name: one.sheet for name, one in decks.items()}
        _check(data, trial.folder, next(iter(sheets.values())))
        return sheets


def _check(data: str, folder: Path, sheet: str | None = None) -> None:
    """A wrong quantity is let through, since it is easier to mend with the table in view."""
    at = Origin("The link" if "://" in data else data)
    options = TableOptions(quantity="none", sheet=sheet)
    read_data(Scalar(data, at), GameFolder(folder), options, Problems())
