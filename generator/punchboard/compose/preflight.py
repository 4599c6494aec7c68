"""Warnings about what would print badly."""

import unicodedata
from collections.abc import Sequence

from punchboard.bundled import is_supplied
from punchboard.compose.context import Context
from punchboard.compose.scene import Bitmap
from punchboard.compose.surface import safe_margin
from punchboard.compose.typeset.lines import Fit, depth
from punchboard.compose.typeset.words import Paragraph
from punchboard.define.colours import Colour, contrast
from punchboard.define.elements import ImageElement, TextElement
from punchboard.geometry import INCH, POINT, Box, apply, bounds
from punchboard.problems import Origin, Problems, quoted

_LEAST_DPI = 150
_LEAST_CONTRAST = 2.0


def report_overflow(
    words: str, fit: Fit, line_height: float, box: Box, element: TextElement, context: Context
) -> None:
    # The user has no file of a template of ours, so the row is the place to mend.
    ours = is_supplied(element.at.file) and not element.at.made_from
    from_row = ours or "$" in element.text.source
    name = quoted(context.title if from_row and context.title else words)
    size = f"{fit.size / POINT:.3g} pt"
    if fit.split:
        need = f"has {quoted(fit.split)}, too long at {size} for a line of {box.width:.3g} mm"
    else:
        high = (depth(fit.lines, line_height) - max(line_height - 1, 0)) * fit.size
        need = f"needs {high + 0.05:.1f} mm for its text at {size} and has {box.height:.1f}"
    cure = f"enlarge the box at {element.at}"
    if ours:
        cure = "give the piece a larger size or a front of your own (see: punchboard new --help)"
    message = f"{name} {need}. Shorten it, or {cure}."
    context.problems.warn("text-overflow", context.row if from_row else element.text.at, message)


def check_glyphs(paragraphs: Sequence[Paragraph], element: TextElement, context: Context) -> None:
    if missing := missing_characters(paragraphs):
        report_missing(missing, context.source(element.text), context.problems)


def missing_characters(paragraphs: Sequence[Paragraph]) -> str:
    """Return the characters that no font has, each once."""
    missing = "".join([token.missing for one in paragraphs for token in one.tokens])
    missing += "".join([one.lead.missing for one in paragraphs if one.lead])
    return "".join(dict.fromkeys(missing))


def report_missing(characters: str, at: Origin, problems: Problems) -> None:
    shown = [f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in characters[:5]]
    listing = ", ".join(shown) + (" and others" if characters[5:] else "")
    script = unicodedata.name(characters[0], "").partition(" ")[0]
    advice = "Type another character, or name a font that has it under fonts."
    if script in ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH"):
        advice = "Install Noto Sans CJK, which is free, and it will be used."
    elif characters[0].isalpha() and script:
        advice = f"Install a font for it, such as Noto Sans {script.title()}, and it will be used."
    message = f"No font has {listing}, so a box is printed. {advice}"
    problems.warn("missing-glyph", at, message)


def check_safe_zone(ink: Box, element: TextElement, context: Context) -> None:
    if not context.surface.is_safe(ink) and context.surface.opacity > 0.5:
        margin = safe_margin(context.surface.box.size)
        message = f"This text comes within {margin:.2g} mm of the cut, and may lose letters."
        context.problems.warn("outside-safe-zone", element.at, f"{message} Move it inward.")


def check_overprint(
    ink: Box, size: float, words: str, element: TextElement, context: Context
) -> None:
    """Warn of a text printed over another, unless a `box` put it there on purpose."""
    if element.box is None and context.surface.overprints(ink, size, words):
        message = "This text is printed over another. Put both in a column, or give each a box."
        context.problems.warn("overprinted", element.at, message)


def check_on_face(box: Box, at: Origin, context: Context) -> None:
    """Warn of an element that lies wholly outside the cut. Running past it is fine."""
    surface, face = context.surface, context.surface.box
    box = bounds([apply(surface.matrix, corner) for corner in box.corners])
    if min(box.right, box.bottom) <= 0 or box.x >= face.width or box.y >= face.height:
        message = f"This lies outside the {face.size} that is printed. Move its box inward."
        context.problems.warn("outside-safe-zone", at, message)


def check_contrast(colour: Colour, ground: Colour, element: TextElement, context: Context) -> None:
    # Text that is see-through was meant to be faint.
    if colour.alpha * context.surface.opacity == 1 and contrast(colour, ground) < _LEAST_CONTRAST:
        message = (
            f"Text in {colour.hex} on {ground.hex} is hard to read. "
            f"Change a colour, or give the text at {element.at} colour: auto or an outline."
        )
        context.problems.warn("low-contrast", context.source(element.text), message)


def check_resolution(
    art: Bitmap, name: str, box: Box, element: ImageElement, context: Context
) -> None:
    dpi = min(art.width / box.width, art.height / box.height) * INCH
    if art.kind == "raster" and round(dpi) < _LEAST_DPI:
        wanted = round(art.width * 300 / dpi)
        message = (
            f"{quoted(name, 80)} prints at {dpi:.0f} dpi, and will look blurred. "
            f"Use one about {wanted} pixels wide, or print it smaller."
        )
        context.problems.warn("low-resolution", context.source(element.image), message)
