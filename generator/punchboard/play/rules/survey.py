"""The designer's own questions after a play: how each is written, and what answers it."""

from collections.abc import Mapping

from punchboard.define.yaml.nodes import Scalar
from punchboard.expressions.cells import number, show
from punchboard.expressions.compiler import Expression
from punchboard.names import key, suggest
from punchboard.play.rules.appearance import AppearanceReader
from punchboard.play.rules.model import Answer, Appearance, Question
from punchboard.play.rules.questions import checked_answer, place_of
from punchboard.play.rules.spec import Listed, Questions, QuestionSpec
from punchboard.problems import Invalid, Origin, Problems, located, quoted, refusal

MOST_QUESTIONS = 10
LONGEST_SCALE = 11


def read_survey(
    written: Questions, at: Origin, appearances: AppearanceReader, problems: Problems
) -> dict[str, Question]:
    """Return the questions. Each is a choice, a scale of whole numbers, or answered in words."""
    if len(written) > MOST_QUESTIONS:
        message = f"A survey has at most {MOST_QUESTIONS} questions. Remove some."
        problems.error("limit", place_of(list(written.values())[MOST_QUESTIONS], at), message)
    survey = {}
    for name, one in written.items():
        with problems.collecting():
            survey[key(name)] = _question(name, one, place_of(one, at), appearances)
    return survey


def checked_answers(
    survey: Mapping[str, Question], given: Mapping[str, Answer]
) -> dict[str, Answer]:
    """Return the answers as they are recorded, without the blank ones. Raises `Invalid`."""
    answers: dict[str, Answer] = {}
    for name, answer in given.items():
        if (question := survey.get(key(name))) is None:
            raise Invalid(f"The survey has no question {quoted(name)}. {suggest(name, survey)}")
        if question.kind == "text" and not isinstance(answer, str):
            raise Invalid(f"{question.look.label} takes text.")
        if words := str(answer).strip():
            is_text = question.kind == "text"
            answers[key(name)] = words if is_text else checked_answer(question, answer, {})
    return answers


def _question(
    name: str, written: Listed | QuestionSpec, at: Origin, appearances: AppearanceReader
) -> Question:
    if isinstance(written, tuple):
        written = QuestionSpec(at=at, choice=written)
    elif isinstance(written, Scalar):
        is_range = ".." in written.text and written.text.replace(".", "").strip().isdigit()
        written = (
            QuestionSpec(at=at, choice=written)
            if is_range
            else QuestionSpec(at=at, label=written.text)
        )
    if written.default:
        message = f"{name} is a survey question, and a default would sway the answers. Remove it."
        raise refusal("bad-value", written.default.at, message)
    look = appearances.of(name, written)
    if written.choice is not None:
        if written.min or written.max:
            raise refusal("bad-value", at, f"{name} is a choice, so it has no bounds. Remove them.")
        return Question(kind="choice", look=look, options=appearances.options(written.choice, at))
    if not (written.min or written.max):
        return Question(kind="text", look=look)
    low, high = _end(written.min, 1), _end(written.max, 5)
    if low % 1 or high % 1 or not 0 < high - low < LONGEST_SCALE:
        message = f"A scale has 2 to {LONGEST_SCALE} whole numbers, such as min: 1 and max: 5."
        raise refusal("bad-value", at, f"{message} Change those of {name}.")
    options = tuple(Appearance(label=str(one)) for one in range(int(low), int(high) + 1))
    return Question(kind="number", look=look, min=show(low), max=show(high), options=options)


def _end(written: Expression | None, otherwise: int) -> float:
    if written is None:
        return otherwise
    with located(written.at):
        return number(written.source)
