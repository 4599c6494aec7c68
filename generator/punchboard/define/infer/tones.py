"""A colour for each kind of card: the one that its name suggests, or one made from its letters."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from itertools import combinations

from punchboard.define.colours import Colour, parse_colour
from punchboard.define.tables.vocabulary import words
from punchboard.names import key
from punchboard.problems import Invalid

# Deep enough to carry white text, but for the yellow, and far enough apart to sort cards by.
_RED, _BLUE, _GREEN, _PURPLE = "#b23a34", "#2b6a9f", "#3b7d4a", "#6d4a93"
_ORANGE, _TEAL, _PINK, _BROWN = "#c4661f", "#1f7f82", "#b5487f", "#7d5a3c"
_YELLOW, _GREY, _BLACK, _WHITE = "#e8bd35", "#66707a", "#2e2e36", "#e6e0cf"
_WHEEL = (_RED, _ORANGE, "#9a8420", _GREEN, _TEAL, _BLUE, _PURPLE, _PINK)
_SHADES = (Colour(0, 0, 0, 0.45), Colour(0, 0, 0, 0), Colour(255, 255, 255, 0.45))
_ALIKE = 55  # Two colours nearer than this, out of 765, pass for one under a lamp.

_NAMES = {
    _RED: "red rot rouge rojo rosso vermelho rood czerwony красныи",
    _BLUE: "blue blau bleu azul blu blauw niebieski синии",
    _GREEN: "green grun vert verde groen zielony зеленыи",
    _YELLOW: "yellow gelb jaune amarillo giallo amarelo geel zolty желтыи",
    _PURPLE: "purple violet lila violett morado viola roxo paars fioletowy",
    _ORANGE: "orange naranja arancione laranja oranje pomaranczowy",
    _PINK: "pink rosa rose roze rozowy",
    _BROWN: "brown braun marron marrone bruin brazowy",
    _GREY: "grey gray grau gris grigio cinza grijs szary",
    _BLACK: "black schwarz noir negro nero preto zwart czarny черныи",
    _WHITE: "white weiss blanc blanco bianco branco wit bialy белыи",
}
_THEMES = {
    _RED: "fire blood attack combat hearts diamonds monster enemy",
    _BLUE: "water sea ice defence defense unit character ship instant",
    _GREEN: "forest nature grass plant creature ally resource",
    _YELLOW: "gold sun light treasure relic",
    _PURPLE: "magic arcane curse spell",
    _ORANGE: "event sorcery",
    _PINK: "hero leader enchantment",
    _BROWN: "earth wood item land building",
    _TEAL: "air wind action location",
    _GREY: "stone metal neutral weapon artifact equipment",
    _BLACK: "dark death shadow spades clubs trap",
}


def is_code(cell: str) -> bool:
    """Say whether a cell spells out a colour, as `#c0392b` does."""
    return bool(re.fullmatch(r"#\w{3,8}|[0-9a-fA-F]{6}|(rgb|hsl)a?\(.*\)", cell)) and _parses(cell)


def named_tone(cell: str) -> str | None:
    """Return the colour that a word names. Pure red is harsh on paper, so ours come first."""
    return _listed(cell, _NAMES) or (cell if _parses(cell) else None)


def tone_of_heading(heading: str) -> str:
    """Return the colour that a word of a heading names, as in Red Gems, or nothing."""
    tone = next(filter(None, (_listed(word, _NAMES) for word in words(heading))), "")
    return "white" if tone == _WHITE else tone


def palette(values: Iterable[str]) -> dict[str, str]:
    """Each tone follows from its value alone, or a new kind of card would reprint the others."""
    distinct = {key(value): value for value in sorted(set(values), reverse=True)}
    return {value: _suggested(value) or _made_up(value) for value in sorted(distinct.values())}


def alike_pairs(tones: Mapping[str, str]) -> list[tuple[str, str]]:
    """Return the pairs of values whose colours a player would take for the same."""
    colours = {value: parse_colour(tone, {}) for value, tone in tones.items() if not is_code(value)}
    pairs = combinations(colours, 2)
    return [
        (one, other) for one, other in pairs if _distance(colours[one], colours[other]) < _ALIKE
    ]


def _distance(one: Colour, other: Colour) -> float:
    """Return how unlike two colours look, by the weights that are known as "redmean"."""
    mean = (one.red + other.red) / 512
    red, green, blue = one.red - other.red, one.green - other.green, one.blue - other.blue
    return float(((2 + mean) * red**2 + 4 * green**2 + (3 - mean) * blue**2) ** 0.5)


def _made_up(value: str) -> str:
    hue, share, shade = hashlib.sha256(key(value).encode(errors="replace")).digest()[:3]
    one, other = (parse_colour(_WHEEL[n % len(_WHEEL)], {}) for n in (hue, hue + 1))
    veil = _SHADES[shade % len(_SHADES)]
    return one.mixed(other, share / 256).mixed(veil, veil.alpha).hex


def _suggested(value: str) -> str:
    if is_code(value):
        return value if value[0] == "#" else parse_colour(value, {}).hex
    return _listed(value, _NAMES) or _listed(value, _THEMES) or named_tone(value) or ""


def _listed(cell: str, table: dict[str, str]) -> str | None:
    word = "".join(words(cell))
    return next((tone for tone, names in table.items() if word in names.split()), None)


def _parses(cell: str) -> bool:
    try:
        return len(cell) < 40 and parse_colour(cell, {}).alpha == 1
    except Invalid:
        return False
