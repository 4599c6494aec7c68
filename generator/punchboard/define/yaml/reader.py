"""YAML nodes to typed values. A Struct's annotations are the whole grammar of its section.

A field may be `str`, `int`, `float`, `bool`, a `Literal`, a `Value`, an `Expression`, a raw
`Scalar`, `Items` or `Entries`, a `tuple[X, ...]`, a `dict[str, X]`, another Struct, or a union.
A union is settled by the node's shape, and among Structs by which one's leading key is present.
A field named `at` gets the node's place. A trailing underscore lets a key be a keyword (`if_`).
"""

import math
import types
import typing
from functools import cache
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from punchboard import limits
from punchboard.define.yaml.guesses import EXAMPLES, advise
from punchboard.define.yaml.nodes import Entries, Items, Node, Scalar
from punchboard.expressions.compiler import Expression, check_syntax
from punchboard.expressions.insertions import Value
from punchboard.names import key, nearest, suggest
from punchboard.problems import Invalid, Problems, located, quoted, refusal

T = TypeVar("T")

SPELLINGS = {"color": "colour", "colors": "colours", "centre": "center"}
_SHAPES = {Scalar: "a single value", Items: "a list", Entries: "keys with values"}
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read(node: Node, kind: type[T], name: str = "this") -> T:
    """Return the node as that type, or raise `BuildError` with all that is wrong inside it."""
    return typing.cast(T, _read(node, kind, name))


def parse_flag(text: str) -> bool:
    if key(text) not in _FLAGS:
        raise Invalid(f"{quoted(text)} is neither true nor false. Write one of those.")
    return _FLAGS[key(text)]


def parse_number(text: str) -> float:
    try:
        value = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        value = math.nan
    if not abs(value) < 1e15:
        raise Invalid(f"{quoted(text)} is not a number. Write one such as 3 or 2.5.")
    return value


def parse_whole(text: str) -> int:
    value = parse_number(text)
    if value != int(value):
        raise Invalid(f"{quoted(text)} is not a whole number. Write one such as 3.")
    return int(value)


def parse_choice(text: str, choices: tuple[T, ...]) -> T:
    typed = spelt(text)
    for choice in choices:
        if key(str(choice)) == typed:
            return choice
    raise Invalid(f"{quoted(text)} is not possible here. {advise(text, map(str, choices))}")


@cache
def keys_of(struct: type[Struct]) -> dict[str, tuple[str, Any, bool]]:
    """Return, for each key that a user can write, its field, its type and whether it is needed."""
    return {
        field.name.rstrip("_"): (field.name, field.type, field.required)
        for field in msgspec.structs.fields(struct)
        if field.name != "at"
    }


@cache
def leading_key(struct: type[Struct]) -> str:
    """Return the key that tells this Struct from others in a union: its last required one."""
    return [name for name, (_, _, needed) in keys_of(struct).items() if needed][-1]


def options_of(kind: Any) -> list[Any]:
    union = typing.get_origin(kind) in (typing.Union, types.UnionType)
    return [one for one in typing.get_args(kind) if one is not type(None)] if union else [kind]


def shape_of(kind: Any) -> type[Node]:
    if kind in (Scalar, Items, Entries):
        return typing.cast(type[Node], kind)
    if typing.get_origin(kind) is tuple:
        return Items
    is_struct = isinstance(kind, type) and issubclass(kind, Struct)
    if typing.get_origin(kind) is dict or (is_struct and kind not in (Value, Expression)):
        return Entries
    return Scalar


def _read(node: Node, kind: Any, name: str) -> Any:
    options = options_of(kind)
    fitting = [option for option in options if shape_of(option) is type(node)]
    if not fitting:
        if isinstance(node, Scalar) and not node.text:
            node = Items((), node.at) if shape_of(options[0]) is Items else Entries((), node.at)
            return _read(node, kind, name)
        wanted = " or ".join(dict.fromkeys(_SHAPES[shape_of(option)] for option in options))
        advice = "If it is text, put it in quotes." if "single" in wanted else "Check its layout."
        if wanted == "a list":
            advice = "Start each item on a line of its own with a dash, or put them in [ ]."
        message = f"{name} takes {wanted}, not {_SHAPES[type(node)]}. {advice}"
        raise refusal("bad-value", node.at, message)
    kind = fitting[0]
    if kind is type(node):
        return node
    if isinstance(node, Scalar):
        with located(node.at):
            return _scalar(node, fitting)
    if isinstance(node, Items):
        return _items(node, typing.get_args(kind)[0], name)
    if typing.get_origin(kind) is dict:
        return _mapping(node, typing.get_args(kind)[1])
    return _struct(node, kind if len(fitting) == 1 else _chosen(node, fitting), name)


def _scalar(node: Scalar, kinds: list[Any]) -> Any:
    kind = kinds[0]
    try:
        if kind is Expression:
            # Plain words may be a column's name, which only the row can tell.
            if not all(word.isalnum() for word in node.text.split()) or not node.text.strip():
                check_syntax(node.text)
            return Expression(node.text, node.at)
        if kind is Value:
            return Value(node.text, node.at)
        if typing.get_origin(kind) is Literal:
            return parse_choice(node.text, typing.get_args(kind))
        parsers: dict[Any, Any] = {int: parse_whole, float: parse_number, bool: parse_flag}
        return node if kind is Scalar else parsers.get(kind, str)(node.text)
    except Invalid:
        if len(kinds) == 1:
            raise
        return _scalar(node, kinds[1:])


def _items(node: Items, kind: Any, name: str) -> tuple[Any, ...]:
    problems, items = Problems(), []
    for item in node.items:
        with problems.collecting():
            items.append(_read(item, kind, f"Each item of {name}"))
    problems.stop_on_errors()
    return tuple(items)


def _mapping(node: Entries, kind: Any) -> dict[str, Any]:
    if len(node.entries) > limits.NAMES:
        message = f"There are more than {limits.NAMES:,} names here. Move some to a spreadsheet."
        raise refusal("limit", node.at, message)
    problems, entries, seen = Problems(), {}, dict[str, str]()
    for name, value in node.entries:
        if key(name.text) in seen:
            message = f"{quoted(name.text)} and {seen[key(name.text)]} count as one name."
            problems.error("duplicate-key", name.at, f"{message} Rename one of them.")
        seen[key(name.text)] = quoted(name.text)
        with problems.collecting():
            entries[name.text] = _read(value, kind, quoted(name.text))
    problems.stop_on_errors()
    return entries


def spelt(name: str) -> str:
    """Return a key as the Structs spell it: `Stroke-Width` is `stroke_width`."""
    return SPELLINGS.get(key(name), key(name))


def _chosen(node: Entries, structs: list[type[Struct]]) -> type[Struct]:
    leaders = {leading_key(struct): struct for struct in structs}
    present = [leaders[spelt(name.text)] for name, _ in node.entries if spelt(name.text) in leaders]
    if present:
        names = [spelt(name.text) for name, _ in node.entries]
        return max(present, key=lambda struct: sum(name in keys_of(struct) for name in names))
    for name, _ in node.entries:
        known = any(spelt(name.text) in keys_of(struct) for struct in structs)
        if not known and nearest(name.text, leaders):
            message = f"{quoted(name.text)} is not a key here. {suggest(name.text, leaders)}"
            raise refusal("unknown-key", name.at, message)
    message = f"This does not say what it is. Start it with one of: {', '.join(leaders)}."
    if "shape" in leaders and any(spelt(name.text) == "fill" for name, _ in node.entries):
        message += " For a background, add shape: rect."
    raise refusal("unknown-key", node.at, message)


def _struct(node: Entries, struct: type[Struct], name: str) -> Any:
    problems, keys = Problems(), keys_of(struct)
    values: dict[str, Any] = {"at": node.at} if "at" in struct.__struct_fields__ else {}
    seen: set[str] = set()
    for typed, value in node.entries:
        known = spelt(typed.text)
        if known not in keys:
            message = f"{quoted(typed.text)} is not a key here. {advise(typed.text, keys)}"
            problems.error("unknown-key", typed.at, message)
            seen.update(nearest(typed.text, keys))
        elif keys[known][0] in values:
            message = f"{known} is given twice here. Keep one of them."
            problems.error("duplicate-key", typed.at, message)
        else:
            seen.add(known)
            with problems.collecting():
                values[keys[known][0]] = _read(value, keys[known][1], known)
    for missing in (k for k, (_, _, needed) in keys.items() if needed and k not in seen):
        this = "This" if name.startswith("Each") else name
        example = f", as in {EXAMPLES[missing]}" if missing in EXAMPLES else ""
        problems.error("missing-key", node.at, f"{this} needs the key {missing}. Add it{example}.")
    problems.stop_on_errors()
    return struct(**values)
