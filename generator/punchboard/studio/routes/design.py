"""One face of one row with all that it takes to edit it, and the edits that come back."""

from contextlib import suppress
from functools import cache
from typing import get_args

from flask import Blueprint, Response, abort, request
from msgspec import Struct, structs

from punchboard.bundled import bundled
from punchboard.compose.scene import Scene
from punchboard.compose.surface import safe_box
from punchboard.define.colours import parse_colour
from punchboard.define.game import Component, Entry, Game
from punchboard.define.kinds import KINDS
from punchboard.define.spec import Cut
from punchboard.define.units import named_sizes
from punchboard.editing.draft import Draft
from punchboard.editing.own_templates import OwnTemplates
from punchboard.editing.own_values import own_values, set_own_values
from punchboard.editing.table_edits import kept_elsewhere, set_cells
from punchboard.editing.yaml_edits import YamlFile
from punchboard.editing.yaml_text import Plain
from punchboard.geometry import Box, Matrix, Size
from punchboard.names import key, slug
from punchboard.problems import Invalid, Origin, Problem
from punchboard.studio.element_keys import KeyControl, element_examples, element_keys
from punchboard.studio.layers import LayerList, LayerReader, origin_name, with_defaults
from punchboard.studio.open_game import EditRequest, OpenGame
from punchboard.studio.routes.edits import YamlStep, take_step
from punchboard.studio.routes.faces import FacePicture, face_picture
from punchboard.studio.running import answer, body, open_game, studio

_LONG_KEYS = ("data", "front", "back", "sides")
_MOST_COLOURS = 30
_MOST_PLACEMENTS = 3000
_MOST_PIECES_OFFERED = 30  # of each component

routes = Blueprint("design", __name__)


class Placement(Struct, frozen=True):
    """An `ElementBox`, with the `origin` of its layer in place of its kind and its place."""

    origin: str
    box: Box
    room: Box
    matrix: Matrix
    turn: float
    align: str | None
    valign: str | None
    art: Box | None


class DesignView(Struct, frozen=True, kw_only=True):
    component: str
    row: int
    side: str
    sides: list[str]
    title: str
    fullest: int
    face: FacePicture | None
    """None if `problems` holds an error."""
    size: Size
    safe_box: Box
    layers: LayerList
    placements: list[Placement]
    problems: tuple[Problem, ...]
    columns: dict[str, str]
    """Each heading, by `names.key`."""
    cells: dict[str, str]
    has_rows: bool
    may_have_back: bool
    settings: dict[str, Plain]
    """The component's own keys, as written."""
    component_keys: list[KeyControl]
    colours: dict[str, str]
    colour_lookups: dict[str, dict[str, str]]
    fonts: list[str]
    font_files: list[str]
    styles: list[str]
    templates: list[str]
    pieces: list[str]


class CellStep(Struct, frozen=True, tag_field="op", tag="cell"):
    """Set a cell of the row that is being looked at. A column that is missing is added."""

    column: str
    value: str


class LookupStep(Struct, frozen=True, tag_field="op", tag="lookup"):
    """Set one entry of a lookup, which may be the inferred design's."""

    name: str
    entry: str
    value: str


class DesignEdit(EditRequest, frozen=True, kw_only=True):
    component: str
    row: int
    side: str
    steps: list[YamlStep | CellStep | LookupStep]


@routes.get("/api/design/keys")
def keys() -> Response:
    return answer({"keys": element_keys(), "examples": element_examples()})


@routes.get("/api/design")
def face() -> Response:
    opened, wanted = open_game(), request.args
    with studio().activity.serving():
        component = opened.component(wanted.get("component", ""))
        return answer(_view(opened, component, wanted.get("row", 0, int), wanted.get("side", "")))


@routes.post("/api/design")
def edit_face() -> Response:
    opened, wanted = open_game(), body(DesignEdit)

    def change(draft: Draft) -> None:
        game, component = opened.game(), opened.component(wanted.component)
        entry = _entry(component, wanted.row)
        own = OwnTemplates(draft, lambda: opened.game_file(draft), game, component)
        cells = {step.column: step.value for step in wanted.steps if isinstance(step, CellStep)}
        for step in wanted.steps:
            if isinstance(step, LookupStep):
                parse_colour(step.value, game.colours)  # A wrong one would hide its own control.
                path = "lookups", own.lookup_for(step.name), step.entry
                opened.game_file(draft).set(path, step.value)
            elif not isinstance(step, CellStep):
                file = own.file_for(step.file, wanted.side)
                take_step(structs.replace(step, file=file), opened, draft)
        if cells:
            _set_for_row(opened, draft, component, entry, cells)

    with studio().activity.serving():
        return answer(opened.edit(wanted, change))


def _set_for_row(
    opened: OpenGame, draft: Draft, component: Component, entry: Entry, cells: dict[str, str]
) -> None:
    """Write cells in the entry's row, or in the game file where its table takes no new column."""
    game, headings = opened.game(), {*map(key, entry.cells)}
    kept = own_values(_settings(opened, component).get("with"), entry)
    if kept_elsewhere(entry.at.file, game.folder):
        kept |= {name: "" for name in cells if key(name) not in headings}
    if own := {name: text for name, text in cells.items() if name in kept}:
        set_own_values(opened.game_file(draft), game, component, entry, own)
    if others := {name: text for name, text in cells.items() if name not in kept}:
        set_cells(draft, game, component, entry, others)


def _entry(component: Component, row: int) -> Entry:
    return (
        component.entries[row] if 0 <= row < len(component.entries) else abort(404, "No such row.")
    )


def _view(opened: OpenGame, component: Component, row: int, side: str) -> DesignView:
    game, entry = opened.game(), _entry(component, row)
    templates = {"front": entry.front, "back": entry.back, "sides": entry.sides}
    sides = [name for name, template in templates.items() if template]
    side = side if side in sides else "front"
    (drawn,) = opened.drawer.draw(game, component, [row])
    scene = None
    if drawn.piece:
        # A piece that folds has its back and its sides among the panels of its front.
        faces = drawn.piece.copies[0]
        scene = faces.back if side == "back" and faces.back else faces.front
    template = templates[side] or entry.front
    size = scene.size if scene else component.size
    reader = LayerReader(game, with_defaults(template, entry.scope))
    in_place = Origin(game.at.file, path=("components", component.name, side))
    settings = _settings(opened, component)
    lookups = [*(component.design.lookups if component.design else ())]
    lookups += sorted(drawn.piece.reads.names) if drawn.piece else []
    lookups += [name for name in game.scope if f"{name}[" in str(settings.get("with"))]
    cells = entry.cells | own_values(settings.get("with"), entry)
    return DesignView(
        component=component.name,
        row=row,
        side=side,
        sides=sides,
        title=entry.title or f"Row {row + 1}",
        fullest=_fullest(component),
        face=face_picture(opened, side, scene) if scene else None,
        size=component.size,
        safe_box=safe_box(size, component.shape if size == component.size else "rect"),
        layers=reader.layers("", template.elements, in_place),
        placements=_placements(scene) if scene else [],
        problems=drawn.problems,
        columns={key(heading): heading for heading in cells},
        cells=cells,
        has_rows=bool(entry.cells),
        may_have_back="back" in KINDS[component.kind].keys,
        settings=settings,
        component_keys=[one for one in _component_keys() if one.key in KINDS[component.kind].keys],
        colours={name: colour.hex for name, colour in game.colours.items()},
        colour_lookups=_colour_lookups(game, entry, lookups),
        fonts=list(dict.fromkeys(["body", "display", *game.fonts, *_bundled_fonts()])),
        font_files=_bundled_fonts(),
        styles=list(game.styles),
        templates=list(dict.fromkeys([*game.references.named, *game.references.files])),
        pieces=_piece_names(game, component),
    )


def _placements(scene: Scene) -> list[Placement]:
    return [
        Placement(origin_name(one.at), *structs.astuple(one)[2:])
        for one in scene.element_boxes[:_MOST_PLACEMENTS]
    ]


def _fullest(component: Component) -> int:
    """Return the row with the most text, which is the likeliest not to fit."""
    lengths = [sum(map(len, entry.cells.values())) for entry in component.entries]
    return lengths.index(max(lengths))


def _colour_lookups(game: Game, entry: Entry, names: list[str]) -> dict[str, dict[str, str]]:
    """Return those of these lookups that hold only colours, such as one for each type of card."""
    found = {}
    for name in names:
        value = entry.scope.get(name)
        if isinstance(value, dict) and 0 < len(value) <= _MOST_COLOURS:
            entries = {one: part for one, part in value.items() if isinstance(part, str)}
            with suppress(Invalid):
                if all(parse_colour(entries.get(one, ""), game.colours).alpha for one in value):
                    found[name] = entries
    return found


def _settings(opened: OpenGame, component: Component) -> dict[str, Plain]:
    found: dict[str, Plain] = {}
    with suppress(Invalid):
        if opened.file:
            written = YamlFile(Draft(opened.folder), opened.file.name).get(component.at.path)
            given = written.items() if isinstance(written, dict) else ()
            found = {key(name): value for name, value in given if name not in _LONG_KEYS}
    usual = KINDS[component.kind].size
    return {"size": usual, **found} if usual in named_sizes("sizes") else found


@cache
def _component_keys() -> list[KeyControl]:
    shapes = tuple(one for one in get_args(Cut) if one != "square")
    sizes = [*named_sizes("sizes"), "poker landscape"]
    return [
        KeyControl(key="size", label="Size", choices=tuple(sizes)),
        KeyControl(key="shape", label="Shape", choices=shapes),
        KeyControl(key="corner", label="Round corners", usual="0", step=1),
    ]


@cache
def _bundled_fonts() -> list[str]:
    folders = (one.name for one in bundled("fonts").iterdir() if one.is_dir())
    return sorted(name for name in folders if not name.startswith("noto-"))


def _piece_names(game: Game, own: Component) -> list[str]:
    names = []
    for other in (one for one in game.components if one is not own and one.kind != "rules"):
        titles = (entry.title for entry in other.entries[:_MOST_PIECES_OFFERED] if entry.title)
        names += [other.name, *(f"{slug(other.name)}/{slug(title)}" for title in titles)]
    return list(dict.fromkeys(names))
