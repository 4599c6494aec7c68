"""What the styles of an ODS file say of struck and raised text, sizes and hidden sheets."""

import re

from msgspec import structs

from punchboard.define.tables.packages import tags
from punchboard.define.tables.text_runs import RunStyle

_LENGTH = re.compile(r"(-?[\d.]+)(cm|mm|in|pt|pc|px)")
_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}
_LINE_THROUGH = ("style:text-line-through-style", "style:text-line-through-type")
_GENERATIONS = 10


class OdsStyles:
    """Each style's properties by its name, with those that it takes from its parents."""

    def __init__(self, *documents: bytes) -> None:
        self._own: dict[str, dict[str, str]] = {}
        self._found: dict[str, dict[str, str]] = {}
        for xml in documents:
            style: dict[str, str] = {}
            for tag in tags(xml):
                if tag.name == "style":
                    style = dict(tag.attributes or {})
                    if "style:name" in style:
                        self._own[style["style:name"]] = style
                elif tag.attributes and tag.name.endswith("-properties"):
                    style.update(tag.attributes)

    def properties(self, name: str) -> dict[str, str]:
        if name not in self._found:
            found, ancestor = dict[str, str](), name
            for _ in range(_GENERATIONS):
                own = self._own.get(ancestor, {})
                found, ancestor = {**own, **found}, own.get("style:parent-style-name", "")
            self._found[name] = found
        return self._found[name]

    def font(self, name: str, around: RunStyle) -> RunStyle:
        """Return how text looks in this style. What the style leaves open is as `around` has it."""
        found, font = self.properties(name), around
        # LibreOffice writes either of these without the other.
        if lines := [found[name] for name in _LINE_THROUGH if name in found]:
            font = structs.replace(font, struck="none" not in lines)
        if position := found.get("style:text-position", "").partition(" ")[0]:
            lowered = position == "sub" or position.startswith("-")
            font = structs.replace(font, shift=-1 if lowered else int(position.strip("0.%") != ""))
        return font

    def is_altered(self, name: str) -> bool:
        """Say whether a picture in this style is cropped or flipped."""
        found = self.properties(name)
        cropped = any(points(side[0]) > 1 for side in _LENGTH.finditer(found.get("fo:clip", "")))
        return cropped or found.get("style:mirror", "none") != "none"


def points(length: str | None) -> float:
    match = _LENGTH.fullmatch(length or "")
    return float(match[1]) * _POINTS[match[2]] if match else 0
