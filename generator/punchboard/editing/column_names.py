"""Puts one column's name in place of another within a value or an expression."""

import re

from punchboard.editing.template_uses import Formula
from punchboard.expressions.compiler import OPERATOR_WORDS
from punchboard.expressions.insertions import INSERTION, Value
from punchboard.names import key

_WORD = re.compile(r"[^\W\d]\w*")
_TERM = re.compile(
    r"""\bcell\(\s*(?:"([^"]*)"|'([^']*)')\s*\)|["“][^"”]*["”]|'[^']*'|\$\{([^{}]*)\}"""
    r"|(?<![\w.])\$?([^\W\d]\w*+)(?!\s*\()"
)


def insertion_of(heading: str) -> str:
    return f"${key(heading)}" if _is_word(heading) else f"${{{heading}}}"


def renamed(field: str, formula: Formula, old: str, new: str) -> str:
    """Return a formula's source, reading `new` wherever it reads the column `old`."""
    if not isinstance(formula, Value):
        return _in_expression(formula.source, old, new)
    if field == "each" and key(formula.source) == key(old):
        return insertion_of(new)

    def inserted(found: re.Match[str]) -> str:
        word, inner = found[2], found[3]
        if word and key(word) == key(old):
            return insertion_of(new)
        if inner and key(inner) == key(old):
            return f"${{{new}}}"
        return f"${{{_in_expression(inner, old, new)}}}" if inner else found[0]

    return INSERTION.sub(inserted, formula.source)


def reads(field: str, formula: Formula, heading: str) -> bool:
    return renamed(field, formula, heading, "\0") != formula.source


def works_out_names(formula: Formula) -> bool:
    """Whether it reads a column whose name is only known once it runs."""
    return bool(re.search(r"""\bcell\((?!\s*("[^"]*"|'[^']*')\s*\))""", formula.source))


def _is_word(heading: str) -> bool:
    return bool(_WORD.fullmatch(key(heading))) and key(heading) not in OPERATOR_WORDS


def _in_expression(source: str, old: str, new: str) -> str:
    term = key(new) if _is_word(new) else f'cell("{new}")'
    if key(source) == key(old) and not source.strip()[:1].isdigit():
        return term

    def replaced(found: re.Match[str]) -> str:
        name = next(filter(None, found.groups()), "")
        if found[3] and key(name) != key(old):
            return f"${{{_in_expression(name, old, new)}}}"
        is_operator = found[0].lower() in OPERATOR_WORDS
        return term if name and key(name) == key(old) and not is_operator else found[0]

    return _TERM.sub(replaced, source)
