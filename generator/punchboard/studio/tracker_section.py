"""The game file's `tracker:` section as the form sees it, and edits that keep it readable.

The form sees every field in its long form, and `end` and `ties` as lists. The file keeps its short
forms until an edit needs the long one.
"""

from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from punchboard.define.game import Component
from punchboard.define.load import game_of, read_spec
from punchboard.define.yaml.nodes import KeyPath
from punchboard.define.yaml.reader import spelt
from punchboard.editing.yaml_edits import YamlFile
from punchboard.editing.yaml_text import Plain
from punchboard.names import key
from punchboard.play.rules import Rules, read_rules
from punchboard.play.rules.model import MOST_DICE
from punchboard.play.rules.questions import FLAG_WORDS
from punchboard.problems import Problems

_OWNERS = ("player", "table")
_LISTS = ("end", "ties")


def section_in_full(written: Plain | None, components: Sequence[Component]) -> dict[str, Plain]:
    section = _keyed(written) if isinstance(written, dict) else _unwritten(components)
    if _has_implied_score(section):
        section["player"] = {"score": "0"}
    for owner in _OWNERS:
        fields = section.get(owner)
        named = fields.items() if isinstance(fields, dict) else ()
        section[owner] = {name: _keyed(_long_field(field)) for name, field in named}
    ends = _listed(section.get("end"))
    section["end"] = [_keyed(end) if isinstance(end, dict) else {"if": end} for end in ends]
    section["ties"] = _listed(section.get("ties"))
    timer = section.get("timer")
    section["timer"] = _keyed(timer) if isinstance(timer, dict) else {}
    return section


def write_what_is_implied(file: YamlFile, components: Sequence[Component]) -> None:
    """A game gets a score counter and its dice unasked, and must not lose them to a first edit."""
    written = file.get(("tracker",))
    if not isinstance(written, dict):
        file.set(("tracker",), {"player": {"score": "0"}, **_unwritten(components)})
    elif _has_implied_score(_keyed(written)):
        file.set(("tracker", "player", "score"), "0")


def set_in_section(file: YamlFile, path: KeyPath, value: Plain | None) -> None:
    """Set what the form sees at this path below `tracker`, or with None remove it."""
    outer = ("tracker", path[0])
    if path[0] in _OWNERS and len(path) > 2:
        if (field := file.get((*outer, path[1]))) is not None:
            file.set((*outer, path[1]), _long_field(field))
    elif path[0] in _LISTS and len(path) > 1:
        path = _place_in_list(file, path, value)
    whole = ("tracker", *path)
    if value is not None:
        items = file.get(whole[:-1])
        if isinstance(path[-1], int) and path[-1] == len(_listed(items)):
            file.insert(whole[:-1], path[-1], value)
        else:
            file.set(whole, value)
        return
    file.delete(whole)
    if len(path) > 1 and not file.get(outer):
        file.delete(outer)


def rules_in(file: YamlFile, folder: Path, components: Sequence[Component]) -> Rules:
    """Read the rules from a file that may not be saved yet. Raise `BuildError`."""
    spec = structs.replace(read_spec(file.tree()), components={}, templates={})
    game = game_of(spec, folder, Problems())
    return read_rules(structs.replace(game, components=tuple(components)))


def _place_in_list(file: YamlFile, path: KeyPath, value: Plain | None) -> KeyPath:
    """Return the path in the file, where a list of one may be written as its item."""
    name, place, *inner = path
    written = file.get(("tracker", name))
    if not isinstance(written, list):
        if place == 0:
            if inner and isinstance(written, str):
                file.set(("tracker", name), {"if": written})
            return (name, *inner)
        if value is not None:
            if name == "end" and isinstance(written, str):
                written = {"if": written}
            file.set(("tracker", name), _listed(written))
    return path


def _unwritten(components: Sequence[Component]) -> dict[str, Plain]:
    rolls: dict[str, Plain] = {
        dice.name: {
            "label": f"Roll {dice.name}",
            "ask": {"how many": {"min": "1", "max": str(min(dice.count, MOST_DICE))}},
            "dice": {"component": dice.name, "count": "how_many"},
        }
        for dice in components
        if dice.dice
    }
    return {"rolls": rolls} if rolls else {}


def _has_implied_score(section: dict[str, Plain]) -> bool:
    return not section.get("player") and not section.get("score")


def _long_field(written: Plain) -> dict[str, Plain]:
    if isinstance(written, dict):
        return written
    if isinstance(written, list):
        return {"choice": written}
    if key(written) in FLAG_WORDS:
        return {"flag": written}
    return {} if written.strip() in ("", "0") else {"start": written}


def _keyed(entries: dict[str, Plain]) -> dict[str, Plain]:
    return {spelt(name): value for name, value in entries.items()}


def _listed(written: Plain | None) -> list[Plain]:
    return written if isinstance(written, list) else [written] if written else []
