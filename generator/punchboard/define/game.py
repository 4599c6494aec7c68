"""A game with its files read and its references resolved: what `define` hands on."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from punchboard.define.colours import Colour
from punchboard.define.editions.wording import Wording
from punchboard.define.elements import Style, Template
from punchboard.define.labels import LabelStock
from punchboard.define.print_options import PrintOptions
from punchboard.define.spec import Cut, FontSpec, Kind, Stock
from punchboard.define.tables.table import Row, TableOptions
from punchboard.define.templates import References
from punchboard.define.yaml.nodes import Entries, Scalar
from punchboard.expressions.cells import Scope
from punchboard.geometry import Size
from punchboard.names import slug
from punchboard.problems import Origin

if TYPE_CHECKING:
    from punchboard.define.infer.design import Design


class Entry(Struct, frozen=True, kw_only=True):
    """One row, ready to draw. `count` is at least 1."""

    title: str
    cells: dict[str, str]
    scope: Scope
    count: int
    at: Origin
    front: Template
    back: Template | None = None
    sides: Template | None = None
    """The wings of a screen, or the narrow panels of a box."""
    places: Mapping[str, int | Origin] = {}
    """Where the row's cells are written, as `Row` has it."""
    original: tuple[str, dict[str, str]] | None = None
    """The title and the cells of a translated row, as they are in the game's own language."""

    def cell_at(self, heading: str) -> Origin | None:
        """Return where this cell is written, or None if it has no place of its own."""
        return Row(self.cells, self.at, places=self.places).cell_at(heading)


class Die(Struct, frozen=True):
    """A design of die, and how many there are. `stickers` indexes the component's entries."""

    name: str
    count: int
    faces: tuple[str, ...]
    stickers: tuple[int, ...]


class Rulebook(Struct, frozen=True):
    """A rulebook's Markdown, and where its first line is."""

    text: str
    at: Origin


class Component(Struct, frozen=True, kw_only=True):
    name: str
    kind: Kind
    at: Origin
    size: Size
    """Of one face: for a standee, screen or box, its front panel."""
    shape: Cut
    corner: float = 0
    """The radius to which the corners of its cut are rounded."""
    stock: Stock
    entries: tuple[Entry, ...]
    quantity: str | None = None
    """The column that set each entry's count."""
    reading: TableOptions = TableOptions()
    """How its table was read."""
    labels: LabelStock | None = None
    dice: tuple[Die, ...] = ()
    depth: float = 0
    """Of a box, from front to back."""
    rulebook: Rulebook | None = None
    design: "Design | None" = None
    """Of cards with no front of their own: what was inferred for them."""
    remarks: tuple[str, ...] = ()
    """What was assumed, as sentences for the build's summary."""

    @property
    def count(self) -> int:
        return sum(item.count for item in self.dice or self.entries)


class NamedIcon(Struct, frozen=True):
    """A game's own name for a bundled icon or an SVG file, with the colour that it keeps."""

    icon: str
    colour: Colour | None
    at: Origin


class Game(Struct, frozen=True, kw_only=True):
    """All that a game's files say. Every mapping is keyed by `names.key`."""

    name: str
    slug: str
    """The slug of its name, which is the same in every edition. Without an id, plays go by it."""
    id: str = ""
    """What the tracker keeps its plays and notes under, whatever the game is called."""
    at: Origin
    folder: Path
    version: str
    players: range | None
    designer: str
    about: str
    colours: Mapping[str, Colour]
    """Always has `accent`, `ink` and `paper`."""
    fonts: Mapping[str, Scalar | FontSpec]
    styles: Mapping[str, Style]
    icons: Mapping[str, NamedIcon]
    scope: Scope
    references: References
    print: PrintOptions
    components: tuple[Component, ...]
    tracker: Entries | None
    left_out: tuple[Component, ...] = ()
    """Components that are not drawn this time, whose pieces the others may still show."""
    edition: str = ""
    """Which of `editions` this is. It is empty for the game itself."""
    editions: tuple[str, ...] = ()
    wording: Wording = Wording()

    @property
    def output_name(self) -> str:
        """The name of its output folder and of its PDF."""
        return f"{self.slug}-{slug(self.edition)}" if self.edition else self.slug
