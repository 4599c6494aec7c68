"""Small pictures of pieces, for the first page and the overview."""

import math

from msgspec import structs

from punchboard.compose.outlines import rectangle, transformed
from punchboard.compose.pieces import Composed
from punchboard.compose.scene import Contour, Group, Node, Path, Run, Scene, Stroke
from punchboard.compose.typeset.glyphs import glyph_outline, placed_glyphs
from punchboard.define.colours import WHITE, Colour
from punchboard.define.editions.wording import Wording
from punchboard.define.game import Game
from punchboard.geometry import Box, onto, shift

_EDGE = Colour(0, 0, 0, 0.3)
_SHADOW = Colour(0, 0, 0, 0.14)
_LEGIBLE = 0.8  # mm to the em: a smaller line of text is shown as a bar


def picture(face: Scene, box: Box, shadow: float = 0) -> list[Node]:
    """Draw the face as large as the box allows, as if it were cut out of white card."""
    matrix = onto(face.size.box, box.fitted(face.size))
    edge = transformed(face.trim, matrix)
    under = [Path(transformed(edge, shift(shadow / 2, shadow)), _SHADOW)] if shadow else []
    drawn = Group(face.nodes, matrix, face.trim)
    return [*under, Path(edge, WHITE), drawn, Path(edge, stroke=Stroke(_EDGE, 0.12))]


def wordless(face: Scene, box: Box) -> Scene:
    """Turn a thumbnail's words into shapes, so that a search of the PDF finds only the piece."""
    scale = box.fitted(face.size).width / face.size.width
    return structs.replace(face, nodes=tuple(_shapes(node, scale) for node in face.nodes))


def _shapes(node: Node, scale: float) -> Node:
    if isinstance(node, Group) and not node.name:
        scale *= math.hypot(*node.matrix[:2])
        return structs.replace(node, children=tuple(_shapes(n, scale) for n in node.children))
    if not isinstance(node, Run):
        return node
    if node.size * scale < _LEGIBLE:
        bar = Box(node.x, node.y - node.size * 0.5, node.width, node.size * 0.45)
        return Path(rectangle(bar), structs.replace(node.colour, alpha=node.colour.alpha * 0.45))
    unit, letters = node.size / node.typeface.em, list[Contour]()
    for glyph, x, y in placed_glyphs(node.words):
        matrix = (unit, 0, 0, -unit, node.x + x * node.size, node.y - y * node.size)
        letters += transformed(glyph_outline(node.typeface, glyph.id), matrix)
    under = [Path(tuple(letters), stroke=node.outline)] if node.outline else []
    return Group((*under, Path(tuple(letters), node.colour)) if letters else ())


def fronts(composed: Composed) -> list[Scene]:
    """List the front of each piece, and each page of a rulebook."""
    return [
        face
        for piece in composed.pieces
        for face in [*map(_on_paper, piece.pages)] or [faces.front for faces in piece.copies[:1]]
    ]


def _on_paper(page: Scene) -> Scene:
    """A page's words run to its very edge, and only the sheet gives it a margin."""
    margin = page.size.width / 14
    paper = page.size.box.grown(margin).size
    return Scene(paper, (Group(page.nodes, shift(margin, margin)),), rectangle(paper.box))


def sample(faces: list[Scene], most: int) -> list[Scene]:
    """Pick faces at even steps, so that a sorted deck shows all of its suits."""
    if len(faces) <= most:
        return faces
    return [faces[n * len(faces) // most] for n in range(most)]


def tally(composed: Composed, wording: Wording) -> str:
    """How many there are, in words: "54 cards"."""
    component, count = composed.component, sum(piece.count for piece in composed.pieces)
    if component.kind == "rules":
        pages = wording.counted(sum(len(piece.pages) for piece in composed.pieces), "page")
        return f"{pages}, {wording.counted(count, 'copies')}" if count > 1 else pages
    if component.kind != "dice":
        return wording.counted(count, component.kind)
    stickers = wording.counted(count, "sticker")
    whole = count == sum(entry.count for entry in component.entries)
    return wording.counted(component.count, "for_dice", stickers=stickers) if whole else stickers


def heading(name: str, wording: Wording) -> str:
    """A component's key as a heading."""
    words = wording.name(name)
    words = name.replace("_", " ").replace("-", " ") if words == name else words
    return words[:1].upper() + words[1:]


def facts(game: Game) -> list[str]:
    found, wording = [], game.wording
    if players := game.players:
        span = "–".join(dict.fromkeys((str(players[0]), str(players[-1]))))
        found.append(wording.counted(players[-1], "players", range=span))
    if game.designer:
        found.append(wording.say("by_designer", designer=game.designer))
    return found + version_facts(game)


def version_facts(game: Game) -> list[str]:
    """Say which version and which edition of a game this is."""
    say = game.wording.say
    version = [say("version", version=game.version)] if game.version else []
    return version + ([say("edition", name=game.edition)] if game.edition else [])
