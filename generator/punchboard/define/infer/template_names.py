"""The names by which an inferred template reads its columns, and the values that it adds."""

import re
from collections.abc import Iterable

from punchboard.define.tables.vocabulary import words
from punchboard.expressions.compiler import OPERATOR_WORDS
from punchboard.names import key


class TemplateNames:
    """Hands out names that no column has."""

    def __init__(self, headings: Iterable[str]) -> None:
        self._taken = {key(heading) for heading in headings}
        self._columns: dict[str, str] = {}
        self.values: dict[str, str] = {}
        self.lookups: dict[str, dict[str, str]] = {}

    def of_column(self, heading: str) -> str:
        """Return a name that works after `$` and in an expression, as `Cost (gold)` does not."""
        if heading in self._columns:
            return self._columns[heading]
        name = key(heading)
        plain = re.fullmatch(r"[^\W\d_]\w*", name) and name.isidentifier() and key(name) == name
        if plain and name not in OPERATOR_WORDS:
            return name
        self.restate(heading, heading)
        return self._columns[heading]

    def restate(self, heading: str, expression: str) -> None:
        """Have the template read this expression wherever it would read the column."""
        short = "_".join(word for word in words(heading) if word.isascii() and word.isalnum())
        usable = short[:1].isalpha() and short not in OPERATOR_WORDS
        self._columns[heading] = self.value(short if usable else "column", expression)

    def value(self, wanted: str, expression: str) -> str:
        """Return the name of a value that is worked out for each row."""
        source = f"${{{expression}}}"
        name = next((name for name, known in self.values.items() if known == source), None)
        self.values[name := name or self._fresh(wanted)] = source
        return name

    def lookup(self, wanted: str, entries: dict[str, str]) -> str:
        self.lookups[name := self._fresh(wanted)] = entries
        return name

    def values_for(self, templates: str) -> dict[str, str]:
        """Return the values that these templates read, themselves or through another value."""
        needed: dict[str, str] = {}
        for name, source in reversed(self.values.items()):
            if re.search(rf"\b{name}\b", templates):
                needed, templates = {name: source, **needed}, f"{templates} {source}"
        return needed

    def _fresh(self, name: str) -> str:
        options = (f"{name}_{n}" if n > 1 else name for n in range(1, len(self._taken) + 2))
        self._taken.add(free := next(option for option in options if option not in self._taken))
        return free
