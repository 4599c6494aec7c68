"""Gives a game its own copy of a template that Punchboard supplied, so that it can be edited."""

import re
from collections.abc import Callable
from itertools import count

from punchboard.bundled import BUNDLED_TEMPLATE, INFERRED_TEMPLATE, bundled
from punchboard.define.elements import Template
from punchboard.define.game import Component, Game
from punchboard.define.infer.design import Design
from punchboard.editing.draft import Draft
from punchboard.editing.yaml_edits import YamlFile
from punchboard.names import key, slug
from punchboard.problems import Invalid

_SIDES = ("front", "back", "sides")


class OwnTemplates:
    """A copy has the same key paths as its original, and draws the same pieces."""

    def __init__(
        self, draft: Draft, game_file: Callable[[], YamlFile], game: Game, component: Component
    ) -> None:
        self._draft, self._game_file = draft, game_file
        self._game, self._component = game, component
        self._path = ("components", component.name)

    def file_for(self, file: str, side: str) -> str:
        """Return the file to edit in place of one that an element of this side says it is in.

        A page may send several edits before it learns of the copy. Each then finds that copy.
        """
        if file == INFERRED_TEMPLATE:
            if self._component.design and self._written("front") is None:
                self._write_design(self._component.design)
            return self._template_file(side)
        if not file.startswith(BUNDLED_TEMPLATE):
            return file
        name = file.removeprefix(BUNDLED_TEMPLATE)
        if self._written(side) is None and _file_of(self._default(side)) == file:
            self._write_defaults()
        if isinstance(own := self._written(side), str) and own.endswith(f"-{name}"):
            return own
        # A file in the game's folder comes before a bundled template of the same name.
        if not self._draft.exists(name):
            self._draft.put(name, _bundled_text(name))
        return name

    def lookup_for(self, name: str) -> str:
        """Return the name under which the game file has a lookup that this component reads."""
        design = self._component.design
        if design is None or name not in design.lookups:
            return name
        self.file_for(INFERRED_TEMPLATE, "front")
        return self._free_lookup_names(design)[name]

    def _written(self, side: str) -> object:
        return self._game_file().get((*self._path, side))

    def _default(self, side: str) -> Template | None:
        template: Template | None = getattr(self._component.entries[0], side, None)
        return template

    def _template_file(self, side: str) -> str:
        if isinstance(name := self._written(side), str) and self._draft.exists(name):
            return name
        raise Invalid("This design has just changed. Try again.")

    def _write_defaults(self) -> None:
        """Write every side at once, since a game's own front turns the other defaults off."""
        files: dict[int, str] = {}
        for side in _SIDES:
            template = self._default(side)
            name = _file_of(template).removeprefix(BUNDLED_TEMPLATE)
            if template is None or self._written(side) is not None or name == _file_of(template):
                continue
            if id(template) not in files:
                own = f"{slug(self._component.name, 'pieces')}-{name}"
                files[id(template)] = self._draft.add("templates", own, _bundled_text(name))
                if template.defaults:  # They also name the columns that stand in for others.
                    sources = {one: value.source for one, value in template.defaults.items()}
                    YamlFile(self._draft, files[id(template)]).set(("defaults",), {**sources})
            self._game_file().set((*self._path, side), files[id(template)])

    def _write_design(self, design: Design) -> None:
        game_file, names = self._game_file(), self._free_lookup_names(design)
        pattern = re.compile(rf"\b({'|'.join(map(re.escape, names))})(?=\[)") if names else None

        def renamed(text: str) -> str:
            return pattern.sub(lambda found: names[found[1]], text) if pattern else text

        for name, entries in design.lookups.items():
            game_file.set(("lookups", names[name]), {**entries})
        for name, source in design.values.items():
            game_file.set((*self._path, "with", name), renamed(source))
        for side, text in (("front", design.front), ("back", design.back)):
            if text and self._written(side) is None:
                name = f"{slug(self._component.name, 'cards')}-{side}.yaml"
                file = self._draft.add("templates", name, renamed(text).encode())
                game_file.set((*self._path, side), file)
        for inferring in ("theme", "theme_back", "columns"):
            game_file.delete((*self._path, inferring))
        if design.title and key(design.title) not in ("name", "title"):
            game_file.set((*self._path, "columns"), {design.title: "title"})

    def _free_lookup_names(self, design: Design) -> dict[str, str]:
        """Lookups belong to the whole game, where another deck may have taken their names."""
        taken, names = {*self._game.scope, *self._component.entries[0].scope}, dict[str, str]()
        for name in design.lookups:
            others = (f"{name}_{number}" for number in count(2))
            free = name not in self._game.scope
            names[name] = name if free else next(one for one in others if key(one) not in taken)
        return names


def _file_of(template: Template | None) -> str:
    return template.elements[0].at.file if template and template.elements else ""


def _bundled_text(name: str) -> bytes:
    file = bundled("layouts", "templates", f"{slug(name.removesuffix('.yaml'))}.yaml")
    if not file.is_file():
        raise Invalid("This design has just changed. Try again.")
    return file.read_bytes()
