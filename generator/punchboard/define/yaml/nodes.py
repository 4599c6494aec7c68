"""YAML as a tree that keeps each value's place and raw text, so that `no` and `010` survive."""

from collections.abc import Iterator
from pathlib import Path

import yaml
from msgspec import Struct

from punchboard import limits
from punchboard.define.files.text import read_text
from punchboard.define.yaml import traps
from punchboard.problems import Origin, Problems, quoted, refusal

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"This is nested more than {limits.NESTING} levels deep. Flatten it."
_CHARACTERS_A_VALUE = 100  # An alias of a long text counts as several values.


class Scalar(Struct, frozen=True):
    text: str
    at: Origin


class Items(Struct, frozen=True):
    items: "tuple[Node, ...]"
    at: Origin


class Entries(Struct, frozen=True):
    entries: "tuple[tuple[Scalar, Node], ...]"
    at: Origin


Node = Scalar | Items | Entries
KeyPath = tuple[str | int, ...]


def read_yaml(path: Path, name: str) -> Node:
    """Return the tree in a file. Problems call that file `name`."""
    text = read_text(path, Origin(name), limits.YAML_BYTES)
    if not text.strip():
        message = "This file is empty. Save it again, or start from: punchboard new"
        raise refusal("unreadable", Origin(name, 1), message)
    return parse_yaml(text, name)


def parse_yaml(text: str, name: str) -> Node:
    tree = _TreeBuilder(text, name)
    try:
        return tree.document()
    except yaml.YAMLError as failure:
        line, message = traps.explain(failure, text)
        # The parser looks ahead, so it can meet its own limit before ours.
        if "nesting" in str(getattr(failure, "problem", "")):
            raise refusal("limit", Origin(name, line), _TOO_DEEP) from None
        raise refusal("unreadable", Origin(name, line), message) from None


class _TreeBuilder:
    """Builds nodes from parser events: PyYAML's own composer has no limit on depth or aliases."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.text = text
        self.end = 0
        """Where the last value that was read ends, among the characters of the text."""
        self.lines = text.split("\n")
        self.events = yaml.parse(text, _LOADER)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0
        self.deepest = 0
        self.problems = Problems()

    def document(self) -> Node:
        found: list[Node] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if found:
                    message = "A second document starts here. Remove the line of --- above it."
                    raise refusal("unreadable", self.place(event), message)
                found.append(self.node(event, 0, False, ()))
        self.problems.stop_on_errors()
        return found[0] if found else Scalar("", Origin(self.name, 1))

    def place(self, event: yaml.Event) -> Origin:
        return Origin(self.name, event.start_mark.line + 1 if event.start_mark else None)

    def spanning(self, event: yaml.Event, path: KeyPath) -> Origin:
        """Return the place of a node that began with this event and has just been read."""
        mark, is_block = event.start_mark, getattr(event, "style", "") in ("|", ">")
        line, start = (mark.line + 1, mark.index) if mark else (None, 0)
        return Origin(self.name, line, path, (start, max(start, self.end)), is_block=is_block)

    def passed(self, event: yaml.Event) -> None:
        """Move `end` past an event's characters, but not past the line ends after a `|` text."""
        start, end = _indices(event)
        self.end = start + len(self.text[start:end].rstrip("\n "))

    def node(self, event: yaml.Event, depth: int, in_flow: bool, path: KeyPath) -> Node:
        if isinstance(event, yaml.AliasEvent):
            self.passed(event)
            return self.alias(event, depth)
        before, outer_deepest = self.values, self.deepest
        self.deepest = 0
        size = 1 + len(getattr(event, "value", "")) // _CHARACTERS_A_VALUE
        self.count(size, depth, event)
        flow = bool(getattr(event, "flow_style", False))
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self.passed(event)
            node = Scalar(event.value, self.spanning(event, path))
            if advice := traps.misread(event, self.lines, in_flow):
                self.problems.error("unreadable", node.at, advice)
        elif isinstance(event, yaml.SequenceStartEvent):
            inner = enumerate(self.children(flow))
            items = tuple(self.node(one, depth + 1, flow, (*path, place)) for place, one in inner)
            node = Items(items, self.spanning(event, path))
        else:
            pairs = [self.pair(one, depth + 1, flow, path) for one in self.children(flow)]
            node = self.entries(pairs, self.spanning(event, path), flow)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = node, self.values - before, self.deepest - depth
        self.deepest = max(self.deepest, outer_deepest)
        return node

    def pair(self, event: yaml.Event, depth: int, flow: bool, path: KeyPath) -> tuple[Node, Node]:
        """Read a key and its value. Both have the path that ends in that key."""
        own = (*path, getattr(event, "value", ""))
        return self.node(event, depth, flow, own), self.node(next(self.events), depth, flow, own)

    def alias(self, event: yaml.AliasEvent, depth: int) -> Node:
        """Return the anchored node, whose place is where it is written out."""
        at = self.place(event)
        if event.anchor not in self.anchors:
            line = self.lines[min(at.line or 1, len(self.lines)) - 1]
            raise refusal("unreadable", at, traps.needs_quotes("starts with *", line))
        node, values, height = self.anchors[event.anchor]
        self.count(values, depth + height, event)
        return node

    def count(self, values: int, depth: int, event: yaml.Event) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise refusal("limit", self.place(event), _TOO_DEEP)
        if self.values > limits.YAML_VALUES:
            message = (
                f"With its aliases this file has more than {limits.YAML_VALUES:,} values. "
                "Move its rows to a spreadsheet."
            )
            raise refusal("limit", self.place(event), message)

    def children(self, flow: bool) -> Iterator[yaml.Event]:
        """Yield the event that starts each item or key, up to the end of their collection."""
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                # Only a bracket is part of the value. A block ends with its last child.
                if flow and self.text.startswith(("]", "}"), *_indices(event)):
                    self.passed(event)
                return
            yield event

    def entries(self, pairs: list[tuple[Node, Node]], at: Origin, flow: bool) -> Entries:
        own: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        for name, value in pairs:
            line = self.lines[min(name.at.line or 1, len(self.lines)) - 1]
            if not isinstance(name, Scalar):
                message = traps.needs_quotes("starts with a bracket", line)
                self.problems.error("unreadable", name.at, message)
            elif name.text == "<<":
                for source in reversed(value.items) if isinstance(value, Items) else [value]:
                    if isinstance(source, Entries):
                        merged.update((entry[0].text, entry) for entry in source.entries)
            elif name.text in own:
                first = own[name.text][0].at.line
                message = f"{quoted(name.text)} is already given on line {first}. Keep one of them."
                self.problems.error("duplicate-key", name.at, message)
            else:
                bare = flow and isinstance(value, Scalar) and not value.text
                if bare and (advice := traps.split_at_comma(name.text, line)):
                    self.problems.error("unreadable", name.at, advice)
                own[name.text] = name, value
        return Entries(tuple({**merged, **own}.values()), at)


def _indices(event: yaml.Event) -> tuple[int, int]:
    start, end = event.start_mark, event.end_mark
    return start.index if start else 0, end.index if end else 0
