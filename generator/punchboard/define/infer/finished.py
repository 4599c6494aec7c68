"""The template of cards that are finished pictures already."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from punchboard.define.files.folder import GameFolder
from punchboard.define.infer.art_files import picture_file
from punchboard.define.infer.picture_fit import proportion_of
from punchboard.define.infer.writing import Part
from punchboard.geometry import INCH, Size
from punchboard.problems import quoted
from punchboard.sentences import listing

_BLEEDS = (INCH / 8, 3.048, 3.0)  # As print shops ask for them: 1/8 in, 36 pixels, 3 mm.
_UNNOTICED = 0.05
_LONGEST = 900  # characters, to stay within what an expression can have


def whole_face(
    source: str, column: str, files: Mapping[str, str], folder: GameFolder, size: Size
) -> tuple[Part, str]:
    """Return the element and a remark. A picture is cropped only by a sliver, or by its bleed.

    `files` has each cell's path. A few odd ones are shown whole, and change nothing for the rest.
    """
    found = ((cell, picture_file(folder, files[cell])) for cell in sorted(files))
    shapes = {cell: shape for cell, file in found if file and (shape := _proportion(file))}
    lying = sum((shape - 1) * (size.width - size.height) < 0 for shape in shapes.values())
    turned = 2 * lying > len(shapes)
    face = size.turned if turned else size
    shift = (size.width - size.height) / 2
    box = ", ".join(f"{length:g}" for length in (shift, -shift, face.width, face.height))
    element: dict[str, str | float] = {"image": source, "fit": "cover"}
    if turned:
        element |= {"box": box, "rotate": 90}
    bleed = next((b for b in (0, *_BLEEDS) if 2 * len(_unlike(shapes, face, b)) < len(shapes)), 0)
    others = _other_bleeds(shapes, face, bleed)
    trimmed = {cell for cells in others.values() for cell in cells}
    odd = [c for c in _unlike(shapes, face, bleed, 0 if bleed else _UNNOTICED) if c not in trimmed]
    is_odd = f"{column} in {json.dumps(odd, ensure_ascii=False)}"
    if odd and (len(odd) == len(shapes) or len(is_odd) > _LONGEST or "\\" in is_odd):
        remark = "Not all have the card's shape, so each is shown whole."
        return element | {"fit": "contain"}, remark
    remarks = []
    if bleed:
        element["bleed"] = f"${{0 if {is_odd} else {bleed:g}}}" if odd else f"{bleed:g}"
        remarks.append(f"Its proportions show {bleed:.2g} mm of bleed, which is trimmed off.")
    if others:
        element["bleed"] = _mixed_bleed(
            column, {**others, 0: odd} if bleed else others, shapes, bleed
        )
        named = listing([quoted(cell) for cell in sorted(trimmed)])
        remarks.append(f"Trimmed, since their own proportions show bleed: {named}.")
    if odd:
        element["fit"] = f'${{"contain" if {is_odd} else "cover"}}'
        remarks.append(f"Of another shape, and so shown whole: {listing(list(map(quoted, odd)))}.")
    return element, " ".join(remarks)


def _other_bleeds(shapes: Mapping[str, float], face: Size, usual: float) -> dict[float, list[str]]:
    """Return the pictures that have another bleed than most of them, by that bleed."""
    # On a square face, no proportion shows a bleed.
    waiting = set(_unlike(shapes, face, usual)) & set(_unlike(shapes, face, 0))
    found: dict[float, list[str]] = {}
    for bleed in _BLEEDS:
        if cells := waiting - set(_unlike(shapes, face, bleed)):
            found[bleed] = sorted(cells)
            waiting -= cells
    return found


def _mixed_bleed(
    column: str, unusual: Mapping[float, list[str]], every: Iterable[str], usual: float
) -> str:
    """Return insertions of which one gives a picture's bleed, since each holds only a few names."""
    listed = {cell for cells in unusual.values() for cell in cells}
    by_bleed = {**unusual, usual: [cell for cell in every if cell not in listed]}
    tests = [
        (bleed, f"{column} in {json.dumps(names, ensure_ascii=False)}")
        for bleed, cells in by_bleed.items()
        for names in _in_short_lists(cells if bleed else [])
    ]
    return "".join(f'${{"{bleed:g}" if {test} else ""}}' for bleed, test in tests)


def _in_short_lists(cells: list[str]) -> Iterator[list[str]]:
    most = max(_LONGEST // (max(map(len, cells), default=0) + 4), 1)
    return (cells[start : start + most] for start in range(0, len(cells), most))


def _unlike(shapes: Mapping[str, float], face: Size, bleed: float, within: float = 0) -> list[str]:
    wanted = (face.width + 2 * bleed) / (face.height + 2 * bleed)
    within = within or (0.001 if bleed else 0.004)
    return [cell for cell, shape in shapes.items() if abs(shape / wanted - 1) > within]


def _proportion(file: Path) -> float | None:
    from PIL import Image

    try:
        with Image.open(file) as image:
            return proportion_of(image)
    except Exception:  # Whatever is wrong with it is reported when it is drawn.
        return None
