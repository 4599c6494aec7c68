"""A face's elements, each with its box and the line that made it."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from punchboard import limits
from punchboard.bundled import BUNDLED_TEMPLATE, bundled
from punchboard.compose.scene import Scene
from punchboard.define.files.paths import find_file
from punchboard.define.files.text import read_text
from punchboard.problems import BuildError, Origin

_QUOTABLE = (".yaml", ".yml", ".md")
_LONGEST = 160


class ElementView(Struct, frozen=True):
    kind: str
    box: tuple[float, ...]
    at: str
    source: str


def element_views(scene: Scene, folder: Path | None) -> list[ElementView]:
    """Without the game's folder, no lines are quoted."""
    lines = cache(lambda file: _lines(file, folder) if folder else [])
    found = []
    for spot in scene.element_boxes:
        box, line = spot.bounds, spot.at.line or 0
        source = "".join(lines(spot.at.file)[line - 1 : line]).strip()[:_LONGEST]
        place = tuple(round(length, 2) for length in (box.x, box.y, box.width, box.height))
        found.append(ElementView(spot.kind, place, str(spot.at), source))
    return found


def _lines(name: str, folder: Path) -> list[str]:
    if name.startswith(BUNDLED_TEMPLATE):
        name, folder = name.removeprefix(BUNDLED_TEMPLATE), bundled("layouts", "templates")
    file = find_file(folder, name)
    if file is None or file.suffix.lower() not in _QUOTABLE:
        return []
    try:
        return read_text(file, Origin(name), limits.YAML_BYTES).split("\n")
    except BuildError:
        return []
