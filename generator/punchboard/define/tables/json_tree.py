"""JSON as the same tree that YAML is read into, with each value's place and its digits as typed.

The standard library checks the text, but keeps no places, and YAML's parser refuses some JSON.
"""

import json
import re

from punchboard import limits
from punchboard.define.tables.grid import ReadingLog
from punchboard.define.yaml.nodes import Entries, Items, Node, Scalar
from punchboard.problems import Origin

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}"]++')
# People leave comments, last commas and a chat's code fence in JSON, and mean nothing by them.
_EXTRAS = re.compile(
    r'("(?:[^"\\]++|\\.)*+"?)|//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)|,(?=\s*+[\]}])|```\w*+'
)
_STRINGS = json.JSONDecoder(strict=False)
_TOO_DEEP = f"This is nested more than {limits.NESTING} levels deep. Flatten it."

KeyPath = tuple[str | int, ...]


def parse_json(text: str, log: ReadingLog) -> Node:
    # Nearly every value has a comma after it, and hardly any text has as many.
    if text.count(",") > 2 * limits.TABLE_CELLS:
        raise log.too_large(limits.TABLE_CELLS, "cells")
    text = _EXTRAS.sub(lambda found: found[1] or re.sub("[^\n]", " ", found[0]), text)
    try:
        _check_size(json.loads(text, parse_int=str, parse_float=str, strict=False), log)
    except json.JSONDecodeError as failure:
        message = (
            f"This is not JSON from character {failure.colno} of this line on. Look for a missing "
            "quote, comma or bracket."
        )
        raise log.refusal("unreadable", failure.lineno, message) from None
    except RecursionError:
        raise log.refusal("limit", None, _TOO_DEEP) from None
    reader = _JsonReader(text, log)
    return reader.value(next(reader.tokens), ())


def _check_size(value: object, log: ReadingLog) -> None:
    """Refuse too long a list, or too many values, before the slower work of placing each one."""
    level, values = [value], 0
    while level:
        groups = [one for one in level if isinstance(one, list | dict)]
        if any(len(group) > limits.TABLE_ROWS for group in groups):
            raise log.too_large(limits.TABLE_ROWS, "rows")
        level = [one for g in groups for one in (g.values() if isinstance(g, dict) else g)]
        if (values := values + len(level)) > limits.TABLE_CELLS + limits.TABLE_ROWS:
            raise log.too_large(limits.TABLE_CELLS, "cells")


class _JsonReader:
    """Builds nodes from text that is known to be JSON, so it can pass over commas and colons."""

    def __init__(self, text: str, log: ReadingLog) -> None:
        self.tokens = _TOKEN.finditer(text)
        self._text, self._log = text, log
        self._line, self._counted = 1, 0

    def value(self, token: re.Match[str], path: KeyPath) -> Node:
        self._line += self._text.count("\n", self._counted, token.start())
        self._counted, line = token.start(), self._line
        if token[0] not in "[{":
            return Scalar(_unquoted(token[0]), Origin(self._log.file, line, path, token.span()))
        if len(path) >= limits.NESTING:
            raise self._log.refusal("limit", line, _TOO_DEEP)
        items, entries = list[Node](), list[tuple[Scalar, Node]]()
        while (inner := next(self.tokens))[0] not in "]}":
            if token[0] == "[":
                items.append(self.value(inner, (*path, len(items))))
            else:
                further = (*path, _unquoted(inner[0]))
                name = self.value(inner, further)
                assert isinstance(name, Scalar)
                entries.append((name, self.value(next(self.tokens), further)))
        at = Origin(self._log.file, line, path, (token.start(), inner.end()))
        return Items(tuple(items), at) if token[0] == "[" else Entries(tuple(entries), at)


def _unquoted(token: str) -> str:
    if token[0] != '"':
        return token
    return str(_STRINGS.decode(token)) if "\\" in token else token[1:-1]
