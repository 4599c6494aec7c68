"""All that the page shows of a game, as it is sent."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.pieces import Composed, Piece
from punchboard.define.print_options import PrintOptions
from punchboard.define.units import named_sizes, parse_size
from punchboard.pipeline import Composition, assumptions
from punchboard.preview.face_pictures import FaceOutline, FacePictures, FaceView, guides_id
from punchboard.preview.marks import ChangeMark, mark
from punchboard.problems import Origin, Problem
from punchboard.versions.keys import KeyedPieces


class PieceView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    key: str
    """Stays with the piece through every edit, while its id may change. Ticks go by this."""
    title: str
    count: int
    """0 for a guide, which comes with its component and cannot be ticked."""
    at: str
    data: tuple[tuple[str, str], ...]
    faces: tuple[FaceView, ...]
    problems: tuple[Problem, ...]
    mark: ChangeMark | None = None


class ComponentView(Struct, frozen=True, kw_only=True):
    name: str
    kind: str
    size: str
    pieces: tuple[PieceView, ...]


class GameView(Struct, frozen=True, kw_only=True):
    name: str
    version: str
    build: str
    components: tuple[ComponentView, ...]
    shapes: list[FaceOutline]
    removed: tuple[str, ...]
    remarks: list[str]
    papers: dict[str, str]
    """Each paper's label, by the name that the command takes."""
    paper: str
    backs: str


class View(Struct, frozen=True, kw_only=True):
    revision: str
    saved: Sequence[str]
    """The files whose saving led to this view."""
    problems: tuple[Problem, ...]
    outdated: bool
    """Whether the game is the last good one, kept because its files now have errors."""
    game: GameView | None


def pieces_of(composition: Composition | None) -> dict[str, Piece]:
    components = composition.components if composition else ()
    return {piece.id: piece for composed in components for piece in composed.pieces}


def game_view(
    composition: Composition,
    pictures: FacePictures,
    problems: Sequence[Problem],
    keyed: KeyedPieces,
    unmarked: KeyedPieces,
) -> GameView:
    """`keyed` holds the composition's pieces, and `unmarked` those that marks compare with."""
    game, keys, by_row = composition.game, keyed.keys_by_id, _by_row(problems)
    current = set(problems)

    def piece_view(piece: Piece) -> PieceView:
        own = (problem for problem in piece.problems if problem in current)
        key = keys[piece.id]
        return PieceView(
            id=piece.id,
            key=key,
            title=piece.title,
            count=piece.count,
            at=str(piece.at),
            data=tuple(piece.data.items()),
            faces=pictures.faces[piece.id],
            problems=tuple(dict.fromkeys([*by_row.get(piece.at, ()), *own])),
            mark=mark(unmarked.pieces.get(key), keyed.pieces[key]),
        )

    papers, paper = _papers(game.print)
    return GameView(
        name=game.name,
        version=game.version,
        build=composition.build,
        components=tuple(
            ComponentView(
                name=composed.component.name,
                kind=composed.component.kind,
                size=str(composed.size),
                pieces=(*map(piece_view, composed.pieces), *_guides(composed, pictures)),
            )
            for composed in composition.components
        ),
        shapes=pictures.shapes,
        removed=tuple(old.title for key, old in unmarked.pieces.items() if key not in keyed.pieces),
        remarks=assumptions(game),
        papers=papers,
        paper=paper,
        backs=game.print.backs,
    )


def _by_row(problems: Sequence[Problem]) -> dict[Origin, list[Problem]]:
    """Errors alone, since rows written on one line would otherwise share their warnings."""
    found = defaultdict(list)
    for problem in problems:
        if problem.level == "error":
            found[Origin(problem.file, problem.line)].append(problem)
    return found


def _guides(composed: Composed, pictures: FacePictures) -> list[PieceView]:
    if not composed.guides:
        return []
    id, at = guides_id(composed), str(composed.component.at)
    faces = pictures.faces[id]
    return [
        PieceView(id=id, key=id, title="Guide", count=0, at=at, data=(), faces=faces, problems=())
    ]


def _papers(options: PrintOptions) -> tuple[dict[str, str], str]:
    sizes = {name: parse_size(name, "papers") for name in named_sizes("papers")}
    labels, own = {name: name.title() for name in sizes}, options.paper
    typed = next((n for n, size in sizes.items() if size == own), f"{own.width:g}x{own.height:g}")
    return {typed: str(own)} | labels, typed
