"""`manifest.json`: every piece of a game, and where this build printed it."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
from msgspec import UNSET, Struct, UnsetType

from punchboard.compose.pieces import Composed
from punchboard.pages.page import Page
from punchboard.problems import Invalid, Problem

FORMAT = 1
MANIFEST = "manifest.json"

# No vowels, so a code spells nothing; nothing that reads as 0 or 1 in small print.
_LETTERS = "bcdfghjkmnpqrstvwxz"
_SIGNS = _LETTERS + "23456789"


class PieceRecord(Struct, frozen=True):
    id: str
    count: int
    hash: str
    data: dict[str, str]


class ComponentRecord(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: str
    count: int
    size_mm: tuple[float, float]
    pieces: tuple[PieceRecord, ...]
    dice: tuple[tuple[str, ...], ...] | None = None


class SlotRecord(Struct, frozen=True):
    piece: str
    face: str
    box_mm: tuple[float, float, float, float]
    rotate: int


class PageRecord(Struct, frozen=True):
    number: int
    side: str
    stock: str
    size_mm: tuple[float, float]
    slots: tuple[SlotRecord, ...]


class Manifest(Struct, frozen=True, kw_only=True):
    """`components` is always the whole game, and `pages` what this build printed."""

    format: int = FORMAT
    game: str
    version: str
    edition: str | UnsetType = UNSET
    """Only an edition's manifest has this."""
    build: str
    pdf: str | None
    files: tuple[str, ...]
    components: tuple[ComponentRecord, ...]
    pages: tuple[PageRecord, ...]
    problems: tuple[Problem, ...]


def component_record(composed: Composed) -> ComponentRecord:
    component = composed.component
    dice = tuple(die.faces for die in component.dice for _ in range(die.count))
    return ComponentRecord(
        name=component.name,
        kind=component.kind,
        count=component.count,
        size_mm=(_mm(composed.size.width), _mm(composed.size.height)),
        pieces=tuple(PieceRecord(p.id, p.count, p.hash, p.data) for p in composed.pieces),
        dice=dice if component.kind == "dice" else None,
    )


def page_record(number: int, page: Page) -> PageRecord:
    slots = tuple(
        SlotRecord(
            slot.piece,
            slot.face,
            (_mm(slot.box.x), _mm(slot.box.y), _mm(slot.box.width), _mm(slot.box.height)),
            slot.rotate,
        )
        for slot in page.slots
    )
    size = page.scene.size
    return PageRecord(number, page.side, page.stock, (_mm(size.width), _mm(size.height)), slots)


def _mm(length: float) -> float:
    return round(float(length), 3)


def counts_by_hash(components: Iterable[ComponentRecord]) -> Counter[str]:
    counts = Counter[str]()
    for component in components:
        for piece in component.pieces:
            counts[piece.hash] += piece.count
    return counts


def build_code(components: Sequence[ComponentRecord]) -> str:
    """Make a code of five characters, the first a letter, for what is in the box."""
    listing = "".join(f"{look} {n}\n" for look, n in sorted(counts_by_hash(components).items()))
    number = int.from_bytes(hashlib.sha256(listing.encode()).digest(), "big")
    code = ""
    for signs in (_LETTERS, *[_SIGNS] * 4):
        number, place = divmod(number, len(signs))
        code += signs[place]
    return code


def encoded(manifest: Manifest) -> bytes:
    try:
        compact = msgspec.json.encode(manifest)
    except UnicodeEncodeError:
        # A file's name can hold bytes that are not text.
        text = json.dumps(msgspec.to_builtins(manifest), ensure_ascii=False)
        compact = text.encode(errors="replace")
    return msgspec.json.format(compact, indent=1) + b"\n"


def read_manifest(file: Path) -> Manifest:
    tree = _tree(file)
    if isinstance(number := tree.get("format"), int) and number > FORMAT:
        raise Invalid("A later Punchboard wrote this manifest. Upgrade to read it.", "unreadable")
    try:
        manifest = msgspec.convert(tree, Manifest)
    except msgspec.ValidationError:
        manifest = None
    if manifest is None or not re.fullmatch(r"[a-z0-9]{1,16}", manifest.build):
        message = "This is not a build's manifest. Name a manifest.json, or a file in builds."
        raise Invalid(message, "unreadable")
    return manifest


def is_manifest(file: Path) -> bool:
    """Whether the file is one of ours, however edited, and not another program's of that name."""
    keys = _tree(file).keys()
    return "files" in keys and keys <= set(Manifest.__struct_fields__)


def _tree(file: Path) -> dict[str, object]:
    try:
        tree = json.loads(file.read_bytes()) if file.is_file() else None
    except (OSError, ValueError, RecursionError):
        return {}
    return tree if isinstance(tree, dict) else {}
