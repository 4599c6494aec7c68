"""Adds, renames and removes a table's columns, and keeps the rest of the game in step."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from punchboard.bundled import is_supplied
from punchboard.define.editions.merging import merged
from punchboard.define.elements import BaseElement, Template, UseElement
from punchboard.define.game import Component, Game
from punchboard.define.load import read_spec
from punchboard.define.spec import ComponentSpec, GameSpec
from punchboard.define.tables.grid import tidy
from punchboard.define.tables.quantities import plain_column
from punchboard.define.tables.vocabulary import hints, meanings
from punchboard.define.yaml.nodes import Entries, Items, Node, Scalar
from punchboard.editing.column_names import insertion_of, reads, renamed, works_out_names
from punchboard.editing.draft import Draft
from punchboard.editing.game_tables import GameTable, editable
from punchboard.editing.template_uses import Formula, drawn_with, parts_of
from punchboard.editing.text_file import Splice
from punchboard.editing.yaml_edits import YamlFile
from punchboard.names import key
from punchboard.problems import Invalid, Origin, quoted

_LONGEST = 100
_OF_DICE = re.compile(r"faces|die|(face|side)?_?\d+")
_LANGUAGE = r"[\s_]*[(\[] *[a-z]{2,3}(?:-\w+)? *[)\]]"


def checked_heading(typed: str, others: Sequence[str]) -> str:
    heading = " ".join(tidy(typed).split())
    if not heading or len(heading) > _LONGEST:
        raise Invalid(f"Give the column a name of up to {_LONGEST} letters.")
    if re.search(r'[{}"“”]', heading):
        raise Invalid("A column's name cannot hold { } or \". Leave those out.")
    if key(heading) in map(key, others):
        raise Invalid(f"There is already a column {quoted(heading)}. Choose another name.")
    return heading


class ColumnEditor:
    """`tables` are all of the game's. `game_file` is asked for only if it must be changed."""

    def __init__(
        self,
        draft: Draft,
        game_file: Callable[[], YamlFile],
        game: Game,
        spec: GameSpec,
        tables: Sequence[GameTable],
        table: GameTable,
    ) -> None:
        self._draft, self._game_file, self._game, self._spec = draft, game_file, game, spec
        self._table = table
        # A component that joins two files needs the change in both, as do their other readers.
        self._linked, count = [table], 0
        while count < len(self._linked):
            count, owners = len(self._linked), {one.component for one in self._linked} - {""}
            self._linked = [
                one
                for one in tables
                if one == table or one.component in owners or any(map(one.is_same, self._linked))
            ]
        owners = {one.component for one in self._linked}
        self._owners = [one for one in game.components if one.name in owners]
        self._specs = [spec]
        if spec.editions:
            tree = game_file().tree()
            self._specs += [read_spec(merged(tree, one)) for one in spec.editions.values()]

    def rename(self, old: str, typed: str) -> str:
        others = [one for one in editable(self._table, self._draft).headings if one != old]
        new = checked_heading(typed, others)
        if key(new) != key(old):
            self._refuse_fixed(old)
            self._refuse_taken(new)
            if self._owners:
                self._rename_in_design(old, new)
                self._rename_in_cells(old, new)
            for name in {one.lookup for one in self._linked} - {""}:
                self._rename_in_lookups(name, old, new)
        for table in self._distinct():
            stored = editable(table, self._draft)
            for heading in stored.headings:
                language = re.fullmatch(rf"(?i){re.escape(old)}({_LANGUAGE})", heading)
                if key(heading) == key(old) or language:
                    stored.rename_column(heading, name := new + (language[1] if language else ""))
                    if name not in stored.headings:
                        raise _headings_lost()
        return new

    def delete(self, heading: str) -> None:
        stored = editable(self._table, self._draft)
        if len(stored.headings) < 2:
            raise Invalid("A table needs a column. Add another before you delete this one.")
        for component in self._owners if not self._table.joined else ():
            spec = self._spec.components[component.name]
            parts = [*self._face_parts(component.name), *parts_of(spec)]
            spare = {key(n) for _, one in parts if isinstance(one, Template) for n in one.defaults}
            used = [one for one in _reading(parts, heading) if not is_supplied(one[1].at.file)]
            if used and key(heading) not in spare:
                message = (
                    f"The design still uses {quoted(heading)} ({used[0][1].at}). Take it off on "
                    "the Design page, then delete the column."
                )
                raise Invalid(message)
            path = ("components", component.name)
            for typed in (one for one in spec.columns if key(one) == key(heading)):
                self._game_file().delete((*path, "columns", typed))
            if spec.quantity and component.quantity:
                gone = component.quantity == heading
                self._game_file().set((*path, "quantity"), "none" if gone else component.quantity)
        first = stored.first
        stored.delete_column(heading)
        if stored.first != first:
            raise _headings_lost()

    def _distinct(self) -> list[GameTable]:
        tables = self._linked
        return [one for n, one in enumerate(tables) if not any(map(one.is_same, tables[:n]))]

    def _face_parts(self, name: str) -> list[tuple[str, Struct]]:
        versions = (spec.components[name] for spec in self._specs if name in spec.components)
        return [part for one in versions for part in drawn_with(self._game, name, one)]

    def _refuse_fixed(self, old: str) -> None:
        """Refuse a heading that Punchboard itself looks for."""
        of_dice = any(one.dice for one in self._owners) and _OF_DICE.fullmatch(key(old))
        drawn = (
            GameTable(id="", data=one.data, options=one.options)
            for one in self._game.references.tables
        )
        if of_dice or any(one.is_same(table) for one in drawn for table in self._linked):
            what = "Dice are" if of_dice else "A board is"
            raise Invalid(f"{what} drawn by these headings, so {quoted(old)} keeps its name.")

    def _refuse_taken(self, new: str) -> None:
        taken = set(self._game.scope)
        for one in self._owners:
            spec = self._spec.components[one.name]
            taken |= {*map(key, spec.with_), *map(key, spec.combine)}
            taken |= _bound_names(self._face_parts(one.name))
        if self._owners and key(new) in taken:
            message = f"The design already uses {quoted(new)} for something else. Try another name."
            raise Invalid(message)

    def _rename_in_design(self, old: str, new: str) -> None:
        """Rewrite the templates, unless other pieces share them. Then `with` keeps the old name."""
        names = [one.name for one in self._owners]
        styles = [part for spec in self._specs for part in parts_of(spec.styles)]
        others = {name for spec in self._specs for name in spec.components} - set(names)
        theirs = [part for name in others for part in self._face_parts(name)]
        shared = {one.at for _, one in _reading([*theirs, *(styles if others else [])], old)}
        faces = {
            one.name: [*([] if one.design else self._face_parts(one.name)), *styles]
            for one in self._owners
        }
        parts = [part for its in faces.values() for part in its]
        uses = _reading(parts, old)
        keeps_name = (
            any(one.at in shared or is_supplied(one.at.file) for _, one in uses)
            or any(isinstance(one, Formula) and works_out_names(one) for _, one in parts)
            or key(old) in _bound_names(parts)
            or any(key(old) in map(key, self._spec.components[name].with_) for name in names)
            or any(_has_default(one, old) for _, one in parts)
        )
        for component in self._owners:
            versions = [s.components.get(component.name) for s in self._specs]
            for spec in filter(None, versions):
                self._rewrite(_reading(_before_faces(spec, old), old), old, new)
            self._keep_meaning(component, old, new)
            if keeps_name and not component.design:
                self._keep_name(component.name, old, new)
        if not keeps_name:
            self._rewrite(uses, old, new)

    def _rename_in_cells(self, old: str, new: str) -> None:
        """Rewrite `{{ old }}`. A template that is written out lists these, and so needs none."""
        if not all(one.design for one in self._owners):
            return
        parts = parts_of([entry.front for one in self._owners for entry in one.entries[:1]])
        filled = {typed for _, part in parts for typed in getattr(part, "replace", None) or ()}
        own = [one for one in filled if one[:2] == "{{" and key(one.strip("{} ")) == key(old)]
        if not own:
            return
        if not re.fullmatch(r"\w[\w ]{0,40}", new):
            raise Invalid(f"Cells show this column as {own[0]}, so its name can have no signs.")
        pattern, reference = re.compile("|".join(map(re.escape, own))), f"{{{{ {new} }}}}"
        for table in self._distinct():
            stored, changed = editable(table, self._draft), dict[int, dict[str, str]]()
            for number, row in enumerate(stored.rows(), stored.first):
                for heading, cell in zip(stored.headings, row.cells, strict=False):
                    if pattern.search(cell):
                        changed.setdefault(number, {})[heading] = pattern.sub(reference, cell)
            stored.set_cells(changed)

    def _rewrite(self, uses: Sequence[tuple[str, Formula]], old: str, new: str) -> None:
        for field, one in uses:
            YamlFile(self._draft, one.at.file).set(one.at.path, renamed(field, one, old, new))

    def _keep_name(self, name: str, old: str, new: str) -> None:
        path = ("components", name, "with")
        given = self._game_file().get(path)
        given = given if isinstance(given, dict) else {}
        if key(old) not in map(key, given):
            self._game_file().set((*path, key(old)), insertion_of(new))

    def _keep_meaning(self, component: Component, old: str, new: str) -> None:
        """Write down what was only known from the old heading: the count, the title, a role."""
        spec, path = self._spec.components[component.name], ("components", component.name)
        if component.quantity == old and (spec.quantity or not plain_column([new])):
            self._game_file().set((*path, "quantity"), new)
        if typed := next((one for one in spec.columns if key(one) == key(old)), None):
            self._game_file().rename((*path, "columns", typed), new)
        elif component.design and old in component.design.roles:
            # A heading such as Cost says what the column is for, and may be why it was renamed.
            if not hints(new):
                self._game_file().set((*path, "columns", new), component.design.roles[old])
        elif not (component.design or spec.columns or component.dice):
            was_title = all(one.title == one.cells.get(old) for one in component.entries)
            named = any(one.title for one in component.entries)
            if was_title and named and "title" not in meanings(new):
                self._game_file().set((*path, "columns", new), "title")

    def _rename_in_lookups(self, table: str, old: str, new: str) -> None:
        """Rewrite `factions[faction]["colour"]` in templates, the tracker's rules and rulebooks."""
        heading = "[ _-]+".join(map(re.escape, key(old).split("_")))
        index = rf"""\[\s*(?:"{heading}"|'{heading}')\s*\]"""
        rivals = [one for name, one in self._game.scope.items() if name != key(table)]
        own_row = rf"(\b{re.escape(table)}\s*\[(?:[^\[\]]|\[[^\[\]]*\])*\]\s*){index}"
        is_shared = any(_has_entry(one, old) for one in rivals)
        pattern = re.compile(own_row if is_shared else f"(){index}", re.IGNORECASE)

        def rewritten(text: str) -> str:
            if is_shared and re.search(rf"(?i)\bitem\s*{index}", text):
                message = f"Another table has {quoted(old)} too, and the design may mean either."
                raise Invalid(f"{message} Rename it in a text editor.")
            return pattern.sub(lambda found: f'{found[1]}["{new}"]', text)

        for source, at in self._every_text():
            if not is_supplied(at.file) and (text := rewritten(source)) != source:
                YamlFile(self._draft, at.file).set(at.path, text)
        for name in self._rulebook_files():
            file = self._draft.text(name)
            found = pattern.finditer(file.text)
            splices = [Splice(*one.span(), rewritten(one[0])) for one in found]
            self._draft.put(name, file.spliced(splices).content)

    def _every_text(self) -> Iterator[tuple[str, Origin]]:
        known = self._game.references
        files = {self._game_file().name}
        parts = [p for spec in self._specs for n in spec.components for p in self._face_parts(n)]
        parts += parts_of(list(known.files.values()))
        files |= {one.at.file for _, one in parts if isinstance(one, Formula)}
        for name in sorted(one for one in files if not is_supplied(one)):
            yield from ((one.text, one.at) for one in _scalars(YamlFile(self._draft, name).tree()))

    def _rulebook_files(self) -> list[str]:
        """Return each rulebook's file, and its translations."""
        books = [one.rulebook.at.file for one in self._game.components if one.rulebook]
        folder = self._draft.folder
        found = {
            file.relative_to(folder).as_posix()
            for name in books
            for file in (folder / name).parent.glob("*.md")
            if file.name.partition(".")[0] == (folder / name).name.partition(".")[0]
        }
        return sorted(found)


def script_naming(folder: Path, heading: str) -> str:
    """Return the game's script that names this column, if any. No edit ever writes a program."""
    named = re.compile(rf"""["'.]{"[ _]".join(map(re.escape, key(heading).split("_")))}\b""", re.I)
    for file in sorted(folder.glob("*.py")):
        with suppress(OSError):
            if named.search(file.read_text(encoding="utf-8", errors="replace")):
                return file.name
    return ""


def _headings_lost() -> Invalid:
    return Invalid(
        "After this, the top row would not be read as headings. Call one column Name first."
    )


def _reading(parts: Sequence[tuple[str, Struct]], heading: str) -> list[tuple[str, Formula]]:
    formulas = ((field, one) for field, one in parts if isinstance(one, Formula))
    return list({one.at: (f, one) for f, one in formulas if reads(f, one, heading)}.values())


def _before_faces(spec: ComponentSpec, old: str) -> list[tuple[str, Struct]]:
    """Return the formulas that see the column itself, and not a `with` value of its name."""
    parts = list(parts_of([spec.where, spec.copies, spec.faces]))
    for name, values in spec.with_.items():
        parts += parts_of(values)
        if key(name) == key(old):
            break
    return parts


def _bound_names(parts: Sequence[tuple[str, Struct]]) -> set[str]:
    """Return the names that elements give to values of their own."""
    names = {key(one.as_) for _, one in parts if isinstance(one, BaseElement) and one.each}
    return names | {key(n) for _, one in parts if isinstance(one, UseElement) for n in one.with_}


def _has_default(part: Struct, heading: str) -> bool:
    """Whether a template has a stand-in for this column, or for the one that it is the back of."""
    names = (key(heading), key(heading).removeprefix("back_"))
    return isinstance(part, Template) and any(key(one) in names for one in part.defaults)


def _has_entry(value: object, name: str) -> bool:
    if not isinstance(value, Mapping):
        return False
    return any(key(one) == key(name) or _has_entry(part, name) for one, part in value.items())


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Items | Entries):
        for part in node.items if isinstance(node, Items) else (one for _, one in node.entries):
            yield from _scalars(part)
    else:
        yield node
