"""The pictures of a rulebook that name pieces, as `![](cards/barge)` does."""

import re

from punchboard.compose.art.files import Drawing
from punchboard.compose.assets import IMAGE_SUFFIXES, Assets
from punchboard.compose.icons import LoadedIcon
from punchboard.compose.shown.catalogue import face_asked_for
from punchboard.compose.shown.element import face_of, on_paper
from punchboard.define.elements import PieceElement
from punchboard.expressions.insertions import Value, literal
from punchboard.geometry import IDENTITY
from punchboard.problems import Origin, located

_FAN = re.compile(r"(.+)#(\d{1,9})")


def names_pieces(typed: str, at: Origin, assets: Assets) -> bool:
    """Whether a picture's address is meant as pieces. A file of that name comes first."""
    first = face_asked_for(_without_fan(typed)[0].partition(",")[0])[0]
    if typed.strip().lower().endswith(IMAGE_SUFFIXES) or not assets.catalogue.is_meant(first):
        return False
    with located(at):
        return assets.image(typed.strip(), at.file) is None


def pieces_element(typed: str, at: Origin) -> PieceElement:
    """Read `cards/barge`, `cards/barge#back`, `cards/barge,cards/lock` or `cards#5`."""
    names, fan = _without_fan(typed)
    return PieceElement(at=at, piece=Value(literal(names), at), fan=Value(fan, at))


def as_icon(typed: str, assets: Assets) -> str:
    """Make a piece an icon that can stand among words, and return that icon's name."""
    name, side = face_asked_for(typed)
    face = face_of(assets.pieces(name)[0], side)
    drawing = Drawing(face.scene.size, tuple(on_paper(face, IDENTITY)), face.hash)
    assets.typesetter.icon_set.adopt(f"piece {face.hash}", LoadedIcon(drawing, drawing.size))
    return f"piece {face.hash}"


def _without_fan(typed: str) -> tuple[str, str]:
    match = _FAN.fullmatch(typed.strip())
    return (match[1], match[2]) if match else (typed, "")
