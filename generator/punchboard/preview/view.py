"""All that the page shows of a game, as it is sent."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct, structs

from punchboard.compose.pieces import Composed, Piece
from punchboard.pipeline import Composition, assumptions
from punchboard.preview.face_pictures import FaceOutline, FacePictures, FaceView, guides_id
from punchboard.preview.marks import ChangeMark, RemovedPiece, UnmarkedGame
from punchboard.problems import Problem
from punchboard.versions.keys import KeyedPieces


class PieceView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    key: str
    """Stays with the piece through every edit, while its id may change. Ticks go by this."""
    title: str
    count: int
    """0 for a guide, which comes with its component and cannot be ticked."""
    row: int
    """Its place among its component's entries."""
    at: str
    data: tuple[tuple[str, str], ...]
    faces: tuple[FaceView, ...]
    problems: tuple[Problem, ...]
    mark: ChangeMark | None = None


class ComponentView(Struct, frozen=True, kw_only=True):
    name: str
    kind: str
    size: str
    rows: int
    pieces: tuple[PieceView | int, ...]
    """Numbers stand only in what `as_difference` gives."""


class GameView(Struct, frozen=True, kw_only=True):
    name: str
    version: str
    build: str
    components: tuple[ComponentView, ...]
    shapes: list[FaceOutline]
    removed: tuple[RemovedPiece, ...]
    remarks: list[str]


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
    unmarked: UnmarkedGame,
) -> GameView:
    """`keyed` holds the composition's pieces, and `unmarked` those that marks compare with."""
    game, keys, by_row = composition.game, keyed.keys_by_id, _by_row(problems)
    current = set(problems)
    rows = {id(entry): row for one in game.components for row, entry in enumerate(one.entries)}

    def piece_view(piece: Piece) -> PieceView:
        own = (problem for problem in piece.problems if problem in current)
        key = keys[piece.id]
        return PieceView(
            id=piece.id,
            key=key,
            title=pictures.captions[piece.id],
            row=rows[id(piece.entry)],
            count=piece.count,
            at=str(piece.at),
            data=tuple(piece.data.items()),
            faces=pictures.faces[piece.id],
            problems=tuple(dict.fromkeys([*by_row.get((piece.at.file, piece.at.line), ()), *own])),
            mark=unmarked.mark(key, keyed.pieces[key], pictures),
        )

    return GameView(
        name=game.name,
        version=game.version,
        build=composition.build,
        components=tuple(
            ComponentView(
                name=composed.component.name,
                kind=composed.component.kind,
                size=str(composed.size),
                rows=len(composed.component.entries),
                pieces=(*map(piece_view, composed.pieces), *_guides(composed, pictures)),
            )
            for composed in composition.components
        ),
        shapes=pictures.shapes,
        removed=unmarked.removed(keyed),
        remarks=assumptions(game),
    )


def _by_row(problems: Sequence[Problem]) -> dict[tuple[str, int | None], list[Problem]]:
    """Errors alone, since rows written on one line would otherwise share their warnings."""
    found = defaultdict(list)
    for problem in problems:
        if problem.level == "error":
            found[problem.file, problem.line].append(problem)
    return found


def _guides(composed: Composed, pictures: FacePictures) -> list[PieceView]:
    if not composed.guides:
        return []
    id, at = guides_id(composed), str(composed.component.at)
    faces = pictures.faces[id]
    return [
        PieceView(
            id=id, key=id, title="Guide", count=0, row=0, at=at, data=(), faces=faces, problems=()
        )
    ]


def as_difference(view: View, earlier: View) -> View:
    """Put in each piece's place its position among the earlier view's, if it is the same there."""
    if not (view.game and earlier.game):
        return view
    olds = (piece for component in earlier.game.components for piece in component.pieces)
    known = {old.key: (place, old) for place, old in enumerate(olds) if not isinstance(old, int)}

    def shortened(piece: PieceView | int) -> PieceView | int:
        found = None if isinstance(piece, int) else known.get(piece.key)
        return found[0] if found and found[1] == piece else piece

    components = tuple(
        structs.replace(component, pieces=tuple(map(shortened, component.pieces)))
        for component in view.game.components
    )
    return structs.replace(view, game=structs.replace(view.game, components=components))
