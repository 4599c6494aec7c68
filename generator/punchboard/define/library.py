"""The templates and tables that a game refers to, each read once, when it is first needed."""

from collections.abc import Mapping
from pathlib import Path

from punchboard.bundled import bundled
from punchboard.define.elements import Element, Face, Template
from punchboard.define.files.paths import find_file
from punchboard.define.tables.sources import read_data
from punchboard.define.tables.table import Table, TableOptions
from punchboard.define.yaml.nodes import Items, Node, Scalar, read_yaml
from punchboard.define.yaml.reader import read
from punchboard.expressions.cells import Scope
from punchboard.names import key, slug, suggest
from punchboard.problems import Invalid, Problems, located, quoted


def as_template(written: tuple[Element, ...] | Template) -> Template:
    return written if isinstance(written, Template) else Template(elements=written)


def read_template(node: Node) -> Template:
    either: type[Template] = tuple[Element, ...] | Template  # type: ignore[assignment]
    return as_template(read(node, either, "A template"))


def bundled_template(name: str) -> Template | None:
    file = bundled("layouts", "templates", f"{slug(name)}.yaml")
    return read_template(read_yaml(file, f"(bundled) {file.name}")) if file.is_file() else None


class Library:
    def __init__(self, folder: Path, named: Mapping[str, Template], problems: Problems) -> None:
        self._folder = folder
        self._named = {key(name): template for name, template in named.items()}
        self._files: dict[str, Template] = {}
        self._tables: dict[tuple[Scalar | Items, TableOptions], Table] = {}
        self._problems = problems
        self.table_calls = 0
        """Rises whenever a table is asked for, which shows whether a face depends on one."""

    def face(self, written: Face | None, scope: Scope) -> Template | None:
        """The template that a row gets. An empty name, or `none`, is no template."""
        if written is None or isinstance(written, tuple):
            return None if written is None else Template(elements=written)
        with located(written.at):
            name = written.text(scope).strip()
            return None if key(name) in ("", "none") else self.template(name)

    def template(self, name: str) -> Template:
        """One of the game's `templates`, a file, or a bundled template, in that order."""
        if key(name) in self._named:
            return self._named[key(name)]
        if name not in self._files:
            self._files[name] = self._loaded(name)
        return self._files[name]

    def table(self, data: Scalar | Items, options: TableOptions) -> Table:
        self.table_calls += 1
        if (data, options) not in self._tables:
            self._tables[data, options] = read_data(data, self._folder, options, self._problems)
        return self._tables[data, options]

    def _loaded(self, name: str) -> Template:
        file = find_file(self._folder, name) or find_file(self._folder, f"{name}.yaml")
        if file and file.suffix.lower() in (".yaml", ".yml"):
            shown = name if name.lower().endswith(file.suffix.lower()) else f"{name}.yaml"
            return read_template(read_yaml(file, shown))
        if template := bundled_template(name):
            return template
        if file:
            message = f"{quoted(name)} is no template. To print it, write [{{image: {name}}}]."
            raise Invalid(message, "unknown-template")
        known = [file.stem for file in sorted(bundled("layouts", "templates").glob("*.yaml"))]
        advice = suggest(name, [*self._named, *known])
        raise Invalid(f"There is no template {quoted(name)}. {advice}", "unknown-template")
