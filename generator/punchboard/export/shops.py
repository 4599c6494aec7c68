"""Each face as a picture of a print shop's size, named as its upload page likes them."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct

from punchboard.compose.pieces import Composed, Faces
from punchboard.compose.scene import Scene
from punchboard.define.editions.wording import Wording
from punchboard.export.canvas import centred
from punchboard.export.products import DPI, ShopPicture, shop_named, shop_picture
from punchboard.export.request import ExportFiles, ExportRequest
from punchboard.output.faces import FileNames, component_folders, look, piece_name
from punchboard.output.formats import Job, Picture, Tick, png_job
from punchboard.pages.thumbnails import tally

KINDS = ("card", "tile", "token", "board", "mat")


class _Upload(Struct, frozen=True):
    name: str
    face: Scene
    is_back: bool = False


def for_gamecrafter(request: ExportRequest) -> ExportFiles:
    return _parcel(request, "gamecrafter", _with_quantities)


def for_mpc(request: ExportRequest) -> ExportFiles:
    return _parcel(request, "mpc", _one_a_slot)


def _with_quantities(composed: Composed, own_backs: bool) -> Iterator[_Upload]:
    """Name one file for each design. The shop reads its quantity and back from the names."""
    names = FileNames()
    for piece in composed.pieces:
        alike: dict[int, list[Faces]] = {}
        for copy in piece.copies:
            alike.setdefault(id(copy), []).append(copy)
        for copies in alike.values():
            name = names.claim(piece_name(piece))
            yield _Upload(f"{name}[face,{len(copies)}].png", copies[0].front)
            if own_backs:
                yield _Upload(f"{name}[back].png", _back(copies[0]), is_back=True)


def _one_a_slot(composed: Composed, own_backs: bool) -> Iterator[_Upload]:
    """Name one file for each copy so that they sort in order: the shop fills slots in turn."""
    copies = [(piece_name(piece), copy) for piece in composed.pieces for copy in piece.copies]
    digits = max(3, len(str(len(copies))))
    for number, (name, copy) in enumerate(copies, 1):
        yield _Upload(f"fronts/{number:0{digits}}-{name}.png", copy.front)
        if own_backs:
            yield _Upload(f"backs/{number:0{digits}}-{name}-back.png", _back(copy), is_back=True)


def _back(copy: Faces) -> Scene:
    # A gap among the backs would put every later one behind the wrong front.
    return copy.back or Scene(copy.front.size, (), copy.front.trim)


def _parcel(
    request: ExportRequest, name: str, naming: Callable[[Composed, bool], Iterator[_Upload]]
) -> ExportFiles:
    shop, remarks = shop_named(name), []
    pictures: dict[str, Picture] = {}
    twins: dict[str, str] = {}
    for folder, composed in component_folders(request.composition.components):
        template = shop_picture(composed.component, shop, request.problems)
        backs = _distinct_backs(composed)
        files = list(naming(composed, len(backs) > 1))
        if len(backs) == 1 and backs[0]:
            files.append(_Upload("back.png", backs[0], is_back=True))
        first: dict[tuple[int, bool], str] = {}
        for file in files:
            path = f"{folder}/{file.name}"
            if (original := first.setdefault((id(file.face), file.is_back), path)) != path:
                twins[path] = original
            else:
                pictures[path] = _picture(file, template)
        remarks.append(_remark(composed, template, any(backs)))
    return ExportFiles((png_job(pictures, DPI), _copying(twins)), tuple(remarks))


def _distinct_backs(composed: Composed) -> list[Scene | None]:
    backs = {id(copy.back): copy.back for piece in composed.pieces for copy in piece.copies}
    return list({back and look(back): back for back in backs.values()}.values())


def _picture(file: _Upload, template: ShopPicture) -> Picture:
    # Turned opposite ways, front and back stay as they are behind each other on the piece.
    rotate = (270 if file.is_back else 90) if template.turned else 0
    return centred(file.face, template.size, rotate), template.pixels


def _copying(twins: dict[str, str]) -> Job:
    def write(folder: Path, tick: Tick) -> None:
        for name, original in twins.items():
            shutil.copyfile(folder / original, folder / name)
            tick()

    return Job("Copying pictures", tuple(twins), len(twins), write)


def _remark(composed: Composed, template: ShopPicture, has_backs: bool) -> str:
    width, height = template.pixels
    product = f"({template.product})" if template.product else f"of {composed.component.size}"
    lacking = "" if has_backs else " It has no back: choose one at the shop."
    pieces = f"{composed.component.name}: {tally(composed, Wording())} {product}"
    return f"{pieces}, {width} × {height} px.{lacking}"
