"""The components that can be added to a game. They are a game themselves, in `layouts/starters`."""

from pathlib import PurePosixPath

import msgspec
from msgspec import Struct, structs

from punchboard.bundled import bundled
from punchboard.compose.composer import Composer
from punchboard.compose.kinds.page import on_sheet
from punchboard.compose.scene import Scene
from punchboard.define.game import Game
from punchboard.define.load import game_of, read_spec
from punchboard.define.yaml.nodes import read_yaml
from punchboard.editing.draft import Draft
from punchboard.editing.yaml_edits import YamlFile
from punchboard.editing.yaml_text import Plain, plain
from punchboard.names import free_name, slug
from punchboard.problems import Invalid, Problems, quoted

_FOLDER = bundled("layouts", "starters")
_FILE_KEYS = ("data", "text")


class Starter(Struct, frozen=True):
    title: str
    about: str
    shown: int = 1
    """How many of its pieces its picture shows."""


def starters() -> dict[str, Starter]:
    """Return the menu, by the name of each component in the starters' game file."""
    menu = plain(read_yaml(_FOLDER / "menu.yaml", "menu.yaml"))
    return msgspec.convert(menu, dict[str, Starter], strict=False)


def starter_faces(own: Game) -> dict[str, list[Scene]]:
    """Draw the first pieces of each starter, with a game's own name and colours."""
    spec = read_spec(read_yaml(_FOLDER / "game.yaml", "game.yaml"))
    game = game_of(structs.replace(spec, name=own.name), _FOLDER, Problems())
    game = structs.replace(game, colours={**game.colours, "accent": own.colours["accent"]})
    composer, menu, found = Composer(game, Problems()), starters(), {}
    for component in game.components:
        pieces = (composer.row(component, row)[0] for row in range(menu[component.name].shown))
        found[component.name] = [
            on_sheet(piece.pages[0]) if piece.pages else piece.copies[0].front
            for piece in pieces
            if piece
        ]
    return found


def add_starter(starter: str, game: Game, file: YamlFile, draft: Draft) -> str:
    """Add a component, with its own copy of each file that it reads, and return its name."""
    source = Draft(_FOLDER)
    spec = YamlFile(source, "game.yaml").get(("components", starter))
    if not isinstance(spec, dict):
        raise Invalid(f"There is nothing called {quoted(starter)} to add.")
    written = file.get(("components",))
    taken = {slug(name) for name in (written if isinstance(written, dict) else ())}
    name = free_name(starter, lambda one: slug(one) in taken, joint="_")
    if "holds" in spec:
        spec["holds"] = _decks_to_hold(game)

    def with_own_files(value: Plain, key: str = "") -> Plain:
        if isinstance(value, dict):
            return {one: with_own_files(part, one) for one, part in value.items()}
        if isinstance(value, list):
            return [with_own_files(item) for item in value]
        if key not in _FILE_KEYS or not value.endswith((".csv", ".md")):
            return value
        path = PurePosixPath(value)
        free = free_name(path.stem, draft.exists, path.suffix)
        draft.put(free, source.content(value))
        return free

    file.set(("components", name), with_own_files(spec))
    return name


def _decks_to_hold(game: Game) -> Plain:
    """Choose every deck of cards, or failing those the first set of tiles."""
    filled = [component for component in game.components if component.entries]
    decks = [one.name for one in filled if one.kind == "card"]
    if not (decks := decks or [one.name for one in filled if one.kind == "tile"][:1]):
        raise Invalid("A box is made to fit its cards. Add a deck or tiles first.")
    return list(decks) if decks[1:] else decks[0]
