"""The backs alone, to print on sheets whose fronts were printed earlier."""

from collections.abc import Sequence

from msgspec import structs

from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.print_options import PrintOptions
from punchboard.impose.sheets import Sheet
from punchboard.pages.page import Page, SheetSide, Slot
from punchboard.pages.sheet_renderer import SheetRenderer


def back_sides(
    sheets: Sequence[Sheet], fronts: Sequence[Page], options: PrintOptions, typesetter: Typesetter
) -> list[SheetSide]:
    """Draw each back in the order of `fronts`, and name in its margin the page that it goes behind.

    Backs that are stickers of their own come last.
    """
    numbers: dict[tuple[Slot, ...], list[int]] = {}
    for number, page in enumerate(fronts, 1):
        numbers.setdefault(page.slots, []).append(number)
    renderer = SheetRenderer(sheets, options, typesetter)
    behind, stickers = dict[int, SheetSide](), []
    for front, *backs in map(renderer.sides, sheets):
        if front.slots[0].face == "back":
            stickers.append(front)
            continue
        number = numbers[front.slots].pop(0)
        caption = typesetter.wording.say("backs_of_page", number=number)
        if backs:
            behind[number] = structs.replace(backs[0], caption=caption)
    return [behind[number] for number in sorted(behind)] + stickers
