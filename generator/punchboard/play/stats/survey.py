"""What the players answered to the designer's own questions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec import Struct

from punchboard.play.rules.model import Answer, Question, Rules
from punchboard.play.stats.intervals import Mean, mean_of
from punchboard.play.stats.records import PlayRecord, label_for, option_name


class SurveyAnswers(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    answers: int
    counts: dict[str, int]
    """How many gave each answer. It is empty for a question that is answered in words."""
    mean: Mean | None
    """The average on a scale, in which each table weighs the same."""


def survey_answers(
    rule_sets: Sequence[Rules], records: Sequence[PlayRecord]
) -> Iterator[SurveyAnswers]:
    """Yield each question that somebody answered, as the latest rules word it."""
    questions = {name: one for rules in rule_sets for name, one in rules.survey.items()}
    answered = (name for record in records for form in record.feedback for name in form.survey)
    for name in dict.fromkeys((*questions, *answered)):
        tables = [[f.survey[name] for f in r.feedback if name in f.survey] for r in records]
        if given := [answer for answers in tables for answer in answers]:
            question = questions.get(name)
            yield SurveyAnswers(
                name=name,
                label=question.look.label if question else label_for(name),
                answers=len(given),
                counts=_counts(question, given),
                mean=_mean(question, tables),
            )


def _counts(question: Question | None, given: Sequence[Answer]) -> dict[str, int]:
    if question and question.kind == "text":
        return {}
    offered = {option.label: 0 for option in question.options} if question else {}
    return offered | Counter(map(option_name, given))


def _mean(question: Question | None, tables: Sequence[Sequence[Answer]]) -> Mean | None:
    numbers = [[one for one in each if not isinstance(one, str | bool)] for each in tables]
    if list(map(len, numbers)) != list(map(len, tables)):
        return None
    means = [fmean(each) for each in numbers if each]
    if question and question.kind == "number":
        low, high = min(float(question.min), *means), max(float(question.max), *means)
        return mean_of(means, low, high)
    return mean_of(means)
