"""Lines set in a box: the runs and icons that a painter draws."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from punchboard.compose.icons import IconSet, LoadedIcon
from punchboard.compose.outlines import rectangle
from punchboard.compose.scene import Group, Node, Path, Run, Stroke
from punchboard.compose.typeset.fonts import FontFace
from punchboard.compose.typeset.lines import Line, depth
from punchboard.compose.typeset.scripts import visual_order
from punchboard.compose.typeset.typeface import Word
from punchboard.compose.typeset.words import ICON_HEIGHT, ICON_MARGIN, Fragment
from punchboard.define.colours import Colour
from punchboard.geometry import Box

Align = Literal["left", "center", "right", "justify"]
Valign = Literal["top", "middle", "bottom", "justify"]
SHARE: dict[str | None, float] = {"center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
"""How much of the spare room lies before something so aligned. Any other alignment leaves none."""

_SLANT = 0.2
_THICKENING = 0.035  # ems
_RULE = 0.055
_UNDERLINE_DROP = 0.12


class Setting(Struct, frozen=True):
    """How lines are set. `size` is the em in mm. With no `align`, a line follows its script."""

    size: float
    cap_height: float
    line_height: float = 1.2
    align: Align | None = None
    valign: Valign | None = None


class Baseline(Struct, frozen=True):
    """A line's start on its baseline, and what each of its spaces is widened by."""

    line: Line
    x: float
    y: float
    stretch: float = 0
    rule: Box | None = None
    """The line that is drawn under a table's heading."""


def placed(lines: Sequence[Line], box: Box, setting: Setting) -> list[Baseline]:
    size, pitch = setting.size, setting.line_height * setting.size
    spare = box.height - depth(lines, setting.line_height) * size
    air = max(pitch - size, 0)
    y = box.y + (spare * SHARE.get(setting.valign, 0) if spare >= 0 else max(spare, -air) / 2)
    baselines = []
    for hangs, run in groupby(lines, attrgetter("hangs")):
        block = list(run)
        widest = max([line.width for line in block]) if hangs else 0
        for line in block:
            left, right = line.insets
            x, free = box.x + left * size, box.width - (line.width + left + right) * size
            share = SHARE.get(setting.align, 0)
            if line.level == 1 and setting.align in (None, "justify"):
                share = 1
            # A list or a table is aligned as a whole, so that its lines start under one another.
            short = min((widest - line.width) * size, max(free, 0)) if hangs else 0
            start = x + (free - short) * share + (short if line.level == 1 else 0)
            # Capitals are centred in the line's height, which is what the eye takes for centred.
            baseline = y + (pitch + setting.cap_height * size) / 2 * (line.height or 1)
            y += pitch * line.share
            justified = setting.align == "justify" and not line.last
            if justified and (gaps := sum([bool(token.gap) for token in line.tokens[:-1]])):
                baselines.append(Baseline(line, x, baseline, free / gaps))
            elif line.ruled:
                edge, thick = x + (free - short) * share, _RULE * size
                rule = Box(edge, y - thick / 2, line.width * size + short, thick)
                baselines.append(Baseline(line, start, baseline, rule=rule))
            elif line.tokens:
                baselines.append(Baseline(line, start, baseline))
    return baselines


def inked(baselines: Sequence[Baseline], setting: Setting) -> Box:
    """Return the box round the lines, from the top of the capitals to the last baseline."""
    left = min([at.x for at in baselines])
    right = max([at.x + at.line.width * setting.size for at in baselines])
    top = baselines[0].y - setting.cap_height * setting.size
    return Box(left, top, right - left, baselines[-1].y - top)


def drawn(
    baselines: Sequence[Baseline],
    setting: Setting,
    colour: Colour,
    outline: Stroke | None,
    icon_set: IconSet,
) -> list[Node]:
    nodes: list[Node] = []
    size = setting.size
    for at in baselines:
        fragments = _in_order(at.line)
        if not at.stretch and (whole := _one_run(fragments)) and (face := fragments[0].font_face):
            nodes.append(
                _imitated(Run(at.x, at.y, face.typeface, size, whole, colour, outline), face)
            )
        else:
            nodes += _mixed_line(fragments, at, setting, colour, outline, icon_set)
        if at.rule:
            nodes.append(Path(rectangle(at.rule), colour))
    return nodes


def _mixed_line(
    fragments: list[Fragment],
    at: Baseline,
    setting: Setting,
    usual: Colour,
    outline: Stroke | None,
    icon_set: IconSet,
) -> list[Node]:
    """Draw a line as several runs, with the icons and the blanks between them."""
    nodes: list[Node] = []
    underlines: list[tuple[float, float, Colour]] = []
    x, start, words = at.x, at.x, list[Word]()
    for place, fragment in enumerate(fragments, 1):
        content, font_face, style = fragment.content, fragment.font_face, fragment.style
        size, colour = setting.size * fragment.scale, (style and style.colour) or usual
        if not isinstance(content, Word) or not font_face:
            if isinstance(content, LoadedIcon):
                top = at.y - (setting.cap_height + ICON_HEIGHT) * size / 2
                width = ICON_HEIGHT * content.aspect * size
                box = Box(x + ICON_MARGIN * size, top, width, ICON_HEIGHT * size)
                nodes.append(icon_set.draw(content, box, colour))
            start = x = x + fragment.width * setting.size
            continue
        words.append(content)
        widened = at.stretch if at.stretch and content.text.isspace() else 0
        x += fragment.width * setting.size + widened
        following = fragments[place] if place < len(fragments) else None
        if (
            widened
            or not following
            or following.font_face is not font_face
            or not isinstance(following.content, Word)
            or following.style != style
            or following.scale != fragment.scale
        ):
            run = Run(start, at.y, font_face.typeface, size, tuple(words), colour, outline)
            nodes.append(_imitated(run, font_face))
            if style and style.underline:
                joins = underlines and underlines[-1][1:] == (start, colour)
                underlines.append((underlines.pop()[0] if joins else start, x, colour))
            start, words = x, []
    top, thick = at.y + _UNDERLINE_DROP * setting.size, _RULE * setting.size
    return nodes + [Path(rectangle(Box(a, top, b - a, thick)), ink) for a, b, ink in underlines]


def _one_run(fragments: list[Fragment]) -> tuple[Word, ...]:
    """Return the words of a line that has one typeface and no icon, as most have, or else ()."""
    first = fragments[0].font_face if fragments else None
    words = [
        fragment.content
        for fragment in fragments
        if fragment.font_face is first and type(fragment.content) is Word and not fragment.style
    ]
    return tuple(words) if len(words) == len(fragments) else ()


def _in_order(line: Line) -> list[Fragment]:
    fragments: list[Fragment] = []
    for token in line.tokens[:-1]:
        fragments += token.fragments
        fragments += token.spaces
    fragments += line.tokens[-1].fragments
    if line.level is None:
        return fragments
    return [fragments[place] for place in visual_order([fragment.level for fragment in fragments])]


def _imitated(run: Run, font_face: FontFace) -> Node:
    if font_face.thicken and not run.outline:
        edge = Stroke(run.colour, _THICKENING * run.size, join="round")
        run = Run(run.x, run.y, run.typeface, run.size, run.words, run.colour, edge)
    return Group((run,), (1, 0, -_SLANT, 1, _SLANT * run.y, 0)) if font_face.slant else run
