"""Pictures from inside workbooks, kept as files so that they are art like any other.

A picture's name is made from its content, so it is the same on every computer and after any edit
to the sheet. Each reading of the workbook puts back a file that is missing or damaged.
"""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.replacing import write_whole
from punchboard.user_folders import cache_folder

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

_NAME = re.compile(r"pasted-[0-9a-f]{20}\.[a-z]{3,4}")
_SUFFIXES = {
    rb"\x89PNG": "png",
    rb"\xff\xd8\xff": "jpg",
    rb"GIF8[79]a": "gif",
    rb"RIFF....WEBP": "webp",
    rb"BM": "bmp",
    rb"II[*+]\0|MM\0[*+]": "tiff",
    rb"(\xef\xbb\xbf)?\s*(<.*)?<svg": "svg",
}


def keep_picture(content: bytes) -> str | None:
    """Return the name under which the picture can now be found, or None if it cannot be printed."""
    start = content[:1000]
    suffix = next((end for magic, end in _SUFFIXES.items() if re.match(magic, start, re.S)), None)
    if suffix is None:
        return None
    name = f"pasted-{hashlib.sha256(content).hexdigest()[:20]}.{suffix}"
    try:
        _write(cache_folder() / "pasted" / name, content)
    except OSError:
        _write(Path(_spare_folder().name) / name, content)
    return name


def pasted_picture(typed: str) -> Path | None:
    """Return the file of a pasted picture, whatever folder a template puts before its name."""
    if "pasted-" not in typed or not _NAME.fullmatch(name := re.split(r"[/\\]", typed)[-1]):
        return None
    if _spare_folder.cache_info().currsize and (spare := Path(_spare_folder().name, name)).exists():
        return spare
    return cache_folder() / "pasted" / name


def _write(file: Path, content: bytes) -> None:
    if not (file.is_file() and file.read_bytes() == content):
        write_whole(file, content)


@cache
def _spare_folder() -> "TemporaryDirectory[str]":
    """Return a folder that lasts as long as this program, for when the cache cannot be written."""
    from tempfile import TemporaryDirectory

    return TemporaryDirectory(prefix="punchboard-")
