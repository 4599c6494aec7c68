"""A game folder to edit: a small game, a copy of another, or a spreadsheet with its design."""

import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from textwrap import indent

from msgspec import structs

from punchboard import limits
from punchboard.bundled import bundled
from punchboard.define.bare_tables import bare_decks, is_game_file
from punchboard.define.files.folder import GameFolder
from punchboard.define.files.pasted_pictures import pasted_picture
from punchboard.define.files.text import read_text
from punchboard.define.infer.art_files import picture_file
from punchboard.define.infer.design import Design, DesignChoices, infer_design
from punchboard.define.infer.design_text import component_keys, lookup_entries
from punchboard.define.infer.writing import entries, scalar
from punchboard.define.kinds import KINDS
from punchboard.define.load import load_game, locate
from punchboard.define.tables.sources import read_data
from punchboard.define.tables.table import Table, TableOptions
from punchboard.define.units import parse_size
from punchboard.define.yaml.nodes import Scalar
from punchboard.names import slug
from punchboard.problems import Origin, Problems, refusal

_GAME = "game.yaml"
_SCHEMA = "game.schema.json"
_SCHEMA_LINE = f"# yaml-language-server: $schema={_SCHEMA}\n"

Files = dict[str, Path | str]
"""By its path in the new folder, the file to copy or the text to write."""


def start_game(
    folder: Path, source: str | None, options: TableOptions, problems: Problems
) -> tuple[list[str], tuple[str, ...]]:
    """Return the files written, and what was assumed. No file that is there is touched."""
    name, remarks = folder.resolve().name, tuple[str, ...]()
    path = locate(source) if source else bundled("layouts", "starter", _GAME)
    if path and is_game_file(path):
        if options != TableOptions():
            load_game(path, problems, options)  # Which refuses them, and says where they go.
        files = _copy_of(path, folder)
        if not source:
            files[_GAME] = str(files[_GAME]).replace("name: My Game", f"name: {scalar(name)}", 1)
    else:
        files, remarks = _from_table(path, source or "", folder, options, problems)
    files[_GAME] = _with_id(str(files[_GAME]), slug(name, "game"))
    files[_SCHEMA] = bundled("layouts", _SCHEMA)
    return _write(folder, files), remarks


def _with_id(text: str, id: str) -> str:
    """A copy is a game of its own, and so never keeps the id of the one that it was made from."""
    line = f"id: {scalar(id)}  # Plays and notes follow this, so keep it if you change the name.\n"
    for pattern in (r"^id *:.*\n?", r"^(?=name *:)", r"^(?=\w+ *:)"):
        if found := re.search(pattern, text, re.MULTILINE | re.IGNORECASE):
            return text[: found.start()] + line + text[found.end() :]
    return text


def _copy_of(game: Path, target: Path) -> Files:
    text = read_text(game, Origin(game.name), limits.YAML_BYTES)
    files: Files = {_GAME: text if text.startswith(_SCHEMA_LINE) else _SCHEMA_LINE + text}
    for folder, folders, names in os.walk(game.parent):
        here = Path(folder)
        skipped = (target.resolve(), game.parent / "output")
        folders[:] = sorted(n for n in folders if n[0] != "." and here / n not in skipped)
        for file in (here / name for name in sorted(names) if name[0] != "."):
            if file != game and file.is_file() and _lies_in(file, game.parent):
                files.setdefault(file.relative_to(game.parent).as_posix(), file)
    return files


def _lies_in(file: Path, folder: Path) -> bool:
    """A link in a stranger's game could fetch a private file into a folder that gets shared."""
    return file.resolve().is_relative_to(folder.resolve())


def _from_table(
    path: Path | None, typed: str, target: Path, options: TableOptions, problems: Problems
) -> tuple[Files, tuple[str, ...]]:
    home, data = (path.parent, path.name) if path else (Path.cwd(), typed)
    folder = GameFolder(home)
    files: Files = {data: path} if path and path.is_file() else {}
    decks, remarks = bare_decks(path.stem if path else "cards", data, folder, options)
    components, lookups = "", dict[str, dict[str, str]]()
    for deck, its_options in decks.items():
        table = read_data(Scalar(data, Origin(data)), folder, its_options, problems)
        design, art = _design_and_art(table, folder, target, _choices(its_options, data))
        files |= art
        components += "".join(_component(deck, data, its_options, design))
        for name, tones in design.lookups.items():
            lookups.setdefault(name, {}).update(tones)
        label = f"{deck}: " if len(decks) > 1 else ""
        remarks += tuple(label + remark for remark in (*table.remarks, *design.remarks))
    text = "".join(_game_file(target.resolve().name, lookups, components))
    return {_GAME: text, **files}, remarks


def _choices(options: TableOptions, data: str) -> DesignChoices:
    at = Origin(data)
    return DesignChoices(
        theme=None if options.theme is None else Scalar(options.theme, at),
        columns={heading: Scalar(role, at) for heading, role in options.column},
        theme_back=options.theme_back,
    )


def _design_and_art(
    table: Table, folder: GameFolder, target: Path, choices: DesignChoices
) -> tuple[Design, Files]:
    """Return a deck's design, and the pictures to copy. Those in a workbook travel with it."""
    size = parse_size(KINDS["card"].size)
    design = infer_design(table, folder, size, choices)
    named = [name.replace("\\", "/") for name in design.pictures if not pasted_picture(name)]
    relative = [n for n in named if not (n.startswith("/") or PureWindowsPath(n).drive)]
    if any(".." in PurePosixPath(name).parts for name in relative):
        # No copy could keep such a path, so the art stays where it is.
        return infer_design(table, folder, size, choices, _way(target, folder.path)), {}
    found = filter(None, (picture_file(folder, name) for name in relative))
    return design, {file.relative_to(folder.path).as_posix(): file for file in found}


def _way(start: Path, end: Path) -> str:
    try:
        return f"{Path(os.path.relpath(end, start.resolve())).as_posix()}/"
    except ValueError:  # They are on different drives.
        return f"{end.as_posix()}/"


def _game_file(
    name: str, lookups: Mapping[str, Mapping[str, str]], components: str
) -> Iterator[str]:
    yield f'{_SCHEMA_LINE}format: 1\nname: {scalar(name)}\nversion: "0.1"\n'
    if lookups:
        yield "\n# What a card gets, by one of its cells. Any that is missing gets the default.\n"
        yield f"lookups:\n{indent(lookup_entries(lookups), '  ')}"
    yield f"\ncomponents:\n{components}"


def _component(deck: str, data: str, options: TableOptions, design: Design) -> Iterator[str]:
    yield f"  {scalar(deck)}:\n    kind: card\n"
    yield "    size: poker  # or bridge, tarot, mini, square, or millimetres such as 59x92\n"
    reading = structs.replace(options, column=(), theme=None, theme_back=False)
    given = {option: value for option, value in structs.asdict(reading).items() if value}
    yield indent(entries({"data": data, **given}), "    ")
    yield indent(component_keys(design), "    ")


def _write(folder: Path, files: Files) -> list[str]:
    new = {name: file for name, file in files.items() if not _is_there(folder / name, file)}
    if clash := next((name for name in new if os.path.lexists(folder / name)), None):
        message = "This file is already there, and was left as it is. Name a new folder."
        raise refusal("in-the-way", Origin(str(folder / clash)), message)
    written: list[Path] = []
    try:
        # The game file comes last, so that a folder which has one is complete.
        for name, content in reversed(new.items()):
            written.append(file := folder / name)
            file.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, Path):
                shutil.copyfile(content, file)
            else:
                file.write_text(content, encoding="utf-8", errors="replace")
    except BaseException:
        for file in written:
            with suppress(OSError):
                file.unlink()
        raise
    return list(new)


def _is_there(file: Path, content: Path | str) -> bool:
    """Say whether a file is its own source, as when a game starts beside its spreadsheet."""
    return isinstance(content, Path) and file.exists() and file.samefile(content)
