"""Sheets of ready-cut labels: the bundled ones by name, or one that the user describes."""

from typing import Literal

from msgspec import Struct

from punchboard.bundled import bundled
from punchboard.define.units import parse_grid, parse_length, parse_size
from punchboard.define.yaml.nodes import Scalar, read_yaml
from punchboard.define.yaml.reader import read
from punchboard.geometry import Box, Size
from punchboard.names import key, suggest
from punchboard.problems import Invalid, Origin, located, quoted


class LabelsSpec(Struct, frozen=True, kw_only=True):
    at: Origin
    paper: str
    size: str
    grid: str
    start: tuple[str, ...]
    pitch: str | None = None
    shape: Literal["rect", "round"] = "rect"


class LabelStock(Struct, frozen=True):
    name: str
    paper: Size
    shape: Literal["rect", "round"]
    labels: tuple[Box, ...]
    """Each label's place on the sheet, in reading order."""


def label_stock(written: Scalar | LabelsSpec) -> LabelStock:
    with located(written.at):
        if isinstance(written, LabelsSpec):
            return _stock("", written)
        file = bundled("layouts", "sheets", "labels.yaml")
        known = read(read_yaml(file, file.name), dict[str, LabelsSpec])
        for name, spec in known.items():
            if key(name) == key(written.text):
                return _stock(name, spec)
        advice = f"{suggest(written.text, known)} Or describe it: paper, size, grid, start, pitch."
        raise Invalid(f"{quoted(written.text)} is not a known label sheet. {advice}")


def _stock(name: str, spec: LabelsSpec) -> LabelStock:
    paper, size = parse_size(spec.paper, "papers"), parse_size(spec.size)
    pitch, (columns, rows) = parse_size(spec.pitch or spec.size), parse_grid(spec.grid)
    if len(spec.start) != 2:
        raise Invalid("start takes the first label's distance from the left and top: [10, 12.5].")
    if not pitch.holds(size):
        raise Invalid("These labels overlap. pitch is the step from one label to the next.")
    left, top = map(parse_length, spec.start)
    labels = tuple(
        Box(left + column * pitch.width, top + row * pitch.height, size.width, size.height)
        for row in range(rows)
        for column in range(columns)
    )
    if min(left, top) < 0 or not paper.holds(Size(labels[-1].right, labels[-1].bottom)):
        raise Invalid(f"These labels run off the {paper} sheet. Check grid, start and pitch.")
    return LabelStock(f"{name or size} labels", paper, spec.shape, labels)
