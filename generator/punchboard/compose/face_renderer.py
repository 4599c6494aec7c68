"""Draws one row's faces, whatever its kind of component makes of them."""

from punchboard.compose.assets import Assets
from punchboard.compose.blocks import Layers
from punchboard.compose.context import Context
from punchboard.compose.elements.dispatch import block_of
from punchboard.compose.measures import inside, mapped
from punchboard.compose.scene import Scene
from punchboard.compose.surface import Surface
from punchboard.compose.templates import template_items
from punchboard.define.default_faces import BACK
from punchboard.define.elements import Template
from punchboard.define.game import Entry
from punchboard.define.spec import Cut
from punchboard.expressions.cells import RecordingScope, Scope
from punchboard.geometry import Box, Size
from punchboard.problems import Problems


class _PageSurface(Surface):
    def is_safe(self, ink: Box) -> bool:
        """No knife comes near a page, so its text may run right up to its edge."""
        room, ink = self.box.grown(0.5), mapped(ink, self.matrix)
        return all(inside(corner, room) for corner in ink.corners)


class FaceRenderer:
    def __init__(
        self,
        assets: Assets,
        entry: Entry,
        problems: Problems,
        alike: int,
        number: int = 1,
        total: int = 1,
    ) -> None:
        """Draw copy `number` of `total`. `alike` such faces share the limit on elements."""
        self.assets = assets
        self.entry = entry
        self.problems = problems
        values = {"piece_number": str(number), "piece_total": str(total), **entry.scope}
        self.scope = RecordingScope(values, assets.recorder.names)
        self._alike = alike

    def face(
        self,
        template: Template,
        size: Size,
        cut: Cut = "rect",
        extra: Scope | None = None,
        is_cut: bool = True,
        corner: float = 0,
    ) -> Scene:
        entry = self.entry
        surface = (Surface if is_cut else _PageSurface)(size, cut, self._alike, corner)
        scope = self.scope.extended(extra) if extra else self.scope
        context = Context(self.assets, surface, self.problems, scope, entry.at, entry.title)
        nodes = Layers(template_items(template, context, block_of)).draw(surface.box)
        boxes, spaces = tuple(surface.element_boxes), tuple(surface.spaces)
        return Scene(size, tuple(nodes), surface.trim, boxes, spaces)

    def back_values(self) -> Scope:
        """Return the values that differ on a back that shares the front's template.

        `back icon` stands in for `icon`. An empty cell keeps the front's, and `none` drops it.
        Call this after the front is drawn.
        """
        if self.entry.back is not self.entry.front:
            return {}
        # A value that the front read could get a back one later, so its absence is recorded too.
        given = (name.removeprefix(BACK) for name in self.scope if name.startswith(BACK))
        read = (name for name in self.scope.read if not name.startswith(BACK))
        values = {name: self.scope.get(BACK + name, "") for name in {*given, *read}}
        return {
            name: "" if str(value).strip().lower() == "none" else value
            for name, value in values.items()
            if value != ""
        }
