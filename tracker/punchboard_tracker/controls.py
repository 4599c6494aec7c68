"""What a page needs to draw a game's counters, buttons and forms. It is sent no expression."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec import Struct, structs

from punchboard.expressions.cells import Scope
from punchboard.names import key
from punchboard.play.fold import opening
from punchboard.play.rules.model import LARGEST, Answer, Appearance, Cells, Field, Question, Rules
from punchboard.play.rules.questions import bounds, usual_answer
from punchboard.play.rules.setup import fixed_scope, resolve_settings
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
    min: float | None
    max: float | None


class ActionControl(AppearanceView, frozen=True, kw_only=True):
    name: str
    personal: bool
    step: Step
    ask: list[QuestionControl]


class RollControl(AppearanceView, frozen=True, kw_only=True):
    name: str
    ask: list[QuestionControl]
    faces: list[AppearanceView]


class TableControls(Struct, frozen=True, kw_only=True):
    accent: str
    font: str
    artists: tuple[str, ...]
    settings: list[QuestionControl]
    survey: list[QuestionControl]
    turn_name: str
    score_is: str
    score_so_far_is: str
    has_scoring: bool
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


def controls(play: Play) -> TableControls:
    rules = play.rules
    actions = [
        ActionControl(
            **structs.asdict(action.look),
            name=name,
            personal=action.personal,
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
        )
        for name, roll in rules.rolls.items()
    ]
    return TableControls(
        accent=rules.accent,
        font=rules.font,
        artists=rules.artists,
        settings=_form(rules.settings, play.scope),
        survey=_form(rules.survey, play.scope),
        turn_name=rules.turn_name,
        score_is=rules.score,
        score_so_far_is=_score_so_far(rules),
        has_scoring=rules.has_scoring_step,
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
        min=least,
        max=most,
    )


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
