"""What grids and tracks share: spaces fitted into a box, each drawn like a small piece."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from msgspec import Struct, structs

from punchboard.compose.blocks import Block, Layers, aligned
from punchboard.compose.boards.rows import SHOWN, SpaceRows
from punchboard.compose.context import Context
from punchboard.compose.elements.panel import fill_of, rounded, stroke_of
from punchboard.compose.outlines import line, transformed
from punchboard.compose.scene import Gradient, Group, Node, Outline, Path, Run, Stroke
from punchboard.compose.surface import Surface, safe_box
from punchboard.compose.templates import BlockMaker, deeper, template_items
from punchboard.define.colours import WHITE, Colour
from punchboard.define.elements import BoardElement, Template
from punchboard.define.spec import Cut
from punchboard.define.templates import bundled_template, template_name
from punchboard.expressions.cells import RecordingScope, in_scope
from punchboard.expressions.insertions import Value
from punchboard.geometry import Box, Point, Size, apply, bounds, shift, then
from punchboard.problems import Origin, Problems, located, refusal

Side = tuple[Point, ...]

_LEAST_SIDE = 1.0
_TINT = 0.07


class SpacePattern(Struct, frozen=True):
    """How spaces of one shape pack together. Its unit is the distance between two centres."""

    cut: Cut
    size: Size
    pitch: Size
    stagger: Point = (0, 0)
    """How far every second row is moved across, and every second column down."""
    stretch: float = 1
    """How much longer than wide a space may grow, to fill the box."""

    def corner(self, column: int, row: int) -> Point:
        return (
            column * self.pitch.width + row % 2 * self.stagger[0],
            row * self.pitch.height + column % 2 * self.stagger[1],
        )


class Space(Struct, frozen=True):
    name: str
    column: int
    row: int
    more: dict[str, str] = {}
    label: str = ""
    """What it shows of its name when it has no template."""

    @property
    def values(self) -> dict[str, str]:
        place = {"column": str(self.column + 1), "row": str(self.row + 1)}
        return {"space": self.name, **place, **self.more}


class PlacedSpace(Struct, frozen=True):
    """A space as it lies on the face. `sides` is empty unless spaces touch their neighbours."""

    box: Box
    outline: Outline
    sides: tuple[Side, ...]
    stroke: Stroke | None
    nodes: tuple[Node, ...]


class _SpaceSurface(Surface):
    """One space, whose template measures from the space's own corner."""

    def __init__(self, face: Surface, place: Box, cut: Cut) -> None:
        super().__init__(place.size, cut)
        self.face, self.place = face, place

    def spend(self, at: Origin, work: int = 1) -> None:
        self.face.spend(at, work)

    def is_safe(self, ink: Box) -> bool:
        turned = bounds([apply(self.matrix, corner) for corner in ink.corners])
        return self.face.is_safe(turned.moved(self.place.x, self.place.y))

    def report_boxes(self) -> None:
        onto_face = then(shift(self.place.x, self.place.y), self.face.matrix)
        self.face.element_boxes += [one.moved(onto_face) for one in self.element_boxes]


class SpacesBlock(Block):
    """The spaces of a board. `grid` is the columns and rows to leave room for, used or not."""

    def __init__(
        self,
        spaces: Sequence[Space],
        pattern: SpacePattern,
        rows: SpaceRows,
        element: BoardElement,
        context: Context,
        block_of: BlockMaker,
        grid: tuple[int, int] | None = None,
    ) -> None:
        self.spaces, self.pattern, self.rows = spaces, pattern, rows
        self.element, self.context, self.block_of = element, context, block_of
        self.gap = context.length(element.gap, 0.0)
        places = [(0, 0), (grid[0] - 1, grid[1] - 1)] if grid else []
        places += [(space.column, space.row) for space in spaces]
        span, size = bounds([pattern.corner(*place) for place in places]), pattern.size
        self.span = Box(span.x, span.y, span.width + size.width, span.height + size.height)
        self.aspect = self.span.width / self.span.height

    def natural(self, width: float, height: float | None) -> Size:
        step = self._steps(Size(width, width * 1e4 if height is None else height))
        return self._extent(min(step), min(step))

    def marks(self, laid: Sequence[PlacedSpace]) -> list[Node]:
        """Return what is drawn over all the spaces, such as a track's arrows."""
        return []

    def draw(self, box: Box) -> list[Node]:
        surface = self.context.surface
        if box == surface.box and not self.element.box:
            box = safe_box(box.size, surface.cut)
        faults, laid = Problems(), list[PlacedSpace]()
        for space, place in zip(self.spaces, self._boxes(box), strict=True):
            with faults.collecting():
                laid.append(self._lay(space, place))
            if any(problem.code == "limit" for problem in faults):
                break
        faults.stop_on_errors()
        return [*(node for one in laid for node in one.nodes), *_lines(laid), *self.marks(laid)]

    def _steps(self, room: Size) -> Point:
        """Return the distances between centres, across and down, that would fill this room."""
        size, span = self.pattern.size, self.span
        return (
            (room.width + self.gap * size.width) / span.width,
            (room.height + self.gap * size.height) / span.height,
        )

    def _extent(self, across: float, down: float) -> Size:
        size, span = self.pattern.size, self.span
        return Size(
            max(span.width * across - self.gap * size.width, 0),
            max(span.height * down - self.gap * size.height, 0),
        )

    def _boxes(self, box: Box) -> list[Box]:
        pattern, steps = self.pattern, self._steps(box.size)
        if min(steps) - self.gap < _LEAST_SIDE:
            message = (
                f"In {box.size}, these spaces would be under {_LEAST_SIDE:g} mm wide. "
                "Give them a larger box, a smaller grid or a smaller gap."
            )
            raise refusal("bad-value", self.element.at, message)
        across, down = (min(step, min(steps) * pattern.stretch) for step in steps)
        whole = aligned(self._extent(across, down), box, self.context.align, self.context.valign)
        width = (across - self.gap) * pattern.size.width
        height = (down - self.gap) * pattern.size.height
        left, top = whole.x - self.span.x * across, whole.y - self.span.y * down
        corners = (pattern.corner(space.column, space.row) for space in self.spaces)
        return [Box(left + x * across, top + y * down, width, height) for x, y in corners]

    def _lay(self, space: Space, place: Box) -> PlacedSpace:
        element, face = self.element, self.context.surface
        face.note_space(space.name, place)
        row = self.rows.named.get(space.name)
        cells = row.cells if row else self.rows.blank
        values = {name: in_scope(cell) for name, cell in cells.items()}
        surface = _SpaceSurface(face, place, self.pattern.cut)
        context = structs.replace(
            deeper(element, self.context).aligning("center", "middle"),
            surface=surface,
            scope=self.context.scope.extended({**space.values, **values, "space": space.name}),
            row=row.at if row else self.context.row,
            title=cells.get("name") or f"Space {space.name}",
        )
        has_corners = self.pattern.cut == "hex" or not context.length(element.radius, 0.0)
        trim = surface.trim if has_corners else rounded(element, surface.box, context)
        outline = transformed(trim, shift(place.x, place.y))
        nodes: list[Node] = []
        if fill := self._fill(cells.get("colour", ""), place, context):
            face.lay(outline, place, fill)
            nodes.append(Path(outline, fill))
        if template := self._template(space, cells, context):
            surface.lay(trim, surface.box, face.beneath(place.centre))
            surface.opacity = face.opacity
            nodes += _contents(*template, self.block_of, trim, place)
            surface.report_boxes()
        sides = _sides(outline) if has_corners and not self.gap else ()
        stroke = _stroke(element, context)
        return PlacedSpace(place, outline, sides, stroke, tuple(nodes))

    def _fill(self, own: str, place: Box, context: Context) -> Colour | Gradient | None:
        if own:
            with located(context.row):
                colour = context.assets.colour(own)
            return colour if colour.alpha else None
        if self.element.fill is not None:
            return fill_of(self.element, place, context)
        return WHITE.mixed(context.assets.colour("accent"), _TINT)

    def _template(
        self, space: Space, cells: dict[str, str], context: Context
    ) -> tuple[Template, Context] | None:
        cell = self.element.cell
        if isinstance(cell, Value):
            with located(cell.at):
                name = template_name(cell, context.scope)
                return (context.assets.template(name), context) if name else None
        if cell is not None:
            return Template(elements=cell), context
        # The piece's own name and icon must not show through on every space.
        shown = {name: cells.get(name, "") for name in SHOWN}
        usual = _usual_template() if space.label or any(shown.values()) else None
        scope = RecordingScope({**shown, "number": space.label}, context.scope.read)
        return (usual, structs.replace(context, scope=scope)) if usual else None


@cache
def _usual_template() -> Template | None:
    return bundled_template("space")


def _stroke(element: BoardElement, context: Context) -> Stroke | None:
    accent = context.assets.colour("accent")
    stroke = stroke_of(element, context, accent)
    return structs.replace(stroke, colour=accent) if stroke and not element.stroke else stroke


def _contents(
    template: Template, context: Context, block_of: BlockMaker, trim: Outline, place: Box
) -> list[Node]:
    nodes = Layers(template_items(template, context, block_of)).draw(context.surface.box)
    # A fill of the whole space is no background of the face, and must not run into its bleed.
    nodes = [structs.replace(n, role="ink") if isinstance(n, Path) else n for n in nodes]
    clip = None if all(isinstance(node, Run) for node in nodes) else trim
    return [Group(tuple(nodes), shift(place.x, place.y), clip)] if nodes else []


def _sides(outline: Outline) -> tuple[Side, ...]:
    """Return an outline's sides, rounded and ordered so that a shared side compares equal."""
    (contour,) = outline
    points = [contour.start, *contour.segments, contour.start]
    corners = [(round(x + 1e-7, 3), round(y + 1e-7, 3)) for x, y in points]
    return tuple(tuple(sorted(side)) for side in pairwise(corners))


def _lines(laid: Sequence[PlacedSpace]) -> list[Node]:
    """Return the lines round the spaces. A shared side is drawn once, or its dashes would blur."""
    nodes: list[Node] = [Path(s.outline, stroke=s.stroke) for s in laid if s.stroke and not s.sides]
    shared: dict[Stroke, dict[Side, None]] = {}
    for one in laid:
        if one.stroke and one.sides:
            stroke = one.stroke if one.stroke.dash else structs.replace(one.stroke, cap="round")
            shared.setdefault(stroke, {}).update(dict.fromkeys(one.sides))
    for stroke, sides in shared.items():
        nodes.append(Path(tuple(part for side in sides for part in line(*side)), stroke=stroke))
    return nodes
