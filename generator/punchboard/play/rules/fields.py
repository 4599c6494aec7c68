"""Counters, choices, flags and derived values, as they are written under table and player."""

from collections.abc import Mapping
from typing import Literal

from msgspec import structs

from punchboard.define.yaml.nodes import Scalar
from punchboard.expressions.cells import truth
from punchboard.expressions.compiler import Expression
from punchboard.names import key, suggest
from punchboard.play.rules.appearance import AppearanceReader
from punchboard.play.rules.known_names import KnownNames, NamesRead
from punchboard.play.rules.model import Field
from punchboard.play.rules.questions import FLAG_WORDS, place_of, written_choice
from punchboard.play.rules.spec import FieldSpec, Listed
from punchboard.problems import Origin, quoted, refusal

_KEYS = {
    "value": {"value"},
    "choice": {"choice", "start", "unique", "lasts"},
    "flag": {"flag", "unique", "lasts"},
    "counter": {"start", "min", "max", "from_", "overdraft", "lasts"},
}


def spelt_out(written: Listed | FieldSpec, at: Origin) -> FieldSpec:
    """Return the long form of `coins: 5`, `paid: false` or `role: [a, b]`."""
    at = place_of(written, at)
    if isinstance(written, tuple):
        return FieldSpec(at=at, choice=written)
    if not isinstance(written, Scalar):
        return written
    if key(written.text) in FLAG_WORDS:
        return FieldSpec(at=at, flag=truth(written.text))
    return FieldSpec(at=at, start=Expression(written.text, at) if written.text.strip() else None)


def read_field(
    name: str,
    spec: FieldSpec,
    owner: Literal["table", "player"],
    appearances: AppearanceReader,
    fixed: KnownNames,
    live: KnownNames,
    uses: NamesRead,
) -> Field:
    kind = _kind(name, spec)
    per = () if spec.per is None else appearances.options(spec.per, spec.at)
    options = () if spec.choice is None else appearances.options(spec.choice, spec.at)
    if kind == "choice":
        start = written_choice(spec.start, options)
    else:
        start = "true" if spec.flag else fixed.check(spec.start)
    live = structs.replace(live.plus(["item"] if per else []), seated=owner == "player")
    return Field(
        kind=kind,
        owner=owner,
        look=appearances.of(name, spec),
        start=start,
        min=fixed.check(spec.min),
        max=fixed.check(spec.max),
        source=key(spec.from_.text) if spec.from_ else "",
        overdraft=key(spec.overdraft.text) if spec.overdraft else "",
        value=live.check(spec.value, uses),
        options=options,
        unique=spec.unique,
        lasts=spec.lasts,
        per=per,
        step=spec.step,
        hidden=spec.hidden,
    )


def _kind(name: str, spec: FieldSpec) -> Literal["counter", "choice", "flag", "value"]:
    plain = FieldSpec(at=spec.at)
    keys = sorted(set().union(*_KEYS.values()))
    given = [one for one in keys if getattr(spec, one) != getattr(plain, one)]
    kinds: tuple[Literal["value", "choice", "flag"], ...] = ("value", "choice", "flag")
    kind = next((one for one in kinds if one in given), None)
    if stray := next((one for one in given if one not in _KEYS[kind or "counter"]), None):
        message = f"{name} is a {kind or 'counter'}, which takes no {stray.rstrip('_')}. Remove it."
        raise refusal("unknown-key", spec.at, message)
    return kind or "counter"


def check_supply(name: str, spec: FieldSpec, fields: Mapping[str, Field]) -> None:
    """A supply must be able to stand for exactly what its counters hold."""
    field = fields[name]
    if spec.overdraft and not spec.from_:
        message = "overdraft counts what a supply lacks. Name the supply with from."
        raise refusal("missing-key", spec.overdraft.at, message)
    fitting = [
        other
        for other, pool in fields.items()
        if pool.kind == "counter" and other != name and not (pool.per or pool.source)
        if pool.lasts == "game" and pool.owner in ("table", field.owner)
    ]
    for written in filter(None, (spec.from_, spec.overdraft)):
        if key(written.text) not in fitting:
            message = (
                f"{quoted(written.text)} is not a plain counter that {name} can draw on. "
                f"{suggest(written.text, fitting)}"
            )
            raise refusal("unknown-name", written.at, message)
        fitting.remove(key(written.text))
    if spec.overdraft and not fields[field.source].min:
        message = f"{field.source} never runs out, so it has no overdraft. Give it min: 0."
        raise refusal("bad-value", spec.overdraft.at, message)
