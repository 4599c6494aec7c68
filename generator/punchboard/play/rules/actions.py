"""Actions and rolls: the game's own buttons."""

import re
from collections.abc import Mapping
from typing import Literal

from msgspec import structs

from punchboard.define.yaml.nodes import Scalar
from punchboard.expressions.cells import number, show
from punchboard.expressions.compiler import Expression
from punchboard.names import key, nearest, suggest
from punchboard.play.rules.appearance import AppearanceReader
from punchboard.play.rules.known_names import KnownNames, NamesRead
from punchboard.play.rules.model import (
    MOST_DICE,
    MOST_SIDES,
    ActionRule,
    Appearance,
    DiceRule,
    Effect,
    Field,
    Question,
    RollRule,
)
from punchboard.play.rules.questions import chosen, read_question
from punchboard.play.rules.spec import ActionSpec, DiceSpec, RollSpec
from punchboard.problems import Invalid, located, quoted, refusal

_DICE = re.compile(r"([1-9]\d{0,8})?[dD]([1-9]\d{0,8})")
_TARGET = re.compile(r"([^\[]*)(?:\[(.+)\])?\s*", re.DOTALL)


def read_action(
    name: str,
    spec: ActionSpec,
    fields: Mapping[str, Field],
    appearances: AppearanceReader,
    live: KnownNames,
) -> ActionRule:
    uses = NamesRead(personal=spec.turn == "again")
    ask = _inputs(spec, appearances, live, uses)
    names = _with_inputs(live, ask)
    effects = [_effect("add", *one, fields, names, uses) for one in spec.add.items()]
    effects += [_effect("set", *one, fields, names, uses) for one in spec.set.items()]
    for both in set(map(key, spec.add)) & set(map(key, spec.set)):
        raise refusal("bad-value", spec.at, f"{name} both adds to {both} and sets it. Keep one.")
    return ActionRule(
        look=appearances.of(name, spec),
        ask=ask,
        only_if=names.check(spec.if_, uses),
        otherwise=spec.otherwise.strip(),
        effects=tuple(effects),
        clamp=spec.clamp,
        again=spec.turn == "again",
        step=spec.step,
        personal=uses.personal,
    )


def _inputs(
    spec: ActionSpec | RollSpec, appearances: AppearanceReader, names: KnownNames, uses: NamesRead
) -> dict[str, Question]:
    for name in spec.ask:
        if key(name) in (names.shared | names.each) - appearances.game.scope.keys():
            message = f"The input {quoted(name)} has the name of something else. Rename it."
            raise refusal("duplicate-key", spec.at, message)
    return {
        key(name): read_question(name, written, spec.at, appearances, names, uses)
        for name, written in spec.ask.items()
    }


def _with_inputs(names: KnownNames, ask: Mapping[str, Question]) -> KnownNames:
    choices = {name: _labels(one.options) for name, one in ask.items() if one.options}
    return names.plus(ask).choosing(choices)


def _labels(options: tuple[Appearance, ...]) -> tuple[str, ...]:
    return tuple(look.label for look in options)


def _effect(
    verb: Literal["add", "set"],
    target: str,
    value: Expression,
    fields: Mapping[str, Field],
    names: KnownNames,
    uses: NamesRead,
) -> Effect:
    match = _TARGET.fullmatch(target)
    name, item = (key(match[1]), match[2]) if match else (target, None)
    kinds = ("counter",) if verb == "add" else ("counter", "choice", "flag")
    fitting = [other for other, field in fields.items() if field.kind in kinds]
    if name not in fitting:
        message = f"{verb} cannot change {quoted(name)}. {suggest(name, fitting)}"
        raise refusal("unknown-name", value.at, message)
    field = fields[name]
    if item and not field.per:
        raise refusal("bad-value", value.at, f"There is only one {name}. Remove the brackets.")
    uses.personal |= field.owner == "player"
    if field.per and not item:
        names = names.plus(["item"])
    return Effect(
        verb=verb,
        field=name,
        item=_word_or_expression(item, field, "per", value, names, uses) if item else "",
        value=_word_or_expression(value.source, field, "options", value, names, uses),
    )


def _word_or_expression(
    source: str, field: Field, among: str, written: Expression, names: KnownNames, uses: NamesRead
) -> str:
    """An option or an item can be named without quotes, unless that name is taken."""
    options: tuple[Appearance, ...] = getattr(field, among)
    labels, is_name = _labels(options), key(source) in names.shared | names.each
    if key(source) in map(key, labels) and not is_name:
        return f'"{source}"' if '"' not in source else f"'{source}'"
    if field.kind == "choice" and among == "options" and key(source) == "none":
        return '""'
    if field.kind == "flag" and among == "options" and key(source) in ("yes", "no"):
        return f'"{source}"'
    expression = Expression(source, written.at)
    with located(written.at):
        is_word = source.strip().isidentifier() and not is_name
        if options and is_word and not nearest(source, names.shared | names.each):
            raise Invalid(f"{quoted(source)} is not one of the choices. {suggest(source, labels)}")
        fixed = names.constant(expression)
        if fixed not in (None, "") and options:
            try:
                chosen(show(fixed), options)
            except Invalid as invalid:
                raise Invalid(invalid.message) from None
        elif fixed is not None and field.kind == "counter":
            number(fixed)
    return names.check(expression, uses)


def read_roll(
    name: str, written: Scalar | RollSpec, appearances: AppearanceReader, live: KnownNames
) -> RollRule:
    spec = RollSpec(at=written.at, dice=written) if isinstance(written, Scalar) else written
    table = structs.replace(live, seated=False)
    ask = _inputs(spec, appearances, table, NamesRead())
    groups = spec.dice if isinstance(spec.dice, tuple) else (spec.dice,)
    if not groups:
        raise refusal("missing-key", spec.at, f"{name} has no dice. Write dice: {{sides: 6}}.")
    table = _with_inputs(table, ask)
    dice = tuple(_dice(_spelt_out(group), appearances, table) for group in groups)
    thrown = structs.replace(table.plus(["rolled"]), each=frozenset(["face"]))
    faces = dict.fromkeys(face for group in dice for _, die in group.bag for face in die)
    if all(group.bag for group in dice):
        thrown = thrown.choosing({"face": tuple(faces)})
    return RollRule(
        look=appearances.of(name, spec),
        ask=ask,
        dice=dice,
        opposed=spec.opposed,
        results={label: thrown.check(result) for label, result in spec.results.items()},
        faces=tuple(look for look in map(appearances.face, faces) if look.icon or look.colour),
    )


def _spelt_out(written: Scalar | DiceSpec) -> DiceSpec:
    """Return the long form of `2d6` or of a component's name."""
    if isinstance(written, DiceSpec):
        return written
    at = written.at
    if short := _DICE.fullmatch(written.text.strip()):
        return DiceSpec(
            at=at, count=Expression(short[1] or "1", at), sides=Expression(short[2], at)
        )
    return DiceSpec(at=at, component=written)


def _dice(spec: DiceSpec, appearances: AppearanceReader, names: KnownNames) -> DiceRule:
    if sum(one is not None for one in (spec.sides, spec.faces, spec.component)) != 1:
        message = "Say what these dice are with one of sides, faces or component."
        raise refusal("missing-key", spec.at, message)
    count = _within(spec.count, 0, MOST_DICE, "A roll has {} dice.", names) or "1"
    if spec.faces is not None:
        with located(spec.at):
            return DiceRule(count=count, bag=((1, tuple(appearances.texts(spec.faces))),))
    if spec.component is None:
        sides = _within(spec.sides, 1, MOST_SIDES, "A die has {} sides.", names)
        return DiceRule(count=count, sides=sides)
    printed = {key(one.name): one.dice for one in appearances.game.components if one.dice}
    if not (dice := printed.get(key(spec.component.text))):
        advice = suggest(spec.component.text, printed)
        message = f"No component of dice is named {quoted(spec.component.text)}. {advice}"
        message += " For numbered dice, write 2d6."
        raise refusal("unknown-name", spec.component.at, message)
    _within(spec.count, 0, sum(die.count for die in dice), "This takes {} dice.", names)
    # On a sticker, :name: is an icon.
    bag = tuple((die.count, tuple(face.strip(":") or face for face in die.faces)) for die in dice)
    return DiceRule(count=count, bag=bag, drawn=True)


def _within(written: Expression | None, least: int, most: int, rule: str, names: KnownNames) -> str:
    if written and (fixed := names.constant(written)) is not None:
        with located(written.at):
            if not least <= number(fixed) <= most:
                span = f"{max(least, 1)} to {most:,}"
                raise Invalid(f"{rule.format(span)} Change this number.")
    return names.check(written)
