"""A template and a row to the items of a face: defaults filled, `each` repeated, `if` tested."""

from collections.abc import Callable, Sequence

from msgspec import structs

from punchboard import limits
from punchboard.compose.blocks import Block, BlockItem
from punchboard.compose.context import Context
from punchboard.define.elements import BaseElement, Element, Template, Values
from punchboard.define.rows import row_fault, spread
from punchboard.expressions.cells import Result, cell_value, listed, show, truth
from punchboard.expressions.insertions import Value
from punchboard.names import key
from punchboard.problems import BuildError, Invalid, Problem, quoted, refusal

BlockMaker = Callable[[Element, Context], Block | None]
"""Makes the block of any element: `elements.dispatch.block_of`."""

_NAMES_AN_ELEMENT = 100  # Each repeat copies the names that it can read.


def template_items(template: Template, context: Context, block_of: BlockMaker) -> list[BlockItem]:
    """Return the items of a template, whose defaults stand in for what the scope lacks."""
    for name, value in template.defaults.items():
        if context.scope.get(key(name), "") == "":
            context = context.with_values({key(name): context.result(value)})
    return items_of(template.elements, context, block_of)


def items_of(
    children: Sequence[Element], context: Context, block_of: BlockMaker
) -> list[BlockItem]:
    """Return the items that these elements show. One element's error does not hide another's."""
    items: list[BlockItem] = []
    faults: list[Problem] = []
    for element in children:
        try:
            for one in _repeats(element, context) if element.each is not None else (context,):
                context.surface.spend(element.at)
                if _shown(element, one) and (block := block_of(element, one)):
                    items.append(BlockItem(block, element, one))
        except BuildError as failure:
            if any(problem.code == "limit" for problem in failure.problems):
                raise
            faults += failure.problems
    if faults:
        raise BuildError(dict.fromkeys(faults))
    return items


def deeper(element: BaseElement, context: Context) -> Context:
    """Return the context for an element's children, and refuse nesting that has no end."""
    if context.depth >= limits.NESTING:
        message = (
            f"This is more than {limits.NESTING} levels deep. "
            "If a template uses itself, give it an if that stops it."
        )
        raise refusal("limit", element.at, message)
    return structs.replace(context, depth=context.depth + 1)


def _shown(element: BaseElement, context: Context) -> bool:
    if element.if_ is None:
        return True
    try:
        return truth(element.if_.evaluate(context.scope))
    except Invalid as invalid:
        raise row_fault(invalid, element.if_.at, context.row) from None


def _repeats(element: BaseElement, context: Context) -> list[Context]:
    name = key(element.as_)
    items = _each(element.each or (), context)
    context.surface.spend(element.at, len(items) * (1 + len(context.scope) // _NAMES_AN_ELEMENT))
    return [
        context.with_values({name: item, f"{name}_number": str(place)})
        for place, item in enumerate(items, 1)
    ]


def _each(values: Values, context: Context) -> list[Result]:
    if not isinstance(values, Value):
        return [
            item for value in values for item in _spread(value, [context.result(value)], context)
        ]
    plain_name = "$" not in values.source and not values.source[:1].isdigit()
    named = context.scope.get(key(values.source)) if plain_name else None
    result = context.result(values) if named is None else named
    count = cell_value(result) if isinstance(result, str) and "," not in result else result
    if not isinstance(count, int | float):
        return _spread(values, listed(result), context)
    if count < 0 or count != int(count):
        message = f"Nothing can be drawn {quoted(show(result))} times. Use a whole number."
        raise context.fault(Invalid(message), values)
    return _spread(values, [f"1..{min(int(count), limits.REPEATS + 1)}"] if count else [], context)


def _spread(value: Value, parts: Sequence[Result], context: Context) -> list[Result]:
    items: list[Result] = []
    try:
        for part in parts:
            items += spread(part) if isinstance(part, str) else [part]
            if len(items) > limits.REPEATS:
                raise Invalid(f"each can repeat {limits.REPEATS:,} times. Lower this.", "limit")
    except Invalid as invalid:
        raise context.fault(invalid, value) from None
    return items
