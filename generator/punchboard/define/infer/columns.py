"""The roles that a column can have on the inferred card, and the user's choices among them."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

from punchboard.names import key, nearest
from punchboard.problems import Invalid, quoted

Role = Literal[
    "title", "type", "cost", "text", "answer", "flavour", "number", "art", "icon", "colour", "back",
    "small", "line", "tag", "hide",
]  # fmt: skip
ROLES: tuple[Role, ...] = get_args(Role)
AbilityPart = Literal["name", "cost", "text", "number"]
_SPELLINGS = {"flavor": "flavour", "color": "colour"}


class InferredColumn(Struct, frozen=True):
    """A column, and what the card does with it."""

    name: str
    role: Role
    cells: tuple[str, ...]
    """The cells that are filled."""
    prefix: str | None = None
    """If the cells name files, the folder to put before each one."""
    files: dict[str, str] = {}
    """The path of each cell's picture, where no prefix leads to them."""
    labelled: bool = True
    """Whether its text needs the heading before it to make sense."""
    ability: tuple[str, AbilityPart] | None = None
    """The ability that it belongs to, and which part of that it is."""

    @property
    def has_pictures(self) -> bool:
        return self.prefix is not None


def parse_role(text: str) -> Role:
    typed = _SPELLINGS.get(key(text), key(text))
    if role := next((role for role in ROLES if role == typed), None):
        return role
    advice = "".join(f"Did you mean {close}? " for close in nearest(text, ROLES))
    raise Invalid(f"{quoted(text)} is not a role. {advice}Choose from: {', '.join(ROLES)}.")


def parse_choices(typed: Iterable[str]) -> tuple[tuple[str, Role], ...]:
    """Read choices such as `Action=title` into headings and roles."""
    choices = []
    for one in typed:
        heading, _, role = one.rpartition("=")
        if not heading.strip():
            message = f"{quoted(one)} needs a heading, = and a role. Write it like Action=title."
            raise Invalid(message)
        choices.append((heading.strip(), parse_role(role)))
    return tuple(choices)
