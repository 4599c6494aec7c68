"""Sets a table for each number of players, to find the faults that only real numbers show."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from msgspec import structs

from punchboard.expressions.cells import number, truth
from punchboard.names import key
from punchboard.play.rules.evaluator import Evaluator
from punchboard.play.rules.model import Answer, Question, Rules
from punchboard.play.rules.questions import amount, place_of
from punchboard.play.rules.setup import (
    fixed_scope,
    resolve_settings,
    starting_cells,
    starting_value,
)
from punchboard.play.rules.spec import FieldSpec, TrackerSpec
from punchboard.problems import Invalid, Origin, refusal


def check_setups(rules: Rules, spec: TrackerSpec, written: Mapping[str, FieldSpec]) -> None:
    """Raise `BuildError` if a table cannot be set for some number of players."""
    for players in range(rules.fewest_players, rules.most_players + 1):
        _SetupCheck(rules, spec, written, players).run()


class _SetupCheck:
    def __init__(
        self, rules: Rules, spec: TrackerSpec, written: Mapping[str, FieldSpec], players: int
    ) -> None:
        self.rules, self.spec, self.written, self.players = rules, spec, written, players

    def run(self) -> None:
        rules, spec, settings = self.rules, self.spec, self._settings()
        scope = fixed_scope(rules, self.players, settings)
        for name, field in rules.fields.items():
            with self._blaming(self.written[name].at):
                starting_value(field, scope)
        seats = [starting_cells(rules, "player", scope)] * self.players
        evaluator = Evaluator(rules, settings, starting_cells(rules, "table", scope), seats)
        for name in rules.derived:
            formula = self.written.get(name) or (spec.score if name == "score" else spec.out)
            with self._blaming(place_of(formula, spec.at)):
                evaluator.derive(name)
        if spec.out and truth(evaluator.scope(0)["out"]):
            message = "Everyone is out before the first turn. Change this, or a start."
            raise refusal("bad-value", spec.out.at, message)
        for seconds in filter(
            None, (spec.timer.turn, spec.timer.bank, spec.timer.add) if spec.timer else ()
        ):
            with self._blaming(seconds.at):
                if amount(seconds.source, scope) < 0:
                    raise Invalid("A timer cannot be less than 0 seconds. Change this.")
        if spec.starts:
            with self._blaming(spec.starts.at):
                evaluator.result(spec.starts.source, 0)
        for figure in filter(None, (*spec.tie_breakers, spec.order)):
            with self._blaming(figure.at):
                number(evaluator.result(figure.source, 0))
        for end in spec.ends:
            with self._blaming(end.if_.at):
                met = truth(evaluator.result(end.if_.source, 0))
                # "One player is left" is a fair end for a game that gives no number of players.
                if met and end.at_ == "now" and self.players > 1:
                    raise Invalid("This is true before the first turn. Change it, or a start.")

    def _settings(self) -> dict[str, Answer]:
        asked: dict[str, Question] = {}
        settings: dict[str, Answer] = {}
        for name, question in self.spec.settings.items():
            asked[key(name)] = self.rules.settings[key(name)]
            with self._blaming(place_of(question, self.spec.at)):
                settings = resolve_settings(
                    structs.replace(self.rules, settings=asked), self.players, {}
                )
        return settings

    @contextmanager
    def _blaming(self, at: Origin) -> Iterator[None]:
        try:
            yield
        except Invalid as invalid:
            several = self.players > self.rules.fewest_players
            when = f" This is with {self.players} players." if several else ""
            code = invalid.code if invalid.code in ("bad-expression", "limit") else "bad-value"
            raise refusal(code, at, invalid.message + when) from None
