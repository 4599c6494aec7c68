"""Draws the places and the slots of a map, each from a template, like a small piece."""

import cmath
import math
from functools import cache

from msgspec import structs

from punchboard.compose.blocks import Layers
from punchboard.compose.context import Context
from punchboard.compose.maps.symbols import map_colour
from punchboard.compose.scene import Group, Node, Path
from punchboard.compose.surface import Surface
from punchboard.compose.templates import BlockMaker, template_items
from punchboard.define.elements import Face, Template
from punchboard.define.templates import bundled_template, template_name
from punchboard.expressions.cells import RecordingScope, in_scope, show
from punchboard.expressions.insertions import Value
from punchboard.geometry import Box, Size, shift, then, turn
from punchboard.problems import Origin, located

_SHOWN = ("colour", "icon", "symbol")
"""The values that the bundled templates read."""


class _PartSurface(Surface):
    """A place or a slot, whose template measures from its own corner. No knife comes near it."""

    def __init__(self, face: Surface, size: Size) -> None:
        super().__init__(size, "rect")
        self._face = face

    def spend(self, at: Origin, work: int = 1) -> None:
        self._face.spend(at, work)

    def is_safe(self, ink: Box) -> bool:
        return True


def in_row(context: Context, cells: dict[str, str], at: Origin, title: str) -> Context:
    """Return the context in which a row of a map is drawn."""
    values = {name: in_scope(cell) for name, cell in cells.items()}
    return structs.replace(context.with_values(values), row=at, title=title)


class PartRenderer:
    """Draws one sort of part from the template that is `written`, or else from a bundled one."""

    def __init__(self, written: Face | None, usual: str, block_of: BlockMaker) -> None:
        self._written, self._usual, self._block_of = written, usual, block_of
        self._usual_parts: dict[tuple[object, ...], tuple[Node, ...]] = {}

    def draw(self, size: Size, centre: complex, heading: complex, context: Context) -> list[Node]:
        """Draw a part along a heading, turned so that it is never upside down."""
        degrees = (math.degrees(cmath.phase(heading)) + 90) % 180 - 90
        corner = shift(centre.real - size.width / 2, centre.imag - size.height / 2)
        matrix = then(corner, turn(degrees, (centre.real, centre.imag)))
        face = context.surface
        surface = _PartSurface(face, size)
        context = structs.replace(context.aligning("center", "middle"), surface=surface)
        if self._written is None:
            return [Group(self._usual_part(context), matrix)]
        template = self._template(context)
        if template is None:
            return []
        surface.lay(surface.trim, surface.box, face.beneath((centre.real, centre.imag)))
        nodes = self._drawn(template, context)
        face.element_boxes += [
            one.moved(then(matrix, face.matrix)) for one in surface.element_boxes
        ]
        return [Group(nodes, matrix)]

    def _template(self, context: Context) -> Template | None:
        if not isinstance(self._written, Value):
            return Template(elements=self._written or ())
        with located(self._written.at):
            name = template_name(self._written, context.scope)
            return context.assets.template(name) if name else None

    def _usual_part(self, context: Context) -> tuple[Node, ...]:
        shown = {name: context.scope[name] for name in _SHOWN}
        shown["colour"] = map_colour(show(shown["colour"]), context)
        look = context.surface.box, *shown.values()
        if look not in self._usual_parts:
            # A piece's own values must not show through on every slot.
            scope = RecordingScope(shown, context.scope.read)
            template = _bundled(self._usual)
            self._usual_parts[look] = self._drawn(template, structs.replace(context, scope=scope))
        return self._usual_parts[look]

    def _drawn(self, template: Template, context: Context) -> tuple[Node, ...]:
        nodes = Layers(template_items(template, context, self._block_of)).draw(context.surface.box)
        # A fill of a whole part is no background of the face, and must not run into its bleed.
        return tuple(structs.replace(n, role="ink") if isinstance(n, Path) else n for n in nodes)


@cache
def _bundled(name: str) -> Template:
    template = bundled_template(name)
    assert template
    return template
