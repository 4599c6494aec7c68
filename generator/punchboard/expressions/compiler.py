"""The expression language of templates and tracker rules.

Python's parser reads the text, and a table turns the few allowed kinds of node into closures.
Nothing else can run: there are no attributes, and every number and string is bounded.
"""

import ast
import keyword
import re
import warnings
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct

from punchboard import limits
from punchboard.expressions.cells import (
    LookupTable,
    Result,
    Scope,
    TableRow,
    TranslatedText,
    cell_value,
    list_of,
    listed,
    number,
    show,
    truth,
)
from punchboard.expressions.functions import ARITHMETIC, COMPARISONS, FUNCTIONS
from punchboard.names import key, suggest
from punchboard.problems import Invalid, Origin, quoted

Form = Callable[[Callable[[Scope], Result], Scope], Result]
"""A function that is handed its one argument unevaluated, to run it in scopes of its choosing."""
Forms = Mapping[str, Form]
_Program = Callable[[Scope, Forms], Result]

OPERATOR_WORDS = frozenset(["and", "or", "not", "in", "if", "else"])
_QUOTES = "If it is text, put it in quotes."
_RESERVED = "_reserved_"
# With nothing after it to divide by, % makes a percentage.
_PERCENTAGE = r"(?<![\d.])([\d.]++)%(?=\s*(?:$|[),\]*/<>=!]|(?i:and|or|if|else)\b))"
_DOTTED = re.compile(r"([^\W\d]\w{0,40}(?:\[[^][]{1,40}\])?)\.([^\W\d]\w{0,40})")
_TOKEN = re.compile(
    r"""("[^"]*"|'[^']*')|\$\{([^{}]*)\}|\$?([^\W\d]\w*)|(<>|[<>=!]=?|\s+)|""" + _PERCENTAGE
)


class Expression(Struct, frozen=True):
    """An expression as typed. Reading a file checks its syntax; names are found when it runs."""

    source: str
    at: Origin

    def evaluate(self, scope: Scope, forms: Forms | None = None) -> Result:
        return evaluate(self.source, scope, forms)


def evaluate(source: str, scope: Scope, forms: Forms | None = None) -> Result:
    """Return the result, or raise `Invalid`. A name in scope is read as it is, spaces and all."""
    if key(source) in scope and not source.strip()[:1].isdigit():
        return _cell(scope[key(source)])
    return _compiled(source)(scope, forms or {})


@lru_cache(maxsize=2048)
def syntax_tree(source: str) -> ast.expr:
    """Return the parsed expression. `name_of` gives the scope's key for each of its names."""
    if len(source) > limits.EXPRESSION_CHARACTERS:
        most = limits.EXPRESSION_CHARACTERS
        raise Invalid(f"An expression can have {most:,} characters. Shorten this one.", "limit")
    typed = source.translate(str.maketrans("“”‘’", "\"\"''"))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(_TOKEN.sub(_as_python, typed).strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise _unreadable(source) from None
    if _depth(tree) > 2 * limits.NESTING:
        raise Invalid("This expression is nested too deeply. Simplify it.", "limit")
    return tree


def check_syntax(source: str) -> None:
    _compiled(source)


def name_of(node: ast.Name) -> str:
    return key(node.id.removeprefix(_RESERVED))


def _as_python(token: re.Match[str]) -> str:
    """Allow what spreadsheet users type: `=`, `<>`, `AND`, `$cost`, and a column named `class`."""
    text, inserted, word, sign, percentage = token.groups()
    if percentage:
        return f"({percentage} / 100)"
    if text:
        return repr(text[1:-1])
    if inserted is not None:
        return f"{_RESERVED}({inserted!r})"
    if word:
        if word.lower() in OPERATOR_WORDS and not token[0].startswith("$"):
            return word.lower()
        return _RESERVED + word if keyword.iskeyword(word) else word
    return {"=": "==", "<>": "!="}.get(sign, sign.strip() or " ")


def _depth(tree: ast.AST) -> int:
    depth, level = 0, [tree]
    while level:
        depth, level = depth + 1, [child for node in level for child in ast.iter_child_nodes(node)]
    return depth


def _unreadable(source: str) -> Invalid:
    advice = "Check its brackets, put text in quotes, and write a name's spaces as underscores."
    if dotted := _DOTTED.fullmatch(source.strip()):
        advice = f'To read a column or an entry, write {dotted[1]}["{dotted[2]}"].'
    message = f"{quoted(source)} is not an expression that can be read. {advice}"
    return Invalid(message, "bad-expression")


@lru_cache(maxsize=2048)
def _compiled(source: str) -> _Program:
    try:
        return _compile(syntax_tree(source))
    except KeyError:
        raise _unreadable(source) from None


def _compile(node: ast.expr) -> _Program:
    return _COMPILERS[type(node)](node)


def _cell(value: Result) -> Result:
    if not isinstance(value, str):
        return value
    # Text comes back as the very cell, which may know what it was translated from.
    return value if isinstance(found := cell_value(value), str) else found


def read_name(name: str, scope: Scope) -> Result:
    found = scope.get(key(name))
    if found is not None:
        return _cell(found)
    if key(name) in ("true", "false"):
        return key(name) == "true"
    message = f"There is no column or value named {quoted(name)}. {suggest(name, scope)}"
    raise Invalid(message, "unknown-column")


def _name(node: ast.Name) -> _Program:
    name = node.id.removeprefix(_RESERVED)
    return lambda scope, forms: read_name(name, scope)


def _constant(node: ast.Constant) -> _Program:
    if not isinstance(node.value, str | int | float):
        raise KeyError(node)
    value = node.value if isinstance(node.value, str) else _in_range(node.value)
    return lambda scope, forms: value


def _in_range(value: float) -> float:
    if not abs(value) <= limits.NUMBER:
        raise Invalid("This makes a number of more than 15 digits. Use a smaller one.", "limit")
    return value


def _arithmetic(node: ast.BinOp) -> _Program:
    operate, left, right = ARITHMETIC[type(node.op)], _compile(node.left), _compile(node.right)

    def run(scope: Scope, forms: Forms) -> Result:
        try:
            return _in_range(operate(number(left(scope, forms)), number(right(scope, forms))))
        except OverflowError:
            return _in_range(float("inf"))
        except (ZeroDivisionError, ValueError):
            message = "This divides by zero, or has no answer. Guard it: a / b if b else 0."
            raise Invalid(message, "bad-expression") from None

    return run


def _unary(node: ast.UnaryOp) -> _Program:
    operand = _compile(node.operand)
    if isinstance(node.op, ast.Not):
        return lambda scope, forms: not truth(operand(scope, forms))
    sign = {"USub": -1, "UAdd": 1}[type(node.op).__name__]
    return lambda scope, forms: sign * number(operand(scope, forms))


def _logic(node: ast.BoolOp) -> _Program:
    *others, last = [_compile(value) for value in node.values]
    decisive = isinstance(node.op, ast.Or)

    def run(scope: Scope, forms: Forms) -> Result:
        for operand in others:
            if truth(value := operand(scope, forms)) == decisive:
                return value
        return last(scope, forms)

    return run


def _comparison(node: ast.Compare) -> _Program:
    tests = [COMPARISONS[type(sign)] for sign in node.ops]
    operands = [_compile(operand) for operand in (node.left, *node.comparators)]

    def run(scope: Scope, forms: Forms) -> Result:
        try:
            values = [operand(scope, forms) for operand in operands]
        except Invalid as invalid:
            # As in: type = spell
            if invalid.code == "unknown-column" and not invalid.message.endswith(_QUOTES):
                raise Invalid(f"{invalid.message} {_QUOTES}", invalid.code) from None
            raise
        return all(test(*values[place : place + 2]) for place, test in enumerate(tests))

    return run


def _choice(node: ast.IfExp) -> _Program:
    test, yes, no = _compile(node.test), _compile(node.body), _compile(node.orelse)
    return lambda scope, forms: (yes if truth(test(scope, forms)) else no)(scope, forms)


def _list(node: ast.List | ast.Tuple) -> _Program:
    items = [_compile(item) for item in node.elts]
    return lambda scope, forms: list_of(item(scope, forms) for item in items)


def _lookup(node: ast.Subscript) -> _Program:
    table, index = _compile(node.value), _compile(node.slice)
    return lambda scope, forms: _entry(table(scope, forms), index(scope, forms))


def _entry(table: Result, index: Result) -> Result:
    """Return a lookup's entry by name, or a list's by place, counting from 1."""
    if isinstance(table, Mapping) and isinstance(index, TranslatedText):
        is_known = index.original in table or key(index.original) in map(key, table)
        index = index.original if is_known else index
    if isinstance(table, LookupTable):
        return _table_row(table, show(index))
    if isinstance(table, Mapping):
        name = show(index)
        if name in table:
            return _cell(table[name])
        entries = {key(entry): value for entry, value in table.items()}
        if (found := entries.get(key(name), entries.get("default"))) is not None:
            return _cell(found)
        if isinstance(table, TableRow):
            message = f"The table has no column {quoted(name)}. {suggest(name, table)}"
            raise Invalid(message, "bad-expression")
        raise _no_entry("The lookup has no entry", name, table)
    items, place = listed(table), number(index)
    if not items:
        message = (
            f"The cell is empty, so it has no item {show(index)}. "
            "Fill it in, or give the element an if that tests it."
        )
        raise Invalid(message, "bad-expression")
    if not show(index).strip():
        message = f"The cell that picks an item is empty. Fill in a place from 1 to {len(items)}."
        raise Invalid(message, "bad-expression")
    if place != int(place) or not 1 <= place <= len(items):
        message = f"There is no item {show(index)}. Use a place from 1 to {len(items)}."
        raise Invalid(message, "bad-expression")
    return _cell(items[int(place) - 1])


def _table_row(table: LookupTable, name: str) -> Result:
    rows = table.by_key.get(key(name)) or table.by_key.get("default")
    if not rows:
        raise _no_entry("The table has no row", name, table)
    if any(row != rows[0] for row in rows[1:]):
        message = f"The table has {len(rows)} rows that start with {quoted(show(rows[0]))}."
        raise Invalid(f"{message} Keep one, or rename the others.", "bad-expression")
    return rows[0]


def _no_entry(lacks: str, name: str, table: Mapping[str, Result]) -> Invalid:
    message = f"{lacks} for {quoted(name)}. {suggest(name, table)}"
    if not name.strip():
        message = (
            "The cell to look up is empty. Fill it in, or give the element an if that tests it."
        )
    return Invalid(f"{message} Or add one named default.", "bad-expression")


def _call(node: ast.Call) -> _Program:
    if not isinstance(node.func, ast.Name) or node.keywords:
        raise KeyError(node)
    name, arguments = name_of(node.func), [_compile(argument) for argument in node.args]
    if not name and len(node.args) == 1 and isinstance(node.args[0], ast.Constant):
        inserted = str(node.args[0].value)
        return lambda scope, forms: evaluate(inserted, scope, forms)

    def run(scope: Scope, forms: Forms) -> Result:
        if name in forms and len(arguments) == 1:
            return forms[name](lambda inner: arguments[0](inner, forms), scope)
        values = [argument(scope, forms) for argument in arguments]
        if name == "cell" and len(values) == 1:
            return read_name(show(values[0]), scope)
        known = [*FUNCTIONS, "cell", *forms]
        if name not in known:
            message = f"There is no function {quoted(name)}. {suggest(name, known)}"
            raise Invalid(message, "bad-expression")
        try:
            return FUNCTIONS[name](*values)
        except (TypeError, KeyError):
            given = "1 value" if len(values) == 1 else f"{len(values)} values"
            message = f"{name}() does not take {given}. Check its commas."
            raise Invalid(message, "bad-expression") from None

    return run


_COMPILERS: dict[type[ast.expr], Callable[[Any], _Program]] = {
    ast.BinOp: _arithmetic,
    ast.BoolOp: _logic,
    ast.Call: _call,
    ast.Compare: _comparison,
    ast.Constant: _constant,
    ast.IfExp: _choice,
    ast.List: _list,
    ast.Name: _name,
    ast.Subscript: _lookup,
    ast.Tuple: _list,
    ast.UnaryOp: _unary,
}
