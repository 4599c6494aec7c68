"""One component as it is written, to the entries that will be drawn."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import structs

from punchboard import limits
from punchboard.define.default_faces import DefaultFaces, default_faces
from punchboard.define.dice import stickers_for
from punchboard.define.editions.columns import Translation, translated
from punchboard.define.editions.languages import Languages
from punchboard.define.elements import Template
from punchboard.define.files.folder import GameFolder
from punchboard.define.files.text import read_text
from punchboard.define.game import Component, Die, Entry, Rulebook
from punchboard.define.infer.titles import title_column
from punchboard.define.kinds import KINDS, PROPORTIONS, STICKERS
from punchboard.define.labels import LabelStock, label_stock
from punchboard.define.rows import ScopedRow, are_plain, chosen_rows, combined, with_values
from punchboard.define.rulebook import filled
from punchboard.define.spec import ComponentSpec, Cut
from punchboard.define.tables.sources import read_data
from punchboard.define.tables.table import Row, Table, TableOptions
from punchboard.define.templates import ReferenceReader
from punchboard.define.units import parse_length, parse_size
from punchboard.define.yaml.nodes import Scalar
from punchboard.expressions.cells import Scope, original_of
from punchboard.expressions.insertions import Value
from punchboard.geometry import Size
from punchboard.names import key, suggest
from punchboard.problems import BuildError, Invalid, Origin, Problems, located, quoted, refusal

if TYPE_CHECKING:
    from punchboard.define.infer.design import Design

_BLANK = Template(elements=())
_KIND_KEYS = sorted({name for defaults in KINDS.values() for name in defaults.keys})


def read_component(
    name: str,
    spec: ComponentSpec,
    base: Scope,
    folder: GameFolder,
    references: ReferenceReader,
    problems: Problems,
) -> Component:
    _refuse_foreign_keys(spec)
    written = combined(_table(spec, folder, problems), spec.combine, spec.at)
    translation = translated(written, references.languages)
    rows, dice = _rows(translation, spec, base, problems)
    # Roles, pictures and titles are found in the game's own words, so that every edition agrees.
    table = translation.original()
    if not rows:
        message = f"{quoted(name)} has nothing to print. Check its rows, quantities and where."
        problems.warn("empty-component", spec.at, message)
    labels = label_stock(spec.labels) if spec.labels else None
    shape, size = _shape_and_size(spec, dice, labels)
    design = _design(spec, table, folder, size, references.wording.names)
    usual = _inferred_faces(design) if design else default_faces(spec, table, problems)
    rows = [_designed(chosen, design) for chosen in rows] if design else rows
    title = "face" if dice else design.title if design else _title_column(spec, table)
    faults, entries = Problems(), []
    for chosen in rows:
        try:
            entries.append(_entry(chosen, title, spec, references, usual))
        except BuildError as failure:
            faults.add(failure.problems)
    faults.stop_on_errors()
    faces = (face for entry in entries for face in (entry.front, entry.back, entry.sides) if face)
    for template in {id(face): face for face in faces}.values():
        references.follow(template, problems)
    languages, untranslated = references.languages, tuple[str, ...]()
    if languages.is_translation and spec.data and not _is_editions_own(spec.data.at):
        untranslated = translation.remarks(languages)
    return Component(
        name=name,
        kind=spec.kind,
        at=spec.at,
        size=size,
        shape=shape,
        corner=_corner(spec.corner, shape, size),
        stock=spec.stock or ("label" if labels else KINDS[spec.kind].stock),
        entries=tuple(entries),
        quantity=table.quantity,
        reading=table_options(spec),
        labels=labels,
        dice=dice,
        rulebook=filled(_rulebook(spec, folder, languages, problems), base)
        if spec.kind == "rules"
        else None,
        design=design,
        remarks=(*table.remarks, *usual.remarks, *untranslated),
    )


def _is_editions_own(at: Origin) -> bool:
    return [key(str(step)) for step in at.path[:1]] == ["editions"]


def _refuse_foreign_keys(spec: ComponentSpec) -> None:
    for name in _KIND_KEYS:
        if getattr(spec, name) is not None and name not in KINDS[spec.kind].keys:
            kinds = ", ".join(kind for kind, defaults in KINDS.items() if name in defaults.keys)
            message = f"kind: {spec.kind} takes no {name}. Remove it, or use one of: {kinds}."
            raise refusal("unknown-key", getattr(getattr(spec, name), "at", spec.at), message)


def _table(spec: ComponentSpec, folder: GameFolder, problems: Problems) -> Table:
    if spec.data is None:
        return Table((), (Row({}, spec.at),))
    return read_data(spec.data, folder, table_options(spec), problems)


def table_options(spec: ComponentSpec) -> TableOptions:
    return TableOptions(
        sheet=spec.sheet,
        quantity=spec.quantity,
        no_header=spec.no_header,
        encoding=spec.encoding,
        markup=spec.markup,
        has_copies=spec.copies is not None,
    )


def _rows(
    translation: Translation, spec: ComponentSpec, base: Scope, problems: Problems
) -> tuple[list[ScopedRow], tuple[Die, ...]]:
    table = translation.table
    # A die's `with` may read `$face`, so it waits until the stickers are known.
    early = structs.replace(spec, with_={}) if spec.kind == "dice" else spec
    rows, dice = chosen_rows(table, early, base), tuple[Die, ...]()
    if translation.hidden:
        rows = [ScopedRow(translation.printed(one.row, problems), one.scope) for one in rows]
    if spec.kind == "dice":
        dice, stickers = stickers_for(rows, spec.faces, table.quantity)
        dice = tuple(
            structs.replace(die, name=str(die.name), faces=tuple(map(str, die.faces)))
            for die in dice
        )
        rows = [
            ScopedRow(s.row, {**s.scope, **with_values(s.scope, spec.with_, s.row.at)})
            for s in stickers
        ]
    if sum(chosen.row.count for chosen in rows) > limits.PIECES:
        most = max(rows, key=lambda chosen: chosen.row.count).row
        message = f"This makes more than the limit of {limits.PIECES:,} pieces. Lower a quantity."
        raise refusal("limit", most.at, message)
    return rows, dice


def _shape_and_size(
    spec: ComponentSpec, dice: tuple[Die, ...], labels: LabelStock | None
) -> tuple[Cut, Size]:
    shape, usual = KINDS[spec.kind].shape, KINDS[spec.kind].size
    if dice and len(dice[0].faces) in STICKERS:
        shape, usual = STICKERS[len(dice[0].faces)]
    elif dice and not spec.shape:
        message = (
            f"These dice have {len(dice[0].faces)} faces, and dice come with 4, 6, 8, 10, 12 or "
            "20. Check the list, or give the stickers a shape."
        )
        raise refusal("bad-value", spec.at, message)
    if labels and shape in ("rect", "round"):
        shape = labels.shape
    shape = "rect" if spec.shape == "square" else spec.shape or shape
    if labels and not spec.size and shape in ("rect", "round"):
        return shape, labels.labels[0].size
    written = spec.size or Scalar(usual, spec.at)
    with located(written.at):
        size = parse_size(written.text)
    if size.width == size.height and shape in PROPORTIONS and not re.search("[x×]", written.text):
        size = Size(size.width, round(size.width * PROPORTIONS[shape], 4))
        flat_top = shape == "hex" and key(written.text).endswith("landscape")
        return shape, size.turned if flat_top else size
    return shape, size


def _corner(written: Scalar | None, shape: Cut, size: Size) -> float:
    if written is None or not written.text.strip():
        return 0
    side = min(size.width, size.height)
    with located(written.at):
        corner = parse_length(written.text, side)
        if corner and shape == "round":
            raise Invalid("A round piece has no corners. Remove corner, or add shape: square.")
        if not 0 <= corner <= side / 2:
            message = f"corner is a radius from 0 to {side / 2:g} mm on a piece of this size."
            raise Invalid(f"{message} Cards mostly have 3.")
    return corner


def _design(
    spec: ComponentSpec, table: Table, folder: GameFolder, size: Size, labels: Mapping[str, str]
) -> "Design | None":
    """Infer a design for cards that give no front."""
    if spec.front is not None or spec.kind != "card":
        given = [name for name in ("theme", "theme_back") if getattr(spec, name)]
        given += ["columns" for role in spec.columns.values() if key(role.text) != "title"]
        if given:
            message = f"{given[0]} is only for cards that have no front of their own. Remove it."
            raise refusal("unknown-key", spec.theme.at if spec.theme else spec.at, message)
        return None
    if not table.columns:
        raise refusal("missing-key", spec.at, "These cards need data or a front. Add one.")
    from punchboard.define.infer.design import DesignChoices, infer_design

    choices = DesignChoices(
        theme=spec.theme,
        columns=spec.columns,
        theme_back=spec.theme_back,
        labels=labels,
        in_game_file=spec.at.line is not None,
    )
    return infer_design(table, folder, size, choices)


def _title_column(spec: ComponentSpec, table: Table) -> str | None:
    """Return the column that names the pieces of a component that has its own front."""
    headings = {key(heading): heading for heading in table.columns}
    for typed, role in spec.columns.items():
        if key(typed) not in headings:
            message = f"There is no column {quoted(typed)}. {suggest(typed, table.columns)}"
            raise refusal("unknown-column", role.at, message)
        return headings[key(typed)]
    return title_column(table)


def _designed(chosen: ScopedRow, design: "Design") -> ScopedRow:
    row = chosen.row
    values = {name: Value(source, row.at) for name, source in design.values.items()}
    scope = {**chosen.scope, **design.lookups}
    return ScopedRow(row, scope | with_values(scope, values, row.at))


def _inferred_faces(design: "Design") -> DefaultFaces:
    from punchboard.define.infer.theme_places import inferred_face

    front, back = (
        inferred_face(text, design.places.get(side, {})) if text else None
        for side, text in (("front", design.front), ("back", design.back))
    )
    return DefaultFaces(front, back, remarks=design.remarks)


def _entry(
    chosen: ScopedRow,
    title: str | None,
    spec: ComponentSpec,
    references: ReferenceReader,
    usual: DefaultFaces,
) -> Entry:
    row, scope = chosen.row, chosen.scope
    front = references.face(spec.front, scope) or usual.front
    if front is None and spec.kind != "rules":
        raise refusal("unknown-template", row.at, "This row names no template for its front.")
    usual_back = front if usual.alike else usual.back
    name, original = row.cells.get(title or "", "").strip(), None
    if references.languages.named:
        original = original_of(name), {h: str(original_of(c)) for h, c in row.cells.items()}
    cells = row.cells
    return Entry(
        title=str(name),
        original=original,
        cells=cells if are_plain(cells.values()) else {h: str(c) for h, c in cells.items()},
        scope=scope,
        count=row.count,
        at=row.at,
        places=row.places,
        front=front or _BLANK,
        back=usual_back if spec.back is None else references.face(spec.back, scope),
        sides=usual.sides if spec.sides is None else references.face(spec.sides, scope),
    )


def _rulebook(
    spec: ComponentSpec, folder: GameFolder, languages: Languages, problems: Problems
) -> Rulebook:
    written = spec.text or Scalar("rules.md", spec.at)
    if "\n" in written.text:
        return Rulebook(written.text, Origin(written.at.file, (written.at.line or 0) + 1))
    names = languages.file_names(written.text)
    is_editions_own = _is_editions_own(written.at)
    if found := next(filter(folder.find_file, names), None):
        written = Scalar(found, written.at)
    elif languages.is_translation and not is_editions_own and folder.find_file(written.text):
        message = f"These rules are printed as they are. Translate them in {quoted(names[-1], 80)}."
        problems.warn("untranslated", Origin(written.text), message)
    if not (file := folder.find_file(written.text)):
        message = f"There is no file {quoted(written.text)}. Name a Markdown file under text."
        raise refusal("unreadable", written.at, message)
    at = Origin(written.text, 1)
    return Rulebook(read_text(file, written.at, limits.YAML_BYTES), at)
