"""A template and a row to a face: `each` repeated, `if` tested, and every element drawn."""

import importlib
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, cast

import msgspec
from msgspec import structs

from punchboard import limits
from punchboard.compose.blocks import Block, BlockItem, Layers
from punchboard.compose.context import Context
from punchboard.compose.scene import Scene
from punchboard.define import elements
from punchboard.define.elements import BaseElement, Element, Template, Values
from punchboard.define.rows import row_fault, spread
from punchboard.expressions.cells import Result, cell_value, listed, show, truth
from punchboard.expressions.insertions import Value
from punchboard.names import key
from punchboard.problems import BuildError, Invalid, Problem, quoted, refusal

_BUILDERS: dict[type[BaseElement], str] = {
    elements.TextElement: "elements.text:text",
    elements.ImageElement: "elements.image:image",
    elements.IconElement: "elements.icon:icon",
    elements.ShapeElement: "elements.shape:shape",
    elements.PipsElement: "elements.pips:pips",
    elements.RowElement: "elements.flow:row",
    elements.ColumnElement: "elements.flow:column",
    elements.GridElement: "elements.grid:grid",
    elements.StackElement: "elements.stack:stack",
    elements.UseElement: "elements.stack:use",
    elements.TerrainElement: "terrain.element:terrain",
    elements.SpacesElement: "elements.spaces:spaces",
    elements.TrackElement: "elements.track:track",
}
"""Each takes an element and a Context, and gives a Block, or None if there is nothing to show."""

_NAMES_AN_ELEMENT = 100  # Each repeat copies the names that it can read.
_NUMBERING = re.compile(rb"piece[ _-]+(number|total)", re.IGNORECASE)


def draw_face(template: Template, context: Context) -> Scene:
    surface = context.surface
    nodes = Layers(template_items(template, context)).draw(surface.box)
    return Scene(surface.box.size, tuple(nodes), surface.trim, tuple(surface.element_boxes))


def template_items(template: Template, context: Context) -> list[BlockItem]:
    """The items of a template, whose defaults stand in for what the scope lacks."""
    context.surface.numbered |= _shows_number(template, context)
    if template.defaults:
        scope = dict(context.scope)
        context = context.within(scope)
        for name, value in template.defaults.items():
            if scope.get(key(name), "") == "":
                scope[key(name)] = context.result(value)
    return items_of(template.elements, context)


def items_of(children: Sequence[Element], context: Context) -> list[BlockItem]:
    """The items that these elements show. One element's error does not hide another's."""
    items: list[BlockItem] = []
    faults: list[Problem] = []
    for element in children:
        try:
            for one in _repeats(element, context) if element.each is not None else (context,):
                context.surface.spend(element.at)
                if _shown(element, one) and (block := _builder(type(element))(element, one)):
                    items.append(BlockItem(block, element, one))
        except BuildError as failure:
            if any(problem.code == "limit" for problem in failure.problems):
                raise
            faults += failure.problems
    if faults:
        raise BuildError(dict.fromkeys(faults))
    return items


def deeper(element: BaseElement, context: Context) -> Context:
    """The context of what an element holds."""
    if context.depth >= limits.NESTING:
        message = (
            f"This is more than {limits.NESTING} levels deep. "
            "If a template uses itself, give it an if that stops it."
        )
        raise refusal("limit", element.at, message)
    return structs.replace(context, depth=context.depth + 1)


@cache
def _builder(kind: type[BaseElement]) -> Callable[[Any, Context], Block | None]:
    module, name = _BUILDERS[kind].split(":")
    found = getattr(importlib.import_module(f"punchboard.compose.{module}"), name)
    return cast(Callable[[Any, Context], Block | None], found)


def _shows_number(template: Template, context: Context) -> bool:
    known, place = context.assets.numbering, id(template.elements)
    if place not in known:
        known[place] = template, bool(_NUMBERING.search(msgspec.json.encode(template)))
    return known[place][1]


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
        context.within({**context.scope, name: item, f"{name}_number": str(place)})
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
