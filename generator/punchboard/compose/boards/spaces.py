"""The `spaces` element: a grid of squares or hexagons, named as a spreadsheet names its cells."""

import math
import re

from punchboard.compose.blocks import Block
from punchboard.compose.boards.layout import Space, SpacePattern, SpacesBlock
from punchboard.compose.boards.rows import space_rows
from punchboard.compose.context import Context
from punchboard.compose.templates import BlockMaker
from punchboard.define.elements import SpacesElement
from punchboard.define.rows import reading
from punchboard.define.tables.grid import column_letters
from punchboard.define.units import parse_grid
from punchboard.expressions.cells import truth
from punchboard.geometry import Size
from punchboard.problems import Invalid, quoted

_ROOT = math.sqrt(3) / 2
_PATTERNS = {
    "square": SpacePattern("rect", Size(1, 1), Size(1, 1)),
    "hex": SpacePattern("hex", Size(1, 1 / _ROOT), Size(1, _ROOT), stagger=(0.5, 0)),
    "flat-hex": SpacePattern("hex", Size(1 / _ROOT, 1), Size(_ROOT, 1), stagger=(0, 0.5)),
}
_NAME = r"([A-Z]{1,3})(\d{1,5})"
_BLOCK = re.compile(rf"{_NAME}(?:\s*(?:\.\.|[:–-])\s*{_NAME})?")


def spaces(element: SpacesElement, context: Context, block_of: BlockMaker) -> Block | None:
    figure = context.choice(element.spaces, tuple(_PATTERNS), "square")
    if not (grid := context.read(element.grid, parse_grid, None)):
        return None
    context.surface.spend(element.at, grid[0] * grid[1])
    every = [_space(figure, x, y, grid) for y in range(grid[1]) for x in range(grid[0])]
    kept = [space for space in every if _is_kept(space, element, context)]
    if not kept:
        return None
    names = {space.name for space in kept}
    rows = space_rows(element, context, lambda text: _named(text, grid, names))
    return SpacesBlock(kept, _PATTERNS[figure], rows, element, context, block_of)


def _name(column: int, row: int) -> str:
    return f"{column_letters(column)}{row + 1}"


def _space(figure: str, column: int, row: int, grid: tuple[int, int]) -> Space:
    if figure == "square":
        # An even side has two middles, and both are in ring 0.
        ring = max(abs(2 * column - grid[0] + 1), abs(2 * row - grid[1] + 1)) // 2
    else:
        order = 1 if figure == "hex" else -1
        here, middle = (column, row)[::order], ((grid[0] - 1) // 2, (grid[1] - 1) // 2)[::order]
        across = (here[0] - here[1] // 2) - (middle[0] - middle[1] // 2)
        down = here[1] - middle[1]
        ring = max(abs(across), abs(down), abs(across + down))
    return Space(_name(column, row), column, row, {"ring": str(ring)})


def _is_kept(space: Space, element: SpacesElement, context: Context) -> bool:
    if element.where is None:
        return True
    with reading(element.where.at, context.row):
        return truth(element.where.evaluate(context.scope.extended(space.values)))


def _named(text: str, grid: tuple[int, int], kept: set[str]) -> list[str]:
    """Return the spaces that `B2` or `A1..C3` names, but for those that `where` leaves out."""
    extent = f"This grid runs from A1 to {_name(grid[0] - 1, grid[1] - 1)}."
    if not (match := _BLOCK.fullmatch(text.upper())):
        message = f"{quoted(text)} is not a space. Write a column's letter and a row's number."
        raise Invalid(f"{message} {extent}", "unknown-space")
    left, right = sorted(_column(letters) for letters in (match[1], match[3] or match[1]))
    top, bottom = sorted(int(digits) - 1 for digits in (match[2], match[4] or match[2]))
    if top < 0 or right >= grid[0] or bottom >= grid[1]:
        message = f"There is no space {quoted(text)}. {extent} Name another, or enlarge the grid."
        raise Invalid(message, "unknown-space")
    block = [_name(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
    if found := [name for name in block if name in kept]:
        return found
    message = f"{quoted(text)} is left out by this grid's where. Name another, or change where."
    raise Invalid(message, "unknown-space")


def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1])) - 1
