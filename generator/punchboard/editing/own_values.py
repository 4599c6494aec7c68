"""Values for single pieces whose table is another program's, and so cannot take a new column.

Each is a lookup in the game file, by a cell that tells the rows apart. The component's `with`
gives it the name that the column would have had, so a template reads both alike.
"""

import re
from collections.abc import Mapping

from punchboard.define.game import Component, Entry, Game
from punchboard.define.tables.grid import tidy
from punchboard.editing.yaml_edits import YamlFile
from punchboard.editing.yaml_text import Plain
from punchboard.expressions.cells import show
from punchboard.names import free_name, key, slug
from punchboard.problems import Invalid

_READING = re.compile(r'\$\{(own_\w+)\[cell\("([^"]+)"\)\]\}')


def _readings(given: Plain | None) -> dict[str, tuple[str, str]]:
    """Return the lookup and the column of each such value in a component's `with`."""
    values = given.items() if isinstance(given, dict) else ()
    found = ((name, _READING.fullmatch(str(value))) for name, value in values)
    return {name: (match[1], match[2]) for name, match in found if match}


def own_values(given: Plain | None, entry: Entry) -> dict[str, str]:
    """Return what an entry has of these values. `given` is its component's `with`, as written."""
    return {name: show(entry.scope.get(key(name), "")) for name in _readings(given)}


def set_own_values(
    file: YamlFile, game: Game, component: Component, entry: Entry, values: Mapping[str, str]
) -> None:
    path = "components", component.name, "with"
    cells = {key(heading): cell for heading, cell in entry.cells.items()}
    for name, text in values.items():
        known = _readings(file.get(path))
        if name in known:
            lookup, heading = known[name]
        elif not text:
            continue
        else:
            lookup, heading = _free_lookup(file, game, name), _telling_column(component, entry)
            file.set(("lookups", lookup), {"default": ""})
            file.set((*path, name), f'${{{lookup}[cell("{heading}")]}}')
        cell = cells.get(key(heading), "")
        if not _is_telling(cell, heading, component):
            raise _alike(heading)
        if text:
            file.set(("lookups", lookup, str(cell)), tidy(text))
        else:
            file.delete(("lookups", lookup, str(cell)))


def _free_lookup(file: YamlFile, game: Game, name: str) -> str:
    def is_taken(one: str) -> bool:
        return one in game.scope or file.get(("lookups", one)) is not None

    return free_name("own_" + re.sub(r"\W", "_", slug(name)), is_taken, joint="_")


def _telling_column(component: Component, entry: Entry) -> str:
    """Prefer the title, which is the least likely to be changed."""
    headings = sorted(entry.cells, key=lambda one: entry.cells[one] != entry.title)
    for heading in headings:
        cell = entry.cells[heading]
        # A cost that no other card has today may well be another's tomorrow.
        is_name = cell == entry.title or any(map(str.isalpha, cell))
        if is_name and not re.search(r'["{}\\]', heading) and _is_telling(cell, heading, component):
            return heading
    raise _alike(headings[0])


def _is_telling(cell: str, heading: str, component: Component) -> bool:
    others = (key(one.cells.get(heading, "")) for one in component.entries)
    return key(cell) not in ("", "default") and sum(one == key(cell) for one in others) == 1


def _alike(heading: str) -> Invalid:
    return Invalid(f"Give this row a {heading} that no other has, so that it can be told apart.")
