"""YAML as a person would type it: short, in order, and with comments."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from punchboard.define.yaml.nodes import KeyPath
from punchboard.problems import Origin


class ThemePlaces(Struct, frozen=True):
    """Where a theme has each key of an element."""

    of_keys: dict[str, Origin]


Setting = str | float | bool | tuple[str | float, ...] | dict[str, str] | list["Part"]
Part = Mapping[str, Setting | ThemePlaces | None]
"""These are an element's keys. One named `#` is a comment, and one named `@` has their places.
One that is None is left out."""

_PLAIN = re.compile(r"(?:[\w$(]|-\d)(?:[^#:\n]|:(?=\S))*(?<!\s)")


def scalar(value: str | float | bool) -> str:
    """Return a value as YAML, in quotes only where it needs them."""
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return f"{round(value, 1):g}"
    if not value.isprintable():
        return '"' + "".join(map(_escaped, value)) + '"'
    if _PLAIN.fullmatch(value) and value.lower() not in ("yes", "no", "on", "off", "null"):
        return value
    return json.dumps(value, ensure_ascii=False)


def _in_brackets(value: str | float) -> str:
    plain = scalar(value)
    needs_quotes = plain[0] != '"' and re.search(r"[,:\[\]{}]", plain)
    return json.dumps(value, ensure_ascii=False) if needs_quotes else plain


def _escaped(letter: str) -> str:
    return letter if letter.isprintable() and letter not in '"\\' else f"\\U{ord(letter):08x}"


def entries(values: Mapping[str, str | bool]) -> str:
    """Return names and their values as YAML, one on a line."""
    return "".join(f"{scalar(name)}: {scalar(value)}\n" for name, value in values.items())


def written(parts: Sequence[Part]) -> str:
    """Return a list of elements as YAML."""
    return "".join(f"{line}\n" for line in _lines(parts))


def theme_places(parts: Sequence[Part], path: KeyPath = ()) -> Iterator[tuple[KeyPath, Origin]]:
    """Yield the path of each element and key that is written, with its place in the theme."""
    for number, part in enumerate(parts):
        for name, value in part.items():
            if isinstance(value, ThemePlaces):
                yield (*path, number), next(iter(value.of_keys.values()))
                yield from (((*path, number, key), at) for key, at in value.of_keys.items())
            elif isinstance(value, list):
                yield from theme_places(value, (*path, number, name))


def _lines(parts: Sequence[Part]) -> Iterator[str]:
    for part in parts:
        if comment := part.get("#"):
            yield f"# {comment}"
        given = {
            name: value
            for name, value in part.items()
            if name != "#" and not isinstance(value, ThemePlaces | None)
        }
        # An element's own keys are easier to find above its children than after them.
        ordered = sorted(given.items(), key=lambda entry: isinstance(entry[1], list))
        for place, (name, value) in enumerate(ordered):
            lead = "  " if place else "- "
            if isinstance(value, str | int | float):
                yield f"{lead}{name}: {scalar(value)}"
            elif isinstance(value, tuple):
                yield f"{lead}{name}: [{', '.join(map(_in_brackets, value))}]"
            elif isinstance(value, dict):
                pairs = (f"{_in_brackets(word)}: {_in_brackets(to)}" for word, to in value.items())
                yield f"{lead}{name}: {{{', '.join(pairs)}}}"
            else:
                yield f"{lead}{name}:"
                yield from (f"    {line}" for line in _lines(value))
