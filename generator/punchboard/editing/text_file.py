"""A text file that can be changed in places, and keeps every other byte as it was."""

import codecs
import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from punchboard.define.files.code_pages import guess_encoding
from punchboard.define.files.text import plain_lines, unicode_text
from punchboard.problems import Invalid

_LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")
# These keep a byte order mark as a character, so that it is written back as it was.
_UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")


class Splice(NamedTuple):
    """Put `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


class TextFile:
    """`text` is what the readers see: no byte order mark, one kind of line end, and accents joined.

    Positions are in `text`. With `joins_accents` off it is a table's text, which keeps them apart.
    """

    def __init__(
        self, name: str, content: bytes, encoding: str | None = None, joins_accents: bool = True
    ) -> None:
        self.name, self.content = name, content
        self._told, self._joins_accents = encoding, joins_accents
        self._encoding, self._raw = _decoded(name, content, encoding)
        self.text = self._joined(plain_lines(self._raw))

    def spliced(self, splices: Iterable[Splice]) -> "TextFile":
        """Return the file with these changes, which must not overlap."""
        parts, done = [], 0
        for start, end, text in sorted(splices):
            parts += [self._raw[done : self._in_raw(start)], text.replace("\n", self._line_end)]
            done = self._in_raw(end)
        raw = "".join([*parts, self._raw[done:]])
        # A code page lacks most characters, and is guessed again from the text at each reading.
        for content in self._encodings_of(raw):
            file = TextFile(self.name, content, self._told, self._joins_accents)
            if file._raw.lstrip("\ufeff") == raw.lstrip("\ufeff"):
                return file
        message = f"{self.name} cannot hold one of these characters. Save it as UTF-8 first."
        raise Invalid(message, "unreadable")

    def _encodings_of(self, raw: str) -> Iterable[bytes]:
        yield raw.encode(self._encoding, "replace")
        if not self._told:
            yield codecs.BOM_UTF8 + raw.encode("utf-8", "replace")  # Excel needs the mark.

    def _joined(self, text: str) -> str:
        return unicodedata.normalize("NFC", text) if self._joins_accents else text

    @cached_property
    def _line_end(self) -> str:
        found = Counter(_LINE_END.findall(self._raw[:100_000]))
        return max(found, key=found.__getitem__, default="\n")

    @cached_property
    def _lines(self) -> tuple[list[str], list[int], list[int]]:
        """Each raw line, where it starts in the raw text, and where it starts in `text`."""
        body = self._raw.lstrip("\ufeff")
        parts = _LINE_END.split(body)
        raw_starts = list(accumulate(map(len, parts), initial=len(self._raw) - len(body)))[::2]
        starts = list(accumulate((len(line) + 1 for line in self.text.split("\n")), initial=0))
        return parts[::2], raw_starts, starts

    def _in_raw(self, position: int) -> int:
        if self._raw == self.text:
            return position
        lines, raw_starts, starts = self._lines
        number = bisect_right(starts, position) - 1
        line, column = lines[number], position - starts[number]
        if self._joined(line) != line:
            lengths = [len(self._joined(line[:end])) for end in range(len(line) + 1)]
            column = bisect_right(lengths, column) - 1
        return raw_starts[number] + column


def _decoded(name: str, content: bytes, told: str | None) -> tuple[str, str]:
    """Return an encoding and a text that give back exactly these bytes."""
    candidates: tuple[str, ...]
    if told:
        read, candidates = content.decode(told, "replace"), (told, *_UNICODE)
    elif (unicode := unicode_text(content)) is not None:
        read, candidates = unicode, _UNICODE
    else:
        guess = guess_encoding(content)
        read, candidates = guess.text, (guess.encoding,)
    for encoding in candidates:
        raw = content.decode(encoding, "replace")
        if (
            raw.lstrip("\ufeff") == read.lstrip("\ufeff")
            and raw.encode(encoding, "replace") == content
        ):
            return encoding, raw
    message = f"{name} is not all in one encoding, so it cannot be edited here. Save it as UTF-8."
    raise Invalid(message, "unreadable")
