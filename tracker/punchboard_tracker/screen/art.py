"""A game's board, pieces and rules as pictures. This module draws them as a process of its own."""

import hashlib
import re
import subprocess
import sys
from typing import TYPE_CHECKING

from msgspec import DecodeError, Struct, json

from punchboard.geometry import INCH
from punchboard.problems import BuildError, Problems
from punchboard.processes import module_command

if TYPE_CHECKING:
    from punchboard.compose.scene import Scene

_SECONDS = 120
_MOST_PICTURES = 600
_MOST_PAGES = 24
_PIXELS_PER_MM = 6
_MOST_PIXELS = 1_600
_NEVER_PLACED = ("rules", "page", "box", "screen")
_PAINT = re.compile(r'(?:fill|stroke)="#([0-9a-fA-F]{6})"')
_LEAST_CHROMA = 60


class FaceArt(Struct, frozen=True):
    """One printed face. Lengths are millimetres."""

    picture: str
    """The digest of its SVG."""
    width: float
    height: float
    colour: str
    """Its most vivid colour, or nothing if it is grey."""
    spaces: dict[str, tuple[float, float, float, float]]


class GameArt(Struct, frozen=True):
    faces: dict[str, list[list[FaceArt]]] = {}
    """For each component and each of its entries: the front, and the back if it has one."""
    rules: list[FaceArt] = []
    """The pages of the printed rules."""
    trouble: str = ""

    def has_picture(self, digest: str) -> bool:
        placed = (face for entries in self.faces.values() for sides in entries for face in sides)
        return any(face.picture == digest for face in (*self.rules, *placed))

    def face(self, component: str, entry: int, flipped: bool = False) -> FaceArt | None:
        entries = self.faces.get(component, [])
        sides = entries[entry] if entry < len(entries) else []
        return sides[flipped] if flipped < len(sides) else None


class DrawnArt(Struct, frozen=True):
    art: GameArt
    pictures: dict[str, str] = {}


def draw_apart(source: str, with_pieces: bool) -> DrawnArt:
    """Draw a game in another process, since that can be slow or hungry. This never raises."""
    command = module_command("punchboard_tracker.screen.art", source)
    command += ["pieces"] * with_pieces
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS, check=False
        )
        return json.decode(done.stdout, type=DrawnArt)
    except (OSError, subprocess.TimeoutExpired, DecodeError):
        return DrawnArt(GameArt(trouble="Try: punchboard check"))


def _draw(source: str, with_pieces: bool) -> DrawnArt:
    from punchboard.compose.composer import Composer
    from punchboard.define.load import load_game

    game, drawn, trouble = load_game(source, Problems()), DrawnArt(GameArt()), ""
    composer = Composer(game, Problems())
    # The smallest first, so that one large deck cannot crowd out the board and the pawns.
    for component in sorted(game.components, key=lambda one: len(one.entries)):
        if component.rulebook:
            pages = [page for one in composer.compose(component).pieces for page in one.pages]
            drawn.art.rules.extend(_face(page, drawn.pictures) for page in pages[:_MOST_PAGES])
        if component.kind in _NEVER_PLACED or not with_pieces:
            continue
        entries = drawn.art.faces[component.name] = []
        for entry in component.entries:
            if len(drawn.pictures) >= _MOST_PICTURES:
                break
            try:
                sides = composer.shown_faces(component, entry).sides
            except BuildError as failure:
                sides, trouble = (), trouble or str(failure.problems[0])
            entries.append([_face(scene, drawn.pictures) for scene in sides])
    return DrawnArt(GameArt(drawn.art.faces, drawn.art.rules, trouble), drawn.pictures)


def _face(scene: "Scene", pictures: dict[str, str]) -> FaceArt:
    from punchboard.paint.svg import svg

    size = scene.size
    picture = svg(scene, INCH * min(_PIXELS_PER_MM, _MOST_PIXELS / max(size.width, size.height)))
    digest = hashlib.sha256(picture.encode()).hexdigest()
    pictures[digest] = picture
    spaces = {
        name: (round(box.x, 2), round(box.y, 2), round(box.width, 2), round(box.height, 2))
        # A small diagram on the board may reuse a name. The largest space comes last, and keeps it.
        for name, box in sorted(scene.spaces, key=lambda one: round(one[1].width * one[1].height))
    }
    vivid = max(_PAINT.findall(picture), key=_chroma, default="000000")
    colour = f"#{vivid}" if _chroma(vivid) >= _LEAST_CHROMA else ""
    return FaceArt(digest, size.width, size.height, colour, spaces)


def _chroma(hex: str) -> int:
    parts = bytes.fromhex(hex)
    return max(parts) - min(parts)


def _main(source: str, with_pieces: bool) -> None:
    try:
        drawn = _draw(source, with_pieces)
    except BuildError as failure:
        drawn = DrawnArt(GameArt(trouble=str(failure.problems[0])))
    sys.stdout.buffer.write(json.encode(drawn))


if __name__ == "__main__":
    _main(sys.argv[1], sys.argv[2:] == ["pieces"])
