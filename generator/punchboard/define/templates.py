"""Finds the templates that a game names, and reads the templates and tables that those name."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec import Struct, structs

from punchboard.bundled import BUNDLED_TEMPLATE, bundled
from punchboard.define.editions.columns import translated
from punchboard.define.editions.languages import Languages
from punchboard.define.editions.wording import Wording
from punchboard.define.elements import (
    BoardElement,
    Element,
    Face,
    MapElement,
    Template,
    UseElement,
    children_of,
)
from punchboard.define.files.folder import GameFolder
from punchboard.define.files.paths import is_yaml
from punchboard.define.tables.sources import read_data
from punchboard.define.tables.table import Table, TableOptions
from punchboard.define.yaml.nodes import Items, Node, Scalar, read_yaml
from punchboard.define.yaml.reader import read
from punchboard.expressions.cells import Scope, original_of
from punchboard.expressions.insertions import Value, literal
from punchboard.names import key, slug, suggest
from punchboard.problems import BuildError, Invalid, Problem, Problems, located, quoted


class TableSource(Struct, frozen=True):
    """What stands after an element's `data:`, and how to read it."""

    data: Scalar | Items
    options: TableOptions


class ElementTable(Struct, frozen=True):
    """The rows of an element such as a board. `table` is None if `problems` holds an error."""

    table: Table | None
    problems: tuple[Problem, ...]


class References(Struct, frozen=True):
    """The templates and tables that a game's faces refer to, already read."""

    named: Mapping[str, Template]
    """The game's own `templates`, by `names.key`."""
    files: Mapping[str, Template] = {}
    """Template files and bundled templates, by their names as typed."""
    tables: Mapping[TableSource, ElementTable] = {}
    languages: Languages = Languages()
    """What the tables are read in."""
    wording: Wording = Wording()


def as_template(written: tuple[Element, ...] | Template) -> Template:
    return written if isinstance(written, Template) else Template(elements=written)


def read_template(node: Node) -> Template:
    either: type[Template] = tuple[Element, ...] | Template  # type: ignore[assignment]
    return as_template(read(node, either, "A template"))


def bundled_template(name: str) -> Template | None:
    file = bundled("layouts", "templates", f"{slug(name)}.yaml")
    return read_template(read_yaml(file, BUNDLED_TEMPLATE + file.name)) if file.is_file() else None


def template_name(written: Value, scope: Scope) -> str | None:
    """Return the name that a row gives to a face's template. Empty, or `none`, is no template."""
    name = original_of(written.text(scope)).strip()
    return None if key(name) in ("", "none") else name


def table_source(element: BoardElement, data: Scalar | Items) -> TableSource:
    # A space is printed once, so a column such as "count" is one like any other.
    options = TableOptions(sheet=element.sheet, encoding=element.encoding, quantity="none")
    return TableSource(data, options)


def map_sources(element: MapElement) -> tuple[TableSource, TableSource | None]:
    """Return where a map's places are, and where its routes are if it has any."""

    def source(data: Scalar | Items, sheet: str | None) -> TableSource:
        return TableSource(
            data, TableOptions(sheet=sheet, encoding=element.encoding, quantity="none")
        )

    routes = None if element.routes is None else source(element.routes, element.routes_sheet)
    return source(element.map, element.sheet), routes


class ReferenceReader:
    """Adds to a game's `References`, reading each file once."""

    def __init__(self, folder: GameFolder, known: References) -> None:
        self._folder, self._named = folder, known.named
        self._files, self._tables = dict(known.files), dict(known.tables)
        self.languages, self.wording = known.languages, known.wording
        self._in_place: dict[int, Template] = {}
        self._followed: dict[tuple[int, bool], Template] = {}

    def references(self) -> References:
        return References(
            self._named, dict(self._files), dict(self._tables), self.languages, self.wording
        )

    def face(self, written: Face | None, scope: Scope) -> Template | None:
        """Return the template that a row gets. Rows that get the same one share one object."""
        if written is None:
            return None
        if isinstance(written, tuple):
            if id(written) not in self._in_place:
                self._in_place[id(written)] = Template(elements=written)
            return self._in_place[id(written)]
        with located(written.at):
            return self.template(name) if (name := template_name(written, scope)) else None

    def template(self, name: str) -> Template:
        """Return one of the game's `templates`, a file, or a bundled template, in that order."""
        if key(name) in self._named:
            return self._named[key(name)]
        if name not in self._files:
            self._files[name] = self._read_file(name)
        return self._files[name]

    def table(self, source: TableSource) -> ElementTable:
        if source not in self._tables:
            table, problems = None, Problems()
            with problems.collecting():
                written = read_data(source.data, self._folder, source.options, problems)
                table = translated(written, self.languages).whole(problems)
            self._tables[source] = ElementTable(table, tuple(problems))
        return self._tables[source]

    def follow(self, template: Template, problems: Problems, certain: bool = True) -> None:
        """Read all that a template names outright, at any depth.

        A fault goes to `problems` if the face is `certain` to draw that element. Under an `if` or
        an `each`, it is reported only when some row does draw it.
        """
        waiting = [(template, certain)]
        while waiting:
            template, certain = waiting.pop()
            if (id(template), certain) in self._followed:
                continue
            self._followed[id(template), certain] = template
            for element, drawn in _all_elements(template.elements, certain):
                found = problems if drawn else Problems()
                with found.collecting():
                    waiting += self._follow_element(element, drawn, found)

    def _follow_element(
        self, element: Element, drawn: bool, problems: Problems
    ) -> list[tuple[Template, bool]]:
        if isinstance(element, UseElement) and _is_fixed(element.use):
            with located(element.use.at):
                return [(self.template(element.use.source.strip()), drawn)]
        if isinstance(element, BoardElement):
            if element.data is not None:
                problems.add(self.table(table_source(element, element.data)).problems)
            return self._follow_part(element.cell)
        if isinstance(element, MapElement):
            for source in filter(None, map_sources(element)):
                problems.add(self.table(source).problems)
            return [*self._follow_part(element.place), *self._follow_part(element.slot)]
        return []

    def _follow_part(self, written: Face | None) -> list[tuple[Template, bool]]:
        """Read the template of a space, a place or a slot, which a board may have none of."""
        if isinstance(written, Value) and _is_fixed(written):
            with suppress(BuildError):
                return [(part, False)] if (part := self.face(written, {})) else []
        return []

    def _read_file(self, name: str) -> Template:
        file = self._folder.find_file(name) or self._folder.find_file(f"{name}.yaml")
        if file and is_yaml(file):
            shown = name if name.lower().endswith(file.suffix.lower()) else f"{name}.yaml"
            return read_template(read_yaml(file, shown))
        if template := bundled_template(name):
            return _worded(template, key(name), self.wording)
        if file:
            message = f"{quoted(name)} is no template. To print it, write [{{image: {name}}}]."
            raise Invalid(message, "unknown-template")
        known = [file.stem for file in sorted(bundled("layouts", "templates").glob("*.yaml"))]
        advice = suggest(name, [*self._named, *known])
        raise Invalid(f"There is no template {quoted(name)}. {advice}", "unknown-template")


def _worded(template: Template, name: str, wording: Wording) -> Template:
    """Give a bundled template's own words, which are among its defaults, in the game's language."""
    defaults = dict(template.defaults)
    for wanted, usual in template.defaults.items():
        if wording.has(phrase := f"{name}_{wanted}") and isinstance(usual, Value):
            defaults[wanted] = Value(literal(wording.say(phrase)), usual.at)
    return structs.replace(template, defaults=defaults)


def _is_fixed(value: Value) -> bool:
    return bool(value.source.strip()) and "$" not in value.source


def _all_elements(elements: tuple[Element, ...], certain: bool) -> Iterator[tuple[Element, bool]]:
    """Yield the elements at every depth, each with whether it is drawn whatever the row holds."""
    for element in elements:
        drawn = certain and element.if_ is None and element.each is None
        if isinstance(element, BoardElement):
            # With an empty grid, or a `where` that keeps no space, a board is not drawn at all.
            yield element, drawn and _is_fixed(element.grid) and not getattr(element, "where", None)
            drawn = False
        else:
            yield element, drawn
            drawn = drawn and not isinstance(element, MapElement)
        yield from _all_elements(children_of(element), drawn)
