"""The names that an expression may read where it stands, checked before any table is set."""

import ast
from collections.abc import Iterable, Mapping
from itertools import pairwise

from msgspec import Struct, structs

from punchboard.expressions.cells import Result
from punchboard.expressions.compiler import Expression, check_syntax, name_of, syntax_tree
from punchboard.expressions.functions import FUNCTIONS
from punchboard.names import key, suggest
from punchboard.problems import Invalid, located, quoted

FORMS = ("total", "count", "most", "least", "leader", "team_total")
_DEEPEST_FORM = 2


class NamesRead(Struct):
    """What expressions read. `personal` is set once one needs to know which player is meant."""

    names: set[str] = set()
    personal: bool = False
    forms: bool = False


class KnownNames(Struct, frozen=True, kw_only=True):
    shared: frozenset[str]
    each: frozenset[str] = frozenset()
    """What differs from player to player, or in a roll from die to die."""
    seated: bool = False
    """Whether `each` can be read outside a form such as `total`."""
    later: frozenset[str] = frozenset()
    """Names that exist, but have no value yet at this point."""
    options: Mapping[str, tuple[str, ...]] = {}
    """What each choice can be. A misspelt one would never be equal, and nobody would know."""
    many: frozenset[str] = frozenset()
    """The fields that have `per`."""
    read: set[str]
    """Every name read so far, in any expression of the game."""

    def plus(self, names: Iterable[str]) -> "KnownNames":
        return structs.replace(self, shared=self.shared | frozenset(names))

    def choosing(self, options: Mapping[str, tuple[str, ...]]) -> "KnownNames":
        return structs.replace(self, options={**self.options, **options})

    def constant(self, expression: Expression | None) -> Result | None:
        """Return the result of an expression that reads no names, and otherwise None."""
        uses = NamesRead()
        self.check(expression, uses)
        if expression is None or uses.names or uses.forms:
            return None
        with located(expression.at):
            return expression.evaluate({})

    def check(self, expression: Expression | None, uses: NamesRead | None = None) -> str:
        """Return the expression's source, once every name and function in it is known to exist."""
        if expression is None:
            return ""
        uses = uses or NamesRead()
        with located(expression.at):
            self._source(expression.source, uses, 0)
        self.read.update(uses.names)
        return expression.source.strip()

    def _source(self, source: str, uses: NamesRead, depth: int) -> None:
        if key(source) in self.shared | self.each and not source.strip()[:1].isdigit():
            self._single(key(source), uses, depth)
        else:
            check_syntax(source)
            self._walk(syntax_tree(source), uses, depth)

    def _walk(self, node: ast.AST, uses: NamesRead, depth: int) -> None:
        if isinstance(node, ast.Compare):
            self._comparison(node)
        if isinstance(node, ast.Name):
            self._single(name_of(node), uses, depth)
        elif isinstance(node, ast.Subscript):
            self._whole(node.value, uses, depth)
            self._walk(node.slice, uses, depth)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            self._call(name_of(node.func), node.args, uses, depth)
        else:
            for child in ast.iter_child_nodes(node):
                self._walk(child, uses, depth)

    def _call(self, name: str, arguments: list[ast.expr], uses: NamesRead, depth: int) -> None:
        if not name and arguments and isinstance(arguments[0], ast.Constant):
            self._source(str(arguments[0].value), uses, depth)
            return
        known = [*FUNCTIONS, *(FORMS if self.each else ())]
        if name not in known:
            message = f"There is no function {quoted(name)} here. {suggest(name, known)}"
            raise Invalid(message, "bad-expression")
        if name in FORMS:
            uses.forms = True
            if len(arguments) != 1:
                raise Invalid(f"{name}() takes one value, as in {name}(score).", "bad-expression")
            if depth == _DEEPEST_FORM:
                message = f"{name}() is inside two others. Give the inner part a value: of its own."
                raise Invalid(message, "limit")
            if name in ("leader", "team_total") and not depth:
                self._need_player(f"{name}()", uses)
        for argument in arguments:
            if name in FORMS:
                self._walk(argument, uses, depth + 1)
            else:
                self._whole(argument, uses, depth)

    def _comparison(self, node: ast.Compare) -> None:
        for sign, pair in zip(node.ops, pairwise([node.left, *node.comparators]), strict=True):
            for one, other in (pair, pair[::-1]):
                held = one.value if isinstance(one, ast.Subscript) else one
                name = name_of(held) if isinstance(held, ast.Name) else ""
                if name not in self.options or (held is not one and name not in self.many):
                    continue
                equal = [other] if isinstance(sign, ast.Eq | ast.NotEq) else []
                for text in other.elts if isinstance(other, ast.List | ast.Tuple) else equal:
                    if isinstance(text, ast.Constant) and isinstance(text.value, str):
                        self._option(name, text.value)

    def _option(self, name: str, text: str) -> None:
        labels = self.options[name]
        if text.strip().casefold() not in ("", *map(str.casefold, labels)):
            message = f"{name} is never {quoted(text)}. {suggest(text, labels)}"
            raise Invalid(message, "bad-value")

    def _whole(self, node: ast.expr, uses: NamesRead, depth: int) -> None:
        """Check a place where a field with `per` may stand for all of its items."""
        if isinstance(node, ast.Name):
            self._name(name_of(node), uses, depth)
        else:
            self._walk(node, uses, depth)

    def _single(self, name: str, uses: NamesRead, depth: int) -> None:
        self._name(name, uses, depth)
        if name in self.many:
            message = f'There is one {name} for each item. Write sum({name}) or {name}["an item"].'
            raise Invalid(message, "bad-expression")

    def _name(self, name: str, uses: NamesRead, depth: int) -> None:
        uses.names.add(name)
        if name in self.each:
            if not depth:
                self._need_player(name, uses)
        elif name in self.later and name not in self.shared:
            message = f"{name} has no value yet here. Use numbers, players and earlier settings."
            raise Invalid(message, "unknown-name")
        elif name not in self.shared and name not in ("true", "false"):
            words = [one for each in self.options.values() for one in each if key(one) == name]
            advice = suggest(name, sorted(self.shared | self.each))
            advice = f'Text needs quotes: "{words[0]}".' if words else advice
            message = f"The tracker has nothing named {quoted(name)}. {advice}"
            raise Invalid(message, "unknown-name")

    def _need_player(self, name: str, uses: NamesRead) -> None:
        if not self.seated:
            message = f"There is no single {name} here. Put it inside total(), count() or most()."
            raise Invalid(message, "bad-expression")
        uses.personal = True
