"""The `image` element: art fitted to its box, or a labelled placeholder."""

import re
from contextlib import suppress

from punchboard.compose import preflight
from punchboard.compose.art.files import Drawing, MissingObjectError
from punchboard.compose.art.recolouring import tinted
from punchboard.compose.assets import IMAGE_SUFFIXES
from punchboard.compose.blocks import Block, aligned
from punchboard.compose.context import Context
from punchboard.compose.elements.clipping import clip_outline
from punchboard.compose.elements.panel import alignment
from punchboard.compose.measures import common
from punchboard.compose.outlines import rectangle
from punchboard.compose.scene import Bitmap, Group, Image, Node, Path, Stroke
from punchboard.compose.shown.exported import warn_if_exported
from punchboard.define.colours import Colour
from punchboard.define.elements import ImageElement
from punchboard.define.infer.art_files import art_prefix
from punchboard.expressions.cells import number
from punchboard.geometry import Box, Point, Size, onto
from punchboard.names import nearest
from punchboard.problems import Invalid, quoted

_FITS = ("contain", "cover", "stretch")
_PALE, _GREY = Colour(240, 240, 240), Colour(105, 105, 105)


def image(element: ImageElement, context: Context) -> Block | None:
    if not (names := context.names(element.image)):
        return None
    name, at = names[-1], context.source(element.image)
    try:
        if len(names) > 1 and _exists(names[0], context):
            name = names[0]
        art = context.assets.image(name, context.row.file)
    except MissingObjectError as missing:
        context.problems.warn("missing-image", at, missing.message)
        return Placeholder(name, context)
    except Invalid as invalid:
        raise context.fault(invalid, element.image) from None
    if art:
        warn_if_exported(name, at, context)
        tint = context.colour(element.tint, None)
        return _Art(tinted(art, tint) if tint else art, name, element, context)
    if element.image.inserts_nothing(context.scope):  # As art/$art does for a row with no art.
        return None
    message = f"There is no image {quoted(name, 80)}, so a placeholder is printed. "
    context.problems.warn("missing-image", at, message + _advice(name, context))
    return Placeholder(name, context)


def _exists(name: str, context: Context) -> bool:
    with suppress(MissingObjectError):
        return context.assets.image(name, context.row.file) is not None
    return False


class Placeholder(Block):
    def __init__(self, label: str, context: Context) -> None:
        self.label, self.context = label[-200:], context

    def natural(self, width: float, height: float | None) -> Size:
        return Size(width, width / 2) if height is None else super().natural(width, height)

    def draw(self, box: Box) -> list[Node]:
        self.context.surface.lay(rectangle(box), box, None)
        inner = box.grown(-0.08 * min(box.width, box.height))
        draw = self.context.assets.typesetter.draw
        label = draw(self.label, inner, 7, colour=_GREY, align="center", valign="middle")
        return [Path(rectangle(box), _PALE, Stroke(_GREY, 0.2, (1, 1))), *label]


class _Art(Block):
    def __init__(self, art: Bitmap | Drawing, name: str, element: ImageElement, context: Context):
        self.art, self.name, self.element, self.context = art, name, element, context
        self.size = art.size if isinstance(art, Drawing) else Size(art.width, art.height)

    def natural(self, width: float, height: float | None) -> Size:
        aspect = self.size.width / self.size.height
        wide = width if height is None else min(width, height * aspect)
        return Size(wide, wide / aspect)

    def draw(self, box: Box) -> list[Node]:
        art, element, context = self.art, self.element, self.context
        if not box.width or not box.height:
            return []
        whole_face = box == context.surface.box
        fit = context.choice(element.fit, _FITS, "cover" if whole_face else "contain")
        box = box.grown(context.length(element.bleed, 0.0))
        scales = box.width / self.size.width, box.height / self.size.height
        scale = max(scales) if fit == "cover" else min(scales)
        size = Size(self.size.width * scale, self.size.height * scale)
        align, valign = alignment(element.align, element.valign, context.aligning(None, None))
        laid = box if fit == "stretch" else aligned(size, box, align, valign)
        seen = laid if fit == "contain" else box
        zoom = context.number(element.zoom, 0.01, 100, 1.0)
        focus = context.several(element.focus, _focus, None)
        if zoom != 1 or focus:
            laid = aligned(Size(laid.width * zoom, laid.height * zoom), box, align, valign)
            laid = _focused(laid, box, focus) if focus else laid
            seen = common(laid, box)
        clip = clip_outline(element, seen, context) or rectangle(
            seen, context.length(element.radius, 0.0, min(seen.width, seen.height))
        )
        preflight.check_on_face(seen, element.at, context)
        context.surface.note_art(element.at, laid)
        context.surface.lay(clip, seen, None)
        if isinstance(art, Drawing):
            inner = Group(art.nodes, onto(art.size.box, laid), name=f"drawing {art.digest}")
            return [Group((inner,), clip=clip, role="art")]
        preflight.check_resolution(art, self.name, laid, element, context)
        return [Group((Image(art, laid),), clip=clip, role="art")]


def _focus(parts: list[str]) -> Point | None:
    """Read a point of a picture, as shares of its width and height. An empty one is the middle."""
    if len(parts) == 1:
        parts = re.split(r"[\s;]+(?!%)", parts[0])
    if not any(parts):
        return None
    with suppress(Invalid, ValueError):
        x, y = (number(part or "50%") for part in parts)
        if 0 <= x <= 1 and 0 <= y <= 1:
            return x, y
    raise Invalid(
        f"{quoted(', '.join(parts))} is not a point of the picture. "
        "Say how far across and down it is, from 0% to 100%, as in 30%, 40%."
    )


def _focused(laid: Box, box: Box, focus: Point) -> Box:
    """Move the picture's focus as near to the box's middle as it goes without leaving a gap."""
    x, y = laid.x, laid.y
    if laid.width > box.width:
        x = min(max(box.centre[0] - focus[0] * laid.width, box.right - laid.width), box.x)
    if laid.height > box.height:
        y = min(max(box.centre[1] - focus[1] * laid.height, box.bottom - laid.height), box.y)
    return Box(x, y, laid.width, laid.height)


def _advice(name: str, context: Context) -> str:
    if name.lower().startswith(("http:", "https:")):
        return "Links are not fetched: save the picture in the game's folder, and name that file."
    if "/" in name and "." not in name and context.assets.catalogue.has(name):
        return f"It is a piece of this game: to show it, write piece: {name}."
    if prefix := art_prefix([name], context.assets.folder):
        return f"It is in {prefix}: write that before its name, as in {prefix}$art."
    within, _, file = name.replace("\\", "/").rpartition("/")
    try:
        folder = context.assets.game.folder / within.lstrip("/")
        close = nearest(file, sorted(entry.name for entry in folder.iterdir())[:300])
    except (OSError, ValueError):
        close = []
    if close and close[0].lower().endswith(IMAGE_SUFFIXES):
        return f"Did you mean {quoted(f'{within}/{close[0]}'.lstrip('/'), 80)}?"
    return "Give its path from the game's folder."
