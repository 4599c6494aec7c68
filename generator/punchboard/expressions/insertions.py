"""Values in `game.yaml` that may insert cells: `$cost`, `${Target Type}`, `${attack * 2}`."""

import re
from functools import lru_cache

from msgspec import Struct

from punchboard.expressions.cells import Result, Scope, TranslatedText, joined, original_of, show
from punchboard.expressions.compiler import evaluate, read_name
from punchboard.names import key
from punchboard.problems import Invalid, Origin, quoted

# A brace in quotes does not close an insertion, but a lone quote may be in a column's name.
_INSIDE = r"""(?:"[^"]*+"|(?<!\w)'[^']*+'|[^}"']){0,2000}+|[^}]{0,2000}+"""
INSERTION = re.compile(rf"\$(?:(\$)|([^\W\d]\w*)|\{{({_INSIDE})\}}|(\{{))")


class UnclosedInsertion(Invalid):
    """A fault of the value as it is typed, whichever row it is drawn for."""


class Value(Struct, frozen=True):
    """A value as typed. Its cells are inserted once, and never evaluated in turn."""

    source: str
    at: Origin

    def text(self, scope: Scope) -> str:
        if "$" not in self.source:
            return self.source
        parts = _parts(self.source)
        if len(parts) == 1:
            return show(self.result(scope))
        texts = [show(_inserted(part, scope)) if live else part for part, live in parts]
        if any(isinstance(text, TranslatedText) for text in texts):
            return TranslatedText(joined(texts), joined(map(original_of, texts)))
        return joined(texts)

    def result(self, scope: Scope) -> Result:
        """Like `text`, but a lone insertion stays a number, a list or a lookup."""
        parts = _parts(self.source)
        if len(parts) != 1:
            return self.text(scope)
        part, live = parts[0]
        return _inserted(part, scope) if live else part

    def inserts_nothing(self, scope: Scope) -> bool:
        """Whether it inserts cells, and all of them are empty."""
        cells = [show(_inserted(part, scope)) for part, live in _parts(self.source) if live]
        return bool(cells) and not "".join(cells).strip()


def literal(text: str) -> str:
    """Return the source of a value that stands for exactly this text."""
    return text.replace("$", "$$")


def _inserted(source: str, scope: Scope) -> Result:
    found = scope.get(key(source))
    if found is not None:
        return found
    try:
        return evaluate(source, scope)
    except Invalid as invalid:
        # Words that are no expression were meant as a column's name.
        if invalid.code == "bad-expression" and re.fullmatch(r"\w+( +\w+)+", source.strip()):
            return read_name(source, scope)
        raise


@lru_cache(maxsize=4096)
def _parts(source: str) -> tuple[tuple[str, bool], ...]:
    """Return a value's plain stretches (False) and its insertions (True), in order."""
    parts: list[tuple[str, bool]] = []
    start = 0
    for match in INSERTION.finditer(source):
        dollar, name, expression, unclosed = match.groups()
        if unclosed:
            message = f"{quoted(source)} opens ${{ and never closes it. Add }}, or type $${{."
            raise UnclosedInsertion(message, "bad-expression")
        parts.append((source[start : match.start()], False))
        parts.append(("$", False) if dollar else (name or expression, True))
        start = match.end()
    parts.append((source[start:], False))
    return tuple(part for part in parts if part != ("", False))
