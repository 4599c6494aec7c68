"""What an element is drawn with: its game, its row and its face. It reads the element's values."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from msgspec import Struct, structs

from punchboard.compose.assets import Assets
from punchboard.compose.surface import Surface
from punchboard.compose.typeset.setting import Align, Valign
from punchboard.define.colours import Colour
from punchboard.define.elements import Values
from punchboard.define.rows import row_fault
from punchboard.define.units import parse_length
from punchboard.define.yaml.reader import parse_choice, parse_number
from punchboard.expressions.cells import RecordingScope, Result, Scope, listed, original_of, show
from punchboard.expressions.insertions import Value
from punchboard.problems import BuildError, Invalid, Origin, Problems, refusal

T = TypeVar("T")
D = TypeVar("D")


class Context(Struct, frozen=True):
    """Each method that reads a value returns its `default` if the value is absent or empty."""

    assets: Assets
    surface: Surface
    problems: Problems
    scope: RecordingScope
    row: Origin
    title: str = ""
    depth: int = 0
    align: Align | None = None
    valign: Valign | None = None
    """How the enclosing container aligns what it holds."""

    def with_values(self, values: Scope) -> "Context":
        return structs.replace(self, scope=self.scope.extended(values))

    def aligning(self, align: Align | None, valign: Valign | None) -> "Context":
        return structs.replace(self, align=align, valign=valign)

    def source(self, value: Value) -> Origin:
        """Return where to mend a value: in the row if it takes a cell, else where it is written."""
        return self.row if "$" in value.source else value.at

    def fault(self, invalid: Invalid, value: Value) -> BuildError:
        if "$" in value.source:
            return row_fault(invalid, value.at, self.row)
        return refusal(invalid.code, value.at, invalid.message)

    def read(self, value: Value | None, parse: Callable[[str], T], default: D) -> T | D:
        if value is None:
            return default
        try:
            text = value.text(self.scope).strip()
            return _parsed(text, parse) if text else default
        except Invalid as invalid:
            raise self.fault(invalid, value) from None

    def result(self, value: Value) -> Result:
        try:
            return value.result(self.scope)
        except Invalid as invalid:
            raise self.fault(invalid, value) from None

    def text(self, value: Value | None) -> str:
        return self.read(value, str, "")

    def names(self, value: Value) -> tuple[str, ...]:
        """Return a value's text, and then its original if it takes a translated cell."""
        text = self.read(value, lambda text: text, "")
        return tuple(dict.fromkeys(str(one) for one in (text, original_of(text)) if one))

    def colour(self, value: Value | None, default: D) -> Colour | D:
        return self.read(value, self.assets.colour, default)

    def choice(self, value: Value | None, choices: tuple[T, ...], default: D) -> T | D:
        if value is None:
            return default
        return self.read(value, lambda text: parse_choice(text, choices), default)

    def number(self, value: Value | None, least: float, most: float, default: D) -> float | D:
        """Read a number from `least` to `most`. `50%` is read as 0.5."""

        def parse(text: str) -> float:
            amount = parse_number(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
            if not least <= amount <= most:
                raise Invalid(f"{text} is out of range. Use {least:g} to {most:g}.")
            return amount

        return self.read(value, parse, default)

    def length(
        self, value: Value | None, default: D, whole: float | None = None, unit: str = "mm"
    ) -> float | D:
        """Read a length of 0 or more. A percentage is of `whole`, or of the face's shorter side."""
        if value is None:
            return default
        of = self.surface.unit if whole is None else whole
        return self.read(value, lambda text: positive_length(text, of, unit), default)

    def several(self, values: Values | None, parse: Callable[[list[str]], T], default: D) -> T | D:
        """Read a list, or one comma-separated value, and hand all its parts to `parse`."""
        if not values:
            return default
        if isinstance(values, Value):
            parts, blamed = [show(part) for part in listed(self.result(values))], values
        else:
            parts = [self.text(value) if "$" in value.source else value.source for value in values]
            blamed = next((value for value in values if "$" in value.source), values[0])
        try:
            return parse(parts) if parts else default
        except Invalid as invalid:
            if (originals := [*map(original_of, parts)]) != parts:
                with suppress(Invalid):
                    return parse(originals)
            raise self.fault(invalid, blamed) from None


def _parsed(text: str, parse: Callable[[str], T]) -> T:
    """Parse a value. A translated cell that names no colour or style may have done so at first."""
    try:
        return parse(text)
    except Invalid as invalid:
        # A limit is on what is printed, so the original cannot stand in to get under it.
        if invalid.code != "limit" and (original := original_of(text)) and original != text:
            with suppress(Invalid):
                return parse(original)
        raise


def positive_length(text: str, whole: float, unit: str = "mm") -> float:
    length = parse_length(text, whole, unit)
    if length < 0:
        raise Invalid(f"{text} is less than nothing. Use a length of 0 or more.")
    return length
