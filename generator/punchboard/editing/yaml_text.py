"""Values written as YAML, the way a person would type them."""

import json
import re

from punchboard import limits
from punchboard.define.yaml.nodes import Entries, Items, Node
from punchboard.expressions.cells import show
from punchboard.problems import Invalid

Plain = str | list["Plain"] | dict[str, "Plain"]
"""What a YAML node holds. Numbers and flags are text too, as they are to the reader."""

_SAFE = re.compile(r"(?:[\w$(/+=<.]|-[\d.]|[^\s\x00-\x9f])(?:.*\S)?")
_UNSEEN = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_ONE_LINE = 80


def plain(node: Node) -> Plain:
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    if isinstance(node, Entries):
        return {name.text: plain(value) for name, value in node.entries}
    return node.text


def as_plain(value: object, depth: int = 0) -> Plain:
    """Return a value from JSON with its numbers and flags as text, and without its nulls."""
    if depth > limits.NESTING:
        raise Invalid("This is nested too deeply.", "limit")
    if isinstance(value, list | tuple):
        return [as_plain(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {str(n): as_plain(one, depth + 1) for n, one in value.items() if one is not None}
    return show(value) if isinstance(value, str | int | float) else ""


def scalar(text: str, in_flow: bool, quote: str = "") -> str:
    """Return a text on one line. It is in `quote` if that is given, else bare where it can be."""
    tricky = r"#|:(\s|$)|\s\s|^<<$" + (r"|[\[\]{},?:]" if in_flow else "")
    if (
        not quote
        and _SAFE.fullmatch(text)
        and not _UNSEEN.search(text)
        and not re.search(tricky, text)
    ):
        return text
    if (
        "\n" not in text
        and not _UNSEEN.search(text)
        and (quote == "'" or re.search(r'["\\]', text))
    ):
        return "'" + text.replace("'", "''") + "'"
    escaped = json.dumps(text, ensure_ascii=False)
    return _UNSEEN.sub(lambda match: f"\\u{ord(match[0]):04x}", escaped)


def flow(value: Plain, in_flow: bool = True) -> str:
    """Return a value on one line, with brackets round any list or mapping."""
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{flow(name)}: {flow(one)}" for name, one in value.items()) + "}"
    return scalar(value, in_flow)


def after_colon(value: Plain, indent: int) -> str:
    """Return what follows `key:` when that key is indented so far."""
    if _is_short(value):
        return f" {flow(value, in_flow=False)}"
    return f"\n{' ' * (indent + 2)}{block(value, indent + 2)}"


def block(value: Plain, indent: int) -> str:
    """Return a value whose first line is already indented so far."""
    if _is_short(value):
        return flow(value, in_flow=False)
    if isinstance(value, dict):
        lines = [f"{scalar(name, False)}:{after_colon(one, indent)}" for name, one in value.items()]
    else:
        lines = [f"- {block(item, indent + 2)}" for item in value]
    return f"\n{' ' * indent}".join(lines)


def _is_short(value: Plain) -> bool:
    """Whether it reads well on one line: a text, or a few texts and lists of texts."""
    if isinstance(value, str) or not value:
        return True
    parts = value.values() if isinstance(value, dict) else value
    inner = (one for part in parts for one in (part if isinstance(part, list) else [part]))
    return all(isinstance(one, str) for one in inner) and len(flow(value)) <= _ONE_LINE
