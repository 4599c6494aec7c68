"""A game as one saved object for Tabletop Simulator, with its pictures."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import count

import msgspec
from msgspec import structs

from punchboard.compose.pieces import Composed
from punchboard.define.editions.wording import Wording
from punchboard.define.game import Game
from punchboard.export.canvas import canvas, plain_back
from punchboard.export.request import ExportFiles, ExportRequest
from punchboard.export.tts.decks import SHAPES, deck
from punchboard.export.tts.objects import UNIT, DiffuseColour, SavedObject, TableObject, Transform
from punchboard.export.tts.pieces import copies_of, dice_of, fits_a_cube
from punchboard.export.tts.rulebooks import rulebook
from punchboard.export.tts.textures import DPI, Textures
from punchboard.geometry import Size
from punchboard.output.faces import component_folders
from punchboard.output.formats import png_job, text_job
from punchboard.pages.thumbnails import picture, tally
from punchboard.problems import quoted

KINDS = ("card", "tile", "token", "board", "mat", "standee", "dice", "rules")

_LOOSE = 12  # More things of one component than this go in a bag.
_BAG = Size(3 * UNIT, 3 * UNIT)
_TABLE_WIDTH = 40  # units

_Spread = list[tuple[TableObject, Size]]
"""Things to put on the table, with the room that each needs."""


def for_tts(request: ExportRequest) -> ExportFiles:
    game, textures = request.composition.game, Textures(request)
    # The table mixes up sheets of one number, even those of two games.
    numbers = count(
        int(_digest(game.output_name, request.composition.build), 16) % 9000 * 100 + 100
    )
    spread: _Spread = []
    remarks, books = [], []
    for folder, composed in component_folders(request.composition.components):
        component = composed.component
        if component.kind == "rules":
            book, job = rulebook(composed, folder[:20], request)
            spread.append((book, composed.size))
            books.append(job)
            continue
        if not fits_a_cube(component):
            message = (
                f"{quoted(component.name)} is left out: only six-sided dice can be exported. "
                "Use the table's own dice, or name the other components with --only."
            )
            request.problems.warn("not-exported", component.at, message)
            continue
        spread += _things(composed, folder[:20], textures, request, numbers)
        remarks.append(f"{component.name}: {tally(composed, Wording()).rpartition(' for ')[2]}.")
    if not spread:
        return ExportFiles((), ())
    things = _identified(list(_laid_out(spread)), game.output_name)
    save = SavedObject(f"{game.name} {game.version}".strip(), request.composition.credits, things)
    shown = min(request.composition.components, key=lambda one: one.component.kind == "rules")
    icon, first = Size(40, 40), shown.pieces[0].copies[0].front
    thumbnail = {
        f"{game.output_name}.png": (canvas(icon, picture(first, icon.box.grown(-2))), (256, 256))
    }
    jobs = (
        png_job(thumbnail | textures.pictures, DPI),
        *books,
        text_job("Writing the saved object", {f"{game.output_name}.json": lambda: _encoded(save)}),
    )
    return ExportFiles(jobs, (*remarks, _next_step(request.address, game.output_name)))


def _things(
    composed: Composed,
    name: str,
    textures: Textures,
    request: ExportRequest,
    numbers: Iterator[int],
) -> _Spread:
    component, game = composed.component, request.composition.game
    if component.kind == "card" and component.shape in SHAPES:
        plain = plain_back(composed.pieces[0].copies[0].front, game, request.composition.typesetter)
        return [(deck(composed, name, textures, plain, numbers), composed.size)]
    if component.kind == "dice":
        heaps, size = [[die] for die in dice_of(composed, name, textures)], Size(UNIT, UNIT)
    else:
        heaps = [copies_of(piece, component, name, textures) for piece in composed.pieces]
        size = composed.size
    everything = [thing for heap in heaps for thing in heap]
    # Tiles are drawn blind, and tokens are taken by kind.
    if len(heaps) > _LOOSE or (component.kind in ("card", "tile") and len(everything) > 1):
        return [(_bag(component.name, everything, game), _BAG)]
    if component.kind in ("board", "mat") and len(everything) <= _LOOSE:
        return [(thing, size) for thing in everything]
    return [
        (heap[0], size) if len(heap) == 1 else (_bag(heap[0].nickname, heap, game), _BAG)
        for heap in heaps
    ]


def _bag(name: str, things: Sequence[TableObject], game: Game) -> TableObject:
    accent = game.colours["accent"]
    return TableObject(
        name="Bag",
        nickname=name,
        transform=Transform(),
        color_diffuse=DiffuseColour(
            *(round(n / 255, 3) for n in (accent.red, accent.green, accent.blue))
        ),
        contained_objects=tuple(things),
    )


def _laid_out(spread: _Spread) -> Iterator[TableObject]:
    """Lay the objects out in rows, so that nothing lands on anything else."""
    x = z = deepest = 0.0
    for thing, size in spread:
        width, depth = size.width / UNIT + 1, size.height / UNIT + 1
        if x and x + width > _TABLE_WIDTH:
            x, z, deepest = 0, z + deepest, 0
        at_x, at_z = round(x + width / 2, 2), round(-z - depth / 2, 2)
        yield structs.replace(
            thing, transform=structs.replace(thing.transform, pos_x=at_x, pos_z=at_z)
        )
        x, deepest = x + width, max(deepest, depth)


def _identified(things: Sequence[TableObject], seed: str) -> tuple[TableObject, ...]:
    numbers = count(int(_digest(seed), 16) % 0xF00000)

    def named(thing: TableObject) -> TableObject:
        guid, inside = f"{next(numbers):06x}", tuple(map(named, thing.contained_objects))
        return structs.replace(thing, guid=guid, contained_objects=inside)

    return tuple(map(named, things))


def _digest(*parts: str) -> str:
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()


def _encoded(save: SavedObject) -> str:
    return msgspec.json.format(msgspec.json.encode(save), indent=1).decode() + "\n"


def _next_step(address: str, slug: str) -> str:
    copy = f"Copy {slug}.json and {slug}.png into Tabletop Simulator's Saves/Saved Objects."
    if address.startswith("file:"):
        return f"{copy} Only this computer can see the pictures, unless you use --base-url."
    return f"{copy} Upload the images folder to {address}/images."
