"""An edition's keys, laid over those of its game."""

import re

from punchboard.define.print_options import PARSERS
from punchboard.define.spec import GameSpec
from punchboard.define.yaml.guesses import advise
from punchboard.define.yaml.nodes import Entries, Node, Scalar
from punchboard.define.yaml.reader import keys_of, spelt
from punchboard.names import key, slug, suggest
from punchboard.problems import Origin, Problems, quoted, refusal

_WHOLE_FILE = ("editions", "format")
"""The keys that no edition can have for itself."""


def check_editions(spec: GameSpec) -> None:
    """Refuse what is wrong with the editions whichever one is built."""
    problems, slugs = Problems(), set[str]()
    known = [name for name in keys_of(GameSpec) if name not in _WHOLE_FILE]
    for name, edition in spec.editions.items():
        if not slug(name) or slug(name) in slugs:
            message = f"The edition {quoted(name)} needs a name of its own for its files."
            problems.error("duplicate-key", edition.at, f"{message} Rename it.")
        slugs.add(slug(name))
        for typed, _ in edition.entries:
            if spelt(typed.text) in _WHOLE_FILE:
                message = f"An edition cannot have its own {typed.text}. Remove this key."
                problems.error("unknown-key", typed.at, message)
            elif spelt(typed.text) not in known:
                message = f"{quoted(typed.text)} is not a key of an edition."
                problems.error("unknown-key", typed.at, f"{message} {_advice(typed, spec, known)}")
    problems.stop_on_errors()


def _advice(typed: Scalar, spec: GameSpec, known: list[str]) -> str:
    if key(typed.text) in PARSERS:
        return "Put it under print."
    if key(typed.text) in map(key, spec.components):
        return "Put it under components."
    return advise(typed.text, known)


def edition_named(typed: str, spec: GameSpec) -> str:
    """Return the name of the edition that is meant, as the game spells it."""
    if found := next((name for name in spec.editions if key(name) == key(typed)), None):
        return found
    advice = "This game has none. Add editions to a game.yaml."
    advice = suggest(typed, spec.editions) if spec.editions else advice
    if {key(part) for part in re.split("[,+]", typed)} <= set(map(key, spec.editions)):
        advice = "A build takes one edition. To combine them, add one that has the keys of each."
    message = f"No edition is called {quoted(typed)}. {advice}"
    raise refusal("unknown-edition", Origin(spec.at.file), message)


def merged(game: Node, edition: Node) -> Node:
    """Keys with values are merged by name, at any depth. Anything else is replaced whole.

    `none` in place of keys with values removes them, as it does a component.
    """
    if not (isinstance(game, Entries) and isinstance(edition, Entries)):
        # A name with nothing after it has no keys to add.
        is_empty = isinstance(edition, Scalar) and not edition.text
        return game if is_empty and isinstance(game, Entries) else edition
    entries: list[tuple[Scalar, Node] | None] = list(game.entries)
    places = {spelt(name.text): place for place, (name, _) in enumerate(game.entries)}
    for name, value in edition.entries:
        # A name that is given twice is added, so that the reader refuses it.
        is_none = isinstance(value, Scalar) and key(value.text) == "none"
        if (place := places.pop(spelt(name.text), None)) is None:
            if is_none and [spelt(str(step)) for step in game.at.path] == ["components"]:
                advice = suggest(name.text, (one.text for one, _ in game.entries))
                message = f"There is no component {quoted(name.text)} to remove. {advice}"
                raise refusal("unknown-component", name.at, message)
            entries.append((name, value))
            continue
        own_name, own = game.entries[place]
        removes = is_none and isinstance(own, Entries)
        entries[place] = None if removes else (own_name, merged(own, value))
    return Entries(tuple(filter(None, entries)), game.at)
