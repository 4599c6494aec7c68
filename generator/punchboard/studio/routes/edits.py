"""Edits to the game's YAML by key path, added pictures and fonts, and undo and redo."""

from pathlib import PurePosixPath
from typing import Any

from flask import Blueprint, Response, request
from msgspec import Struct

from punchboard import limits
from punchboard.define.files.paths import is_yaml
from punchboard.define.yaml.nodes import KeyPath
from punchboard.editing.draft import FONTS, PICTURES, Draft
from punchboard.editing.yaml_edits import YamlFile
from punchboard.editing.yaml_text import as_plain
from punchboard.problems import Invalid, quoted
from punchboard.studio.open_game import EditRequest, OpenGame
from punchboard.studio.running import answer, body, open_game

routes = Blueprint("edits", __name__)


class _YamlStep(Struct, frozen=True, kw_only=True, tag_field="op"):
    path: KeyPath
    file: str = ""
    """A template's file, or empty for the game file."""


class SetStep(_YamlStep, frozen=True, kw_only=True, tag="set"):
    value: Any
    """None removes the key or the item."""


class InsertStep(_YamlStep, frozen=True, kw_only=True, tag="insert"):
    place: int
    value: Any


class MoveStep(_YamlStep, frozen=True, kw_only=True, tag="move"):
    target: KeyPath
    place: int


class CopyStep(_YamlStep, frozen=True, kw_only=True, tag="copy"):
    pass


class RenameStep(_YamlStep, frozen=True, kw_only=True, tag="rename"):
    name: str


YamlStep = SetStep | InsertStep | MoveStep | CopyStep | RenameStep


class YamlEdit(EditRequest, frozen=True, kw_only=True):
    steps: list[YamlStep]


class Upload(Struct, frozen=True):
    name: str
    content: bytes


class UploadEdit(EditRequest, frozen=True, kw_only=True):
    file: Upload


def take_step(step: YamlStep, opened: OpenGame, draft: Draft) -> None:
    if step.file and not is_yaml(step.file):
        raise Invalid(f"{quoted(step.file)} is not a template.")
    if not step.path and not isinstance(step, InsertStep):
        raise Invalid("This edit does not say what to change.")
    file = YamlFile(draft, step.file) if step.file else opened.game_file(draft)
    match step:
        case SetStep(value=None):
            file.delete(step.path)
        case SetStep():
            file.set(step.path, as_plain(step.value))
        case InsertStep():
            file.insert(step.path, max(step.place, 0), as_plain(step.value))
        case MoveStep():
            file.move(step.path, step.target, max(step.place, 0))
        case CopyStep():
            file.copy(step.path)
        case RenameStep():
            file.rename(step.path, step.name)


def add_upload(upload: Upload, draft: Draft) -> str:
    """Put a picture in the game's `art` folder, or a font in `fonts`, and return its path."""
    suffix = PurePosixPath(upload.name).suffix.lower()
    if suffix not in (*PICTURES, *FONTS):
        message = f"{quoted(upload.name)} cannot be used. Give a PNG, JPEG, WebP, SVG, TTF or OTF."
        raise Invalid(message)
    if len(upload.content) > limits.ART_BYTES:
        raise Invalid(f"{quoted(upload.name)} is too large. Save a smaller copy.", "limit")
    return draft.add("fonts" if suffix in FONTS else "art", upload.name, upload.content)


@routes.get("/api/yaml")
def yaml_value() -> Response:
    """Answer with what the game file holds under the top-level keys that are asked for."""
    opened, names = open_game(), request.args.getlist("key")
    file = YamlFile(Draft(opened.folder), opened.file.name) if opened.file else None
    return answer({name: file.get((name,)) if file else None for name in names})


@routes.post("/api/yaml")
def edit_yaml() -> Response:
    opened, wanted = open_game(), body(YamlEdit)

    def change(draft: Draft) -> None:
        for step in wanted.steps:
            take_step(step, opened, draft)

    return answer(opened.edit(wanted, change))


@routes.post("/api/upload")
def upload() -> Response:
    wanted = body(UploadEdit)
    return answer(open_game().edit(wanted, lambda draft: add_upload(wanted.file, draft)))


@routes.post("/api/undo")
def undo() -> Response:
    return answer(open_game().undo())


@routes.post("/api/redo")
def redo() -> Response:
    return answer(open_game().redo())
