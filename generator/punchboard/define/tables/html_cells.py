"""Cells that were written in HTML for another tool, in the markup that a card's text takes."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from punchboard.define.tables.grid import is_number, tidy
from punchboard.define.tables.text_runs import RunStyle, kept_and_struck, shifted

_BOLD = ("b", "strong", "h1", "h2", "h3", "h4", "h5", "h6")
_ITALIC = ("i", "em", "cite")
_STRUCK = ("s", "strike", "del")
_BLOCKS = ("p", "div", "ul", "ol", "li", "hr", "tr", "blockquote", "center", *_BOLD[2:])
_OTHERS = (
    "br img sup sub u ins span font a small big code tt mark nobr table tbody td th color size"
)
# Anything else in angle brackets, such as <damage>, is the designer's own notation.
_TAG = re.compile(
    rf"<(/?)({'|'.join([*_BOLD, *_ITALIC, *_STRUCK, *_BLOCKS, *_OTHERS.split()])})"
    r"((?:\s[\w-]+\s*=|=)[^<>]{0,2000}|[\s/]{0,9})>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")
_ATTRIBUTE = re.compile(r"""\b(src|alt)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""", re.IGNORECASE)
_WORD_LETTER = r"[^\W\u0e00-\u0eff\u2e80-\uffff]"  # Slow to compile, and seldom needed.


def first_html(cells: Iterable[str]) -> str | None:
    """Return the first tag or entity in these cells that reading them as HTML would change."""
    for cell in cells:
        if "<" in cell and (tag := _TAG.search(cell)):
            return tag[0]
        if "&" in cell and (entity := _ENTITY.search(cell)) and _entities(entity[0]) != entity[0]:
            return entity[0]
    return None


def from_html(cell: str) -> tuple[str, str]:
    """Return the cell with `**bold**`, `*italic*` and real line breaks, and what it strikes out."""
    if "<" not in cell and "&" not in cell:
        return cell, ""
    if (only := _TAG.fullmatch(cell)) and only[2].lower() == "img":
        return _attributes(only[3]).get("src", ""), ""
    runs = _runs(cell)
    plain, struck = kept_and_struck([(text, style) for text, style, _ in runs])
    if is_number(tidy(plain)) or not any(stars for _, _, stars in runs):
        return _tidy_lines(plain), struck
    kept = [(shifted(text, style.shift), stars) for text, style, stars in runs if not style.struck]
    return _tidy_lines(_starred(kept)), struck


def _runs(cell: str) -> list[tuple[str, RunStyle, int]]:
    """Return each run of text with its style and stars: 1 for italic, 2 for bold, 3 for both."""
    runs: list[tuple[str, RunStyle, int]] = []
    depth: Counter[str] = Counter()
    numbers: list[int | None] = []
    start = 0

    def add(text: str) -> None:
        bold, italic, struck = (any(depth[n] for n in tags) for tags in (_BOLD, _ITALIC, _STRUCK))
        shift = 1 if depth["sup"] else -1 if depth["sub"] else 0
        runs.extend([(text, RunStyle(struck, shift), 2 * bold + italic)] if text else [])

    for tag in _TAG.finditer(cell):
        add(_entities(cell[start : tag.start()]))
        start, closes, name = tag.end(), bool(tag[1]), tag[2].lower()
        depth[name] = max(depth[name] + (-1 if closes else not tag[3].endswith("/")), 0)
        if name == "br" or (name in _BLOCKS and runs and not runs[-1][0].endswith("\n")):
            runs.append(("\n", RunStyle(), 0))
        if name == "br" or name in _BLOCKS:
            # The break that HTML's own source has after a tag is not a second one.
            start += cell.startswith("\n", start)
        if name in ("ul", "ol"):
            numbers = numbers[:-1] if closes else [*numbers, 0 if name == "ol" else None]
        elif name == "li" and not closes:
            if numbers and numbers[-1] is not None:
                numbers[-1] += 1
            add(f"{numbers[-1]}. " if numbers and numbers[-1] else "• ")
        elif name == "img":
            add(_picture_word(_attributes(tag[3])))
        elif name in ("td", "th") and closes:
            add(" ")
    add(_entities(cell[start:]))
    return runs


def _starred(pieces: list[tuple[str, int]]) -> str:
    """Put stars around each run of emphasis, except where they would print as stars."""
    alike = groupby(pieces, lambda piece: piece[1])
    runs = [("".join(text for text, _ in run), stars) for stars, run in alike]
    parts: list[str] = []
    for place, (text, stars) in enumerate(runs):
        word = text.strip()
        before = " " if text[0].isspace() or not parts else parts[-1][-1]
        after = " " if text[-1].isspace() or place + 1 == len(runs) else runs[place + 1][0][0]
        if stars % 2 and (re.match(_WORD_LETTER, before) or re.match(_WORD_LETTER, after)):
            stars -= 1  # One star cannot start or end in the middle of a word.
        in_number = (before + word[:1]).isdigit() or (word[-1:] + after).isdigit()
        if stars and word and "*" not in before + word + after and not in_number and word[0] != "/":
            text = text.replace(word, f"{'*' * stars}{word}{'*' * stars}", 1)
        parts.append(text)
    return "".join(parts)


def _tidy_lines(text: str) -> str:
    return tidy("\n".join(re.sub("  +", " ", line).strip(" ") for line in text.split("\n")))


def _entities(text: str) -> str:
    """Replace entities that end in a semicolon. HTML takes others too, as in "R&D &copy"."""
    if "&" not in text:
        return text
    from html import unescape

    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)


def _attributes(text: str) -> dict[str, str]:
    return {name.lower(): _entities(a or b or c) for name, a, b, c in _ATTRIBUTE.findall(text)}


def _picture_word(attributes: dict[str, str]) -> str:
    """Return what stands for a small picture in a text: its name in square brackets."""
    file = re.split(r"[/\\]", attributes.get("src", ""))[-1]
    name = attributes.get("alt") or file.rpartition(".")[0] or file
    return f"[{name[:40]}]" if name else ""
