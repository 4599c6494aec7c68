"""Puts a picture on one piece: its file where the others are, and its name in the right cell."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import PurePosixPath
from typing import NamedTuple

from punchboard.define.elements import Template
from punchboard.define.files.paths import folded
from punchboard.define.game import Component, Game
from punchboard.define.spec import ComponentSpec
from punchboard.define.tables.vocabulary import hints
from punchboard.editing.draft import PICTURES, Draft
from punchboard.editing.template_uses import drawn_with
from punchboard.expressions.insertions import Value
from punchboard.names import key, slug
from punchboard.problems import Invalid, quoted

_ONE_CELL = re.compile(r"([^$]*)\$(?:(\w+)|\{([^{}]+)\})(\.\w+)?")


class PictureColumn(NamedTuple):
    """A column that names pictures, and what the design puts before and after its cells."""

    heading: str
    prefix: str = ""
    suffix: str = ""
    is_shown: bool = True


def columns_under(
    field: str, game: Game, component: Component, spec: ComponentSpec, headings: Sequence[str]
) -> Iterator[PictureColumn]:
    """Yield the columns that fill an `image` or an `icon`, and then those that only would."""
    parts, known = drawn_with(game, component.name, spec), {key(one): one for one in headings}
    defaults = {n: v for _, t in parts if isinstance(t, Template) for n, v in t.defaults.items()}
    given = {n: value for n, value in spec.with_.items() if isinstance(value, Value)}
    others = {key(name): value.source for name, value in (defaults | given).items()}
    missing = []
    for source in (one.source for under, one in parts if under == field and isinstance(one, Value)):
        if found := _ONE_CELL.fullmatch(source.strip()):
            name = key(found[2] or found[3])
            further = _ONE_CELL.fullmatch(others.get(name, ""))
            prefix, suffix = found[1], found[4] or ""
            if name in known:
                yield PictureColumn(known[name], prefix, suffix)
            elif further and (heading := known.get(key(further[2] or further[3]))):
                yield PictureColumn(heading, prefix + further[1], (further[4] or "") + suffix)
            elif name in map(key, defaults):
                missing.append(PictureColumn(name.capitalize(), prefix, suffix))
    yield from missing


def picture_column(
    game: Game, component: Component, spec: ComponentSpec, headings: Sequence[str], asked: str
) -> PictureColumn | None:
    """Return the column for a new picture, which may have to be added. `asked` is tried first.

    Return None if this deck's pictures are named after its cards, and so in no column.
    """
    shown = list(columns_under("image", game, component, spec, headings))
    roles = component.design.roles if component.design else {}
    shown += [PictureColumn(name) for name, role in roles.items() if role == "art"]
    filled = {name for one in component.entries for name, cell in one.cells.items() if cell}
    if component.design and not component.design.pictures:
        shown = []  # Its art is only described in words so far.
    shown.sort(key=lambda one: (one.heading != asked, "back" in hints(one.heading)))
    if shown and (shown[0].heading == asked or "back" not in hints(shown[0].heading)):
        return shown[0]
    if component.design and component.design.pictures and not shown:
        return None
    spare = [one for one in headings if "art" in hints(one) and (one not in filled or not roles)]
    names = ("Art", "Picture", *(f"Picture {number}" for number in range(2, len(headings) + 2)))
    free = next(one for one in names if key(one) not in map(key, headings))
    return PictureColumn([*spare, free][0], is_shown=bool(component.design))


def add_for_cell(
    draft: Draft, component: Component, column: PictureColumn, name: str, content: bytes
) -> str:
    """Add the picture beside those of the other rows, and return what its cell must say."""
    suffix = _checked_suffix(name)
    if column.suffix and suffix != column.suffix.lower():
        raise Invalid(f"This design takes {column.suffix} files. Save {quoted(name)} as one.")
    cells = (one.cells.get(column.heading, "").replace("\\", "/") for one in component.entries)
    sibling = next((one for one in cells if one and _is_inside(column.prefix + one)), None)
    typed = "" if column.prefix else "art/"
    if sibling is not None and not sibling.startswith("pasted-"):
        typed = sibling[: sibling.rfind("/") + 1]
    folder, _, start = (column.prefix + typed).rpartition("/")
    if component.design and not column.prefix:
        first = next(filter(_is_inside, component.design.pictures), "")
        folder = first.rpartition("/")[0] or folder
    added = PurePosixPath(draft.add(folder, start + name, content))
    return typed + (added.stem if column.suffix else added.name).removeprefix(start)


def cell_names(cell: str, name: str) -> bool:
    """Whether a cell names a file of this name, in any folder, with its ending or without."""
    typed, file = folded(cell.replace("\\", "/").rpartition("/")[2]), PurePosixPath(folded(name))
    return bool(typed) and typed in (file.name, file.stem)


def add_as_named(
    draft: Draft, component: Component, column: PictureColumn, cell: str, name: str, content: bytes
) -> bool:
    """Add a picture where a cell already looks for it, so that no cell need change.

    Return False if the cell names another file, a place outside the game, or one that is taken.
    """
    if not cell_names(cell, name):
        return False
    suffix, path = _checked_suffix(name), column.prefix + cell.replace("\\", "/") + column.suffix
    if not path.lower().endswith(PICTURES):
        path += suffix
    if component.design and not column.prefix and "/" not in path:
        beside = (one for one in component.design.pictures if _exists(draft, one))
        path = str(PurePosixPath(next(beside, path)).with_name(path))
    with suppress(Invalid):
        if path.lower().endswith(suffix) and not draft.exists(path):
            draft.put(path, content)
        return draft.content(path) == content
    return False


def _is_inside(path: str) -> bool:
    """Whether a path stays in the game's folder. A cell may hold a link, or another computer's."""
    return not re.search(r"^[/\\~]|:|\.\.[/\\]", path)


def _exists(draft: Draft, path: str) -> bool:
    with suppress(Invalid):
        return draft.exists(path)
    return False


def add_named_after(
    draft: Draft, component: Component, title: str, name: str, content: bytes
) -> None:
    """Add the picture under its card's title. Any that had that name is kept as "…-earlier"."""
    if not slug(title):
        raise Invalid("Give this card a name first, since its picture is found by that name.")
    known = [PurePosixPath(one) for one in (component.design.pictures if component.design else ())]
    for old in (one for one in known if slug(one.stem) == slug(title)):
        aside = (old.with_stem(f"{old.stem}-earlier-{number}").as_posix() for number in count(1))
        draft.put(next(one for one in aside if not draft.exists(one)), draft.content(str(old)))
        draft.put(str(old), None)
    folder = known[0].parent.as_posix() if known else "art"
    draft.add(folder, slug(title) + _checked_suffix(name), content)


def _checked_suffix(name: str) -> str:
    if (suffix := PurePosixPath(name).suffix.lower()) not in PICTURES:
        raise Invalid(f"{quoted(name)} is not a picture. Give a PNG, JPEG, WebP or SVG.")
    return suffix
