"""The JSON Schema of `game.yaml`, made from the types that read it.

`python -m punchboard.schema` writes it to `layouts/game.schema.json`.
"""

import json
import typing
from typing import Any, Literal

from msgspec import Struct

from punchboard.bundled import bundled
from punchboard.define.print_options import PARSERS
from punchboard.define.spec import FORMAT, ComponentSpec, GameSpec
from punchboard.define.units import named_sizes
from punchboard.define.yaml.nodes import Entries, Items, Scalar
from punchboard.define.yaml.reader import SPELLINGS, keys_of, options_of, shape_of
from punchboard.play.rules.spec import TrackerSpec

Json = dict[str, Any]

# Punchboard reads every value as text, but an editor takes 5 for a number and `no` for false.
_SINGLE: Json = {"type": ["string", "number", "boolean", "null"]}
_PLAIN: dict[Any, Json] = {
    Items: {"type": "array"},
    Entries: {"type": "object"},
    int: {"type": ["integer", "string"]},
}


def game_schema() -> Json:
    definitions: Json = {}
    _of_struct(GameSpec, definitions)
    game = definitions.pop(GameSpec.__name__)
    game["properties"] |= {
        "format": {"enum": [FORMAT, str(FORMAT)]},
        "tracker": _of_struct(TrackerSpec, definitions),
        "print": _closed({name: _of_type(Scalar | Items, definitions) for name in PARSERS}),
    }
    sizes = {"anyOf": [{"enum": list(named_sizes("sizes"))}, _SINGLE]}
    definitions[ComponentSpec.__name__]["properties"]["size"] = sizes
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A Punchboard game",
        **game,
        "definitions": {"Single": _SINGLE, **definitions},
    }


def _of_type(kind: Any, definitions: Json) -> Json:
    options = [_of_option(option, definitions) for option in options_of(kind)]
    distinct = [one for place, one in enumerate(options) if one not in options[:place]]
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def _of_option(kind: Any, definitions: Json) -> Json:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        return {"type": "array", "items": _of_type(arguments[0], definitions)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _of_type(arguments[1], definitions)}
    if shape_of(kind) is Entries:
        return _of_struct(kind, definitions)
    return {"$ref": "#/definitions/Single"}


def _of_struct(struct: type[Struct], definitions: Json) -> Json:
    if struct.__name__ not in definitions:
        definitions[struct.__name__] = {}  # An element may hold elements.
        keys = keys_of(struct)
        properties = {name: _of_type(kind, definitions) for name, (_, kind, _) in keys.items()}
        needed = [name for name, (_, _, is_needed) in keys.items() if is_needed]
        definitions[struct.__name__] = _closed(properties) | (
            {"required": needed} if needed else {}
        )
    return {"$ref": f"#/definitions/{struct.__name__}"}


def _closed(properties: Json) -> Json:
    """Return a schema that takes just those keys.

    Their other spellings pass, but are not offered.
    """
    others = {name.replace("_", "-"): name for name in properties if "_" in name} | SPELLINGS
    spelt = {f"^{other}$": properties[name] for other, name in others.items() if name in properties}
    closed = {"type": "object", "properties": properties, "additionalProperties": False}
    return closed | ({"patternProperties": spelt} if spelt else {})


if __name__ == "__main__":
    written = json.dumps(game_schema(), separators=(",", ":")).replace('}},"', '}},\n"')
    bundled("layouts", "game.schema.json").write_bytes(f"{written}\n".encode())
