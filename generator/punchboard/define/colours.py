"""Colours as people write them, and how they compare."""

import re
from collections.abc import Mapping

from msgspec import Struct

from punchboard.names import key, nearest
from punchboard.problems import Invalid, quoted

_STRENGTH = re.compile(r"(.+?)\s+(\d{1,3}(?:\.\d+)?) ?%")


class Colour(Struct, frozen=True):
    """sRGB channels from 0 to 255, and opacity from 0 to 1."""

    red: int
    green: int
    blue: int
    alpha: float = 1.0

    @property
    def hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def luminance(self) -> float:
        """Its brightness as WCAG defines it: 0 for black, 1 for white."""
        red, green, blue = (
            part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4
            for part in (self.red, self.green, self.blue)
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def mixed(self, other: "Colour", share: float) -> "Colour":
        """Return this colour mixed with that share of another."""
        return Colour(
            round(self.red + (other.red - self.red) * share),
            round(self.green + (other.green - self.green) * share),
            round(self.blue + (other.blue - self.blue) * share),
            self.alpha,
        )


BLACK = Colour(0, 0, 0)
WHITE = Colour(255, 255, 255)
CLEAR = Colour(255, 255, 255, 0)


def contrast(one: Colour, other: Colour) -> float:
    """Return WCAG's contrast ratio, from 1 (the same) to 21 (black on white)."""
    darker, lighter = sorted((one.luminance, other.luminance))
    return (lighter + 0.05) / (darker + 0.05)


def parse_colour(text: str, named: Mapping[str, Colour]) -> Colour:
    """Read a game's own colour, a CSS one, or either at a strength: `red 20%`, `red 130%`."""
    typed = text.strip()
    if key(typed) in named:
        return named[key(typed)]
    if key(typed) in ("", "none", "transparent"):
        return CLEAR
    if match := _STRENGTH.fullmatch(typed[:200]):
        base, strength = parse_colour(match[1], named), float(match[2]) / 100
        return base.mixed(WHITE if strength < 1 else BLACK, min(abs(1 - strength), 1))
    from PIL import ImageColor

    bare_hex = re.fullmatch(r"[0-9a-fA-F]{6}", typed)
    try:
        channels = ImageColor.getrgb(f"#{typed}" if bare_hex else re.sub(r"[ _-]", "", typed))
    except ValueError:
        close = nearest(typed, [*named, *ImageColor.colormap])
        advice = f"Did you mean {quoted(close[0])}?" if close else 'Write a name or "#rrggbb".'
        raise Invalid(f"{quoted(text)} is not a colour. {advice}") from None
    red, green, blue, alpha = (min(channel, 255) for channel in (*channels, 255)[:4])
    return Colour(red, green, blue, alpha / 255)
