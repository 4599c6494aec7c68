"""Reads a game's `tracker:` section into `Rules`, and reports all of its faults at once."""

from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import Literal

from msgspec import structs

from punchboard.define.game import Game
from punchboard.define.yaml.nodes import Scalar
from punchboard.define.yaml.reader import read
from punchboard.expressions.cells import storable
from punchboard.expressions.compiler import Expression
from punchboard.names import key
from punchboard.play.rules.actions import read_action, read_roll
from punchboard.play.rules.appearance import AppearanceReader
from punchboard.play.rules.fields import check_supply, read_field, spelt_out
from punchboard.play.rules.known_names import KnownNames, NamesRead
from punchboard.play.rules.model import (
    MOST_DICE,
    MOST_PLAYERS,
    EndRule,
    Field,
    Question,
    Rules,
)
from punchboard.play.rules.questions import place_of, read_question
from punchboard.play.rules.setup_check import check_setups
from punchboard.play.rules.spec import DiceSpec, QuestionSpec, RollSpec, TrackerSpec
from punchboard.play.rules.survey import read_survey
from punchboard.play.rules.turn_rules import read_direction, read_starts, read_teams, read_timer
from punchboard.problems import Invalid, Problems, quoted, refusal

MOST_THINGS = 100
MOST_CELLS = 300
BUILT_IN = ("players", "turn", "round", "out", "item", "face", "rolled", "true", "false")


def read_rules(game: Game) -> Rules:
    """Return the rules, or raise `BuildError`. Without any, a game gets a score, turns and dice."""
    spec = read(game.tracker, TrackerSpec, "tracker") if game.tracker else _unwritten(game)
    if not spec.player and not spec.score:
        spec = structs.replace(spec, player={"score": Scalar("0", spec.at)})
    _check_names(spec)
    reader = _RulesReader(game, spec)
    rules = reader.rules()
    reader.problems.stop_on_errors()
    check_setups(rules, spec, reader.written)
    return rules


def _unwritten(game: Game) -> TrackerSpec:
    at, one = game.at, Expression("1", game.at)
    rolls: dict[str, Scalar | RollSpec] = {
        dice.name: RollSpec(
            at=at,
            label=f"Roll {dice.name}",
            ask={
                "how many": QuestionSpec(
                    at=at, min=one, max=Expression(str(min(dice.count, MOST_DICE)), at)
                )
            },
            dice=DiceSpec(at=at, component=Scalar(dice.name, at), count=Expression("how_many", at)),
        )
        for dice in game.components
        if dice.dice
    }
    return TrackerSpec(at=at, rolls=rolls)


def _check_names(spec: TrackerSpec) -> None:
    named = [*spec.settings.items(), *spec.table.items(), *spec.player.items()]
    if len(named) + len(spec.actions) + len(spec.rolls) > MOST_THINGS:
        message = f"The tracker takes {MOST_THINGS} settings, fields, actions and rolls in all."
        raise refusal("limit", spec.at, f"{message} Remove some.")
    problems, taken = Problems(), {*BUILT_IN, *_passed(spec)}
    for name, written in named:
        at = place_of(written, spec.at)
        if not key(name).isidentifier():
            advice = "Start with a letter, use letters, digits and spaces, and add a label."
            problems.error("bad-value", at, f"{quoted(name)} cannot be a name here. {advice}")
        elif key(name) in taken or (key(name) == "score" and name not in spec.player):
            problems.error("duplicate-key", at, f"The name {quoted(name)} is taken. Use another.")
        taken.add(key(name))
    problems.stop_on_errors()


def _passed(spec: TrackerSpec) -> list[str]:
    """Only a game with passing has the name `passed`, so that any other can have such a field."""
    return ["passed"] if spec.passing else []


class _RulesReader:
    def __init__(self, game: Game, spec: TrackerSpec) -> None:
        self.game, self.spec = game, spec
        self.appearances, self.problems = AppearanceReader(game), Problems()
        self.written = {
            key(name): spelt_out(field, spec.at)
            for name, field in (*spec.table.items(), *spec.player.items())
        }
        self.uses = {name: NamesRead() for name in (*self.written, "score", "out")}
        changing = frozenset(
            [*self.uses, "turn", "round", *_passed(spec), *map(key, spec.settings)]
        )
        self.base = KnownNames(
            shared=frozenset(game.scope) - changing | {"players"},
            later=changing,
            options=self._options(),
            many=frozenset(name for name, field in self.written.items() if field.per is not None),
            read=set(),
        )
        self.fixed = self.base.plus(map(key, spec.settings))
        self.live = structs.replace(
            self.fixed.plus([*map(key, spec.table), "turn", "round"]),
            each=frozenset([*map(key, spec.player), "score", "out", *_passed(spec)]),
            seated=True,
        )

    def rules(self) -> Rules:
        game, spec = self.game, self.spec
        settings, fields = self._settings(), self._fields()
        score, out = self._formula(spec.score, "score"), self._formula(spec.out, "out")
        rules = Rules(
            game=game.id or game.slug,
            slug=game.slug if game.id else "",
            name=game.name,
            version=game.version,
            about=game.about,
            accent=game.colours["accent"].hex,
            font=self.appearances.font(),
            fewest_players=game.players[0] if game.players else 1,
            most_players=game.players[-1] if game.players else MOST_PLAYERS,
            settings=settings,
            turn_name=spec.turn_name.strip() or "turn",
            fields=fields,
            derived=self._order(fields),
            out=out,
            ends=self._ends(),
            score=score or ("score" if "score" in fields else "0"),
            wins=spec.wins,
            ties=tuple(map(self._formula, spec.tie_breakers)),
            survey=read_survey(spec.survey, spec.at, self.appearances, self.problems),
        )
        rules = self._with_turns(rules)
        # An action on a field that could not be read would be blamed for that field's fault.
        if len(fields) == len(self.written):
            rules = self._with_buttons(rules)
        used = sorted(self.base.read & self.base.shared - {"players"})
        lookups = {name: storable(game.scope[name]) for name in used}
        artists = tuple(sorted(self.appearances.artists))
        return structs.replace(
            rules, lookups=lookups, icons=self.appearances.icons, artists=artists
        )

    def _options(self) -> dict[str, tuple[str, ...]]:
        lists = {name: field.choice for name, field in self.written.items()}
        for name, one in self.spec.settings.items():
            listed = one if isinstance(one, tuple) else None
            lists[key(name)] = one.choice if isinstance(one, QuestionSpec) else listed
        options = {}
        for name, written in lists.items():
            # A list that cannot be read is reported where its field is.
            with suppress(Invalid):
                if written is not None:
                    options[name] = tuple(self.appearances.texts(written))
        return options

    def _formula(self, expression: Expression | None, name: str = "") -> str:
        with self.problems.collecting():
            return self.live.check(expression, self.uses.get(name))
        return ""

    def _settings(self) -> dict[str, Question]:
        settings, names = {}, self.base
        for name, written in self.spec.settings.items():
            with self.problems.collecting():
                at = self.spec.at
                settings[key(name)] = read_question(
                    name, written, at, self.appearances, names, NamesRead()
                )
            names = names.plus([key(name)])
        return settings

    def _fields(self) -> dict[str, Field]:
        fields = {}
        for name in (*self.spec.table, *self.spec.player):
            owner: Literal["table", "player"] = "table" if name in self.spec.table else "player"
            spec, uses = self.written[key(name)], self.uses[key(name)]
            with self.problems.collecting():
                fields[key(name)] = read_field(
                    name, spec, owner, self.appearances, self.fixed, self.live, uses
                )
        for name in fields if len(fields) == len(self.written) else ():
            with self.problems.collecting():
                check_supply(name, self.written[name], fields)
        if sum(len(field.cells(name)) for name, field in fields.items()) > MOST_CELLS:
            message = f"With per, there are more than {MOST_CELLS} fields. Shorten a list."
            self.problems.error("limit", self.spec.at, message)
        return fields

    def _with_buttons(self, rules: Rules) -> Rules:
        actions, rolls = {}, {}
        for name, action in self.spec.actions.items():
            with self.problems.collecting():
                actions[key(name)] = read_action(
                    name, action, rules.fields, self.appearances, self.live
                )
        for name, roll in self.spec.rolls.items():
            with self.problems.collecting():
                rolls[key(name)] = read_roll(name, roll, self.appearances, self.live)
        return structs.replace(rules, actions=actions, rolls=rolls)

    def _with_turns(self, rules: Rules) -> Rules:
        spec = self.spec
        with self.problems.collecting():
            rules = structs.replace(rules, turns=read_direction(spec, rules.settings))
        with self.problems.collecting():
            rules = structs.replace(rules, starts=read_starts(spec, self.live))
        with self.problems.collecting():
            rules = structs.replace(rules, timer=read_timer(spec, self.fixed))
        with self.problems.collecting():
            rules = structs.replace(rules, teams=read_teams(spec, self.appearances))
        return structs.replace(rules, order=self._formula(spec.order), passing=spec.passing)

    def _ends(self) -> tuple[EndRule, ...]:
        return tuple(
            EndRule(
                condition=self._formula(one.if_), at=one.at_, why=one.why.strip(), result=one.result
            )
            for one in self.spec.ends
        )

    def _order(self, fields: dict[str, Field]) -> tuple[str, ...]:
        derived = [name for name, field in fields.items() if field.kind == "value"]
        derived += [name for name in ("score", "out") if name not in self.written]
        if "score" in self.written and self.spec.score and key(self.spec.score.source) != "score":
            message = "A player has a field named score already. Rename that, or remove this line."
            self.problems.error("duplicate-key", self.spec.score.at, message)
        reads = {name: [one for one in derived if one in self.uses[name].names] for name in derived}
        try:
            return tuple(TopologicalSorter(reads).static_order())
        except CycleError as cycle:
            loop = cycle.args[1]
            formula = self.spec.score if loop[0] == "score" else self.spec.out
            at = place_of(self.written.get(loop[0], formula), self.spec.at)
            message = f"This is worked out from itself: {' needs '.join(reversed(loop))}."
            self.problems.error("bad-expression", at, f"{message} Break the circle.")
            return ()
