"""Reading a user's file as bytes or as text, whatever saved it."""

import codecs
import unicodedata
from pathlib import Path

from punchboard.problems import Origin, refusal

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_bytes(path: Path, at: Origin, most: int) -> bytes:
    """Return the whole file, or raise a refusal at `at` that says why not."""
    try:
        if path.exists() and not path.is_file():
            raise refusal("unreadable", at, f"{path.name} is not a file. Name a file instead.")
        with path.open("rb") as file:
            content = file.read(most + 1)
    except (OSError, ValueError) as failure:
        reason = getattr(failure, "strerror", None) or "not a usable name"
        message = f"{path.name} cannot be read ({reason}). Check its name, and close it elsewhere."
        raise refusal("unreadable", at, message) from None
    if len(content) > most:
        size = f"{most / 10**6:g} MB"
        message = f"{path.name} is larger than the limit of {size}. Make it smaller."
        raise refusal("limit", at, message)
    return content


def read_text(path: Path, at: Origin, most: int) -> str:
    """Return the text of a file saved by any editor, Notepad's encodings included."""
    content = read_bytes(path, at, most)
    if content.startswith(b"{\\rtf"):
        message = f"{path.name} was saved as rich text. Save it again as plain text."
        raise refusal("unreadable", at, message)
    text = unicode_text(content)
    if text is None:
        from punchboard.define.files.code_pages import guess_encoding

        text = guess_encoding(content).text
    if "\0" in text:
        raise refusal("unreadable", at, f"{path.name} is not readable text. Save it as UTF-8.")
    return unicodedata.normalize("NFC", plain_lines(text))


def unicode_text(content: bytes) -> str | None:
    """Return the text if it is in one of Unicode's encodings, which need no guessing."""
    encoding = next((name for mark, name in _MARKS.items() if content.startswith(mark)), None)
    start = content[:400]
    if not encoding and 8 * start.count(0) > len(start):
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        return content.decode(encoding or "utf-8").rstrip("\0")
    except UnicodeError:
        return None


def plain_lines(text: str) -> str:
    """Remove byte order marks and an end-of-file mark, and use one kind of line end."""
    # A program that adds a return to each line end can meet one that is already there.
    lines = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return lines.lstrip("\ufeff").rstrip("\x1a")
