"""A template as the Design page shows it: each element, its values and where it is written."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec import Struct, structs

from punchboard.define.elements import Element, Template, TextElement, UseElement
from punchboard.define.files.folder import GameFolder
from punchboard.define.game import Game
from punchboard.define.templates import ReferenceReader
from punchboard.define.yaml.nodes import Entries, Items, KeyPath, Scalar
from punchboard.define.yaml.reader import keys_of, leading_key
from punchboard.editing.yaml_text import Plain, plain
from punchboard.expressions.cells import Scope, show
from punchboard.expressions.compiler import Expression
from punchboard.expressions.insertions import Value
from punchboard.names import key
from punchboard.problems import BuildError, Invalid, Origin
from punchboard.studio.element_keys import holds_elements

_MOST_LAYERS = 2000


class LayerList(Struct, frozen=True):
    key: str
    """The key that it stands under, such as `row`. For a whole face it is empty."""
    file: str
    """Empty for the game file. Bundled and inferred templates have their names in brackets."""
    path: KeyPath
    layers: "list[Layer]"


class Layer(Struct, frozen=True):
    kind: str
    origin: str
    """Matches it with the places where it is drawn."""
    values: dict[str, Plain]
    worked: dict[str, str]
    """What each value that takes cells comes to for this row."""
    styled: dict[str, str]
    """For a text, what its style gives to each key."""
    lists: list[LayerList]


def origin_name(at: Origin) -> str:
    return f"{at.file} {at.span}"


def with_defaults(template: Template, scope: Scope) -> Scope:
    filled = dict(scope)
    for name, value in template.defaults.items():
        if filled.get(key(name), "") == "":
            with suppress(Invalid):
                filled[key(name)] = value.result(filled)
    return filled


class LayerReader:
    """Follows each `use` into the template that it names for this row."""

    def __init__(self, game: Game, scope: Scope) -> None:
        self._references = ReferenceReader(GameFolder(game.folder), game.references)
        self._styles, self._scope, self._game_file = game.styles, scope, game.at.file
        self._used: list[Template] = []
        self._count = 0

    def layers(self, under: str, elements: Sequence[Element], otherwise: Origin) -> LayerList:
        """Return a list of elements. `otherwise` is its place if it has none that can tell."""
        # An alias has the place of its anchor, which may be in another list.
        own = (one.at for place, one in enumerate(elements) if one.at.path[-1:] == (place,))
        places = Counter((at.file, at.path[:-1]) for at in own).most_common(1)
        file, path = places[0][0] if places else (otherwise.file, otherwise.path)
        shown = elements[: max(_MOST_LAYERS - self._count, 0)]
        self._count += len(shown)
        return LayerList(
            under, "" if file == self._game_file else file, path, [*map(self._layer, shown)]
        )

    def _layer(self, element: Element) -> Layer:
        at, values, worked, lists = element.at, dict[str, Plain](), dict[str, str](), []
        for name, (field, kind, _) in keys_of(type(element)).items():
            value = getattr(element, field)
            if holds_elements(kind) and isinstance(value, tuple):
                lists.append(self.layers(name, value, Origin(at.file, path=(*at.path, name))))
            elif value not in (None, {}) and (name, value) != ("as", "item"):
                values[name] = _written(value)
                if isinstance(value, Value | tuple) and "$" in str(values[name]):
                    with suppress(Invalid):  # It may read a name that only its container gives.
                        worked[name] = self._worked(value)
        if isinstance(element, UseElement):
            lists += self._used_layers(element)
        return Layer(
            leading_key(type(element)),
            origin_name(at),
            values,
            worked,
            self._styled(element),
            lists,
        )

    def _styled(self, element: Element) -> dict[str, str]:
        found: dict[str, str] = {}
        name = element.style if isinstance(element, TextElement) else None
        with suppress(Invalid):
            for _ in self._styles:  # No chain of styles is longer, unless it goes in a circle.
                if not name or not (style := self._styles.get(key(name.text(self._scope)))):
                    break
                given = structs.asdict(style).items()
                own = {one: self._worked(part) for one, part in given if isinstance(part, Value)}
                found, name = own | found, style.style
        return found

    def _worked(self, value: Value | tuple[object, ...]) -> str:
        if isinstance(value, Value):
            return value.text(self._scope)
        return ", ".join(self._worked(part) for part in value if isinstance(part, Value | tuple))

    def _used_layers(self, element: UseElement) -> list[LayerList]:
        with suppress(Invalid, BuildError):  # Drawing the face reports these.
            template = self._references.template(element.use.text(self._scope).strip())
            if template.elements and not any(template is outer for outer in self._used):
                self._used.append(template)
                inner = self.layers("use", template.elements, element.at)
                self._used.pop()
                return [inner]
        return []


def _written(value: object) -> Plain:
    """Return a key's value as it was typed."""
    if isinstance(value, Value | Expression):
        return value.source
    if isinstance(value, Scalar | Items | Entries):
        return plain(value)
    if isinstance(value, tuple):
        return [_written(part) for part in value]
    if isinstance(value, Struct):
        value = {
            name: getattr(value, field) for name, (field, _, _) in keys_of(type(value)).items()
        }
    if isinstance(value, Mapping):
        return {name: _written(part) for name, part in value.items() if part is not None}
    return show(value) if isinstance(value, str | int | float) else ""
