"""The faces that a kind of component has where the game gives it none."""

from msgspec import Struct, structs

from punchboard.define.elements import Template
from punchboard.define.spec import ComponentSpec, Kind
from punchboard.define.tables.table import Table
from punchboard.define.templates import bundled_template
from punchboard.expressions.insertions import Value
from punchboard.names import key, nearest
from punchboard.problems import Problems, quoted

BACK = "back_"
"""On a back that is drawn like its front, `back icon` takes the place of `icon`."""

_SIDES: dict[Kind, str] = {"screen": "screen-wing", "box": "box-side"}
_SYNONYMS = {
    "name": ("title", "label"),
    "icon": ("symbol",),
    "image": ("art", "picture"),
    "value": ("number", "points"),
    "text": ("rules", "effect", "description"),
    "colour": ("color",),
}
_FACES = {
    "front": 'Head it "name", "icon" or "image", for what it holds.',
    "back": 'Head it "back name", "back icon" or "back image", for what it holds.',
}


class DefaultFaces(Struct, frozen=True):
    front: Template | None = None
    back: Template | None = None
    sides: Template | None = None
    alike: bool = False
    """Whether the back is drawn with the front's template, whichever that is."""
    remarks: tuple[str, ...] = ()


def default_faces(spec: ComponentSpec, table: Table, problems: Problems) -> DefaultFaces:
    columns = {key(column) for column in table.columns} | {key(name) for name in spec.with_}
    sides = _template(_SIDES[spec.kind], columns) if spec.kind in _SIDES else None
    if spec.front is not None or spec.kind == "rules":
        return DefaultFaces(sides=sides, alike=spec.kind in ("standee", "box"))
    front, back = _template(spec.kind, columns), None
    if spec.kind == "box" or (spec.kind == "screen" and columns & {"text", *_SYNONYMS["text"]}):
        back = _template(f"{spec.kind}-back", columns)
    read = [name for one in (front, back) if one for name in one.defaults]
    read += [other for name in read for other in _SYNONYMS.get(name, ()) if name not in columns]
    if spec.kind not in ("dice", "screen", "box"):
        read += [BACK + name for name in read]
    alike = spec.kind == "standee" or any(n.startswith(BACK) for n in columns.intersection(read))
    return DefaultFaces(front, back, sides, alike, _unread(spec, table, read, problems))


def _template(name: str, columns: set[str]) -> Template | None:
    """Return a bundled template that also reads columns of like meaning, such as art for image."""
    if not (template := bundled_template(name)):
        return None
    defaults = dict(template.defaults)
    for wanted, usual in template.defaults.items():
        others = _SYNONYMS.get(wanted, ())
        if other := next((one for one in others if {one, BACK + one} & columns), None):
            # The usual value goes first, so that it stands in for that column's empty cells.
            del defaults[wanted]
            defaults |= {other: usual, wanted: Value(f"${other}", usual.at)}
    return structs.replace(template, defaults=defaults)


def _unread(
    spec: ComponentSpec, table: Table, read: list[str], problems: Problems
) -> tuple[str, ...]:
    """Warn of each column that looks misspelt, and remark on the others that are not printed."""
    known, others = ["id", *read, *(("faces", "die") if spec.kind == "dice" else ())], []
    for column in table.columns:
        if key(column) in known or column == table.quantity:
            continue
        meant = [name for name in nearest(column, known) if name not in map(key, table.columns)]
        if key(column) in _FACES and f"{BACK}name" in known:
            advice = _FACES[key(column)]
        elif meant and not meant[0].startswith("face"):
            advice = f"Did you mean {quoted(meant[0])}?"
        else:
            others += [quoted(column)] * (not meant and spec.kind != "dice" and not spec.with_)
            continue
        message = f"Column {quoted(column)} is not printed. {advice}"
        problems.warn("unused-column", spec.data.at if spec.data else spec.at, message)
    usual = ", ".join(name for name in _SYNONYMS if name in known)
    remark = (
        f"A {spec.kind} with no front of its own does not print {', '.join(others)}. "
        f"It prints the columns {usual}."
    )
    return (remark,) if others else ()
