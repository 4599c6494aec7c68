"""The keys of the `tracker:` section, as they are written."""

from typing import Literal

from msgspec import Struct

from punchboard.define.yaml.nodes import Scalar
from punchboard.expressions.compiler import Expression
from punchboard.problems import Origin

Step = Literal["play", "scoring"]
Moment = Literal["now", "turn", "round", "turn_start"]
Outcome = Literal["won", "lost"]
"""How a play ends for a table that wins or loses as one."""
Wins = Literal["highest", "lowest"]
Listed = Scalar | tuple[Scalar, ...]
"""A list, a lookup's name, a range such as `1..8`, or words with commas between."""


class AppearanceSpec(Struct, frozen=True, kw_only=True):
    at: Origin
    label: str = ""
    about: str = ""
    icon: Scalar | None = None
    colour: Scalar | None = None


class QuestionSpec(AppearanceSpec, frozen=True, kw_only=True):
    """A setting, or an input that an action asks for."""

    default: Expression | None = None
    min: Expression | None = None
    max: Expression | None = None
    choice: Listed | None = None


class FieldSpec(AppearanceSpec, frozen=True, kw_only=True):
    start: Expression | None = None
    min: Expression | None = None
    max: Expression | None = None
    from_: Scalar | None = None
    overdraft: Scalar | None = None
    choice: Listed | None = None
    unique: bool = False
    flag: bool | None = None
    lasts: Literal["game", "turn", "round"] = "game"
    value: Expression | None = None
    per: Listed | None = None
    step: Step = "play"
    hidden: bool = False


Questions = dict[str, Listed | QuestionSpec]


class ActionSpec(AppearanceSpec, frozen=True, kw_only=True):
    ask: Questions = {}
    if_: Expression | None = None
    otherwise: str = ""
    add: dict[str, Expression] = {}
    set: dict[str, Expression] = {}
    clamp: bool = False
    turn: Literal["again"] | None = None
    step: Step = "play"


class DiceSpec(Struct, frozen=True, kw_only=True):
    at: Origin
    sides: Expression | None = None
    faces: Listed | None = None
    component: Scalar | None = None
    count: Expression | None = None


class RollSpec(AppearanceSpec, frozen=True, kw_only=True):
    ask: Questions = {}
    dice: Scalar | DiceSpec | tuple[Scalar | DiceSpec, ...]
    results: dict[str, Expression] = {}
    opposed: bool = False


class EndSpec(Struct, frozen=True, kw_only=True):
    if_: Expression
    at_: Moment = "now"
    why: str = ""
    result: Outcome | None = None


class TimerSpec(Struct, frozen=True, kw_only=True):
    """All three are in seconds."""

    at: Origin
    turn: Expression | None = None
    bank: Expression | None = None
    add: Expression | None = None


class TrackerSpec(Struct, frozen=True, kw_only=True):
    at: Origin
    settings: Questions = {}
    turns: Scalar | None = None
    turn_name: str = "turn"
    order: Expression | None = None
    starts: Expression | None = None
    passing: bool = False
    timer: TimerSpec | None = None
    teams: Listed | None = None
    table: dict[str, Listed | FieldSpec] = {}
    player: dict[str, Listed | FieldSpec] = {}
    actions: dict[str, ActionSpec] = {}
    rolls: dict[str, Scalar | RollSpec] = {}
    out: Expression | None = None
    end: Expression | EndSpec | tuple[EndSpec, ...] = ()
    score: Expression | None = None
    wins: Wins = "highest"
    ties: Expression | tuple[Expression, ...] = ()
    survey: Questions = {}

    @property
    def ends(self) -> tuple[EndSpec, ...]:
        end = EndSpec(if_=self.end) if isinstance(self.end, Expression) else self.end
        return end if isinstance(end, tuple) else (end,)

    @property
    def tie_breakers(self) -> tuple[Expression, ...]:
        return self.ties if isinstance(self.ties, tuple) else (self.ties,)
