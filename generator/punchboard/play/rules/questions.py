"""Settings and inputs: how each is written, and what counts as an answer to it."""

from punchboard.define.yaml.nodes import Scalar
from punchboard.expressions.cells import Scope, cell_value, number, show, truth
from punchboard.expressions.compiler import Expression, Forms, evaluate
from punchboard.names import key, suggest
from punchboard.play.rules.appearance import AppearanceReader
from punchboard.play.rules.known_names import KnownNames, NamesRead
from punchboard.play.rules.model import LARGEST, Answer, Appearance, Question
from punchboard.play.rules.spec import Listed, QuestionSpec
from punchboard.problems import Invalid, Origin, located, quoted, refusal

FLAG_WORDS = ("true", "false", "yes", "no")
OUT_OF_BOUNDS = "out-of-bounds"


def place_of(written: Listed | object, otherwise: Origin) -> Origin:
    first = next(iter(written), None) if isinstance(written, tuple) else written
    return getattr(first, "at", otherwise)


def read_question(
    name: str,
    written: Listed | QuestionSpec,
    at: Origin,
    appearances: AppearanceReader,
    names: KnownNames,
    uses: NamesRead,
) -> Question:
    at = place_of(written, at)
    if isinstance(written, tuple):
        written = QuestionSpec(at=at, choice=written)
    elif isinstance(written, Scalar):
        default = Expression(written.text, at) if written.text.strip() else None
        written = QuestionSpec(at=at, default=default)
    look, typed = appearances.of(name, written), written.default.source if written.default else ""
    if written.choice is not None:
        if written.min or written.max:
            raise refusal("bad-value", at, f"{name} is a choice, so it has no bounds. Remove them.")
        options = appearances.options(written.choice, at)
        first = written_choice(written.default, options)
        return Question(kind="choice", look=look, options=options, default=first)
    if key(typed) in FLAG_WORDS:
        return Question(kind="flag", look=look, default=str(truth(typed)).lower())
    start, least, most = (names.check(e, uses) for e in (written.default, written.min, written.max))
    usual, low, high = (_fixed(e, names) for e in (written.default, written.min, written.max))
    ordered = [one for one in (low, usual, high) if one is not None]
    if ordered != sorted(ordered):
        message = f"{name} needs its min, default and max in that order of size. Change one."
        raise refusal("bad-value", at, message)
    return Question(kind="number", look=look, default=start, min=least, max=most)


def _fixed(written: Expression | None, names: KnownNames) -> float | None:
    if written is None or (result := names.constant(written)) is None:
        return None
    with located(written.at):
        return number(result)


def chosen(text: str, options: tuple[Appearance, ...]) -> str:
    """Return the option meant: by name, or by its place in a list of words, counting from 1."""
    labels = [option.label for option in options]
    for label in labels:
        if key(label) == key(text):
            return label
    if all(isinstance(cell_value(label), str) for label in labels):
        for place, label in enumerate(labels, 1):
            if str(place) == text:
                return label
    message = f"{quoted(text)} is not one of the choices. {suggest(text, labels)}"
    raise Invalid(message, OUT_OF_BOUNDS)


def written_choice(written: Expression | None, options: tuple[Appearance, ...]) -> str:
    if written is None:
        return ""
    try:
        return chosen(written.source, options)
    except Invalid as invalid:
        raise refusal("bad-value", written.at, invalid.message) from None


def amount(source: str, scope: Scope, forms: Forms | None = None) -> int | float:
    return tidy(number(evaluate(source, scope, forms)))


def tidy(value: float) -> int | float:
    """Return a whole number as an int, so that it reads 3 and never 3.0."""
    rounded = round(float(value), 6)
    return int(rounded) if rounded == int(rounded) else rounded


def bounds(least: str, most: str, scope: Scope, forms: Forms | None = None) -> tuple[float, float]:
    low = amount(least, scope, forms) if least else -LARGEST
    return max(low, -LARGEST), min(amount(most, scope, forms) if most else LARGEST, LARGEST)


def usual_answer(question: Question, scope: Scope, forms: Forms | None = None) -> Answer:
    if question.kind == "choice":
        return _as_answer(question.default or question.options[0].label)
    if question.kind == "number":
        return amount(question.default or question.min or "0", scope, forms)
    return question.default == "true" if question.kind == "flag" else question.default


def checked_answer(
    question: Question, given: Answer, scope: Scope, forms: Forms | None = None
) -> Answer:
    """Return the answer as it is stored. Raises `Invalid` if it does not fit the question."""
    label = question.look.label
    if question.kind == "choice" and not isinstance(given, bool):
        return _as_answer(chosen(show(given), question.options))
    if isinstance(given, {"flag": bool, "list": str, "text": str}.get(question.kind, ())):
        return given
    if question.kind != "number" or isinstance(given, bool | str):
        wanted = {"flag": "true or false", "number": "a number"}.get(question.kind, "text")
        raise Invalid(f"{label} takes {wanted}.")
    low, high = bounds(question.min, question.max, scope, forms)
    if not low <= given <= high:
        limit = f"less than {show(low)}" if given < low else f"more than {show(high)}"
        raise Invalid(f"{label} cannot be {limit}.", OUT_OF_BOUNDS)
    # Only a question whose own default has a fraction, such as a rate, can take one.
    if given != int(given) and isinstance(usual_answer(question, scope, forms), int):
        raise Invalid(f"{label} takes a whole number.")
    return tidy(given)


def _as_answer(label: str) -> Answer:
    value = cell_value(label)
    return label if isinstance(value, str) or show(tidy(value)) != label else tidy(value)
