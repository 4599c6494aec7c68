"""The elements that a template is made of, as they are written."""

from msgspec import Struct, structs

from punchboard.define.yaml.nodes import Items, Scalar
from punchboard.expressions.compiler import Expression
from punchboard.expressions.insertions import Value
from punchboard.problems import Origin

Values = Value | tuple[Value, ...]
"""A list, which may also be one comma-separated value."""


class BaseElement(Struct, frozen=True, kw_only=True):
    """The keys that every element takes."""

    at: Origin
    box: Values | None = None
    width: Value | None = None
    height: Value | None = None
    grow: Value | None = None
    if_: Expression | None = None
    each: Values | None = None
    as_: str = "item"
    rotate: Value | None = None
    opacity: Value | None = None
    shadow: Values | None = None
    shadow_colour: Value | None = None


class PaintedElement(BaseElement, frozen=True, kw_only=True):
    """An element with a fill and a stroke. Several fill colours make a gradient."""

    fill: Value | tuple[Value, ...] | None = None
    gradient: Value | None = None
    stroke: Value | None = None
    stroke_width: Value | None = None
    dash: Values | None = None
    radius: Value | None = None


class PanelElement(PaintedElement, frozen=True, kw_only=True):
    padding: Values | None = None
    clip: Value | None = None
    sides: Value | None = None
    align: Value | None = None
    valign: Value | None = None


class Style(Struct, frozen=True, kw_only=True):
    """Text settings named once. A text element takes the same keys, and its own win."""

    style: Value | None = None
    font: Value | None = None
    size: Value | None = None
    min_size: Value | None = None
    colour: Value | None = None
    bold: Value | None = None
    italic: Value | None = None
    underline: Value | None = None
    case: Value | None = None
    spacing: Value | None = None
    line_height: Value | None = None
    outline: Value | None = None
    outline_width: Value | None = None
    align: Value | None = None
    valign: Value | None = None
    wrap: Value | None = None
    rich: Value | None = None
    replace: dict[str, Value] | None = None
    symbols: Value | None = None
    highlight: dict[str, Values] | None = None


class TextElement(PanelElement, frozen=True, kw_only=True):
    text: Value
    style: Value | None = None
    font: Value | None = None
    size: Value | None = None
    min_size: Value | None = None
    colour: Value | None = None
    bold: Value | None = None
    italic: Value | None = None
    underline: Value | None = None
    case: Value | None = None
    spacing: Value | None = None
    line_height: Value | None = None
    outline: Value | None = None
    outline_width: Value | None = None
    wrap: Value | None = None
    rich: Value | None = None
    replace: dict[str, Value] | None = None
    symbols: Value | None = None
    highlight: dict[str, Values] | None = None
    direction: Value | None = None
    around: "tuple[Element, ...] | None" = None
    gap: Value | None = None


class ImageElement(BaseElement, frozen=True, kw_only=True):
    image: Value
    fit: Value | None = None
    align: Value | None = None
    valign: Value | None = None
    radius: Value | None = None
    bleed: Value | None = None
    zoom: Value | None = None
    focus: Values | None = None
    clip: Value | None = None
    sides: Value | None = None
    tint: Value | None = None


class IconElement(PanelElement, frozen=True, kw_only=True):
    icon: Value
    colour: Value | None = None


class ShapeElement(PaintedElement, frozen=True, kw_only=True):
    shape: Value
    sides: Value | None = None
    points: Value | tuple[Values, ...] | None = None
    path: Value | None = None


class PipsElement(BaseElement, frozen=True, kw_only=True):
    pips: Value
    colour: Value | None = None
    icon: Value | None = None


class QrElement(BaseElement, frozen=True, kw_only=True):
    qr: Value
    colour: Value | None = None


class RowElement(PanelElement, frozen=True, kw_only=True):
    row: "tuple[Element, ...]"
    gap: Value | None = None


class ColumnElement(PanelElement, frozen=True, kw_only=True):
    column: "tuple[Element, ...]"
    gap: Value | None = None


class GridElement(PanelElement, frozen=True, kw_only=True):
    grid: "tuple[Element, ...]"
    columns: Value | None = None
    gap: Value | None = None


class StackElement(PanelElement, frozen=True, kw_only=True):
    stack: "tuple[Element, ...]"


class UseElement(BaseElement, frozen=True, kw_only=True):
    use: Value
    with_: dict[str, Values] = {}


class TerrainSpec(Struct, frozen=True, kw_only=True):
    """One entry under `terrains`. A built-in terrain such as forest needs neither key."""

    at: Origin
    colour: Value | None = None
    texture: Value | None = None


class TerrainElement(BaseElement, frozen=True, kw_only=True):
    """A tile's land, from the terrain at each edge. Features keep clear of what lies `over` it."""

    terrain: Values
    terrains: dict[str, TerrainSpec] = {}
    regions: Values | None = None
    roads: Values | None = None
    road_colour: Value | None = None
    features: Values | None = None
    feature_size: Value | None = None
    over: "tuple[Element, ...]" = ()


class BoardElement(PaintedElement, frozen=True, kw_only=True):
    """Spaces in a grid, each drawn from `cell` with the row of `data` that names it."""

    grid: Value
    gap: Value | None = None
    data: Scalar | Items | None = None
    sheet: str | None = None
    encoding: str | None = None
    cell: "Value | tuple[Element, ...] | None" = None


class SpacesElement(BoardElement, frozen=True, kw_only=True):
    spaces: Value
    where: Expression | None = None


class TrackElement(BoardElement, frozen=True, kw_only=True):
    track: Value
    numbers: Value | None = None
    start: Value | None = None
    arrows: Value | None = None


class MapElement(BaseElement, frozen=True, kw_only=True):
    """The places of one table, joined by the routes of another."""

    map: Scalar | Items
    routes: Scalar | Items | None = None
    sheet: str | None = None
    routes_sheet: str | None = None
    encoding: str | None = None
    place: "Value | tuple[Element, ...] | None" = None
    place_size: Value | None = None
    slot: "Value | tuple[Element, ...] | None" = None
    slot_size: Value | None = None
    label: Value | None = None
    label_size: Value | None = None
    style: Value | None = None
    stroke: Value | None = None
    stroke_width: Value | None = None
    symbols: dict[str, Value] = {}


class PieceElement(BaseElement, frozen=True, kw_only=True):
    """Other pieces of the game, by id. A component's name stands for `fan` of its pieces."""

    piece: Values
    face: Value | None = None
    fan: Value | None = None
    spread: Value | None = None
    align: Value | None = None
    valign: Value | None = None


Element = (
    TextElement
    | ImageElement
    | IconElement
    | ShapeElement
    | PipsElement
    | QrElement
    | RowElement
    | ColumnElement
    | GridElement
    | StackElement
    | UseElement
) | (TerrainElement | SpacesElement | TrackElement | MapElement | PieceElement)

Face = Value | tuple[Element, ...]
"""Elements in place, or the name or path of a template."""


class Template(Struct, frozen=True, kw_only=True):
    """A face's elements. `defaults` stand in for values that a row lacks or leaves empty."""

    elements: tuple[Element, ...]
    defaults: dict[str, Value] = {}


def children_of(element: Element) -> tuple[Element, ...]:
    """Return the elements that are written inside this one, under whichever of its keys."""
    lists = (value for value in structs.astuple(element) if isinstance(value, tuple))
    return tuple(child for one in lists for child in one if isinstance(child, Element))
