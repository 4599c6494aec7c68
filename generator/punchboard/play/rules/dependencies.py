"""Which names an expression reads, directly or through derived values."""

import ast
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from punchboard.expressions.compiler import name_of, syntax_tree
from punchboard.names import key
from punchboard.play.rules.model import ActionRule, Rules
from punchboard.problems import Invalid


def names_behind(rules: Rules, sources: Iterable[str]) -> set[str]:
    found: set[str] = set()
    formulas = {"score": rules.score, "out": rules.out}
    formulas |= {name: field.value for name, field in rules.fields.items()}
    waiting = list(sources)
    while waiting:
        for name in _names_in(waiting.pop()) - found:
            found.add(name)
            waiting.append(formulas.get(name, ""))
    return found


def changed_by(rules: Rules, fields: Iterable[str]) -> set[str]:
    """Return these fields, with the supplies and overdrafts that change when they do."""
    linked = ((name, rules.fields[name].source, rules.fields[name].overdraft) for name in fields)
    return {name for names in linked for name in names if name}


def names_in_action(rules: Rules, action: ActionRule) -> set[str]:
    """Return every name that an action reads or changes."""
    sources = [action.only_if, *(part for one in action.effects for part in (one.item, one.value))]
    return names_behind(rules, sources) | {effect.field for effect in action.effects}


@lru_cache(maxsize=2048)
def _names_in(source: str) -> frozenset[str]:
    # A source may be one name with spaces in it, which is no syntax.
    names = {key(source)} if source.strip() else set()
    with suppress(Invalid):
        for node in ast.walk(syntax_tree(source)):
            if isinstance(node, ast.Name):
                names.add(name_of(node))
            # `${...}` is a call with no name, whose argument is the text inside.
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                inserted = () if name_of(node.func) else node.args
                for text in (one.value for one in inserted if isinstance(one, ast.Constant)):
                    names |= _names_in(str(text))
    return frozenset(names - {""})
