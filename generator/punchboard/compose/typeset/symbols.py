"""Symbols in text, such as `{R}` and `[wood]`, drawn as coloured discs."""

import re

from punchboard.compose.art.files import Drawing
from punchboard.compose.icons import LoadedIcon
from punchboard.compose.outlines import rectangle
from punchboard.compose.path_data import parse_path
from punchboard.compose.scene import Group, Node, Path, Run, Stroke
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import BLACK, Colour, parse_colour
from punchboard.define.icons import GRID, bundled_icon
from punchboard.define.symbols import symbol_look, symbol_word
from punchboard.expressions.symbols import MARKED, Notation, marked
from punchboard.geometry import Box, Size, onto

_SIDE = 10.0
_INK = Colour(32, 32, 36)


def with_symbols(text: str, notation: Notation, typesetter: Typesetter) -> str:
    """Return the text with each symbol as an `:icon:`. A game's own icon of that name wins."""
    icon_set = typesetter.icon_set

    def as_icon(mark: re.Match[str]) -> str:
        typed = mark[mark.lastgroup or 0]
        if icon_set.is_own(typed):
            return f":{typed}:"
        if (word := symbol_word(mark)) is None:
            return mark[0]
        name = f"symbol-{word.encode().hex()[:72]}"
        if not icon_set.find(name):
            icon_set.adopt(name, _disc(word, typesetter))
        return f":{name}:"

    # An amount stays on the line of its symbol.
    return re.sub(r"(?<=\d) (?=:symbol-)", "\xa0", MARKED.sub(as_icon, marked(text, notation)))


def _disc(word: str, typesetter: Typesetter) -> LoadedIcon:
    look, size = symbol_look(word), Size(_SIDE, _SIDE)
    content: Node
    if icon := bundled_icon(look.icon) if look.icon else None:
        place = onto(Size(GRID, GRID).box, size.box.grown(-0.16 * _SIDE))
        content, digest = Group((Path(parse_path(icon.path), _INK),), place), icon.name
        typesetter.icon_set.credit(LoadedIcon(icon, Size(GRID, GRID)))
    else:
        fonts, digest = typesetter.fonts, word
        typeface = fonts.font_face(fonts.family("source-sans-3"), True, False).typeface
        shaped, em = typeface.shape(word, False, 0), _SIDE * (0.82 if len(word) == 1 else 0.68)
        wide = shaped.width * em
        size = Size(_SIDE if wide < 0.75 * _SIDE else wide + 0.5 * _SIDE, _SIDE)
        baseline = (_SIDE + typeface.cap_height * em) / 2
        content = Run((size.width - wide) / 2, baseline, typeface, em, (shaped,), _INK)
    colour = parse_colour(look.colour, {})
    rim = Stroke(colour.mixed(BLACK, 0.45), 0.04 * _SIDE)
    disc = Path(rectangle(Box(0.2, 0.2, size.width - 0.4, _SIDE - 0.4), _SIDE / 2), colour, rim)
    drawing = Drawing(size, (disc, content), f"symbol {digest} {look.colour}")
    return LoadedIcon(drawing, size)
