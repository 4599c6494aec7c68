"""Checked rules as plain data. Each table stores a copy as JSON, so a new field needs a default.

Every dictionary of things is keyed by `names.key`, and every expression is its source text.
"""

from typing import Any, Literal

from msgspec import Struct

from punchboard.play.rules.spec import Moment, Outcome, Step, Wins

Answer = bool | int | float | str
CellValue = Answer | None
"""What one cell of a field holds. None is a choice that is not made."""
Cells = dict[str, CellValue]
DIRECTIONS = {"clockwise": 1, "counterclockwise": -1, "none": 0}
MOST_PLAYERS = 12
MOST_DICE = 100
MOST_SIDES = 1_000
LARGEST = 1_000_000_000


class _Stored(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Appearance(_Stored, frozen=True, kw_only=True):
    label: str
    about: str = ""
    icon: str = ""
    """A key of `Rules.icons`."""
    colour: str = ""


class Question(_Stored, frozen=True, kw_only=True):
    """A setting, an input or a survey question. A number's default and bounds are expressions."""

    kind: Literal["number", "choice", "flag", "list", "text"]
    look: Appearance
    default: str = ""
    min: str = ""
    max: str = ""
    options: tuple[Appearance, ...] = ()


class FieldCell(Struct, frozen=True):
    """One value of a field: the table's or a seat's, and with `per`, the one for an item."""

    field: str
    item: str = ""
    seat: int | None = None

    @property
    def key(self) -> str:
        """The name under which states store it and the API shows it: `coins` or `placed[3]`."""
        return f"{self.field}[{self.item}]" if self.item else self.field


class Field(_Stored, frozen=True, kw_only=True):
    kind: Literal["counter", "choice", "flag", "value"]
    owner: Literal["table", "player"]
    look: Appearance
    start: str = ""
    min: str = ""
    max: str = ""
    source: str = ""
    overdraft: str = ""
    value: str = ""
    options: tuple[Appearance, ...] = ()
    unique: bool = False
    lasts: Literal["game", "turn", "round"] = "game"
    per: tuple[Appearance, ...] = ()
    step: Step = "play"
    hidden: bool = False

    def cells(self, name: str, seat: int | None = None) -> list[FieldCell]:
        """Return this field's one cell, or with `per`, a cell for each item."""
        return [FieldCell(name, item.label, seat) for item in self.per] or [
            FieldCell(name, "", seat)
        ]


class CellsByKind(Struct, frozen=True):
    """The cells of the table or of a player. Flags are among the choices."""

    counters: Cells
    choices: Cells
    values: Cells


class Effect(_Stored, frozen=True, kw_only=True):
    verb: Literal["add", "set"]
    field: str
    item: str = ""
    """Which item of a field with `per` it changes. If this is empty, it changes them all."""
    value: str


class ActionRule(_Stored, frozen=True, kw_only=True):
    look: Appearance
    personal: bool
    """Whether it needs a player."""
    ask: dict[str, Question] = {}
    only_if: str = ""
    otherwise: str = ""
    effects: tuple[Effect, ...] = ()
    clamp: bool = False
    again: bool = False
    step: Step = "play"


class DiceRule(_Stored, frozen=True, kw_only=True):
    """`count` dice: numbered up to `sides`, or drawn blind from `bag` (copies, faces)."""

    count: str = "1"
    sides: str = ""
    bag: tuple[tuple[int, tuple[str, ...]], ...] = ()
    drawn: bool = False
    """Whether the bag holds real dice, so that none comes out twice."""


class RollRule(_Stored, frozen=True, kw_only=True):
    look: Appearance
    dice: tuple[DiceRule, ...]
    ask: dict[str, Question] = {}
    results: dict[str, str] = {}
    faces: tuple[Appearance, ...] = ()
    opposed: bool = False
    """Whether two players throw it against each other."""


class EndRule(_Stored, frozen=True, kw_only=True):
    condition: str
    at: Moment = "now"
    why: str = ""
    result: Outcome | None = None


class TimerRule(_Stored, frozen=True, kw_only=True):
    """Seconds for each turn, or else for each player's whole play and added after each turn."""

    turn: str = ""
    bank: str = ""
    add: str = ""


class Rules(_Stored, frozen=True, kw_only=True):
    game: str
    """The game's id, or else its slug."""
    slug: str = ""
    """The slug of its name, if `game` is an id."""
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
    order: str = ""
    """What each new round is sorted by, from the lowest value."""
    starts: str = ""
    """The condition that holds for whoever begins the next round."""
    passing: bool = False
    timer: TimerRule | None = None
    teams: tuple[Appearance, ...] = ()
    together: bool = False
    """Whether the table wins or loses as one, even though no end says how."""
    score_sheet: bool = False
    """Whether the table's page leads with the score sheet."""
    fields: dict[str, Field] = {}
    derived: tuple[str, ...] = ()
    """The values, with `score` and `out`, each after those that it reads."""
    actions: dict[str, ActionRule] = {}
    rolls: dict[str, RollRule] = {}
    out: str = ""
    ends: tuple[EndRule, ...] = ()
    score: str = "0"
    wins: Wins = "highest"
    ties: tuple[str, ...] = ()
    survey: dict[str, Question] = {}
    lookups: dict[str, Any] = {}
    icons: dict[str, str] = {}
    """The text of each icon's SVG file."""
    artists: tuple[str, ...] = ()
    """Who drew the bundled icons."""

    @property
    def has_scoring_step(self) -> bool:
        return any(one.step == "scoring" for one in self.fields.values()) or any(
            action.step == "scoring" for action in self.actions.values()
        )

    @property
    def is_cooperative(self) -> bool:
        """Whether the table can only win or lose as one, so that scores rank nobody."""
        results = {end.result for end in self.ends}
        return self.together or ("won" in results and None not in results)

    def cell(self, name: str, seat: int | None, item: str = "") -> FieldCell:
        """Return the cell that this seat means by a name, which may be one of the table's."""
        return FieldCell(name, item, seat if self.fields[name].owner == "player" else None)

    def label_of(self, cell: FieldCell) -> str:
        return f"{self.fields[cell.field].look.label} {cell.item}".rstrip()

    def by_kind(self, cells: Cells) -> CellsByKind:
        found = CellsByKind({}, {}, {})
        groups = {"counter": found.counters, "value": found.values}
        for name, field in self.fields.items():
            keys = (cell.key for cell in field.cells(name))
            groups.get(field.kind, found.choices).update({k: cells[k] for k in keys if k in cells})
        return found

    def is_pooled(self, name: str) -> bool:
        """Whether this table counter only mirrors others, as a supply or an overdraft does."""
        return self.fields[name].owner == "table" and any(
            name in (field.source, field.overdraft) for field in self.fields.values()
        )
