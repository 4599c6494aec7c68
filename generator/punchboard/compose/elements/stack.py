"""The `stack` and `use` elements: children painted over one another."""

from punchboard.compose.blocks import Block, Layers
from punchboard.compose.context import Context
from punchboard.compose.elements.panel import alignment, on_panel
from punchboard.compose.templates import BlockMaker, deeper, items_of, template_items
from punchboard.define.elements import StackElement, UseElement
from punchboard.define.rows import with_values


def stack(element: StackElement, context: Context, block_of: BlockMaker) -> Block | None:
    align, valign = alignment(element.align, element.valign, context.aligning("center", "middle"))
    items = items_of(element.stack, deeper(element, context).aligning(align, valign), block_of)
    return on_panel(Layers(items), element, context, keeps_clear=False) if items else None


def use(element: UseElement, context: Context, block_of: BlockMaker) -> Block | None:
    template = context.read(element.use, context.assets.template, None)
    if template is None:
        return None
    values = with_values(context.scope, element.with_, context.row)
    items = template_items(template, deeper(element, context).with_values(values), block_of)
    return Layers(items) if items else None
