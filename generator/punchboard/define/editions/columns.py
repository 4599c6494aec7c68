"""A table in one language: `Text (de)` or `text_de` takes the place of `Text`."""

import re
from collections.abc import Iterable, Mapping

from msgspec import Struct, structs

from punchboard.define.editions.languages import ENGLISH, Languages
from punchboard.define.tables.table import Row, Table
from punchboard.expressions.cells import TranslatedText, original_of
from punchboard.names import key
from punchboard.problems import Problems, quoted

_CODE = r"([a-z]{2,3}(?:[-_ ][a-z0-9]{2,8}){0,2})"
_IN_BRACKETS = re.compile(rf"(.+?)[\s_]*[(\[（] *{_CODE} *[)\]）]", re.IGNORECASE | re.DOTALL)
# A column can be ready before its edition is. Codes that are also words, such as id and no, count
# only once a game names them.
_COMMON = frozenset(
    re.findall(r"\w+", "ar bg ca cs da de el en es fi fr hu it ja ko nl pl pt ro ru sk sv tr uk zh")
)
_SENTENCE = re.compile(r"[^\W\d_] [^\W_]{1,40} [^\W\d_]")


class Translation(Struct, frozen=True):
    """`table` has no column of any one language, though its rows still hold those cells."""

    table: Table
    sources: Mapping[str, tuple[str, ...]] = {}
    """By heading, the columns that stand in for it, from the best."""
    hidden: frozenset[str] = frozenset()
    """The columns of every language."""

    def original(self) -> Table:
        """Return the table as it was first written, which is the same in every language."""
        if not self.sources:
            return self.table
        rows = (
            structs.replace(row, cells={name: original_of(c) or c for name, c in row.cells.items()})
            for row in self.table.rows
        )
        return structs.replace(self.table, rows=tuple(rows))

    def printed(self, row: Row, problems: Problems) -> Row:
        """Return a row without the languages' own cells, and warn of each that it needed."""
        for heading, columns in self.sources.items():
            if row.cells[heading].strip() and not any(row.cells[one].strip() for one in columns):
                message = (
                    f"{quoted(columns[-1])} is empty, so this row is printed with its "
                    f"{quoted(heading)}. Fill it in, with the same words if they do not change."
                )
                problems.warn("untranslated", row.at, message)
        cells = {name: cell for name, cell in row.cells.items() if name not in self.hidden}
        return structs.replace(row, cells=cells)

    def remarks(self, languages: Languages) -> tuple[str, ...]:
        """Name the columns of sentences that have no translation, and so no cell to warn of."""
        rows = self.table.rows
        headings = [
            heading
            for heading in self.table.columns
            if heading not in self.sources
            and any(_SENTENCE.search(row.cells.get(heading, "")) for row in rows)
        ]
        if not headings:
            return ()
        example = quoted(f"{headings[0]} ({languages.chosen})")
        names = ", ".join(map(quoted, headings))
        return (f"Not translated: {names}. To translate one, add a column such as {example}.",)

    def whole(self, problems: Problems) -> Table:
        """Return the table, for a use that prints every row."""
        if not self.hidden:
            return self.table
        rows = tuple(self.printed(row, problems) for row in self.table.rows)
        return structs.replace(self.table, rows=rows)


def translated(table: Table, languages: Languages) -> Translation:
    if not languages.named or not (groups := language_columns(table.columns, languages)):
        return Translation(table)
    hidden = frozenset(column for group in groups.values() for column in group.values())
    owners = {column: heading for heading, group in groups.items() for column in group.values()}
    # A heading that only languages have, as with Text (en) and Text (de), stands where they did.
    columns = dict.fromkeys(
        owners.get(name, name) for name in table.columns if owners.get(name) not in table.columns
    )
    firsts = {
        heading: heading if heading in table.columns else _first(group, languages)
        for heading, group in groups.items()
    }
    sources = {
        heading: found
        for heading, group in groups.items()
        if (found := tuple(group[code] for code in languages.wanted if code in group))
    }

    def in_language(row: Row) -> Row:
        cells = {name: row.cells.get(firsts.get(name, name) or "", "") for name in columns}
        for heading, its_columns in sources.items():
            if text := next((row.cells[c] for c in its_columns if row.cells[c].strip()), None):
                cells[heading] = TranslatedText(text, cells[heading])
        return structs.replace(row, cells=row.cells | cells)

    rows = tuple(map(in_language, table.rows))
    return Translation(structs.replace(table, columns=tuple(columns), rows=rows), sources, hidden)


def _first(group: Mapping[str, str], languages: Languages) -> str | None:
    """Choose the column that holds the game's own words, where no heading is without a language."""
    codes = (languages.original, languages.original.partition("-")[0], ENGLISH)
    return next((group[code] for code in codes if code in group), None)


def language_columns(columns: Iterable[str], languages: Languages) -> dict[str, dict[str, str]]:
    """Return the columns of each language, by the heading that they translate and then by code."""
    headings = {key(column): column for column in columns}
    named = {*languages.named, *(code.partition("-")[0] for code in languages.named)}
    groups: dict[str, dict[str, str]] = {}
    stems, certain = dict(headings), set(headings)
    for column in headings.values():
        stem, code, is_marked = _split(column, named)
        if stem and (code in named or code.partition("-")[0] in _COMMON):
            stems.setdefault(key(stem), stem)
            groups.setdefault(key(stem), {}).setdefault(code, column)
            if (is_marked and code in named) or len(groups[key(stem)]) > 1:
                certain.add(key(stem))
    # With no "Prix" beside it, "Prix de" is a heading like any other.
    return {stems[stem]: group for stem, group in groups.items() if stem in certain}


def _split(heading: str, named: set[str]) -> tuple[str, str, bool]:
    """Return a heading's stem, what may be a language's code, and whether brackets or _ mark it."""
    if found := _IN_BRACKETS.fullmatch(heading.strip()[:300]):
        return found[1], key(found[2]).replace("_", "-"), True
    words = re.split(r"([\s_-]+)", heading.strip())
    length = next((n for n in (5, 3) if "-".join(words[-n::2]).lower() in named), 1)
    stem, before = "".join(words[: -length - 1]), words[-length - 1 : -length]
    return stem, "-".join(words[-length::2]).lower(), before == ["_"]
