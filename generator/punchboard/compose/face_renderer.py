"""Where one row's faces are drawn, whatever its kind makes of them."""

from punchboard.compose.context import Assets, Context
from punchboard.compose.scene import Scene
from punchboard.compose.surface import Surface
from punchboard.compose.templates import draw_face
from punchboard.define.elements import Template
from punchboard.define.game import Entry
from punchboard.define.spec import Cut
from punchboard.expressions.cells import Scope
from punchboard.geometry import Size
from punchboard.problems import Problems


class FaceRenderer:
    def __init__(self, assets: Assets, entry: Entry, problems: Problems, number: int, total: int):
        self.assets = assets
        self.entry = entry
        self.problems = problems
        self.scope: Scope = {"piece_number": str(number), "piece_total": str(total), **entry.scope}
        self._alike = total if total > 1 else assets.rows_beside(entry)
        self.numbered = False
        """Whether a face drawn here shows which copy it is."""

    def context(self, size: Size, cut: Cut = "rect", extra: Scope | None = None) -> Context:
        scope = {**self.scope, **extra} if extra else self.scope
        entry, surface = self.entry, Surface(size, cut, self._alike)
        return Context(self.assets, surface, self.problems, scope, entry.at, entry.title)

    def face(
        self, template: Template, size: Size, cut: Cut = "rect", extra: Scope | None = None
    ) -> Scene:
        context = self.context(size, cut, extra)
        scene = draw_face(template, context)
        self.numbered |= context.surface.numbered
        return scene
