"""Checked rules as plain data. Each table stores a copy as JSON, so a new field needs a default.

Every dictionary of things is keyed by `names.key`, and every expression is its source text.
"""

from typing import Any, Literal

from msgspec import Struct

from punchboard.play.rules.spec import Moment, Step, Wins

Answer = bool | int | float | str
Held = Answer | None
"""What one cell of a field holds. None is a choice that is not made."""
Cells = dict[str, Held]
DIRECTIONS = {"clockwise": 1, "counterclockwise": -1, "none": 0}
MOST_PLAYERS = 12
MOST_DICE = 100
MOST_SIDES = 1_000
LARGEST = 1_000_000_000


class _Stored(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Look(_Stored, frozen=True, kw_only=True):
    label: str
    about: str = ""
    icon: str = ""
    """A key of `Rules.icons`."""
    colour: str = ""


class Question(_Stored, frozen=True, kw_only=True):
    """A setting or an input. A number's default and bounds are expressions."""

    kind: Literal["number", "choice", "flag", "list"]
    look: Look
    default: str = ""
    min: str = ""
    max: str = ""
    options: tuple[Look, ...] = ()


class Field(_Stored, frozen=True, kw_only=True):
    kind: Literal["counter", "choice", "flag", "value"]
    owner: Literal["table", "player"]
    look: Look
    start: str = ""
    min: str = ""
    max: str = ""
    source: str = ""
    overdraft: str = ""
    value: str = ""
    options: tuple[Look, ...] = ()
    unique: bool = False
    lasts: Literal["game", "turn", "round"] = "game"
    per: tuple[Look, ...] = ()
    step: Step = "play"
    hidden: bool = False

    def cells(self, name: str) -> list[str]:
        """What the state calls this field: its name, or `name[item]` for each item of `per`."""
        return [f"{name}[{item.label}]" for item in self.per] or [name]


class Effect(_Stored, frozen=True, kw_only=True):
    verb: Literal["add", "set"]
    field: str
    item: str = ""
    """For a field with `per`: which one. Without it, the effect is on each."""
    value: str


class Action(_Stored, frozen=True, kw_only=True):
    look: Look
    personal: bool
    """Whether it needs a player."""
    ask: dict[str, Question] = {}
    only_if: str = ""
    otherwise: str = ""
    effects: tuple[Effect, ...] = ()
    clamp: bool = False
    again: bool = False
    step: Step = "play"


class Dice(_Stored, frozen=True, kw_only=True):
    """`count` dice: numbered up to `sides`, or drawn blind from `bag` (copies, faces)."""

    count: str = "1"
    sides: str = ""
    bag: tuple[tuple[int, tuple[str, ...]], ...] = ()
    drawn: bool = False
    """Whether the bag holds real dice, so that none comes out twice."""


class Roll(_Stored, frozen=True, kw_only=True):
    look: Look
    dice: tuple[Dice, ...]
    ask: dict[str, Question] = {}
    results: dict[str, str] = {}
    faces: tuple[Look, ...] = ()


class End(_Stored, frozen=True, kw_only=True):
    condition: str
    at: Moment = "now"
    why: str = ""


class Rules(_Stored, frozen=True, kw_only=True):
    game: str
    """The game's slug."""
    name: str
    version: str = ""
    about: str = ""
    accent: str = "#2b5876"
    font: str = ""
    """The bundled font that the game's titles use, if it is one."""
    fewest_players: int = 1
    most_players: int = MOST_PLAYERS
    settings: dict[str, Question] = {}
    turns: str = "clockwise"
    """A direction, or the name of the setting that holds one."""
    turn_name: str = "turn"
    fields: dict[str, Field] = {}
    derived: tuple[str, ...] = ()
    """The values, with `score` and `out`, each after those that it reads."""
    actions: dict[str, Action] = {}
    rolls: dict[str, Roll] = {}
    out: str = ""
    ends: tuple[End, ...] = ()
    score: str = "0"
    wins: Wins = "highest"
    ties: tuple[str, ...] = ()
    lookups: dict[str, Any] = {}
    icons: dict[str, str] = {}
    """Each as the text of an SVG file."""
    artists: tuple[str, ...] = ()
    """Who drew the bundled ones among them."""

    @property
    def has_scoring_step(self) -> bool:
        return any(one.step == "scoring" for one in self.fields.values()) or any(
            action.step == "scoring" for action in self.actions.values()
        )

    def is_pooled(self, name: str) -> bool:
        """Whether this table counter only mirrors others, as a supply or an overdraft does."""
        return self.fields[name].owner == "table" and any(
            name in (field.source, field.overdraft) for field in self.fields.values()
        )
