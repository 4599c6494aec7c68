"""A theme fitted to one deck, which leaves an ordinary template with only the parts that it needs.

This runs once for a deck, so a card costs no more to draw than one of a hand-written template.
"""

import json
import re
from collections.abc import Iterator, Mapping

from msgspec import Struct, structs

from punchboard import limits
from punchboard.define.elements import Element
from punchboard.define.infer.deck_facts import DeckFacts
from punchboard.define.infer.slots import ThemeSlot
from punchboard.define.infer.theme_files import Theme, shared_parts
from punchboard.define.infer.writing import Part, Setting, ThemePlaces
from punchboard.define.yaml.nodes import Entries, Items, Node, Scalar
from punchboard.define.yaml.reader import SPELLINGS, keys_of, options_of
from punchboard.expressions.cells import Result, number, show, truth
from punchboard.expressions.compiler import Forms, evaluate
from punchboard.names import key, suggest
from punchboard.problems import Origin, located, quoted, refusal

_INSERTION = re.compile(r"<<(.+?)>>(?!>)")
_NUMBER = re.compile(r"-?\d*\.?\d+")
_STEERING = ("part", "for", "when", "let", "leads", "note")
_ELEMENT_KEYS = dict.fromkeys(name for kind in options_of(Element) for name in keys_of(kind))
_CONTAINERS = ("row", "column", "grid", "stack")
_CONTENTS = ("text", "image", "icon")
_LENGTHS = ("gap", "padding", "radius", "width", "height", "box")
_PLACING = ("box", "width", "height", "grow", "if")
_FLAGS = ("bold", "italic")
_ALWAYS, _NEVER = ("true", "not false", "not 0"), ("false", "not true", "0")
_SMALLEST_TEXT = 6  # points
_MOST_PARTS = 20_000

Keys = Mapping[str, Node]


class _Place(Struct, frozen=True):
    """What a part of a theme can read where it stands."""

    values: Mapping[str, Result]
    lists: Mapping[str, tuple[ThemeSlot, ...]]
    slot: ThemeSlot | None = None
    depth: int = 0


class ThemeFitter:
    def __init__(self, theme: Theme, deck: DeckFacts, tone: str, theme_back: bool) -> None:
        """`tone` inserts each card's colour, and `theme_back` asks for the theme's back."""
        self._deck, self._made = deck, 0
        self._parts = {**shared_parts().parts, **theme.parts}
        asked: dict[str, Result] = {"tone": tone, "colour": theme.colour, "theme_back": theme_back}
        top = _Place(deck.values | asked, deck.lists)
        self._top = self._with(self._with(top, shared_parts().let), theme.let)

    def face(self, parts: Items) -> list[Part]:
        return self._list(parts, self._top)

    def _list(self, parts: Items, place: _Place) -> list[Part]:
        if place.depth > limits.NESTING:
            message = f"This is more than {limits.NESTING} levels deep. Does a part use itself?"
            raise refusal("limit", parts.at, message)
        deeper = structs.replace(place, depth=place.depth + 1)
        return [
            made for part in parts.items for made in self._repeated(_keys(part), part.at, deeper)
        ]

    def _repeated(self, keys: Keys, at: Origin, place: _Place) -> Iterator[Part]:
        """Yield a part for each column that its `for` names, or once if it has no `for`."""
        keys, body = self._merged(keys, place)
        for one in self._places(keys.get("for"), place):
            if (made := self._made + 1) > _MOST_PARTS:
                raise refusal(
                    "limit", at, f"This theme makes over {_MOST_PARTS:,} parts. Repeat fewer."
                )
            self._made = made
            if "when" in keys and not truth(self._result(keys["when"], one)):
                continue
            test = self._test(keys.get("leads"), one)
            if test is None:
                continue
            inner = self._with(one, _keys(keys["let"])) if "let" in keys else one
            if body:
                yield from (_only_if(part, test) for part in self._list(body, inner))
            elif element := self._element(keys, inner):
                yield _only_if(element, test)

    def _test(self, leads: Node | None, place: _Place) -> str | None:
        return self._deck.test_of(self._inserted(leads, place).split()) if leads else ""

    def _merged(self, keys: Keys, place: _Place) -> tuple[Keys, Items | None]:
        """Return the keys over those of the part that they name, or the list that it names."""
        for _ in range(limits.NESTING):
            if (node := keys.get("part")) is None:
                break
            if (name := self._inserted(node, place)) not in self._parts:
                message = f"There is no part {quoted(name)}. {suggest(name, self._parts)}"
                raise refusal("bad-value", node.at, message)
            if isinstance(named := self._parts[name], Items):
                return keys, named
            keys = {**_keys(named), **{one: keys[one] for one in keys if one != "part"}}
        return keys, None

    def _places(self, names: Node | None, place: _Place) -> Iterator[_Place]:
        if names is None:
            yield place
            return
        slots = self._slots(self._inserted(names, place), names.at, place)
        for position, slot in enumerate(slots, 1):
            counts = {name: len(members) for name, members in slot.lists.items()}
            values = {**place.values, **counts, **slot.values, "place": position}
            yield _Place(values, {**place.lists, **slot.lists}, slot, place.depth)

    def _slots(self, names: str, at: Origin, place: _Place) -> list[ThemeSlot]:
        for name in names.split():
            if name not in place.lists:
                message = f"There is no role {quoted(name)}. {suggest(name, place.lists)}"
                raise refusal("bad-value", at, message)
        return [slot for name in names.split() for slot in place.lists[name]]

    def _with(self, place: _Place, given: Keys) -> _Place:
        values = dict(place.values)
        place = structs.replace(place, values=values)
        for name, expression in given.items():
            values[key(name)] = self._result(expression, place)
        return place

    def _result(self, node: Node, place: _Place, source: str | None = None) -> Result:
        def slots(names: Result) -> list[ThemeSlot]:
            return self._slots(show(names), node.at, place)

        forms: Forms = {
            "length": lambda names, scope: self._deck.length(slots(names(scope))),
            "count": lambda names, scope: self._deck.count(slots(names(scope))),
        }
        with located(node.at):
            return evaluate(_text(node) if source is None else source, place.values, forms)

    def _element(self, keys: Keys, place: _Place) -> Part | None:
        """Return the element with its values in, or None if this deck leaves it nothing to show."""
        element: dict[str, Setting | ThemePlaces | None] = {}
        element["#"] = _text(keys["note"]) if "note" in keys else None
        places: dict[str, Origin] = {}
        for typed, node in keys.items():
            if typed in _STEERING:
                continue
            name = self._inserted(Scalar(typed, node.at), place)
            if SPELLINGS.get(key(name), key(name)) not in _ELEMENT_KEYS:
                advice = suggest(name, [*_ELEMENT_KEYS, *_STEERING])
                raise refusal("unknown-key", node.at, f"There is no key {quoted(name)}. {advice}")
            value = self._setting(name, node, place)
            if value in ("", []) and name in (*_CONTAINERS, *_CONTENTS):
                return None
            if name == "if" and value in _NEVER:
                return None
            usual = (name == "if" and value in _ALWAYS) or (name in _FLAGS and value == "false")
            element[name] = None if value == "" or usual else value
            places[name] = node.at
        first = next((name for name in element if name in (*_CONTAINERS, *_CONTENTS, "shape")), "#")
        element = {first: element[first], **element, "@": ThemePlaces(places) if places else None}
        if slot := place.slot:
            if slot.cell and slot.cell in str(element.get("text", "")):
                element |= slot.text_keys
            if slot.ground and slot.cell in (element.get("image"), element.get("icon")):
                return _only_if(_on_ground(element, slot.ground), slot.filled)
            # A bare cell closes up by itself when it is empty.
            bare = element[first] == slot.cell and re.fullmatch(r"\$\w+", slot.cell)
            if "for" in keys and not bare:
                return _only_if(element, slot.filled)
        return element

    def _setting(self, name: str, node: Node, place: _Place) -> Setting:
        if isinstance(node, Entries):
            return self._steps(name, _keys(node), node.at, place)
        if isinstance(node, Items) and name in _CONTAINERS:
            return self._list(node, place)
        if isinstance(node, Items):
            return tuple(
                self._scaled(name, self._inserted(one, place), place) for one in node.items
            )
        return self._scaled(name, self._inserted(node, place), place)

    def _inserted(self, node: Node, place: _Place) -> str:
        return _INSERTION.sub(lambda found: show(self._result(node, place, found[1])), _text(node))

    def _scaled(self, name: str, text: str, place: _Place) -> str | float:
        """Fit a bare number to the card's size. One with a unit stays as it is."""
        if not _NUMBER.fullmatch(text) or name not in ("size", *_LENGTHS):
            return text
        length = float(text) * number(place.values["scale"])
        return max(round(length * 2) / 2, _SMALLEST_TEXT) if name == "size" else length

    def _steps(self, name: str, steps: Keys, at: Origin, place: _Place) -> str | float:
        """Turn `{by: …, under 100: 14, else: 10}` into a choice that each card makes for itself."""
        bounds = {step: step.removeprefix("under ") for step in steps if step not in ("by", "else")}
        if not {"by", "else"} <= steps.keys() or not all(map(str.isdecimal, bounds.values())):
            message = (
                f'Steps are written like {name}: {{by: length("text"), under 100: 14, else: 10}}.'
            )
            raise refusal("bad-value", at, message)
        last = self._scaled(name, self._inserted(steps["else"], place), place)
        values = [
            (bound, self._scaled(name, self._inserted(steps[step], place), place))
            for step, bound in bounds.items()
        ]
        # A step to the same value as the next one would only slow each card down.
        following = [*(value for _, value in values[1:]), last]
        values = [step for step, after in zip(values, following, strict=False) if step[1] != after]
        if not values:
            return last
        measure = show(self._result(steps["by"], place))
        choices = (f"{_spelt(value)} if {measure} < {bound} else " for bound, value in values)
        return f"${{{''.join(choices)}{_spelt(last)}}}"


def _spelt(value: str | float) -> str:
    if isinstance(value, str):
        return value if _NUMBER.fullmatch(value) else json.dumps(value, ensure_ascii=False)
    return f"{round(value, 1):g}"


def _on_ground(picture: Part, ground: Part) -> Part:
    if "icon" in picture:
        return {**picture, **ground}
    outer = {name: value for name, value in picture.items() if name in _PLACING}
    inner = {name: value for name, value in picture.items() if name not in _PLACING}
    return {"stack": [inner], **outer, "radius": picture.get("radius"), **ground}


def _only_if(element: Part, test: str) -> Part:
    if not test:
        return element
    own = element.get("if")
    return {**element, "if": f"({own}) and ({test})" if own and own != test else test}


def _keys(node: Node) -> Keys:
    if not isinstance(node, Entries):
        raise refusal("bad-value", node.at, "This needs keys and values, such as text: <<cell>>.")
    return {name.text: value for name, value in node.entries}


def _text(node: Node) -> str:
    if not isinstance(node, Scalar):
        raise refusal("bad-value", node.at, "This takes a single value. Put it in quotes.")
    return node.text
