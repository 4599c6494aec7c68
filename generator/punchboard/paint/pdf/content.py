"""A scene's nodes as the operators of a PDF page."""

from collections.abc import Sequence

from punchboard.compose.measures import around, control_box, mapped
from punchboard.compose.scene import (
    MITRE_LIMIT,
    Gradient,
    Group,
    Image,
    Node,
    Outline,
    Path,
    Run,
    Stroke,
)
from punchboard.compose.typeset.glyphs import glyph_outline, placed_glyphs
from punchboard.compose.typeset.typeface import Typeface
from punchboard.define.colours import Colour
from punchboard.geometry import IDENTITY, Box
from punchboard.paint.conventions import dashes, filling, inked, numbers, shows, traced
from punchboard.paint.pdf.resources import Resources, channels

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_OVERHANG = 4  # ems by which a glyph may reach past its place


class PageContent:
    """Cards repeat their frames, clips and colours, so each is put into words only once."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._paths: dict[Path, str] = {}
        self._clips: dict[Outline, str] = {}
        self._fills: dict[Colour, str] = {}
        self._glyphs: dict[tuple[Typeface, int], str] = {}
        self._forms: dict[tuple[str, bool], str] = {}

    def of(self, nodes: Sequence[Node]) -> str:
        parts = []
        for node in nodes:
            if isinstance(node, Run):
                parts.append(self._run(node))
            elif isinstance(node, Path):
                parts.append(self._paths.get(node) or self._path(node))
            elif isinstance(node, Group):
                parts.append(self._group(node) if shows(node) else "")
            else:
                parts.append(self._image(node))
        return "".join(parts)

    def _group(self, group: Group) -> str:
        matrix = "" if group.matrix == IDENTITY else f"{numbers(group.matrix)} cm "
        clip = self._clip(group.clip) if group.clip else ""
        if group.name or group.opacity < 1:
            return f"q {matrix}{clip}{self._fade(group.opacity)}{self._form(group)} Do Q\n"
        return f"q {matrix}{clip}\n{self.of(group.children)}Q\n"

    def _form(self, group: Group) -> str:
        key = group.name, group.opacity < 1
        if not group.name or key not in self._forms:
            children = group.children
            self._forms[key] = self._resources.form(self.of(children), _reach(children), key[1])
        return self._forms[key]

    def _clip(self, outline: Outline) -> str:
        return self._clips.get(outline) or self._clips.setdefault(
            outline, f"{_traced(outline)} W n "
        )

    def _image(self, image: Image) -> str:
        box = image.box
        if box.width <= 0 or box.height <= 0:
            return ""
        matrix = numbers((box.width, 0, 0, -box.height, box.x, box.bottom))
        return f"q {matrix} cm {self._resources.image(image.bitmap)} Do Q\n"

    def _path(self, path: Path) -> str:
        """Fill and stroke go separately: together, a pale stroke would erase the fill under it."""
        shape, rule, text = _traced(path.outline), "*" if path.even_odd else "", ""
        fill, stroke = (filling(path.fill), inked(path.stroke)) if shape else (None, None)
        if isinstance(fill, Gradient):
            text = f"q {shape} W{rule} n {self._resources.shading(fill)} sh Q\n"
        elif fill:
            text = f"q {self._fill(fill)}{shape} f{rule} Q\n"
        if stroke:
            text += f"q {self._pen(stroke)}{shape} S Q\n"
        self._paths[path] = text
        return text

    def _run(self, run: Run) -> str:
        if run.size <= 0:
            return ""
        font = self._resources.font(run.typeface)
        spelt, size, ink = font.spelt(run.words), f"{run.size:.4f}", self._fill(run.colour)
        place = f"{size} 0 0 -{size} {run.x:.3f} {run.y:.3f}"
        text = f"{ink}BT {font.name} 1 Tf {place} Tm[{spelt}]TJ ET\n"
        if font.with_extras and not font.with_extras.isdisjoint(run.words):
            text += self._lettered(run, None)
        if run.colour.alpha < 1:
            text = f"q {text}Q\n"
        # The outline is paths: as text, it would make every word copy out twice.
        return (
            self._lettered(run, run.outline) + text if run.outline and inked(run.outline) else text
        )

    def _lettered(self, run: Run, stroke: Stroke | None) -> str:
        """Strokes all of a run's glyphs, or else fills those that its font has no code for."""
        typeface, font = run.typeface, self._resources.font(run.typeface)
        scale, parts = run.size / typeface.em, []
        for glyph, x, y in placed_glyphs(run.words):
            if (stroke or not font.has_code(glyph)) and (shape := self._glyph(typeface, glyph.id)):
                drawn = f"{shape} {'S' if stroke else 'f'}"
                parts.append(
                    f"q 1 0 0 1 {x * typeface.em:.1f} {y * typeface.em:.1f} cm {drawn} Q\n"
                )
        pen = self._pen(stroke, 1 / scale) if stroke else ""
        return f"q {numbers((scale, 0, 0, -scale, run.x, run.y))} cm {pen}\n{''.join(parts)}Q\n"

    def _glyph(self, typeface: Typeface, glyph: int) -> str:
        if (typeface, glyph) not in self._glyphs:
            self._glyphs[typeface, glyph] = _traced(glyph_outline(typeface, glyph))
        return self._glyphs[typeface, glyph]

    def _fill(self, colour: Colour) -> str:
        return self._fills.get(colour) or self._fills.setdefault(
            colour, f"{self._fade(colour.alpha)}{channels(colour)} rg "
        )

    def _pen(self, stroke: Stroke, scale: float = 1) -> str:
        return (
            f"{self._fade(stroke.colour.alpha)}{channels(stroke.colour)} RG "
            f"{numbers([stroke.width * scale])} w {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j "
            f"{MITRE_LIMIT} M [{numbers(dash * scale for dash in dashes(stroke))}] 0 d "
        )

    def _fade(self, alpha: float) -> str:
        return f"{self._resources.opacity(alpha)} gs " if alpha < 1 else ""


def _traced(outline: Outline) -> str:
    return traced(outline, "%.7g %.7g m", "%.7g %.7g l", "%.7g " * 6 + "c", "h")


def _reach(nodes: Sequence[Node]) -> Box:
    """A box that holds all of the ink, since a form is cut off at the box that it states."""
    boxes = []
    for node in nodes:
        if isinstance(node, Image):
            boxes.append(node.box)
        elif isinstance(node, Run):
            margin = node.size * _OVERHANG + (node.outline.width if node.outline else 0)
            boxes.append(Box(node.x, node.y, node.width, 0).grown(margin))
        elif isinstance(node, Group):
            inner = control_box(node.clip) if node.clip else _reach(node.children)
            boxes.append(mapped(inner, node.matrix))
        elif node.outline:
            margin = node.stroke.width * MITRE_LIMIT / 2 if node.stroke else 0
            boxes.append(control_box(node.outline).grown(margin))
    whole = around(boxes) if boxes else Box(0, 0, 1, 1)
    return whole.grown(max(whole.width, whole.height) / 20)
