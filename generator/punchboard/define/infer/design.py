"""A card's design, written as YAML from what its columns are for and from a theme."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from punchboard.define.files.folder import GameFolder
from punchboard.define.infer.art_search import pictures_named_after
from punchboard.define.infer.cell_kinds import is_flag, is_mark, mostly
from punchboard.define.infer.columns import InferredColumn, Role, parse_role
from punchboard.define.infer.deck_facts import DeckFacts
from punchboard.define.infer.finished import whole_face
from punchboard.define.infer.heading_words import says
from punchboard.define.infer.remarks import (
    colour_remarks,
    correction_remark,
    how_to_choose,
    role_remarks,
)
from punchboard.define.infer.restating import Restated, restated
from punchboard.define.infer.roles import read_columns
from punchboard.define.infer.slots import SlotMaker, picture_paths
from punchboard.define.infer.template_names import TemplateNames
from punchboard.define.infer.theme_files import find_theme, theme_names
from punchboard.define.infer.theme_fitting import ThemeFitter
from punchboard.define.infer.theme_places import own_places
from punchboard.define.infer.titles import title_column
from punchboard.define.infer.tones import is_code, palette
from punchboard.define.infer.writing import written
from punchboard.define.tables.table import Table
from punchboard.define.tables.vocabulary import meanings, words
from punchboard.define.yaml.nodes import KeyPath, Scalar
from punchboard.expressions.insertions import literal
from punchboard.geometry import Size
from punchboard.names import key, suggest
from punchboard.problems import Origin, located, quoted, refusal
from punchboard.sentences import listing

_MOST_TONES = 40
# Players expect these to set a card's colour, before its type does.
_SIDES = "faction element suit team fraktion faccion fazione"
_FOUND_ART = "art"
"""What a user calls the pictures that are named after the cards, in order to hide them."""


class DesignChoices(Struct, frozen=True, kw_only=True):
    """What the user has said about the inferred card, each with the place where it is said."""

    theme: Scalar | None = None
    columns: Mapping[str, Scalar] = {}
    """Roles by heading."""
    theme_back: bool = False
    labels: Mapping[str, str] = {}
    """What to print in place of a heading, by `names.key`."""
    in_game_file: bool = False
    """Whether advice should name keys rather than flags."""


class Design(Struct, frozen=True, kw_only=True):
    """The faces read `values`, a component's `with`, which in turn read `lookups`."""

    front: str
    back: str | None
    places: dict[str, dict[KeyPath, Origin]]
    """For `front` and `back`, where the user's own theme has each key."""
    remarks: tuple[str, ...]
    roles: dict[str, Role]
    """The role of each column that has a filled cell, but for the quantity."""
    title: str | None
    """The heading of the column that names each card."""
    values: dict[str, str]
    lookups: dict[str, dict[str, str]]
    pictures: tuple[str, ...]
    """The paths of the pictures that the cards show."""


def infer_design(
    table: Table,
    folder: GameFolder,
    size: Size,
    choices: DesignChoices | None = None,
    reach: str = "",
) -> Design:
    """Pictures are looked for in `folder`. `reach` leads there from the game's own folder."""
    choices = choices or DesignChoices()
    theme = find_theme(choices.theme, folder)
    names, typed = TemplateNames(table.columns), table
    apart = [name for name in table.columns if key(name) in map(key, choices.columns)]
    said_as = Restated(table, {}, ()) if table.pictures else restated(table, names, apart)
    table, chosen = said_as.table, _chosen_roles((*typed.columns, *said_as.groups), choices)
    columns = _finished_columns(table) if table.pictures else read_columns(table, folder, chosen)
    shown = [one for one in columns if one.role != "hide"]
    finished = sorted(one.role for one in shown if one.has_pictures) in (["art"], ["art", "back"])
    finished &= all(one.has_pictures and not one.files for one in shown)
    remarks = [*said_as.remarks, *role_remarks(columns)]
    if not finished and _FOUND_ART not in chosen and (art := _art_of_cards(table, shown, folder)):
        shown.append(art)
        off = how_to_choose(_FOUND_ART, "hide", choices.in_game_file)
        count = f"{len(art.files)} of {len(set(art.cells))}"
        example = quoted(min(art.files.values()), 80)
        remarks.append(
            f"Art for {count} cards is named after them, as {example}. To drop it: {off}"
        )
    tone, about_colours = _tone(shown, names, theme.colour)
    maker = SlotMaker(typed.columns, names, folder, reach, choices.labels)
    deck = DeckFacts(table, [] if finished else shown, maker, names, size)
    fitter = ThemeFitter(theme, deck, tone, choices.theme_back)
    parts = {"back": fitter.face(theme.back), "front": [] if finished else fitter.face(theme.front)}
    back = written(parts["back"]) or None
    if finished:
        faces, said = _finished_faces(shown, names, folder, size, reach)
        front, back = faces["art"], faces.get("back", back)
        parts = {side: made for side, made in parts.items() if side not in faces}
        remarks = [*role_remarks([one for one in columns if one.role == "hide"]), *said]
    else:
        front = written(parts["front"]) or "[]\n"
        remarks += about_colours
        own = [one for one in columns if one.name not in said_as.groups]
        remarks += [correction_remark(own, choices.in_game_file)] if own else []
        if not (choices.theme or choices.in_game_file):
            remarks.append(f"For another look, add --theme: {', '.join(theme_names()[1:])}.")
    paths = (path for one in shown if one.has_pictures for path in picture_paths(one).values())
    roles = {name: one.role for one in columns for name in said_as.groups.get(one.name, [one.name])}
    return Design(
        front=front,
        back=back,
        places={side: own_places(made) for side, made in parts.items()},
        remarks=tuple(remarks),
        roles=roles,
        title=next((name for name, role in roles.items() if role == "title"), title_column(typed)),
        values=names.values_for(f"{front} {back}"),
        lookups=names.lookups,
        pictures=tuple(dict.fromkeys(paths)),
    )


def _chosen_roles(columns: Sequence[str], choices: DesignChoices) -> dict[str, Role]:
    headings, chosen = {key(name): name for name in columns}, dict[str, Role]()
    for typed, role in choices.columns.items():
        with located(role.at):
            chosen[headings.get(key(typed), key(typed))] = parse_role(role.text)
        if key(typed) not in headings and (key(typed), chosen[key(typed)]) != (_FOUND_ART, "hide"):
            message = f"There is no column {quoted(typed)}. {suggest(typed, columns)}"
            raise refusal("unknown-column", role.at, message)
    return chosen


def _art_of_cards(
    table: Table, columns: Sequence[InferredColumn], folder: GameFolder
) -> InferredColumn | None:
    """Return the pictures that are named after the cards' titles or numbers, as a column of art."""
    if any(one.role == "art" and one.has_pictures for one in columns):
        return None
    title = next((one for one in columns if one.role == "title"), None)
    serial = next(filter(_numbers_the_cards, columns), None)
    found = []
    for column in filter(None, (title, serial)):
        names = {cell: [cell] for cell in column.cells}
        for row in table.rows if title and serial and column is serial else ():
            if number := row.cells[column.name]:
                names[number].append(f"{number} {row.cells[title.name] if title else ''}")
        if files := pictures_named_after(names, folder):
            found.append(
                InferredColumn(column.name, "art", column.cells, "", dict(sorted(files.items())))
            )
    return max(found, key=lambda one: len(one.files), default=None)


def _numbers_the_cards(column: InferredColumn) -> bool:
    if column.role == "number":
        return words(column.name) == ["number"] and len({*column.cells}) == len(column.cells)
    named = "id" in {*meanings(column.name), *words(column.name)} or column.name == "#"
    return column.role == "small" and (named or not column.labelled)


def _tone(
    columns: Sequence[InferredColumn], names: TemplateNames, usual: str
) -> tuple[str, list[str]]:
    """Return what inserts a card's colour, and what the summary says of it."""
    if not (source := _colour_source(columns)):
        return usual, []
    cell = names.of_column(source.name)
    if all(one[0] == "#" and is_code(one) for one in source.cells):
        return "$" + names.value("tone", f'{cell} or "{usual}"'), []
    tones = palette(source.cells)
    lookup = names.lookup("tones", {"default": usual, **tones})
    said = colour_remarks(source, tones if len(tones) <= _MOST_TONES else {})
    return "$" + names.value("tone", f"{lookup}[{cell}]"), list(said)


def _colour_source(columns: Sequence[InferredColumn]) -> InferredColumn | None:
    """Return the colour column, or else the first that sorts the cards into a few kinds."""
    few = [one for one in columns if len(set(map(key, one.cells))) <= _MOST_TONES]
    kinds = [one for one in few if one.role == "line" and len(one.cells) >= 2 * len(set(one.cells))]
    types = [one for one in few if one.role == "type"]
    ranked = [
        *(one for one in columns if one.role == "colour"),
        *(one for one in types if {*words(one.name)} & {*_SIDES.split()}),
        *(one for one in types if says(one.name, "allegiance")),
        *types,
        *(one for one in kinds if _are_words_for_kinds(one.cells)),
    ]
    return next(iter(ranked), None)


def _are_words_for_kinds(cells: Sequence[str]) -> bool:
    telling = not mostly(cells, lambda cell: is_mark(cell) or is_flag(cell))
    return len(set(cells)) > 1 and max(map(len, cells)) < 20 and telling


def _finished_columns(table: Table) -> list[InferredColumn]:
    roles: dict[str, Role] = {"image": "art", "back": "back"}
    return [
        InferredColumn(name, role, tuple(row.cells[name] for row in table.rows), prefix="")
        for name, role in roles.items()
        if name in table.columns
    ]


def _finished_faces(
    columns: Sequence[InferredColumn],
    names: TemplateNames,
    folder: GameFolder,
    size: Size,
    reach: str,
) -> tuple[dict[str, str], tuple[str, ...]]:
    faces, remarks = dict[str, str](), []
    for one in columns:
        cell = f"{literal(reach + (one.prefix or ''))}${names.of_column(one.name)}"
        files = picture_paths(one)
        part, assumed = whole_face(cell, names.of_column(one.name), files, folder, size)
        faces[one.role] = written([part])
        said = "Each picture is a card's front."
        if one.role == "back":
            said = f"Back: {listing([quoted(cell) for cell in sorted(set(one.cells))], 3)}."
        remarks.append(f"{said} {assumed}".strip())
    return faces, tuple(remarks)
