"""A rulebook's Markdown: CommonMark with tables, icons and `$components`."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from punchboard import limits
from punchboard.compose.typeset.markup import tidied

_ICON = re.compile(r":([^\W_][\w-]{0,79}):")
_ADDRESS = re.compile(r"[/\\#]|[.:]\w")
_OPENING = re.compile(r"[ \xa0>]*(?:(?:#{1,6}|[-*+•◦▪]|\d{1,9}[.)])[ \xa0])?")
_PLAIN = str.maketrans("\xa0•◦▪", " ---")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_INVENTORY = re.compile(r"\$(components|\{ *components *\})", re.IGNORECASE)
# Scripts with no spaces have no word edges, so their letters never hold a star back.
_LETTER = r"[^\W\u0e00-\u0eff\u2e80-\uffff]"
_PRODUCT = re.compile(rf"(?<={_LETTER}|\))\*(?={_LETTER}|\()|(?<=\d)\*\*(?=\d)")
_FRONT_MATTER = re.compile(r"\A---\n(?:[a-z_-]+:.*\n(?:[ -] .*\n)*)+---$", re.MULTILINE)
_SPACED_FILE = re.compile(r"\]\(([^()<>\"\n]{1,200}\.(?:png|jpe?g|webp|svg))(?=\)| \")", re.I)
_PIECES = re.compile(r'(!\[[^][\n]{0,300}\]\()([^.()<>"\'\n]{1,300}?)(?=\)| +["\'])')
"""A picture that names pieces. It may have spaces, and gets a last slash to pass as an address."""


class Dialect(MarkdownIt):
    def __init__(self, is_icon: Callable[[str], bool]) -> None:
        # The parser drops what lies deeper, so the reader refuses a text before it gets there.
        super().__init__("commonmark", {"html": False, "maxNesting": 2 * limits.NESTING})
        self._is_icon = is_icon
        # People indent a paragraph to make it look tidy, and rules have no use for code.
        self.enable("table").disable("code")
        self.inline.ruler.before("emphasis", "product", _product)
        self.inline.ruler.push("icon", self._icon)
        self.inline.ruler.push("break", _break)
        self.block.ruler.before("lheading", "inventory", _inventory, {"alt": ["paragraph"]})

    def normalizeLink(self, url: str) -> str:
        """Nothing is fetched, so a path stays as it was typed."""
        return url

    def validateLink(self, url: str) -> bool:
        """Accept only real addresses, or a line such as `[Note]: optional` would vanish."""
        return bool(_ADDRESS.search(url))

    def _icon(self, state: StateInline, silent: bool) -> bool:
        if not (match := _ICON.match(state.src, state.pos, state.posMax)):
            return False
        name, found = match[1], self._is_icon(match[1])
        apart = not state.src[state.pos - 1 : state.pos].isalpha() and not name[0].isdigit()
        if not silent and (found or apart):
            state.push("icon" if found else "unknown_icon", "", 0).content = name
        if found:
            state.pos = match.end()
        return found


def prepared(text: str) -> list[str]:
    """Return the lines without comments or front matter, and with spaced file names quoted."""
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    shown, *others = text.split("<!--")
    for part in others:
        hidden, closed, rest = part.partition("-->")
        shown += "\n" * hidden.count("\n") + rest if closed else f"<!--{part}"
    shown = _PIECES.sub(r"\1<\2/>", shown)
    return [_typed(line) for line in _SPACED_FILE.sub(r"](<\1>", shown).split("\n")]


def _typed(line: str) -> str:
    """Turn a word processor's tabs, bullets and hard spaces into what Markdown expects."""
    marks = line.lstrip(" \t")
    indent = line[: len(line) - len(marks)].expandtabs(4)
    # Word's own line and page breaks are no line ends to an editor.
    line = indent + tidied(marks).replace("\n", " ")
    return _OPENING.sub(lambda match: match[0].translate(_PLAIN), line, count=1)


def _product(state: StateInline, silent: bool) -> bool:
    """Keep the stars of `2*3*4` as text, which Markdown would take for emphasis."""
    if not (match := _PRODUCT.match(state.src, state.pos, state.posMax)):
        return False
    state.pending += "" if silent else match[0]
    state.pos = match.end()
    return True


def _break(state: StateInline, silent: bool) -> bool:
    """Read `<br>`, which is the one way to break a line in a table."""
    if not (match := _BREAK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = match.end()
    return True


def _inventory(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    typed = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]
    if not _INVENTORY.fullmatch(typed.strip()):
        return False
    if not silent:
        state.push("inventory", "", 0).map = [line, line + 1]
        state.line = line + 1
    return True
