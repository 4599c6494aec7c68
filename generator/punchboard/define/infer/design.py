"""A card's template, written as YAML from what its columns are for."""

import re
from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec import Struct, structs

from punchboard.define.files.folder import GameFolder
from punchboard.define.infer.card import Card
from punchboard.define.infer.finished import whole_face
from punchboard.define.infer.roles import InferredColumn, Role, read_columns
from punchboard.define.infer.tones import is_code, palette
from punchboard.define.infer.writing import written
from punchboard.define.tables.grid import some
from punchboard.define.tables.table import Table
from punchboard.define.tables.vocabulary import words
from punchboard.expressions.insertions import literal
from punchboard.geometry import Size
from punchboard.names import key
from punchboard.problems import quoted

_TAKEN_FOR: dict[Role, str] = {
    "type": "Type line",
    "rules": "Rules text",
    "number": "Numbers",
    "detail": "Labelled lines",
    "note": "Small print",
    "sketch": "In place of art",
}
_OPERATORS = ("and", "or", "not", "in", "if", "else")
_MOST_TONES = 40
# Players expect these to set a card's colour, before its type does.
_SIDES = "faction element suit team fraktion faccion fazione"


class Design(Struct, frozen=True):
    """The faces read `values`, a component's `with`, which in turn read `lookups`."""

    front: str
    back: str | None
    remarks: tuple[str, ...]
    values: dict[str, str] = {}
    lookups: dict[str, dict[str, str]] = {}
    pictures: tuple[str, ...] = ()
    """The files that the cells name."""


def infer_design(table: Table, folder: GameFolder, size: Size, reach: str = "") -> Design:
    """Pictures are looked for in `folder`. `reach` leads there from the game's own folder."""
    columns = _finished_columns(table) if table.pictures else read_columns(table, folder)
    taken = {key(name) for name in table.columns}
    names = {one.name: _name_for(one.name, taken) for one in columns}
    values = {short: f"${{{name}}}" for name, short in names.items() if short != key(name)}
    files = [one for one in columns if _names_files(one)]
    pictures = tuple(dict.fromkeys(one.prefix + cell for one in files for cell in one.cells))
    moved = [
        structs.replace(one, prefix=reach + one.prefix) if one in files else one for one in columns
    ]
    if sorted(one.role for one in columns) in (["art"], ["art", "back"]):
        faces, remarks = _finished_faces(columns, names, folder, size, reach)
        return Design(faces["art"], faces.get("back"), remarks, values, {}, pictures)
    tone, lookups, remarks = "accent", {}, tuple(_remarks(columns))
    if source := _colour_source(columns):
        tone, cell = _fresh("tone", taken), names[source.name]
        if all(cell[0] == "#" and is_code(cell) for cell in source.cells):
            values[tone] = f'${{{cell} or "accent"}}'
        else:
            lookup = _fresh("tones", taken)
            lookups[lookup] = {"default": "accent", **palette(source.cells)}
            values[tone] = f"${{{lookup}[{cell}]}}"
        tone = f"${tone}"
        remarks += (f"Coloured by: {quoted(source.name)}.",) if source.role != "colour" else ()
    card = Card(moved, names, tone, size)
    back = written(card.back()) or None
    return Design(written(card.front()), back, remarks, values, lookups, pictures)


def _names_files(column: InferredColumn) -> bool:
    own_icons = column.role == "icon" and any("." in cell for cell in column.cells)
    return own_icons or column.role in ("art", "back")


def _finished_columns(table: Table) -> list[InferredColumn]:
    roles: dict[str, Role] = {"image": "art", "back": "back"}
    return [
        InferredColumn(name, role, tuple(row.cells[name] for row in table.rows))
        for name, role in roles.items()
        if name in table.columns
    ]


def _finished_faces(
    columns: Sequence[InferredColumn],
    names: dict[str, str],
    folder: GameFolder,
    size: Size,
    reach: str,
) -> tuple[dict[str, str], tuple[str, ...]]:
    faces, remarks = dict[str, str](), []
    for one in columns:
        cell = f"{literal(reach + one.prefix)}${names[one.name]}"
        files = {name: one.prefix + name for name in one.cells}
        part, assumed = whole_face(cell, names[one.name], files, folder, size)
        faces[one.role] = written([part])
        said = "Each picture is a card's front."
        if one.role == "back":
            said = f"Back: {some([quoted(cell) for cell in sorted(set(one.cells))], 3)}."
        remarks.append(f"{said} {assumed}".strip())
    return faces, tuple(remarks)


def _name_for(heading: str, taken: set[str]) -> str:
    """A name that works after `$` and in an expression, as `Cost (gold)` does not."""
    name = key(heading)
    plain = re.fullmatch(r"[^\W\d_]\w*", name) and name.isidentifier() and key(name) == name
    if plain and name not in _OPERATORS:
        return name
    short = "_".join(word for word in words(heading) if word.isascii() and word.isalnum())
    return _fresh(short if short[:1].isalpha() and short not in _OPERATORS else "column", taken)


def _fresh(name: str, taken: set[str]) -> str:
    options = (f"{name}_{number}" if number > 1 else name for number in range(1, len(taken) + 2))
    free = next(option for option in options if option not in taken)
    taken.add(free)
    return free


def _colour_source(columns: Sequence[InferredColumn]) -> InferredColumn | None:
    """The colour column, else the first that sorts the cards into a few kinds."""
    few = [one for one in columns if len(set(map(key, one.cells))) <= _MOST_TONES]
    kinds = [
        one for one in few if one.role == "detail" and len(one.cells) >= 2 * len(set(one.cells))
    ]
    types = [one for one in few if one.role == "type"]
    ranked = [
        *(one for one in columns if one.role == "colour"),
        *(one for one in types if {*words(one.name)} & {*_SIDES.split()}),
        *types,
        *(one for one in kinds if len(set(one.cells)) > 1 and max(map(len, one.cells)) < 20),
    ]
    return next(iter(ranked), None)


def _remarks(columns: Sequence[InferredColumn]) -> Iterator[str]:
    for role in get_args(Role):
        if named := [quoted(one.name) for one in columns if one.role == role]:
            yield f"{_TAKEN_FOR.get(role, role.capitalize())}: {some(named, 20)}."
