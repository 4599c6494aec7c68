"""A text's settings: its own keys over its style's, and the styles named within its words."""

from collections.abc import Callable
from contextlib import suppress

from punchboard.compose.context import Context
from punchboard.compose.typeset.markup import SpanStyle
from punchboard.compose.typeset.span_styles import Restyling
from punchboard.define.elements import Style, TextElement
from punchboard.define.yaml.reader import parse_flag
from punchboard.expressions.insertions import Value
from punchboard.geometry import POINT
from punchboard.names import key, nearest, suggest
from punchboard.problems import Invalid, quoted

_CASES: dict[str, Callable[[str], str]] = {
    "upper": str.upper,
    "lower": str.lower,
    "small-caps": str,
    "none": str,
}
_BUILT_IN = {
    "b": Restyling(bold=True),
    "i": Restyling(italic=True),
    "u": Restyling(style=SpanStyle(underline=True)),
    "sc": Restyling(style=SpanStyle(small_caps=True)),
}


def settings_of(own: Style | TextElement, context: Context) -> Style | TextElement:
    """Return these settings over those of their style, and of that style's style."""
    if own.style is None:
        return own
    chain: list[Style | TextElement] = [own]

    def named(name: str) -> Style:
        if (found := context.assets.style(name)) is None:
            styles = context.assets.game.styles
            message = f"There is no style {quoted(name)}. {suggest(name, styles)}"
            raise Invalid(message, "unknown-style")
        if any(found is style for style in chain):
            raise Invalid(f"Style {quoted(name)} is built on itself. Remove this style key.")
        return found

    while parent := context.read(chain[-1].style, named, None):
        chain.append(parent)
    chain.reverse()
    settings = {
        name: value
        for style in chain
        for name in Style.__struct_fields__
        if (value := getattr(style, name)) is not None
    }
    settings["replace"] = {k: v for style in chain for k, v in (style.replace or {}).items()}
    settings["highlight"] = {k: v for style in chain for k, v in (style.highlight or {}).items()}
    return Style(**settings)


def lettering_of(style: Style | TextElement, context: Context) -> Restyling | None:
    """Return the case and the underline that a whole text has, if it sets either."""
    if style.case is None and style.underline is None:
        return None
    case = context.choice(style.case, tuple(_CASES), None)
    underline = context.read(style.underline, parse_flag, None) or None
    own = SpanStyle(underline=underline, small_caps=case == "small-caps" or None)
    return Restyling(case=_CASES[case] if case else None, style=own)


def restyling(name: str, must_exist: bool, size: float, context: Context) -> Restyling | None:
    """Return what a name does within a text of that size: a style's, a built-in's or a colour's."""
    if (style := context.assets.style(name)) is not None:
        return _of_style(settings_of(style, context), size, context)
    if key(name) in _BUILT_IN:
        return _BUILT_IN[key(name)]
    with suppress(Invalid):
        return Restyling(style=SpanStyle(colour=context.assets.colour(name)))
    if not must_exist:
        return None
    game = context.assets.game
    close = nearest(name, [*game.styles, *game.colours])
    advice = f"Did you mean {quoted(close[0])}?" if close else "Add it under styles."
    message = f"There is no style or colour {quoted(name)}. {advice} Or use b, i, u or sc."
    raise Invalid(message, "unknown-style")


def _of_style(style: Style | TextElement, size: float, context: Context) -> Restyling:
    def flag(value: Value | None) -> bool | None:
        return context.read(value, parse_flag, None)

    case = context.choice(style.case, tuple(_CASES), None)
    is_auto = context.text(style.colour).lower() == "auto"
    own_size = context.length(style.size, None, unit="pt")
    within = SpanStyle(
        family=context.read(style.font, context.assets.typesetter.fonts.family, None),
        colour=None if is_auto else context.colour(style.colour, None),
        scale=None if own_size is None else max(own_size, POINT) / size,
        spacing=context.number(style.spacing, -0.2, 2, None),
        underline=flag(style.underline),
        small_caps=case == "small-caps" if case else None,
    )
    return Restyling(flag(style.bold), flag(style.italic), _CASES[case] if case else None, within)
