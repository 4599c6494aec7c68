"""The themes of the inferred card: the bundled ones by name, and a user's own by its path."""

from functools import cache

from msgspec import Struct

from punchboard.bundled import BUNDLED_THEME, bundled
from punchboard.define.files.folder import GameFolder
from punchboard.define.files.paths import is_yaml
from punchboard.define.yaml.nodes import Entries, Items, Scalar, parse_yaml, read_yaml
from punchboard.define.yaml.reader import read
from punchboard.names import nearest, slug
from punchboard.problems import quoted, refusal

DEFAULT_THEME = "classic"


class Theme(Struct, frozen=True, kw_only=True):
    """A theme file. docs/themes.md explains its keys."""

    front: Items
    back: Items
    about: str = ""
    colour: str = "accent"
    """The colour of a deck that has no column to be coloured by."""
    let: dict[str, Scalar] = {}
    parts: dict[str, Items | Entries] = {}


class SharedParts(Struct, frozen=True):
    """The values and parts that every theme starts with."""

    let: dict[str, Scalar]
    parts: dict[str, Items | Entries]


def theme_names() -> list[str]:
    """Return the names of the bundled themes, with the default first."""
    names = (file.stem for file in bundled("layouts", "themes").glob("*.yaml"))
    return sorted(names, key=lambda name: (name != DEFAULT_THEME, name))


@cache
def bundled_theme(name: str) -> Theme:
    return read(_bundled_file(f"{name}.yaml"), Theme, "A theme")


@cache
def shared_parts() -> SharedParts:
    return read(_bundled_file("shared/parts.yaml"), SharedParts)


def find_theme(typed: Scalar | None, folder: GameFolder) -> Theme:
    if typed is None:
        return bundled_theme(DEFAULT_THEME)
    names = theme_names()
    if slug(typed.text) in names:
        return bundled_theme(slug(typed.text))
    if is_yaml(typed.text):
        if file := folder.find_file(typed.text):
            return read(read_yaml(file, typed.text), Theme, "A theme")
        advice = f"Give its path from {folder.path}."
    else:
        advice = "".join(f"Did you mean {close}? " for close in nearest(typed.text, names))
        advice += f"Choose from: {', '.join(names)}."
    raise refusal("bad-value", typed.at, f"There is no theme {quoted(typed.text)}. {advice}")


def _bundled_file(name: str) -> Items | Entries | Scalar:
    text = bundled("layouts", "themes", name).read_text(encoding="utf-8")
    return parse_yaml(text, BUNDLED_THEME + name)
