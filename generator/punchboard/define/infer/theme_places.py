"""Leads a fault in an inferred template back to the line of the user's theme that it came from."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import structs

from punchboard.bundled import INFERRED_TEMPLATE, is_supplied
from punchboard.define.elements import Template
from punchboard.define.infer.writing import Part, theme_places
from punchboard.define.templates import read_template
from punchboard.define.yaml.nodes import Entries, Items, KeyPath, Node, Scalar, parse_yaml
from punchboard.problems import Origin


def inferred_face(text: str, places: Mapping[KeyPath, Origin]) -> Template:
    """Return an inferred front or back, whose values know where the theme has them."""
    if not places:
        return _face_of_bundled_theme(text)
    return read_template(_with_places(parse_yaml(text, INFERRED_TEMPLATE), places))


@lru_cache(maxsize=16)
def _face_of_bundled_theme(text: str) -> Template:
    """Decks with the same columns get the same text, as does one deck after most edits."""
    return read_template(parse_yaml(text, INFERRED_TEMPLATE))


def own_places(parts: Sequence[Part]) -> dict[KeyPath, Origin]:
    """Return the places of these parts' keys, but for those in a bundled theme."""
    return {path: at for path, at in theme_places(parts) if not is_supplied(at.file)}


def _with_places(node: Node, places: Mapping[KeyPath, Origin]) -> Node:
    path = node.at.path
    at = structs.replace(node.at, made_from=places.get(path) or places.get(path[:-1]))
    if isinstance(node, Items):
        return Items(tuple(_with_places(one, places) for one in node.items), at)
    if isinstance(node, Entries):
        pairs = (
            (Scalar(name.text, (value := _with_places(one, places)).at), value)
            for name, one in node.entries
        )
        return Entries(tuple(pairs), at)
    return Scalar(node.text, at)
