"""A source's rules, read without its print side, so that no fault in a card stops a play."""

from contextlib import suppress
from pathlib import Path

from msgspec import structs

from punchboard.define.bare_tables import is_game_file
from punchboard.define.game import Game
from punchboard.define.load import game_of, locate, read_spec
from punchboard.define.spec import ComponentSpec, GameSpec
from punchboard.define.yaml.nodes import Entries, Node, Scalar, read_yaml
from punchboard.define.yaml.reader import read
from punchboard.names import key
from punchboard.play.rules.model import Rules
from punchboard.play.rules.reading import read_rules
from punchboard.problems import BuildError, Origin, Problems

_FOR_PRINT = ("components", "templates", "styles", "print")
_OF_A_STICKER = ("front", "back", "size", "shape", "stock", "labels")


def load_rules(source: str | Path) -> Rules:
    """Read the rules of a game's file, folder or bundled name. Raises `BuildError`."""
    path = locate(source)
    if path and is_game_file(path):
        return read_rules(_with_dice_alone(path))
    name = "cards" if path is None else path.name if path.is_dir() else path.stem
    deck = GameSpec(at=Origin(str(source)), name=name)
    return read_rules(game_of(deck, path.parent if path else Path.cwd(), Problems()))


def _with_dice_alone(file: Path) -> Game:
    tree = read_yaml(file, file.name)
    spec = read_spec(_without(tree, _FOR_PRINT))
    game = game_of(spec, file.parent, Problems())
    for name, written in _entries(_entry(tree, "components")):
        kind = _entry(written, "kind")
        if isinstance(kind, Scalar) and key(kind.text) == "dice":
            # Dice that cannot be read are missed only by a roll that names them.
            with suppress(BuildError):
                dice = read(_without(written, _OF_A_STICKER), ComponentSpec)
                blank = {name.text: structs.replace(dice, front=())}
                found = game_of(structs.replace(spec, components=blank), file.parent, Problems())
                game = structs.replace(game, components=game.components + found.components)
    return game


def _entries(node: Node | None) -> tuple[tuple[Scalar, Node], ...]:
    return node.entries if isinstance(node, Entries) else ()


def _entry(node: Node, name: str) -> Node | None:
    return next((value for typed, value in _entries(node) if key(typed.text) == name), None)


def _without(node: Node, names: tuple[str, ...]) -> Node:
    if not isinstance(node, Entries):
        return node
    return Entries(tuple(one for one in node.entries if key(one[0].text) not in names), node.at)
