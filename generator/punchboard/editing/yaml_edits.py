"""Edits to a YAML file by key path. Each changes the characters of its own value and no others."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.define.yaml.nodes import Entries, Items, KeyPath, Node, Scalar, parse_yaml
from punchboard.define.yaml.reader import spelt
from punchboard.editing import yaml_text
from punchboard.editing.draft import Draft
from punchboard.editing.text_file import Splice
from punchboard.editing.yaml_text import Plain, plain
from punchboard.problems import BuildError, Invalid

_ANCHOR = re.compile(r"(?:&\S+\s+)?")
_ALIAS = re.compile(r"(?:[^#*]|#.*)*+(\*[^\s,\[\]{}]+)")
_DASH = re.compile(r"(?:\s|#.*)*+-")
_COMMA = re.compile(r"\s*,")
_COMMENT_LINES = re.compile(r"(?:^ *#.*\n)*\Z", re.MULTILINE)


class _Child(NamedTuple):
    """An item or an entry as written. `lead` is where its key or its dash starts."""

    name: Scalar | None
    node: Node
    lead: int
    start: int
    end: int


class YamlFile:
    """A YAML file in a draft. Keys match as the reader matches them: `Color` is `colour`."""

    def __init__(self, draft: Draft, name: str) -> None:
        self._draft, self.name = draft, name

    def tree(self) -> Node:
        self._file = self._draft.text(self.name)
        self._text = self._file.text
        self._tree = parse_yaml(self._text, self.name)
        return self._tree

    def get(self, path: KeyPath) -> Plain | None:
        node = find_node(self.tree(), path)
        return None if node is None else plain(node)

    def set(self, path: KeyPath, value: Plain) -> None:
        """Give a key or an item this value. Keys that lead to it are added if they are missing."""
        tree = self.tree()
        old, parent, step = find_node(tree, path), find_node(tree, path[:-1]), path[-1]
        if old is not None and plain(old) == value:
            return
        if isinstance(parent, Items | Entries) and (child := self._child(parent, step)):
            if _alike(child.node, value) and self._is_own(child):
                for place, part in value.items() if isinstance(value, dict) else enumerate(value):
                    self.set((*path, place), part)
            else:
                self._apply(self._replacing(parent, child, value))
        elif not isinstance(step, str):
            raise self._gone()
        elif isinstance(parent, Entries):
            self._apply(self._adding_entry(parent, step, value))
        elif path[1:] and (parent is None or not plain(parent)):
            self.set(path[:-1], {step: value})
        else:
            raise self._gone()

    def delete(self, path: KeyPath) -> None:
        """Remove a key or an item, if it is there."""
        tree = self.tree()
        parent = find_node(tree, path[:-1])
        if isinstance(parent, Items | Entries) and find_node(tree, path) is not None:
            if not (child := self._child(parent, path[-1])):
                message = f"{path[-1]} comes from a shared block (<<) in {self.name}. Change it."
                raise Invalid(message)
            self._apply(self._removing(parent, child))

    def rename(self, path: KeyPath, name: str) -> None:
        parent = find_node(self.tree(), path[:-1])
        child = self._child(parent, path[-1]) if isinstance(parent, Entries) else None
        if not child or not child.name:
            raise self._gone()
        self._apply([Splice(*_span(child.name), yaml_text.scalar(name, in_flow=True))])

    def insert(self, path: KeyPath, place: int, value: Plain) -> None:
        """Add an item to a list, before the one at `place`. A missing list is made."""
        items = find_node(self.tree(), path)
        if isinstance(items, Items) and (items.items or not path):
            self._apply(self._adding_item(items, place, value))
        elif items is None or not plain(items):
            self.set(path, [value])
        else:
            raise self._gone()

    def copy(self, path: KeyPath) -> None:
        """Add a copy of an item after it."""
        if (value := self.get(path)) is None or not isinstance(path[-1], int):
            raise self._gone()
        self.insert(path[:-1], path[-1] + 1, value)

    def move(self, path: KeyPath, target: KeyPath, place: int) -> None:
        """Move an item, with its comments, to before the one that is now at `place` in a list."""
        tree, old = self.tree(), path[-1]
        source, items = find_node(tree, path[:-1]), find_node(tree, target)
        child = self._child(source, old) if isinstance(source, Items) else None
        if not child or not isinstance(source, Items) or target[: len(path)] == path:
            raise self._gone()
        if items is source and place in (old, int(old) + 1):
            return
        if isinstance(items, Items) and (moved := self._moving_lines(source, child, items, place)):
            self._apply(moved)
            return
        self.insert(target, place, plain(child.node))
        depth = len(target)
        if path[:depth] == target and place <= int(path[depth]):  # The new item has pushed it on.
            path = (*target, int(path[depth]) + 1, *path[depth + 1 :])
        self.delete(path)

    def _apply(self, splices: list[Splice]) -> None:
        file = self._file.spliced(splices)
        try:
            parse_yaml(file.text, self.name)
        except BuildError as failure:
            message = f"This would leave {self.name} unreadable, so it was not saved."
            raise Invalid(f"{message} {failure.problems[0].message}", "unreadable") from None
        self._draft.put(self.name, file.content)

    def _gone(self) -> Invalid:
        return Invalid(f"That is no longer in {self.name}. Try again.")

    def _children(self, parent: Items | Entries) -> list[_Child]:
        """Return what is written in a list or a mapping, without the entries that `<<` brings."""
        children, path, at = [], parent.at.path, self._start(parent)
        pairs: Sequence[tuple[Scalar | None, Node]]
        if isinstance(parent, Items):
            pairs = [(None, item) for item in parent.items]
        else:
            own = (one for one in parent.entries if one[0].at.path == (*path, one[0].text))
            written = sorted(own, key=lambda pair: _span(pair[0]))
            pairs = written
        for place, (name, node) in enumerate(pairs):
            lead, at = _span(name) if name else (at, at)
            start, end = _span(node)
            if node.at.path != (*path, name.text if name else place):
                alias = _ALIAS.match(self._text, at)
                start, end = alias.span(1) if alias else (start, end)
            if not name:
                dash = None if self._is_flow(parent) else _DASH.match(self._text, at)
                lead = dash.end() - 1 if dash else start
            children.append(_Child(name, node, lead, start, end))
            at = end
        return children

    def _child(self, parent: Items | Entries, step: str | int) -> _Child | None:
        children = self._children(parent)
        if isinstance(step, int):
            return (
                children[step] if isinstance(parent, Items) and 0 <= step < len(children) else None
            )
        name = _key_named(parent, step)
        return next((child for child in children if name and child.name is name), None)

    def _is_own(self, child: _Child) -> bool:
        """Whether the value is written here, and is not an alias of another."""
        return _span(child.node) == (child.start, child.end)

    def _start(self, node: Node) -> int:
        """Return where a value starts, after any anchor that names it."""
        start, end = _span(node)
        anchor = _ANCHOR.match(self._text, start, end)
        return anchor.end() if anchor else start

    def _is_flow(self, node: Node) -> bool:
        """Whether it is in brackets: its own or, as in `[text: Hello]`, those of its list."""
        if self._text.startswith(("[", "{"), self._start(node)):
            return True
        outer = find_node(self._tree, node.at.path[:-1]) if node.at.path else None
        return isinstance(outer, Items) and self._is_flow(outer)

    def _line_start(self, position: int) -> int:
        return self._text.rfind("\n", 0, position) + 1

    def _line_end(self, position: int) -> int:
        end = self._text.find("\n", position)
        return len(self._text) if end < 0 else end

    def _column(self, position: int) -> int:
        return position - self._line_start(position)

    def _starts_line(self, position: int) -> bool:
        return not self._text[self._line_start(position) : position].strip()

    def _replacing(self, parent: Items | Entries, child: _Child, value: Plain) -> list[Splice]:
        start = self._start(child.node) if self._is_own(child) else child.start
        old, in_flow = self._text[start : child.end], self._is_flow(parent)
        if isinstance(value, str):
            quote = old[:1] if old[:1] in ("'", '"') else ""
            new = yaml_text.scalar(value, in_flow, quote)
        elif in_flow or (old.startswith(("[", "{")) and old not in ("[]", "{}")):
            new = yaml_text.flow(value)
        elif child.name:
            new = yaml_text.after_colon(value, self._column(child.lead)).removeprefix(" ")
        else:
            new = yaml_text.block(value, self._column(child.lead) + 2)
        lead_end = _span(child.name)[1] if child.name else child.lead
        between = self._text[lead_end:start]
        if between.strip() in (":", "-") and not in_flow:
            space = "" if new.startswith("\n") else " " if "\n" in between or not old else None
            if space is not None:
                return [Splice(lead_end, child.end, f"{between.strip()}{space}{new}")]
        elif "\n" in between and child.name and not in_flow:  # A comment follows the key.
            indent = " " * (self._column(child.lead) + 2)
            return [Splice(self._line_start(start), child.end, indent + new.lstrip())]
        elif not old and child.name:
            return [Splice(lead_end, child.end, f": {new}")]
        return [Splice(start, child.end, new)]

    def _adding_entry(self, parent: Entries, name: str, value: Plain) -> list[Splice]:
        start, end = self._start(parent), _span(parent)[1]
        if not self._is_flow(parent):
            indent, at = self._column(start), self._line_end(end)
            line = f"{yaml_text.scalar(name, False)}:{yaml_text.after_colon(value, indent)}"
            return [Splice(at, at, f"\n{' ' * indent}{line}")]
        entry = yaml_text.flow({name: value})[1:-1]
        if self._text[start] != "{":
            return [Splice(start, end, f"{{{self._text[start:end]}, {entry}}}")]
        if children := self._children(parent):
            return [Splice(children[-1].end, children[-1].end, f", {entry}")]
        return [Splice(start + 1, start + 1, entry + ", " * bool(parent.entries))]

    def _adding_item(self, items: Items, place: int, value: Plain) -> list[Splice]:
        children = self._children(items)
        if self._is_flow(items):
            new = yaml_text.flow(value)
            if place < len(children):
                return [Splice(children[place].lead, children[place].lead, f"{new}, ")]
            at = children[-1].end if children else self._start(items) + 1
            return [Splice(at, at, f", {new}" if children else new)]
        indent = self._column(children[0].lead)
        return [self._adding_lines(children, place, f"- {yaml_text.block(value, indent + 2)}")]

    def _adding_lines(self, children: list[_Child], place: int, lines: str) -> Splice:
        """Add an item to a list of dashes. All of `lines` but the first is already indented."""
        indent = " " * self._column(children[0].lead)
        if place > 0:
            at = self._line_end(children[min(place, len(children)) - 1].end)
            return Splice(at, at, f"\n{indent}{lines}")
        return Splice(children[0].lead, children[0].lead, f"{lines}\n{indent}")

    def _removing(self, parent: Items | Entries, child: _Child) -> list[Splice]:
        children = self._children(parent)
        place, start = children.index(child), self._start(parent)
        following = children[place + 1] if children[place + 1 :] else None
        if (child.lead, child.end) == (start, _span(parent)[1]):  # Nothing will be left.
            before = self._text[:start].rstrip()
            joins = before.endswith(":") and "#" not in before[self._line_start(len(before)) :]
            empty = "[]" if isinstance(parent, Items) else "{}"
            if joins:
                return [Splice(len(before), child.end, f" {empty}")]
            return [Splice(start, child.end, " " * self._starts_line(start) + empty)]
        if self._is_flow(parent):
            if following:
                return [Splice(child.lead, following.lead, "")]
            last = children[place - 1].end if place else child.lead
            if place and "#" not in self._text[last : child.lead]:
                return [Splice(last, child.end, "")]
            comma = _COMMA.match(self._text, child.end)
            return [Splice(child.lead, comma.end() if comma else child.end, "")]
        end = self._line_end(child.end)
        if self._starts_line(child.lead):
            first = self._line_start(child.lead)
            return [Splice(first - 1, end, "") if first else Splice(0, end + 1, "")]
        # It shares its line with a dash, which the next one takes over unless a comment is between.
        if following and not self._text[end : following.lead].strip():
            end = following.lead
        return [Splice(child.lead, end, "")]

    def _moving_lines(self, source: Items, child: _Child, items: Items, place: int) -> list[Splice]:
        """Return the move of an item's own lines, or nothing unless both lists are of dashes."""
        lone = len(source.items) == 1
        if (
            self._is_flow(source)
            or self._is_flow(items)
            or lone
            or not self._starts_line(child.lead)
        ):
            return []
        first, end = self._line_start(child.lead), self._line_end(child.end)
        if child != self._children(source)[0]:  # A comment over the first is about the whole list.
            above = _COMMENT_LINES.search(self._text, max(first - 2000, 0), first)
            first = above.start() if above else first
        children = self._children(items)
        old, new = self._column(child.lead), " " * self._column(children[0].lead)
        lines = re.sub(rf"(?m)^ {{0,{old}}}(?=.)", new, self._text[first:end]).lstrip(" ")
        removal = Splice(first - 1, end, "") if first else Splice(0, end + 1, "")
        addition = self._adding_lines(children, place, lines)
        if removal.start < addition.start <= removal.end:  # Its own line end is on both sides.
            addition = Splice(removal.end, removal.end, addition.text)
        return [removal, addition]


def find_node(tree: Node, path: KeyPath) -> Node | None:
    node: Node | None = tree
    for step in path:
        if isinstance(node, Items) and isinstance(step, int):
            node = node.items[step] if 0 <= step < len(node.items) else None
        elif isinstance(node, Entries) and isinstance(step, str):
            name = _key_named(node, step)
            node = next((value for one, value in node.entries if one is name), None)
        else:
            return None
    return node


def _key_named(parent: Node, name: str) -> Scalar | None:
    names = [one for one, _ in parent.entries] if isinstance(parent, Entries) else []
    exact = (one for one in names if one.text == name)
    return next(exact, None) or next((one for one in names if spelt(one.text) == spelt(name)), None)


def _alike(node: Node, value: Plain) -> bool:
    """Whether a value has a node's keys or length, so that only its parts need to be written."""
    if isinstance(node, Items) and isinstance(value, list):
        return len(node.items) == len(value)
    names = [name.text for name, _ in node.entries] if isinstance(node, Entries) else None
    return isinstance(value, dict) and names == list(value)


def _span(node: Node) -> tuple[int, int]:
    assert node.at.span, "Only a tree that was parsed from text can be edited."
    return node.at.span
