"""The keys of each kind of element, from the Structs that read them, with how to offer each."""

import typing
from functools import cache
from typing import Any

from msgspec import Struct, structs

from punchboard.bundled import bundled
from punchboard.define.elements import Element
from punchboard.define.yaml.nodes import Entries, read_yaml
from punchboard.define.yaml.reader import keys_of, leading_key, options_of, read
from punchboard.editing.yaml_text import Plain, plain


class KeyControl(Struct, frozen=True, kw_only=True):
    """How the studio offers one key. `layouts/element-keys.yaml` explains the fields."""

    key: str = ""
    needed: bool = False
    label: str = ""
    control: str = "plain"
    group: str = "look"
    common: str | tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    usual: str = ""
    step: float = 0
    help: str = ""


class _KeysFile(Struct, frozen=True):
    keys: dict[str, KeyControl]
    examples: Entries


@cache
def _keys_file() -> _KeysFile:
    return read(read_yaml(bundled("layouts", "element-keys.yaml"), "element-keys.yaml"), _KeysFile)


def element_examples() -> Plain:
    return plain(_keys_file().examples)


@cache
def element_keys() -> dict[str, list[KeyControl]]:
    """Return, by kind of element, a control for each key but those that hold other elements."""
    return {leading_key(kind): _controls(kind) for kind in typing.get_args(Element)}


def holds_elements(kind: Any) -> bool:
    """Whether a key of this type may be given a list of elements."""
    lists = (one for one in options_of(kind) if typing.get_origin(one) is tuple)
    return any(typing.get_args(one)[0] == Element for one in lists)


def _controls(struct: type[Struct]) -> list[KeyControl]:
    described, name, controls = _keys_file().keys, leading_key(struct), []
    for key, (_, kind, needed) in keys_of(struct).items():
        if not holds_elements(kind) or options_of(kind)[1:]:
            given = described.get(key) or KeyControl(label=key.replace("_", " ").capitalize())
            common = needed or given.common == "all" or name in given.common
            shown = "all" if common else ""
            controls.append(structs.replace(given, key=key, needed=needed, common=shown))
    order = {key: place for place, key in enumerate(described)}
    return sorted(controls, key=lambda one: (one.key != name, order.get(one.key, len(order))))
