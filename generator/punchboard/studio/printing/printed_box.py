"""Remembers what is in the designer's box after each print, so that the next can be its changes."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import UNSET, Struct, structs

from punchboard.bundled import bundled
from punchboard.define.game import Game
from punchboard.output.changes import BoxChanges
from punchboard.output.details import DETAILS, encoded_detail, read_detail
from punchboard.output.manifest import ComponentRecord, Manifest, component_record
from punchboard.output.staging import plain_failures, stage_in
from punchboard.pipeline import Composition, default_folder
from punchboard.replacing import replace_file

_FILE = f"{DETAILS}/printed.json"
_MOST_KEPT = 4


class PastPrint(Struct, frozen=True):
    at: float
    """Seconds since 1970."""
    box: Manifest
    """All that the box holds after it, which may come from several builds."""
    sentences: Sequence[str] = ()
    """What it asked the designer to do with the box, if it was a print of changes."""
    source: str = ""
    """The game's file and edition."""


def output_folder(game: Game) -> Path:
    """Return a folder inside the game's own, or for a bundled game the one that `build` uses."""
    is_bundled = game.folder.is_relative_to(bundled("layouts").resolve())
    return (Path.cwd() if is_bundled else game.folder) / default_folder(game)


def past_prints(game: Game) -> list[PastPrint]:
    """Return the last few prints, from the oldest. A record that cannot be read counts as none.

    A game's output folder changes with its name, so the folders beside it are looked at too.
    """
    folder = output_folder(game)
    with suppress(OSError):
        files = sorted(folder.parent.glob(f"*/{_FILE}"), key=lambda one: -one.stat().st_mtime_ns)
        for file in files:
            found = read_detail(file, list[PastPrint]) or []
            if file == folder / _FILE or (found and found[-1].source == _source(game)):
                return found
    return []


def remember_print(game: Game, box: Manifest, sentences: Sequence[str] = ()) -> None:
    earlier = past_prints(game)
    if not earlier or earlier[-1].box != box:
        done = PastPrint(time.time(), box, sentences, _source(game))
        _write(output_folder(game), [*earlier, done][-_MOST_KEPT:])


def forget_last_print(game: Game) -> None:
    if earlier := past_prints(game):
        _write(output_folder(game), earlier[:-1])


def whole_box(composition: Composition) -> Manifest:
    game = composition.game
    return Manifest(
        game=game.name,
        version=game.version,
        edition=game.edition or UNSET,
        build=composition.build,
        pdf=None,
        files=(),
        components=tuple(map(component_record, composition.components)),
        pages=(),
        problems=(),
    )


def box_after(
    box: Manifest | None, composition: Composition, names: Collection[str], ids: Collection[str]
) -> Manifest:
    """Return the box once these whole components, and the pieces of these ids, are put in it."""
    now = whole_box(composition)
    if all(component.name in names for component in now.components):
        return now
    box = box or structs.replace(now, components=())
    changes = BoxChanges(box, composition.components, {})
    replaced = {changes.pairs[id].id for id in ids if id in changes.pairs}
    records = {component.name: component for component in box.components}
    for component in now.components:
        old = changes.old_components.get(component.name)
        is_whole = component.name in names or all(one.id in ids for one in component.pieces)
        if is_whole or any(piece.id in ids for piece in component.pieces):
            records.pop(old.name if old else "", None)
            mended = component if is_whole else _mended(component, old, ids, replaced)
            records[component.name] = mended
    return structs.replace(box, components=tuple(records.values()))


def _mended(
    now: ComponentRecord, old: ComponentRecord | None, ids: Collection[str], gone: Collection[str]
) -> ComponentRecord:
    new = [piece for piece in now.pieces if piece.id in ids]
    # A piece that stays may have the id that a new one has since been given.
    kept = [
        structs.replace(piece, id=f"{piece.id}--{piece.hash}") if piece.id in ids else piece
        for piece in (old.pieces if old else ())
        if piece.id not in gone
    ]
    return structs.replace(now, pieces=(*kept, *new), dice=old.dice if old else None)


def _write(folder: Path, prints: Sequence[PastPrint]) -> None:
    with plain_failures(folder), stage_in(folder) as stage:
        (folder / _FILE).parent.mkdir(parents=True, exist_ok=True)
        (stage / "record").write_bytes(encoded_detail(prints))
        replace_file(stage / "record", folder / _FILE)


def _source(game: Game) -> str:
    return f"{game.folder / game.at.file}#{game.edition}"
