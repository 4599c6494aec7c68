"""Turns a text table's bytes into characters, and says so when that took a guess."""

import re

from punchboard.define.files.text import plain_lines, unicode_text
from punchboard.define.tables.grid import ReadingLog
from punchboard.problems import quoted

_FOREIGN_WORD = re.compile(r"[^\s,;|\"]{0,20}[^\x00-\x7f][^\s,;|\"]{0,20}")
# What an accent or a curly quote in UTF-8 becomes once it has been opened as Windows-1252.
_GARBLED = re.compile("Ã[\xa1-\xbcŸ]|â€[™œ“”¦]")
_OTHER_FORMATS = re.compile(r"\s*(<(!doctype|html|\?xml|table)|\{\\rtf|%PDF|[\[{]\s*[{\"])", re.I)
_STRAY_NULS = 3


def decoded(content: bytes, encoding: str | None, log: ReadingLog, *, records: bool = False) -> str:
    """Return a table's text. Only a file that is named as one of `records` may be JSON."""
    text = _as_told(content, encoding, log) if encoding else unicode_text(content)
    if text is None and b"\0" not in content[:1000]:
        text = _guessed(content, log)
    if (
        text is None
        or text.count("\0") > _STRAY_NULS
        or (not records and _OTHER_FORMATS.match(text[:200].lstrip("\ufeff")))
    ):
        message = (
            "This is not a table that can be read. Save it as CSV, XLSX or ODS, "
            "or if it is JSON, end its name with .json."
        )
        raise log.refusal("unreadable", None, message)
    if text.startswith("version https://git-lfs."):
        message = "This is only Git's pointer to the real file. Fetch that with: git lfs pull"
        raise log.refusal("unreadable", None, message)
    text = plain_lines(text.replace("\0", ""))
    if not encoding and not text.isascii() and (garbled := _GARBLED.search(text)):
        message = (
            f"{quoted(garbled[0])} looks like a letter that was garbled when this file was opened "
            "in the wrong encoding and saved. Retype it."
        )
        log.warn("doubtful-encoding", text.count("\n", 0, garbled.start()) + 1, message)
    return text


def _as_told(content: bytes, encoding: str, log: ReadingLog) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as failure:
        message = f"This line is not in {quoted(encoding)}. Name another encoding, or none."
        line = content.count(b"\n", 0, failure.start) + 1
        raise log.refusal("unreadable", line, message) from None
    except (LookupError, ValueError):
        message = f"There is no encoding {quoted(encoding)}. Try utf-8, cp1252 or shift-jis."
        raise log.refusal("bad-value", None, message) from None


def _guessed(content: bytes, log: ReadingLog) -> str:
    from punchboard.define.files.code_pages import guess_encoding

    guess = guess_encoding(content)
    first = re.search(r"[^\x00-\x7f]", guess.text)
    start = first.start() if first else 0
    word = _FOREIGN_WORD.search(guess.text, max(start - 20, 0))
    said = (
        f"This file does not name its encoding. It was read as {guess.encoding}, which gives "
        f"{quoted(word[0] if word else '')}. If that is wrong, save it as CSV UTF-8 or use "
        f"{log.option('encoding', 'NAME')}."
    )
    if guess.sure:
        log.remarks.append(said.replace("This file", log.file, 1))
    else:
        log.warn("doubtful-encoding", guess.text.count("\n", 0, start) + 1, said)
    return guess.text
