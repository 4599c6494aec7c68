"""Draws the alignment marks and the assembly map of a board that is printed in parts."""

from punchboard.compose.measures import mapped
from punchboard.compose.outlines import ellipse, encloses, line, rectangle
from punchboard.compose.page_style import has_bold_display
from punchboard.compose.scene import Group, Node, Outline, Path, Scene, Stroke
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import BLACK, WHITE, Colour
from punchboard.geometry import Box, Size, onto, turn
from punchboard.impose.sheets import Batch, Part, Sheet, SheetPart
from punchboard.impose.splitting import OVERLAP, Joint, joints
from punchboard.pages.marks.crop_marks import GREY, on_any_ground
from punchboard.pages.thumbnails import heading, wordless
from punchboard.pages.whole_pages import PAGE, numbered
from punchboard.treatments.low_ink import readable

_STEPS = ("cut_parts", "lay_parts", "join_parts")
_NOTE = Size(44, 4.5)


def alignment_marks(sheet: Sheet, part: SheetPart, typesetter: Typesetter) -> Group:
    """Draw what helps to join this sheet's part to its neighbours."""
    trim = sheet.blocks[0].placed[0].item.scene.trim
    return Group(tuple(_marks(part.number, joints(part.parts), trim, typesetter)), part.matrix)


def _marks(number: int, meeting: list[Joint], trim: Outline, typesetter: Typesetter) -> list[Node]:
    """Draw targets on each seam, and a line and a note where the next part will hide them."""
    lines: Outline = ()
    notes: list[Node] = []
    for joint in meeting:
        if number in (joint.under, joint.over):
            lines += _targets(joint, trim)
        if number != joint.under:
            continue
        strip, upright = joint.strip, joint.upright
        x, y = (strip.x + 0.2, strip.y) if upright else (strip.x, strip.y + 0.2)
        lines += line((x, y), (x, strip.bottom) if upright else (strip.right, y))
        if max(strip.width, strip.height) > _NOTE.width:
            note = strip.centred(_NOTE)
            words = typesetter.wording.say("strip", under=number, over=joint.over)
            text = typesetter.draw(words, note, 7, align="center", valign="middle")
            plate = Path(rectangle(note, 1), WHITE)
            notes.append(Group((plate, *text), turn(-90 if upright else 0, strip.centre)))
    return [*on_any_ground(lines), *notes]


def _targets(joint: Joint, trim: Outline) -> Outline:
    """Draw a target near each end of a seam, on the board and where no other part hides it."""
    strip = joint.strip
    length = strip.height if joint.upright else strip.width
    clear = min(OVERLAP + 5, length / 2)
    steps = [clear + (length - 2 * clear) * step / 12 for step in range(13)]
    points = [(strip.x, strip.y + s) if joint.upright else (strip.x + s, strip.y) for s in steps]
    points = [point for point in points if encloses(trim, point)]
    lines: Outline = ()
    for x, y in dict.fromkeys([*points[:1], *points[-1:]]):
        lines += ellipse(Box(x, y, 0, 0).grown(1.2))
        lines += line((x - 2, y), (x + 2, y)) + line((x, y - 2), (x, y + 2))
    return lines


def assembly_map(
    batch: Batch, parts: tuple[Part, ...], colour: Colour, typesetter: Typesetter
) -> Scene:
    """A guide that shows which part goes where."""
    face, accent, wording = batch.items[0].scene, readable(colour), typesetter.wording
    title = wording.say("assembly_map", name=heading(batch.component.name, wording))
    bold, top = has_bold_display(typesetter.fonts), Box(0, 0, PAGE.width, 8)
    nodes = typesetter.draw(title, top, 14, bold=bold, font="display", colour=accent)
    nodes.append(Path(line((0, 7.5), (PAGE.width, 7.5)), stroke=Stroke(accent, 0.35)))
    about = wording.counted(len(parts), "in_parts", size=wording.size(batch.size))
    nodes += typesetter.draw(about, top.moved(0, 9), 9.5, colour=GREY)
    steps = [wording.say(step, overlap=f"{OVERLAP:g}") for step in _STEPS]
    nodes += numbered(steps, top.moved(0, 15), typesetter)
    # A map of a few parts can be small, and so shares its page.
    picture = Box(1, 0, PAGE.width - 2, min(40 + 10 * len(parts), 210)).fitted(batch.size)
    picture = Box(1, 33, picture.width, picture.height)
    matrix = onto(batch.size.box, picture)
    nodes.append(Group(wordless(face, picture).nodes, matrix, face.trim, 0.4))
    for part in parts:
        box = mapped(part.box, matrix)
        across = max(min(14, box.width / 2, box.height / 2), 4)
        badge = box.centred(Size(across, across))
        nodes.append(Path(rectangle(box), stroke=Stroke(BLACK, 0.25)))
        nodes.append(Path(ellipse(badge), WHITE, Stroke(accent, across / 28)))
        nodes += typesetter.draw(
            str(part.number), badge, across * 1.3, bold=True, align="center", valign="middle"
        )
    size = Size(PAGE.width, picture.bottom + 2)
    return Scene(size, tuple(nodes), rectangle(size.box))
