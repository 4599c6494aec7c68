"""The keys of `game.yaml`, as they are written."""

from typing import Literal

from msgspec import Struct

from punchboard.define.elements import Element, Face, Style, Template, Values
from punchboard.define.labels import LabelsSpec
from punchboard.define.yaml.nodes import Entries, Items, Node, Scalar
from punchboard.expressions.compiler import Expression
from punchboard.problems import Origin

FORMAT = 1

Kind = Literal[
    "card", "dice", "tile", "token", "standee", "board", "mat", "screen", "box", "rules", "page"
]
Stock = Literal["card", "label", "paper"]
Cut = Literal["rect", "square", "round", "hex", "triangle", "kite", "pentagon"]


class ComponentSpec(Struct, frozen=True, kw_only=True):
    at: Origin
    kind: Kind = "card"
    size: Scalar | None = None
    shape: Cut | None = None
    corner: Scalar | None = None
    stock: Stock | None = None
    labels: Scalar | LabelsSpec | None = None

    data: Scalar | Items | None = None
    sheet: str | None = None
    quantity: str | None = None
    no_header: bool = False
    encoding: str | None = None
    markup: Literal["html"] | None = None
    columns: dict[str, Scalar] = {}
    theme: Scalar | None = None
    theme_back: bool = False
    combine: dict[str, Scalar | Items] = {}
    where: Expression | None = None
    copies: Expression | None = None
    with_: dict[str, Values] = {}

    front: Face | None = None
    back: Face | None = None
    sides: Face | None = None
    faces: Values | None = None
    holds: Scalar | tuple[Scalar, ...] | None = None
    thickness: Scalar | None = None
    text: Scalar | None = None


class FontSpec(Struct, frozen=True, kw_only=True):
    regular: Scalar
    bold: Scalar | None = None
    italic: Scalar | None = None
    bold_italic: Scalar | None = None


class IconSpec(Struct, frozen=True, kw_only=True):
    icon: Scalar
    colour: Scalar | None = None


class TableSpec(Struct, frozen=True, kw_only=True):
    data: Scalar | Items
    sheet: str | None = None
    encoding: str | None = None


class GameSpec(Struct, frozen=True, kw_only=True):
    at: Origin
    format: int = FORMAT
    id: Scalar | None = None
    name: str = ""
    version: str = ""
    players: Scalar | None = None
    designer: str = ""
    about: str = ""
    language: Scalar | None = None
    colours: dict[str, Scalar] = {}
    fonts: dict[str, Scalar | FontSpec] = {}
    styles: dict[str, Style] = {}
    icons: dict[str, Scalar | IconSpec] = {}
    lookups: dict[str, Node] = {}
    tables: dict[str, Scalar | Items | TableSpec] = {}
    templates: dict[str, tuple[Element, ...] | Template] = {}
    print: dict[str, Scalar | Items] = {}
    components: dict[str, ComponentSpec] = {}
    tracker: Entries | None = None
    editions: dict[str, Entries] = {}
