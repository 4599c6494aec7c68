"""A two-sided sheet that measures a printer's scale, and how far its backs miss its fronts."""

from punchboard.compose.outlines import ellipse, line, rectangle
from punchboard.compose.scene import Group, Node, Outline, Path, Scene, Stroke
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.colours import BLACK
from punchboard.define.print_options import PrintOptions
from punchboard.geometry import INCH, Box, Point, Size, shift, then, turn
from punchboard.impose.backs import duplex_axis, mirrored
from punchboard.pages.marks.crop_marks import GREY, MARK
from punchboard.pages.page import Page
from punchboard.pages.whole_pages import numbered
from punchboard.problems import Invalid

# Square, so that one drawing suits upright and landscape paper.
_AREA = Size(190, 190)
_MIDDLE = 95.0
_ASIDE = 45.0  # from the middle to each ladder
_RUNG, _RUNGS = 3.3, 12  # each way from zero, half a millimetre apart
_DOT = Box(172, 10, 8, 8)
_PEN = Stroke(BLACK, 0.3)


def calibration_pages(options: PrintOptions, typesetter: Typesetter) -> tuple[Page, Page]:
    paper = options.paper
    if not paper.box.grown(-4).size.holds(_AREA):
        raise Invalid(f"The calibration sheet does not fit on {paper}. Use --paper a4 or letter.")

    def scene(nodes: list[Node], offset: Point) -> Scene:
        area = paper.box.centred(_AREA).moved(*offset)
        return Scene(paper, (Group(tuple(nodes), shift(area.x, area.y)),), rectangle(paper.box))

    front, back = _front(options, typesetter), _back(options, typesetter)
    return (
        Page(scene=scene(front, (0, 0)), side="front", stock="paper"),
        Page(scene=scene(back, options.back_offset), side="back", stock="paper"),
    )


def _front(options: PrintOptions, typesetter: Typesetter) -> list[Node]:
    edge = "short" if options.backs == "duplex-short" else "long"
    steps = (
        f"Print both pages on one sheet of plain paper at actual size, flipped on the {edge} edge.",
        "Measure the rulers below. If they are not true, turn off Fit to page and print again.",
        "Turn the sheet over, hold it up to a light, and follow the steps on the back.",
    )
    nodes = typesetter.draw("Printer calibration", Box(10, 8, 150, 12), 22, bold=True)
    nodes += numbered(steps, Box(10, 22, 170, 22), typesetter)
    # Symmetrical, so that the lines lie behind the ladders whichever way the sheet is turned.
    lines, reach = line((10, _MIDDLE), (180, _MIDDLE)), _RUNG * (_RUNGS + 1)
    for x in (_MIDDLE - _ASIDE, _MIDDLE + _ASIDE):
        lines += line((x, _MIDDLE - reach), (x, _MIDDLE + reach))
    nodes += [Path(lines, stroke=_PEN), Path(ellipse(_DOT), BLACK)]
    metric, inches = _ruler(10, 15, 10, "cm", typesetter), _ruler(INCH, 6, 8, "in", typesetter)
    nodes += [Group(metric, shift(20, 157)), Group(inches, shift(20, 172))]
    upright = then(turn(-90, (0, 0)), shift(0, _MIDDLE + 50))
    return [*nodes, Group(_ruler(10, 10, 10, "cm", typesetter), upright)]


def _ruler(
    unit: float, units: int, parts: int, name: str, typesetter: Typesetter
) -> tuple[Node, ...]:
    lines: Outline = line((0, 0), (unit * units, 0))
    nodes: list[Node] = []
    for tick in range(units * parts + 1):
        x, whole = tick * unit / parts, tick % parts == 0
        lines += line((x, 0), (x, 4 if whole else 2.8 if 2 * tick % parts == 0 else 1.6))
        if whole:
            label = f"{tick // parts}" + (f" {name}" if tick == units * parts else "")
            nodes += typesetter.draw(label, Box(x - 5, 4.4, 10, 4), 7, align="center")
    return (Path(lines, stroke=MARK), *nodes)


def _back(options: PrintOptions, typesetter: Typesetter) -> list[Node]:
    right, down = options.back_offset
    use = (
        f"This sheet already has --back-offset {right:g},{down:g}. If both numbers are 0, that is "
        "right. Otherwise add them to it."
        if right or down
        else "Give the two numbers to each build, X first. For X 1.5 and Y -0.5, that is "
        "--back-offset 1.5,-0.5"
    )
    steps = (
        "With this side towards you, the dot on the front shows in the ring. If it is in another "
        "corner, the printer flipped the sheet on the other edge: change that setting.",
        "In each ladder, find the stroke that the line on the front runs through. Read its number.",
        use,
    )
    ring = mirrored(_DOT, duplex_axis(options.backs, options.paper), _AREA).grown(3)
    nodes = typesetter.draw("How far do the backs drift?", Box(26, 8, 150, 12), 22, bold=True)
    nodes += numbered(steps, Box(26, 22, 160, 27), typesetter, first=4)
    nodes.append(Path(ellipse(ring), stroke=_PEN))
    for name, x, angle in (("X (right)", _MIDDLE - _ASIDE, 0), ("Y (down)", _MIDDLE + _ASIDE, 90)):
        nodes.append(Group(_ladder(typesetter), then(turn(angle, (0, 0)), shift(x, _MIDDLE))))
        nodes += typesetter.draw(name, Box(x - 30, 140, 60, 7), 12, bold=True, align="center")
    return nodes


def _ladder(typesetter: Typesetter) -> tuple[Node, ...]:
    """Each stroke stands as far from the middle as its number says, on a line of its own."""
    strokes: Outline = ()
    leaders: Outline = ()
    nodes: list[Node] = []
    for rung in range(-_RUNGS, _RUNGS + 1):
        x, y = rung / 2, rung * _RUNG
        strokes += line((x, y - _RUNG / 2), (x, y + _RUNG / 2))
        leaders += line((x + 1.5, y), (10, y))
        box = Box(11, y - 2, 12, 4)
        nodes += typesetter.draw(f"{x:g}", box, 8, bold=rung % 2 == 0, valign="middle")
    return (Path(strokes, stroke=_PEN), Path(leaders, stroke=Stroke(GREY, 0.1, (0.3, 0.5))), *nodes)
