"""A game's build code, its pieces and their pictures. This runs as a process of its own.

Drawing can be slow, hungry or broken, and none of that may reach the tables. The first line of
standard output is the `BuildOutcome`. Pictures follow, into the cache.
"""

import gzip
import os
import sys
from contextlib import suppress

from msgspec import Struct, json

from punchboard import cache
from punchboard.problems import BuildError
from punchboard_tracker.store import PrintedPiece

_MOST_PICTURES = 1_000
_PICTURE_PIXELS = 400


class BuildOutcome(Struct, frozen=True):
    build: str | None = None
    pieces: tuple[PrintedPiece, ...] = ()
    trouble: str = ""


def zipped_picture(piece_hash: str) -> bytes | None:
    return cache.recall(_picture_name(piece_hash))


def _picture_name(piece_hash: str) -> str:
    return f"tracker picture {piece_hash}"


def _main(source: str) -> None:
    from punchboard.paint.svg import svg
    from punchboard.pipeline import compose_game

    try:
        composition = compose_game(source)
    except BuildError as failure:
        _tell(BuildOutcome(trouble=str(failure.problems[0])))
        return
    boxed = [part for part in composition.components if part.component.kind != "page"]
    drawn = [(part, piece) for part in boxed for piece in part.pieces]
    pieces = tuple(
        PrintedPiece(
            piece.id,
            piece.title or part.component.name,
            part.component.name,
            piece.hash,
            part.component.kind,
            piece.data,
        )
        for part, piece in drawn
    )
    _tell(BuildOutcome(composition.build if pieces else None, pieces))
    for part, piece in drawn[:_MOST_PICTURES]:
        if piece.copies and not zipped_picture(piece.hash):
            dpi = max(round(_PICTURE_PIXELS * 25.4 / max(part.size.width, part.size.height)), 10)
            picture = svg(piece.copies[0].front, dpi)
            cache.keep(_picture_name(piece.hash), gzip.compress(picture.encode()))


def _tell(outcome: BuildOutcome) -> None:
    sys.stdout.buffer.write(json.encode(outcome) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(10)
    _main(sys.argv[1])
