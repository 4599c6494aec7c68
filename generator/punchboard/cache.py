"""Results that are slow to make, kept by the content that made them. Safe to delete."""

import hashlib
from contextlib import suppress
from pathlib import Path

from punchboard.replacing import write_whole
from punchboard.user_folders import cache_folder


def _file(name: str) -> Path:
    return cache_folder() / hashlib.sha256(name.encode()).hexdigest()[:40]


def recall(name: str) -> bytes | None:
    """Return what was kept under this name, unless it is gone or damaged."""
    try:
        stored = _file(name).read_bytes()
    except OSError:
        return None
    return stored[32:] if hashlib.sha256(stored[32:]).digest() == stored[:32] else None


def keep(name: str, content: bytes) -> None:
    """Store content under a name. A cache that cannot be written only costs time, so never fail."""
    with suppress(OSError):
        write_whole(_file(name), hashlib.sha256(content).digest() + content)
