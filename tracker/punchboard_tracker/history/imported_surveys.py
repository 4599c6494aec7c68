"""Reads the designer's own questions back from the statistics in an export."""

import re
from collections import defaultdict
from contextlib import suppress

from msgspec import Struct, ValidationError, convert, structs

from punchboard.names import slug
from punchboard.play.rules.model import Appearance, Question, Rules
from punchboard.play.stats.survey import SurveyAnswers

Surveys = dict[str, dict[str, Question]]
"""Each game's questions, by their names."""


class _Group(Struct, frozen=True):
    game: str
    survey: tuple[SurveyAnswers, ...] = ()


def surveys_in(statistics: object) -> Surveys:
    """The plays hold without their statistics, so faulty ones are passed over."""
    surveys: Surveys = defaultdict(dict)
    with suppress(ValidationError):
        for group in convert(statistics, list[_Group], strict=False):
            surveys[slug(group.game)] |= {one.name: _question(one) for one in group.survey}
    return surveys


def with_questions(rules: Rules, survey: dict[str, Question]) -> Rules:
    """Add the questions that these rules lack."""
    return structs.replace(rules, survey=rules.survey | survey | rules.survey)


def _question(answered: SurveyAnswers) -> Question:
    look = Appearance(label=answered.label)
    options = tuple(Appearance(label=answer) for answer in answered.counts)
    if not options:
        return Question(kind="text", look=look)
    if answered.mean and all(re.fullmatch("-?[0-9]{1,9}", one) for one in answered.counts):
        least, most = min(answered.counts, key=int), max(answered.counts, key=int)
        return Question(kind="number", look=look, options=options, min=least, max=most)
    return Question(kind="choice", look=look, options=options)
