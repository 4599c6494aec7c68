"""Markdown to passages, with warnings about whatever would not print as it was meant."""

import re
from collections.abc import Sequence
from itertools import groupby

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from punchboard import limits
from punchboard.compose.assets import Assets
from punchboard.compose.rulebook.dialect import Dialect, prepared
from punchboard.compose.rulebook.passages import (
    Divider,
    Figure,
    Heading,
    Inventory,
    Listing,
    Passage,
    Quote,
    TablePassage,
    Words,
)
from punchboard.compose.rulebook.pictured_pieces import as_icon, names_pieces
from punchboard.compose.typeset.markup import ICON, Paragraphs, Span, tidied
from punchboard.compose.typeset.setting import Align
from punchboard.define.game import Rulebook
from punchboard.names import nearest
from punchboard.problems import Invalid, Origin, Problems, quoted, refusal

_ALIGNS: dict[object, Align] = {"text-align:center": "center", "text-align:right": "right"}
_BAR = re.compile(r"(?<!\\)\|")
_SLIPS = {
    re.compile(r"#{1,6}[^\W\d_].*"): "A heading needs a space after its #. Add one.",
    re.compile(r"\|.*\|.*\|"): (
        "This prints as text, not as a table. Under a table's first row, put a line such as "
        "|---|---| with as many cells as that row."
    ),
}


class ParsedMarkdown:
    def __init__(self, rulebook: Rulebook, assets: Assets, problems: Problems) -> None:
        self._rulebook, self._assets, self._problems = rulebook, assets, problems
        self._icon_set = assets.typesetter.icon_set
        characters, lines = limits.RULEBOOK_CHARACTERS, limits.RULEBOOK_LINES
        if len(rulebook.text) > characters or rulebook.text.count("\n") > lines:
            message = f"Rules can have {characters:,} characters on {lines:,} lines. Divide these."
            raise refusal("limit", rulebook.at, message)
        if rulebook.text.count("[") > limits.RULEBOOK_BRACKETS:
            message = (
                f"Rules can have {limits.RULEBOOK_BRACKETS:,} square brackets. Use round ones."
            )
            raise refusal("limit", rulebook.at, message)
        self._lines = prepared(rulebook.text)
        tokens = Dialect(self._is_icon).parse("\n".join(self._lines))
        self._refuse_depth(tokens)
        self.passages = self._passages(SyntaxTreeNode(_shallow(tokens)))

    def at(self, line: int, sought: str = "") -> Origin:
        """Return the place of a line, or of the first from there on that holds `sought`."""
        ahead = enumerate(self._lines[line : line + 100], line)
        line = next((number for number, typed in ahead if sought in typed), line)
        return Origin(self._rulebook.at.file, (self._rulebook.at.line or 1) + line)

    def _is_icon(self, name: str) -> bool:
        return self._icon_set.find(name) is not None

    def _refuse_depth(self, tokens: Sequence[Token]) -> None:
        for token in tokens:
            if token.map and token.level > limits.NESTING:
                message = "Lists and quotes are nested too deeply here. Indent them less."
                raise refusal("limit", self.at(token.map[0]), message)

    def _passages(self, parent: SyntaxTreeNode) -> tuple[Passage, ...]:
        return tuple(passage for node in parent.children for passage in self._read(node))

    def _read(self, node: SyntaxTreeNode) -> list[Passage]:
        line = node.map[0] if node.map else 0
        match node.type:
            case "paragraph":
                return self._paragraph(node, line)
            case "heading":
                return [Heading(int(node.tag[1]), self._words(_inline(node), line))]
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.tag == "ol" else None
                return [Listing(tuple(map(self._passages, node.children)), start)]
            case "blockquote":
                return [Quote(self._passages(node))]
            case "table":
                return [
                    TablePassage(tuple(self._row(row) for row in node.walk() if row.type == "tr"))
                ]
            case "fence":
                typed = [[Span(one)] for one in node.content.rstrip("\n").split("\n")]
                return [Quote((Words(line + 1, typed),))]
            case "inventory":
                return [Inventory(line)]
        return [Divider(line)]

    def _paragraph(self, node: SyntaxTreeNode, line: int) -> list[Passage]:
        """Read a paragraph.

        A picture on a line of its own is a figure; among words it is an icon.
        """
        self._note_slips(node.children[0].content, line)
        lines: list[list[Token]] = [[]]
        for token in _inline(node):
            lines[-1].append(token)
            lines += [[]] if token.type in ("softbreak", "hardbreak") else []
        passages: list[Passage] = []
        for pictured, some in groupby(lines, _is_picture):
            tokens = [token for one in some for token in one]
            if pictured:
                passages += [self._figure(t, line) for t in tokens if t.type == "image"]
            else:
                passages.append(self._words(tokens, line))
        return passages

    def _note_slips(self, typed: str, line: int) -> None:
        lines = [one.strip() for one in typed.split("\n")]
        for slip, message in _SLIPS.items():
            if found := next(filter(slip.fullmatch, lines), None):
                self._problems.warn("bad-markdown", self.at(line, found), message)
        for one in lines:
            if re.fullmatch(r"\$\w+", one) and nearest(one[1:], ["components"]):
                message = f'{quoted(one)} prints as typed. Did you mean "$components"?'
                self._problems.warn("bad-markdown", self.at(line, one), message)

    def _figure(self, token: Token, line: int) -> Figure:
        file, width = _address(token), str(token.attrs.get("title", ""))
        return Figure(file, self._words(token.children or [], line), width)

    def _row(self, row: SyntaxTreeNode) -> tuple[Words, ...]:
        line = row.map[0] if row.map else 0
        typed = _BAR.split(self._lines[line].lstrip("> ").removeprefix("|"))
        if lost := "".join(typed[len(row.children) :]).strip():
            message = (
                f"This row has more cells than the table's first, so {quoted(lost)} is not "
                "printed. Add a heading, or type a bar inside a cell as \\|."
            )
            self._problems.warn("bad-markdown", self.at(line), message)
        return tuple(
            self._words(_inline(cell), line, _ALIGNS.get(cell.attrs.get("style")))
            for cell in row.children
        )

    def _words(self, tokens: Sequence[Token], line: int, align: Align | None = None) -> Words:
        spans: Paragraphs = [[]]
        depth = {"strong": 0, "em": 0}
        address = ""
        for token in tokens:
            text = ""
            if token.tag in depth:
                depth[token.tag] += token.nesting
            elif token.type == "hardbreak":
                spans.append([])
            elif token.type in ("icon", "image"):
                spans[-1].append(self._icon(token, line))
            elif token.type == "unknown_icon":
                at = self.at(line, f":{token.content}:")
                self._problems.warn("unknown-icon", at, self._icon_set.advice(token.content))
            elif token.type == "link_open":
                address = str(token.attrs["href"])
            elif token.type == "link_close":
                text = _spelt_out(address, spans[-1])
            else:
                text = " " if token.type == "softbreak" else tidied(token.content)
            if text:
                spans[-1].append(Span(text, depth["strong"] > 0, depth["em"] > 0))
        return Words(line, [_trimmed(one) for one in spans], align)

    def _icon(self, token: Token, line: int) -> Span:
        if token.type == "icon":
            return Span(ICON, icon=token.content)
        file = _address(token)
        beside = f"{self._rulebook.at.file.replace(chr(92), '/').rpartition('/')[0] or '.'}/{file}"
        try:
            if name := next(filter(self._is_icon, (file, beside)), None):
                return Span(ICON, icon=name)
            if names_pieces(file, self.at(line, file), self._assets):
                return Span(ICON, icon=as_icon(file, self._assets))
        except Invalid as invalid:
            raise refusal(invalid.code, self.at(line, file), invalid.message) from None
        message = f"There is no image {quoted(file, 80)}. Give its path from the game's folder."
        self._problems.warn("missing-image", self.at(line, file), message)
        return Span(f"[{file[:40]}]")


def _shallow(tokens: list[Token]) -> list[Token]:
    """Move each block's inline tokens into its `meta`, so that the tree holds blocks alone."""
    for token in tokens:
        token.meta["inline"], token.children = token.children or [], None
    return tokens


def _address(picture: Token) -> str:
    return str(picture.attrs["src"]).removesuffix("/")


def _inline(node: SyntaxTreeNode) -> list[Token]:
    tokens: list[Token] = node.children[0].meta["inline"]
    return tokens


def _is_picture(tokens: list[Token]) -> bool:
    seen = [t.type for t in tokens if t.type in ("image", "icon") or t.content.strip()]
    return set(seen) == {"image"}


def _spelt_out(address: str, before: list[Span]) -> str:
    """Return a web link's address in brackets, since paper cannot be clicked."""
    scheme, _, rest = address.partition("://")
    shown = before[-1].text if before else ""
    wanted = scheme in ("http", "https") and rest.rstrip("/") not in shown
    return f" ({tidied(rest).rstrip('/')})" if wanted else ""


def _trimmed(spans: list[Span]) -> list[Span]:
    if not spans:
        return [Span("")]
    first = spans[0]
    return [Span(first.text.lstrip(" "), first.bold, first.italic, first.icon), *spans[1:]]
