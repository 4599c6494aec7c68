"""Draws the sides of a planned sheet."""

from collections import Counter
from collections.abc import Hashable, Sequence

from msgspec import structs

from punchboard.compose.measures import around
from punchboard.compose.outlines import rectangle, transformed
from punchboard.compose.scene import Group, Node, Outline, Role, Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.print_options import PrintOptions
from punchboard.impose.backs import behind, duplex_axis
from punchboard.impose.sheets import Axis, PieceBlock, Sheet, placement
from punchboard.pages.board_parts import alignment_marks
from punchboard.pages.marks.cut_lines import lines_in, without_cuts
from punchboard.pages.marks.sheet_marks import SheetMarks, any_pale, sheet_marks
from punchboard.pages.page import SheetSide, Slot
from punchboard.treatments.bleed import with_bleed


class SheetRenderer:
    """Prepares each distinct face once, however often it is printed."""

    def __init__(self, sheets: Sequence[Sheet], options: PrintOptions, typesetter: Typesetter):
        self._options = options
        self._typesetter = typesetter
        items = [one.item for sheet in sheets for block in sheet.blocks for one in block.placed]
        self._uses = Counter(id(face) for item in items for face in (item.scene, item.back))
        self._faces: dict[tuple[int, float, bool], tuple[Scene, str]] = {}
        self._lines: dict[int, list[tuple[Role, Outline]]] = {}
        self._marks: dict[Hashable, SheetMarks] = {}

    def sides(self, sheet: Sheet) -> list[SheetSide]:
        """Draw the sheet's front, and its back if anything is printed there."""
        backs = _backs(sheet, sheet.fold or duplex_axis(self._options.backs, sheet.paper))
        if sheet.fold or not backs:
            return [self._front(sheet, backs)]
        return [self._front(sheet, []), self._back(sheet, backs)]

    def _front(self, sheet: Sheet, folded: list[PieceBlock]) -> SheetSide:
        blocks = [*sheet.blocks, *folded]
        nodes = self._drawn(sheet.blocks, False) + self._drawn(folded, True)
        # A deck's sheets are nearly all cut alike.
        pattern = (
            sheet.paper,
            sheet.fold,
            sheet.reserved,
            bool(sheet.part),
            *map(self._cut_as, blocks),
        )
        if pattern not in self._marks:
            inner = self._inner(blocks, "cut"), self._inner(blocks, "fold")
            self._marks[pattern] = sheet_marks(sheet, folded, *inner, self._typesetter)
        marks = self._marks[pattern]
        names = tuple(dict.fromkeys(name for block in blocks for name in block.names))
        return SheetSide(
            paper=sheet.paper,
            stock=sheet.stock,
            nodes=(*nodes, *marks.nodes, *self._alignment_marks(sheet)),
            used=marks.used,
            names=names,
            caption=self._caption(sheet, names),
            labels=sheet.labels,
            folded=bool(sheet.fold),
            crop_marks=marks.crop_marks,
            slots=_slots(blocks),
            cuts=marks.cuts,
            folds=marks.folds,
        )

    def _caption(self, sheet: Sheet, names: Sequence[str]) -> str:
        wording, part = self._typesetter.wording, sheet.part
        if not part:
            return ", ".join(map(wording.name, names)) if len(names) <= 3 else ""
        name = wording.name(part.name)
        if sheet.blocks[0].placed[0].item.face == "back":
            name = wording.say("back_of", name=name)
        return wording.say("part_of", name=name, number=part.number, total=len(part.parts))

    def _alignment_marks(self, sheet: Sheet) -> list[Node]:
        return [alignment_marks(sheet, sheet.part, self._typesetter)] if sheet.part else []

    def _cut_as(self, block: PieceBlock) -> Hashable:
        """Return everything about a block that its marks depend on, as a cache key."""
        places = [
            (one.box, one.rotate, one.window, one.item.scene.trim, *self._lines_of(one.item.scene))
            for one in block.placed
        ]
        return block.figure, block.bleed, any_pale(block), *block.names, *places

    def _back(self, sheet: Sheet, blocks: list[PieceBlock]) -> SheetSide:
        """Draw a sheet's back, with no marks: a line printed twice would show a printer's drift."""
        blocks = [block.moved(*self._options.back_offset) for block in blocks]
        return SheetSide(
            paper=sheet.paper,
            stock=sheet.stock,
            side="back",
            nodes=tuple(self._drawn(blocks, True)),
            # The legend must also keep off the pieces that have nothing on their backs.
            used=around([block.box for block in (*blocks, *sheet.blocks)]),
            caption=self._typesetter.wording.say("backs"),
            slots=_slots(blocks),
        )

    def _drawn(self, blocks: Sequence[PieceBlock], bare: bool) -> list[Node]:
        nodes: list[Node] = []
        for block in blocks:
            for placed in block.placed:
                face, name = self._face(placed.item.scene, block.bleed, bare)
                matrix = placement(face.size, placed.box, placed.rotate)
                group = Group(face.nodes, matrix, face.trim, name=name)
                window = placed.window and placed.window.grown(block.bleed)
                nodes.append(Group((group,), clip=rectangle(window)) if window else group)
        return nodes

    def _face(self, scene: Scene, bleed: float, bare: bool) -> tuple[Scene, str]:
        """Return the face with its bleed, and a name if it repeats and should be stored once."""
        key = id(scene), bleed, bare
        if key not in self._faces:
            name = f"face{len(self._faces)}" if self._uses[id(scene)] > 1 else ""
            if bare and self._lines_of(scene):
                scene = structs.replace(scene, nodes=without_cuts(scene.nodes))
            self._faces[key] = with_bleed(scene, bleed), name
        return self._faces[key]

    def _lines_of(self, scene: Scene) -> list[tuple[Role, Outline]]:
        if id(scene) not in self._lines:
            self._lines[id(scene)] = list(lines_in(scene.nodes))
        return self._lines[id(scene)]

    def _inner(self, blocks: Sequence[PieceBlock], wanted: Role) -> list[Outline]:
        return [
            transformed(outline, placement(placed.item.scene.size, placed.box, placed.rotate))
            for block in blocks
            for placed in block.placed
            for role, outline in self._lines_of(placed.item.scene)
            if role == wanted and not placed.window
        ]


def _backs(sheet: Sheet, axis: Axis) -> list[PieceBlock]:
    blocks = [structs.replace(b, placed=behind(b.placed, axis, sheet.paper)) for b in sheet.blocks]
    return [block for block in blocks if block.placed]


def _slots(blocks: Sequence[PieceBlock]) -> tuple[Slot, ...]:
    placed = (one for block in blocks for one in block.placed)
    return tuple(Slot(one.item.piece, one.item.face, one.visible, one.rotate) for one in placed)
