"""Leads a fault in an inferred template back to the line of the user's theme that it came from."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from punchboard.bundled import INFERRED_TEMPLATE, is_supplied
from punchboard.define.infer.writing import Part, theme_places
from punchboard.define.yaml.nodes import Entries, Items, KeyPath, Node, Scalar, parse_yaml
from punchboard.problems import Origin


def parsed_face(text: str, places: Mapping[KeyPath, Origin]) -> Node:
    """Return an inferred front or back as a tree, whose values know where the theme has them."""
    tree = parse_yaml(text, INFERRED_TEMPLATE)
    return _with_places(tree, places) if places else tree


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
