"""Applies low ink and the stamp to every face of the pieces that are to be printed."""

from collections.abc import Callable, Sequence

from msgspec import structs

from punchboard.compose.pieces import Composed, Faces
from punchboard.compose.scene import Scene
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.define.print_options import PrintOptions
from punchboard.treatments.low_ink import low_ink
from punchboard.treatments.stamp import stamped


def treated(
    components: Sequence[Composed],
    options: PrintOptions,
    version: str,
    build: str,
    typesetter: Typesetter,
) -> tuple[Composed, ...]:
    """Return the components as these options print them. Ids and hashes stay as they are."""
    if not (options.low_ink or options.stamp):
        return tuple(components)
    plain = _once_each(low_ink if options.low_ink else lambda scene: scene)
    front = _once_each(lambda scene: stamped(plain(scene), version, build, typesetter))

    def faces(copy: Faces) -> Faces:
        # Backs get no stamp: a reprinted card must not be known from behind.
        return Faces(
            (front if options.stamp else plain)(copy.front), copy.back and plain(copy.back)
        )

    def whole(composed: Composed) -> Composed:
        pieces = []
        for piece in composed.pieces:
            made = {key: faces(copy) for key, copy in {id(c): c for c in piece.copies}.items()}
            copies = tuple(made[id(copy)] for copy in piece.copies)
            pieces.append(structs.replace(piece, copies=copies, pages=(*map(plain, piece.pages),)))
        return structs.replace(composed, pieces=(*pieces,), guides=(*map(plain, composed.guides),))

    return tuple(map(whole, components))


def _once_each(treatment: Callable[[Scene], Scene]) -> Callable[[Scene], Scene]:
    """Faces that were one object stay one, so that the PDF still stores them once."""
    done: dict[int, Scene] = {}

    def remembered(scene: Scene) -> Scene:
        if id(scene) not in done:
            done[id(scene)] = treatment(scene)
        return done[id(scene)]

    return remembered
