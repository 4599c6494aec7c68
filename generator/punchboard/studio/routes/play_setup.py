"""The form that sets up what the phones count."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response
from msgspec import Struct

from punchboard.define.game import Component
from punchboard.define.icons import bundled_icon
from punchboard.define.yaml.nodes import KeyPath
from punchboard.editing.draft import Draft
from punchboard.editing.yaml_edits import YamlFile
from punchboard.editing.yaml_text import Plain, as_plain
from punchboard.play.rules import load_rules
from punchboard.problems import BuildError, Invalid, Problem
from punchboard.studio.open_game import EditRequest, OpenGame
from punchboard.studio.running import answer, body, open_game
from punchboard.studio.tracker_section import (
    rules_in,
    section_in_full,
    set_in_section,
    write_what_is_implied,
)

_AMOUNTS = (("start",), ("min",), ("max",))

routes = Blueprint("play_setup", __name__)


class SetupView(Struct, frozen=True):
    tracker: dict[str, Plain]
    players: tuple[int, int] | None
    """The fewest and the most, or None while the rules cannot be read."""
    icons: dict[str, str]
    """The path data of each field's icon, if it is a bundled one."""
    problems: list[Problem]


class SetupStep(Struct, frozen=True):
    path: KeyPath
    """Below `tracker`, in the section as the form sees it."""
    value: Any = None
    rename: str = ""


class SetupEdit(EditRequest, frozen=True, kw_only=True):
    steps: list[SetupStep] = []
    players: tuple[int, int] | None = None


@routes.get("/api/play/setup")
def setup() -> Response:
    opened = open_game()
    written = None
    if opened.file:
        written = YamlFile(Draft(opened.folder), opened.file.name).get(("tracker",))
    section = section_in_full(written, _components(opened))
    try:
        rules = load_rules(opened.rebuilder.source)
    except BuildError as failure:
        return answer(SetupView(section, None, {}, list(failure.problems)))
    looks = ((name, bundled_icon(field.look.icon)) for name, field in rules.fields.items())
    icons = {name: icon.path for name, icon in looks if icon}
    return answer(SetupView(section, (rules.fewest_players, rules.most_players), icons, []))


@routes.post("/api/play/setup")
def change_setup() -> Response:
    """Refuse an edit that would break rules that could be played."""
    opened, wanted = open_game(), body(SetupEdit)
    components = _components(opened)
    is_amount = any(step.path[-1:] in _AMOUNTS and step.value for step in wanted.steps)

    def fault(file: YamlFile) -> str | None:
        try:
            rules_in(file, opened.folder, components)
        except BuildError as failure:
            # The checker's "this" is a line of the file, which the form does not show.
            ending = "The game would then end, or a player be out,"
            first = failure.problems[0]
            if first.code == "unknown-name" and is_amount:
                return "Type a number such as 3, or a formula such as 2 * players."
            return first.message.replace("This is true", ending)
        return None

    def change(draft: Draft) -> None:
        file = opened.game_file(draft)
        was_broken = fault(file)
        if wanted.players:
            file.set(("players",), "-".join(map(str, dict.fromkeys(wanted.players))))
        if wanted.steps:
            write_what_is_implied(file, components)
        for step in wanted.steps:
            if not step.path:
                raise Invalid("This edit does not say what to change.")
            if step.rename:
                file.rename(("tracker", *step.path), step.rename)
            else:
                value = None if step.value is None else as_plain(step.value)
                set_in_section(file, step.path, value)
        if not was_broken and (message := fault(file)):
            raise Invalid(f"That was not saved. {message}")

    return answer(opened.edit(wanted, change))


def _components(opened: OpenGame) -> tuple[Component, ...]:
    """A fault in a card does not stop a play, nor its setting up."""
    with suppress(BuildError):
        return opened.game().components
    drawn = opened.drawn_game()
    return drawn.components if drawn else ()
