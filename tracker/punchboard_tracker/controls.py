"""What a page needs to draw a game's counters, buttons and forms. It is sent no expression."""

import re
from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct, structs

from punchboard.expressions.cells import Scope
from punchboard.names import key
from punchboard.play.fold import opening
from punchboard.play.lateness import lifetime_of
from punchboard.play.rules.dependencies import changed_by, names_behind
from punchboard.play.rules.model import (
    LARGEST,
    ActionRule,
    Answer,
    Appearance,
    Cells,
    CellValue,
    Effect,
    Field,
    Question,
    Rules,
)
from punchboard.play.rules.questions import amount, bounds, usual_answer
from punchboard.play.rules.setup import fixed_scope, resolve_settings, starting_value
from punchboard.play.rules.spec import Step
from punchboard.play.state import Play
from punchboard.problems import Invalid


class AppearanceView(Struct, frozen=True, kw_only=True):
    label: str
    about: str
    icon: str
    colour: str


class QuestionControl(AppearanceView, frozen=True, kw_only=True):
    name: str
    kind: str
    usual: Answer
    options: list[AppearanceView]
    min: float | None
    max: float | None


class FieldControl(AppearanceView, frozen=True, kw_only=True):
    name: str
    kind: str
    owner: str
    step: Step
    cells: list[str]
    per: list[AppearanceView]
    options: list[AppearanceView]
    unique: bool
    pooled: bool
    lasts: str
    overdraft: bool
    start: CellValue
    source: str
    reads: list[str]
    """The fields that a derived value is worked out from."""
    skips: bool
    """Whether a change to it can put a player out or back in."""
    min: float | None
    max: float | None


class EffectPreview(Struct, frozen=True):
    """What a phone may show of an effect before the host has answered.

    A counter rises by `amount`, or by the answer to `input`. With neither, only the host knows.
    """

    field: str
    amount: float | None = None
    input: str | None = None


class TimerControl(Struct, frozen=True):
    turn: float
    bank: float
    add: float


class ActionControl(AppearanceView, frozen=True, kw_only=True):
    name: str
    personal: bool
    again: bool
    clamp: bool
    lasts: str
    effects: list[EffectPreview]
    step: Step
    ask: list[QuestionControl]


class RollControl(AppearanceView, frozen=True, kw_only=True):
    name: str
    ask: list[QuestionControl]
    faces: list[AppearanceView]
    opposed: bool


class TableControls(Struct, frozen=True, kw_only=True):
    accent: str
    font: str
    artists: tuple[str, ...]
    settings: list[QuestionControl]
    survey: list[QuestionControl]
    turn_name: str
    score_is: str
    score_so_far_is: str
    score_parts: list[str]
    """The player's counters whose sum is the score, or nothing if it is no plain sum."""
    score_reads: list[str]
    score_sheet: bool
    passing: bool
    reorders: bool
    """Whether the rules work out each round's order."""
    timer: TimerControl | None
    cooperative: bool
    has_results: bool
    team_looks: list[AppearanceView]
    drawn: bool
    opening: Cells
    """The table's counters before the first turn."""
    fields: list[FieldControl]
    actions: list[ActionControl]
    rolls: list[RollControl]
    icons: dict[str, str]


def settings_forms(rules: Rules) -> dict[int, list[QuestionControl]]:
    """Return a form for each number of players, since defaults and bounds can depend on it."""
    return {
        count: _form(rules.settings, fixed_scope(rules, count, resolve_settings(rules, count, {})))
        for count in range(rules.fewest_players, rules.most_players + 1)
    }


def survey_form(rules: Rules) -> list[QuestionControl]:
    return _form(rules.survey, {})


def controls(play: Play) -> TableControls:
    rules = play.rules
    actions = [
        ActionControl(
            **structs.asdict(action.look),
            name=name,
            personal=action.personal,
            again=action.again,
            clamp=action.clamp,
            lasts=lifetime_of(rules, action),
            effects=[_preview(play, action, effect) for effect in action.effects],
            step=action.step,
            ask=_form(action.ask, play.scope),
        )
        for name, action in rules.actions.items()
    ]
    rolls = [
        RollControl(
            **structs.asdict(roll.look),
            name=name,
            ask=_form(roll.ask, play.scope),
            faces=_appearances(roll.faces),
            opposed=roll.opposed,
        )
        for name, roll in rules.rolls.items()
    ]
    return TableControls(
        accent=rules.accent,
        font=rules.font,
        artists=rules.artists,
        settings=_form(rules.settings, play.scope),
        survey=survey_form(rules),
        turn_name=rules.turn_name,
        score_is=rules.score,
        score_so_far_is=_score_so_far(rules),
        score_parts=score_parts(rules),
        score_reads=_fields_behind(rules, rules.score),
        score_sheet=rules.score_sheet,
        passing=rules.passing,
        reorders=bool(rules.order or rules.starts),
        timer=timer_of(play),
        cooperative=rules.is_cooperative,
        has_results=rules.together or any(end.result for end in rules.ends),
        team_looks=_appearances(rules.teams),
        drawn=play.setup.drawn,
        opening=rules.by_kind(opening(play).table).counters,
        fields=[_field(play, name, one) for name, one in rules.fields.items() if not one.hidden],
        actions=actions,
        rolls=rolls,
        icons=rules.icons,
    )


def _field(play: Play, name: str, field: Field) -> FieldControl:
    least, most = _range(field, play.scope)
    return FieldControl(
        **structs.asdict(field.look),
        name=name,
        kind=field.kind,
        owner=field.owner,
        step=field.step,
        cells=[cell.key for cell in field.cells(name)],
        per=_appearances(field.per),
        options=_appearances(field.options),
        unique=field.unique,
        pooled=play.rules.is_pooled(name),
        lasts=field.lasts,
        overdraft=any(other.overdraft == name for other in play.rules.fields.values()),
        start=None if field.kind == "value" else starting_value(field, play.scope),
        source=field.source,
        reads=_fields_behind(play.rules, field.value),
        skips=bool(changed_by(play.rules, [name]) & names_behind(play.rules, [play.rules.out])),
        min=least,
        max=most,
    )


def _preview(play: Play, action: ActionRule, effect: Effect) -> EffectPreview:
    if effect.verb == "add" and not play.rules.fields[effect.field].per:
        if key(effect.value) in action.ask and not effect.value.startswith("-"):
            return EffectPreview(effect.field, input=key(effect.value))
        if not names_behind(play.rules, [effect.value]) & action.ask.keys():
            with suppress(Invalid):
                return EffectPreview(effect.field, amount(effect.value, play.scope))
    return EffectPreview(effect.field)


def timer_of(play: Play) -> TimerControl | None:
    """A timer of 0 seconds is none, so that a setting can switch it off."""
    with suppress(Invalid):
        if rule := play.rules.timer:
            timer = TimerControl(
                *(amount(s or "0", play.scope) for s in (rule.turn, rule.bank, rule.add))
            )
            return timer if timer.turn > 0 or timer.bank > 0 else None
    return None


def _fields_behind(rules: Rules, source: str) -> list[str]:
    return sorted(names_behind(rules, [source]) & rules.fields.keys())


def score_parts(rules: Rules) -> list[str]:
    parts = [re.sub(r"^\$\{(.*)\}$", r"\1", part.strip()) for part in rules.score.split("+")]
    own = [
        n for n, f in rules.fields.items() if (f.kind, f.owner, f.per) == ("counter", "player", ())
    ]
    is_plain = all(part.isidentifier() and key(part) in own for part in parts)
    return list(map(key, parts)) if is_plain else []


def _score_so_far(rules: Rules) -> str:
    """Return the one field that the score equals while its other parts wait for scoring."""
    parts = [key(part) for part in rules.score.split("+")]
    fields = rules.fields
    rest = [
        n
        for n in parts
        if n not in fields or fields[n].step == "play" or fields[n].start not in ("", "0")
    ]
    return rest[0] if len(rest) == 1 else rules.score


def _form(questions: Mapping[str, Question], scope: Scope) -> list[QuestionControl]:
    return [_question(name, question, scope) for name, question in questions.items()]


def _question(name: str, question: Question, scope: Scope) -> QuestionControl:
    usual: Answer = 0
    least = most = None
    # A default or a bound that follows the counters is left to the server to judge.
    with suppress(Invalid):
        least, most = _range(question, scope)
    with suppress(Invalid):
        usual = usual_answer(question, scope)
    return QuestionControl(
        **structs.asdict(question.look),
        name=name,
        kind=question.kind,
        usual=usual,
        options=_appearances(question.options),
        min=least,
        max=most,
    )


def _range(of: Field | Question, scope: Scope) -> tuple[float | None, float | None]:
    low, high = bounds(of.min, of.max, scope)
    return low if low > -LARGEST else None, high if high < LARGEST else None


def _appearances(each: tuple[Appearance, ...]) -> list[AppearanceView]:
    return [AppearanceView(**structs.asdict(one)) for one in each]
