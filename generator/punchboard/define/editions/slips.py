"""Warns of slips that are valid as they stand, and would print the wrong thing without a word.

An edition may add any name, so a misspelt one adds where it was meant to replace.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from msgspec import Struct, structs

from punchboard.define.editions.columns import language_columns
from punchboard.define.editions.languages import Languages
from punchboard.define.game import Game
from punchboard.define.spec import GameSpec
from punchboard.define.yaml.nodes import Entries, Node
from punchboard.define.yaml.reader import spelt
from punchboard.expressions.compiler import Expression
from punchboard.expressions.insertions import Value
from punchboard.names import key, letters_apart, suggest
from punchboard.problems import Origin, Problems, quoted

_NAMED_ONCE = ("colours", "fonts", "styles", "icons", "lookups", "tables", "templates")
_COMPARISON = re.compile(
    r"""\bedition\s*(?:==?|!=|<>|(?:not\s+)?in\s*(?=\[))\s*(\[[^]]*\]|"[^"]*"|'[^']*')""",
    re.IGNORECASE,
)
_MOST_COMPARED = 200  # names


def warn_of_slips(tree: Node, spec: GameSpec, game: Game, problems: Problems) -> None:
    """`tree` is the game file as it is written, and `spec` has the chosen edition's keys."""
    own = structs.replace(spec, editions={})
    mentions = _Mentions(own, game)
    _warn_of_page_values(spec, game, mentions, problems)
    if spec.editions:
        _warn_of_comparisons(own, game, problems)
    if game.edition:
        _warn_of_additions(tree, spec.editions[game.edition], mentions, problems)
        _warn_of_missing_language(spec, game, problems)


class _Mentions:
    """The names that a game's values and cells hold, and so may be in use."""

    def __init__(self, spec: GameSpec, game: Game) -> None:
        self._spec, self._game = spec, game

    @cached_property
    def _text(self) -> str:
        game = self._game
        cells = [entry.cells for one in game.components for entry in one.entries]
        rulebooks = [one.rulebook for one in game.components]
        files, tables = game.references.files, game.references.tables
        found = _written([self._spec, files, tables, game.scope, cells, rulebooks])
        texts = (one if isinstance(one, str) else one.source for one in found)
        return _spaced(" ".join(texts))

    def __contains__(self, name: str) -> bool:
        return _spaced(name) in self._text


def _spaced(text: str) -> str:
    """Return a text's words in small letters, each with one space on either side."""
    return re.sub(r"[\W_]+", " ", f" {text.casefold()} ")


def _written(thing: object) -> Iterator[str | Value | Expression]:
    """Yield every value that is written in something, at any depth, but not its keys."""
    if isinstance(thing, str | Value | Expression):
        yield thing
    elif isinstance(thing, Entries):
        yield from _written([value for _, value in thing.entries])
    elif isinstance(thing, Struct) and not isinstance(thing, Origin):
        yield from _written(structs.astuple(thing))
        # These keys are the names of styles.
        yield from getattr(thing, "highlight", None) or ()
    elif isinstance(thing, Mapping | list | tuple):
        for part in thing.values() if isinstance(thing, Mapping) else thing:
            yield from _written(part)


def _warn_of_page_values(
    spec: GameSpec, game: Game, mentions: _Mentions, problems: Problems
) -> None:
    """Warn of what is given to a ready page, such as the sell sheet, that has no place on it."""
    for page in (one for one in game.components if one.kind == "page" and one.entries):
        faces = page.entries[0].front, page.entries[0].back
        taken = [name for face in faces if face for name in face.defaults]
        for name, values in spec.components[page.name].with_.items() if taken else ():
            read = key(name).removeprefix("back_")
            if read not in map(key, taken) and read not in mentions:
                at = values.at if isinstance(values, Value) else values[0].at if values else page.at
                message = f"{quoted(name)} is not printed on this page. {suggest(name, taken)}"
                problems.warn("unused-column", at, message)


def _warn_of_comparisons(spec: GameSpec, game: Game, problems: Problems) -> None:
    """Warn of each test for an edition that the game lacks."""
    rows = (one.entries[0].cells for one in game.components if one.entries)
    given = [*spec.lookups, *(name for one in spec.components.values() for name in one.with_)]
    if "edition" in map(key, [*given, *(heading for row in rows for heading in row)]):
        return  # The word means something else here.
    known = {"", *map(key, game.editions)}
    for value in _written([spec, game.references.files]):
        if isinstance(value, str) or (isinstance(value, Value) and "${" not in value.source):
            continue
        for compared in _COMPARISON.findall(value.source):
            for name in re.findall(r"""["']([^"']*)["']""", compared):
                if key(name) not in known:
                    message = f"No edition is called {quoted(name)}. {suggest(name, game.editions)}"
                    problems.warn("unknown-edition", value.at, message)


def _warn_of_additions(
    game: Node, edition: Node, mentions: _Mentions, problems: Problems, path: tuple[str, ...] = ()
) -> None:
    """Warn of each name that an edition adds to no purpose, if the game has one like it."""
    if not (isinstance(game, Entries) and isinstance(edition, Entries)):
        return
    own = {spelt(name.text): (name.text, value) for name, value in game.entries}
    changed = {spelt(name.text) for name, _ in edition.entries}
    others = [name for place, (name, _) in own.items() if place not in changed][:_MOST_COMPARED]
    for name, value in edition.entries[:_MOST_COMPARED]:
        if (place := spelt(name.text)) in own:
            _warn_of_additions(own[place][1], value, mentions, problems, (*path, place))
            continue
        if not (meant := next((one for one in others if _is_slip(name.text, one)), None)):
            continue
        start = f"This adds {quoted(name.text)}, and leaves the game's {quoted(meant)} as it is."
        if path == ("components",):
            keys = (
                {spelt(one.text) for one, _ in value.entries} if isinstance(value, Entries) else ()
            )
            if "kind" not in keys and "front" not in keys:
                message = f"{start} Correct the name, or add kind: card if it is a new deck."
                problems.warn("unknown-component", name.at, message)
        elif _holds_names(path) and name.text not in mentions:
            problems.warn("unknown-key", name.at, f"{start} Nothing uses it, so correct the name.")


def _holds_names(path: tuple[str, ...]) -> bool:
    """Whether the keys there are the user's own. A lookup's entry may answer a worked-out name."""
    return (len(path) == 1 and path[0] in _NAMED_ONCE) or path[-1:] == ("with",)


def _is_slip(typed: str, known: str) -> bool:
    """Whether two names differ by a letter or two, and not as cards2 or deck_b do."""
    one, other = (re.sub(r"\d+|_[^_]$", "", key(name[:80])) for name in (typed, known))
    longest = max(len(one), len(other))
    return longest > 3 and 0 < letters_apart(one, other) <= (2 if longest > 7 else 1)


def _warn_of_missing_language(spec: GameSpec, game: Game, problems: Problems) -> None:
    """Warn of an edition that is named after its columns' language, and does not choose it."""
    code, edition = key(game.edition).replace("_", "-"), spec.editions[game.edition]
    if len(code) != 2 or any(spelt(name.text) == "language" for name, _ in edition.entries):
        return
    languages = Languages(named=frozenset([code]))
    for scope in (one.entries[0].scope for one in game.components if one.entries):
        groups = language_columns(scope, languages).values()
        if any(code in group for group in groups) and code != game.references.languages.chosen:
            message = f"This edition does not use the columns marked {code}. Add language: {code}."
            problems.warn("untranslated", edition.at, message)
            return
