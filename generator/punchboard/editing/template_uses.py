"""Finds the values and expressions that a component draws with, in whichever file they stand."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec import Struct, structs

from punchboard.define.elements import BaseElement, Template
from punchboard.define.files.folder import GameFolder
from punchboard.define.game import Game
from punchboard.define.spec import ComponentSpec
from punchboard.define.templates import ReferenceReader
from punchboard.expressions.compiler import Expression
from punchboard.expressions.insertions import Value
from punchboard.problems import BuildError, Invalid

Formula = Value | Expression
_NAMING_A_TEMPLATE = ("front", "back", "sides", "use", "cell", "place", "slot")


def parts_of(value: object, field: str = "") -> Iterator[tuple[str, Struct]]:
    """Yield every typed part of something that was read, each with the key that it is under."""
    if isinstance(value, Formula):
        yield field, value
    elif isinstance(value, ComponentSpec | Template | BaseElement) or (
        isinstance(value, Struct) and not hasattr(value, "at") and field != "at"
    ):
        yield field, value
        for name, part in structs.asdict(value).items():
            yield from parts_of(part, name)
    elif isinstance(value, Mapping | tuple | list):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from parts_of(part, field)


def drawn_with(game: Game, name: str, spec: ComponentSpec) -> list[tuple[str, Struct]]:
    """Return the parts of a component's faces, and of every template that they may use."""
    reader = ReferenceReader(GameFolder(game.folder), game.references)
    entries = [entry for one in game.components if one.name == name for entry in one.entries]
    faces = {id(face): face for one in entries for face in (one.front, one.back, one.sides) if face}
    waiting: list[tuple[str, object]] = [("", face) for face in faces.values()]
    waiting += [(side, getattr(spec, side)) for side in _NAMING_A_TEMPLATE[:3]]
    found, seen = [], set[int]()
    while waiting:
        field, value = waiting.pop()
        if id(value) in seen:
            continue
        seen.add(id(value))
        for under, part in parts_of(value, field):
            found.append((under, part))
            if under in _NAMING_A_TEMPLATE and isinstance(part, Value):
                waiting += [("", one) for one in _templates_named(part, under, reader)]
    return found


def _templates_named(value: Value, field: str, reader: ReferenceReader) -> list[Template]:
    if "$" not in value.source:
        with suppress(BuildError, Invalid):
            return [reader.template(value.source.strip())]
    elif field not in _NAMING_A_TEMPLATE[:3]:  # The entries have said which faces rows choose.
        known = reader.references()
        return [*known.named.values(), *known.files.values()]
    return []
