"""The `icon` element."""

from punchboard.compose.art.files import MissingObjectError
from punchboard.compose.blocks import Block, aligned
from punchboard.compose.context import Context
from punchboard.compose.elements.image import Placeholder
from punchboard.compose.elements.panel import alignment, on_panel
from punchboard.compose.elements.text import chosen_colour, colour_on
from punchboard.compose.icons import LoadedIcon
from punchboard.compose.preflight import check_on_face
from punchboard.compose.scene import Node
from punchboard.define.elements import IconElement
from punchboard.expressions.insertions import Value
from punchboard.geometry import Box
from punchboard.problems import Invalid


def icon(element: IconElement, context: Context) -> Block | None:
    if not (name := context.text(element.icon)) or name.lower().endswith(".svg#"):
        return None
    if loaded := find_icon(element.icon, context):
        return on_panel(_Icon(loaded, element, context), element, context)
    placeholder = Placeholder(name, context)
    placeholder.aspect = 1
    return placeholder


def find_icon(value: Value, context: Context) -> LoadedIcon | None:
    """Return the icon that a value names, with or without colons. Warn if there is none."""
    icon_set = context.assets.typesetter.icon_set
    names = context.names(value)
    # A translated cell may spell a bundled icon by chance, so the game's own icons go first.
    if len(names) > 1:
        names = tuple(sorted(names, key=lambda name: not icon_set.is_own(name.strip(":"))))
    name = names[-1] if names else ""
    try:
        loaded = next(filter(None, (icon_set.find(one.strip(":")) for one in names)), None)
    except MissingObjectError as missing:
        context.problems.warn("missing-image", context.source(value), missing.message)
        return None
    except Invalid as invalid:
        raise context.fault(invalid, value) from None
    if name and not loaded:
        if "." in name:
            message = f"There is no icon file {name[:80]}. Give its path from the game's folder."
            context.problems.warn("missing-image", context.source(value), message)
        else:
            context.problems.warn("unknown-icon", context.source(value), icon_set.advice(name))
    return loaded


class _Icon(Block):
    def __init__(self, loaded: LoadedIcon, element: IconElement, context: Context) -> None:
        self.loaded, self.element, self.context = loaded, element, context
        self.aspect = loaded.aspect

    def draw(self, box: Box) -> list[Node]:
        element, context = self.element, self.context
        if not box.width or not box.height:
            return []
        size = box.fitted(self.loaded.size).size
        place = aligned(size, box, *alignment(element.align, element.valign, context))
        check_on_face(place, element.at, context)
        usual, chosen = context.assets.colour("ink"), None
        if element.colour:
            ground = context.surface.beneath(place.centre)
            if context.text(element.colour).lower() == "auto":
                usual = colour_on(ground, context)
            else:
                chosen = chosen_colour(element.colour, ground, context)
        return [context.assets.typesetter.icon_set.draw(self.loaded, place, usual, chosen)]
