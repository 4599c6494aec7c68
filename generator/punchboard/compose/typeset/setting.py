"""Lines set in a box: the runs and icons that a painter draws."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from punchboard.compose.icons import IconSet, LoadedIcon
from punchboard.compose.scene import Group, Node, Run, Stroke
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


def placed(lines: Sequence[Line], box: Box, setting: Setting) -> list[Baseline]:
    size, pitch = setting.size, setting.line_height * setting.size
    spare = box.height - depth(lines, setting.line_height) * size
    air = max(pitch - size, 0)
    y = box.y + (spare * SHARE.get(setting.valign, 0) if spare >= 0 else max(spare, -air) / 2)
    baselines = []
    for line in lines:
        free = box.width - line.width * size
        share = SHARE.get(setting.align, 0)
        if line.level == 1 and setting.align in (None, "justify"):
            share = 1
        # Capitals are centred in the line's height, which is what the eye takes for centred.
        baseline = y + (pitch + setting.cap_height * size) / 2
        justified = setting.align == "justify" and not line.last
        if justified and (gaps := sum([bool(token.gap) for token in line.tokens[:-1]])):
            baselines.append(Baseline(line, box.x, baseline, free / gaps))
        elif line.tokens:
            baselines.append(Baseline(line, box.x + free * share, baseline))
        y += pitch * line.share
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
        if not at.stretch and (whole := _one_run(fragments)):
            run = Run(at.x, at.y, fragments[0].font_face.typeface, size, whole, colour, outline)
            nodes.append(_imitated(run, fragments[0].font_face))
            continue
        x, start, words = at.x, at.x, list[Word]()
        for place, fragment in enumerate(fragments, 1):
            content = fragment.content
            if isinstance(content, LoadedIcon):
                top = at.y - (setting.cap_height + ICON_HEIGHT) * size / 2
                width = ICON_HEIGHT * content.aspect * size
                box = Box(x + ICON_MARGIN * size, top, width, ICON_HEIGHT * size)
                nodes.append(icon_set.draw(content, box, colour))
                start = x = x + fragment.width * size
                continue
            words.append(content)
            widened = at.stretch if at.stretch and content.text.isspace() else 0
            x += fragment.width * size + widened
            following = fragments[place] if place < len(fragments) else None
            if (
                widened
                or not following
                or following.font_face is not fragment.font_face
                or isinstance(following.content, LoadedIcon)
            ):
                run = Run(
                    start, at.y, fragment.font_face.typeface, size, tuple(words), colour, outline
                )
                nodes.append(_imitated(run, fragment.font_face))
                start, words = x, []
    return nodes


def _one_run(fragments: list[Fragment]) -> tuple[Word, ...]:
    """Return the words of a line that has one typeface and no icon, as most have, or else ()."""
    first = fragments[0].font_face if fragments else None
    words = [
        fragment.content
        for fragment in fragments
        if fragment.font_face is first and type(fragment.content) is Word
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
