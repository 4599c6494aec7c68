"""Chooses the marks that a sheet needs, and collects the lines along which it is cut."""

from itertools import pairwise

from msgspec import Struct

from punchboard.compose.convex import cropped, points_of
from punchboard.compose.measures import around
from punchboard.compose.outlines import polygon, transformed
from punchboard.compose.scene import Contour, Gradient, Group, Node, Outline, Path, Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.geometry import Box
from punchboard.impose.sheets import PieceBlock, Placed, Sheet, placement
from punchboard.pages.marks import crop_marks as marks
from punchboard.pages.marks.cut_lines import once


class SheetMarks(Struct, frozen=True):
    """A sheet's marks. Crop marks stay boxes until the margin's writing has shortened them."""

    nodes: tuple[Node, ...]
    crop_marks: tuple[Box, ...]
    used: Box
    cuts: Outline
    folds: Outline


def sheet_marks(
    sheet: Sheet,
    folded: list[PieceBlock],
    cuts: list[Outline],
    folds: list[Outline],
    typesetter: Typesetter,
) -> SheetMarks:
    """`folded` are the backs beyond the sheet's fold. `cuts` and `folds` lie inside its pieces."""
    blocks = [*sheet.blocks, *folded]
    trims = [[_trim(placed) for placed in block.placed] for block in blocks]
    nodes, boxes = _hairlines(sheet, trims), [block.box for block in blocks]
    if len(sheet.blocks) > 1 and not sheet.labels:
        lettered, captions = marks.captions(sheet.blocks, typesetter)
        nodes, boxes = nodes + lettered, boxes + captions
    crease = marks.fold_line(sheet.fold, sheet.paper) if sheet.fold else ()
    if crease:
        nodes.append(Path(crease, stroke=marks.FOLD, role="fold"))
    crop_marks = [
        mark
        for n, block in enumerate(sheet.blocks)
        if block.figure == "rect" and not sheet.labels
        for mark in marks.crop_marks(block, boxes[:n] + boxes[n + 1 :], sheet.paper)
    ]
    return SheetMarks(
        tuple(nodes),
        tuple(crop_marks),
        around([*boxes, sheet.reserved or boxes[0]]),
        once([trim for some in trims for trim in some] + cuts),
        once(folds) + crease,
    )


def _hairlines(sheet: Sheet, trims: list[list[Outline]]) -> list[Node]:
    """Draw outlines where crop marks are not enough, and corner crosses elsewhere."""
    outlined: list[Outline] = []
    crosses: Outline = ()
    for block, outlines in zip(sheet.blocks, trims, strict=False):
        unclear = not block.bleed and (len(sheet.blocks) > 1 or any_pale(block))
        if block.figure != "rect" or sheet.part or (unclear and not sheet.labels):
            outlined += outlines
        elif not sheet.labels:
            crosses += marks.corner_crosses(block)
            outlined += [arcs for outline in outlines if (arcs := _rounded_corners(outline))]
    if crosses and sheet.blocks[0].bleed:
        # These are cut away, so they can be bold enough to show on any ground.
        return [*_hairline(once(outlined)), *marks.on_any_ground(crosses)]
    return _hairline(once(outlined) + crosses)


def _rounded_corners(trim: Outline) -> Outline:
    """Return the curves of a trim, which crop marks cannot show."""
    steps = (trim[0].start, *trim[0].segments)
    return tuple(
        Contour((before[-2], before[-1]), (segment,), closed=False)
        for before, segment in pairwise(steps)
        if len(segment) > 2
    )


def _hairline(lines: Outline) -> list[Node]:
    return [Path(lines, stroke=marks.HAIRLINE, role="cut")] if lines else []


def any_pale(block: PieceBlock) -> bool:
    return any(_is_pale(placed.item.scene) for placed in block.placed)


def _is_pale(face: Scene) -> bool:
    """Tell whether a face's edge may not show against the paper."""
    nodes = face.nodes
    while nodes and isinstance(nodes[0], Group):
        nodes = nodes[0].children
    grounds = [node.fill for node in nodes if isinstance(node, Path) and node.role == "background"]
    if not grounds or (ground := grounds[-1]) is None:
        return True
    colours = ground.colours if isinstance(ground, Gradient) else (ground,)
    return any(colour.luminance > 0.45 or colour.alpha < 0.8 for colour in colours)


def _trim(placed: Placed) -> Outline:
    face = placed.item.scene
    trim = transformed(face.trim, placement(face.size, placed.box, placed.rotate))
    if placed.window is None:
        return trim
    part = cropped(points_of(trim), placed.window)
    return polygon(part) if part else ()
