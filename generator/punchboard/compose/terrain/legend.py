"""The terrains that an element knows, each with its colour and texture."""

from msgspec import Struct

from punchboard.compose.context import Context
from punchboard.compose.icons import LoadedIcon
from punchboard.compose.terrain.textures import TEXTURES
from punchboard.define.colours import Colour
from punchboard.define.elements import TerrainElement, TerrainSpec
from punchboard.names import key
from punchboard.problems import Invalid, quoted, refusal

_USUAL: dict[str, tuple[str, str]] = {
    "field": ("#b5cf72", "grass"),
    "forest": ("#5f9a5c", "trees"),
    "mountain": ("#aaa196", "peaks"),
    "water": ("#6db3d4", "waves"),
    "desert": ("#ecd494", "dots"),
    "marsh": ("#8fae94", "reeds"),
    "town": ("#d9a283", "bricks"),
}
"""The colour and texture of each terrain that a game need not define."""


class TerrainStyle(Struct, frozen=True):
    """How a terrain looks. `texture` is the name of a pattern, or an icon to scatter."""

    colour: Colour
    texture: str | LoadedIcon

    @property
    def wet(self) -> bool:
        return self.texture == "waves"


def read_legend(element: TerrainElement, context: Context) -> dict[str, TerrainStyle]:
    specs = element.terrains or dict.fromkeys(_USUAL, TerrainSpec(at=element.at))
    legend: dict[str, TerrainStyle] = {}
    for name, spec in specs.items():
        style = _style(name, spec, context)
        for twin in (other for other in legend if legend[other].texture == style.texture):
            message = f"Only colour tells {quoted(name)} from {quoted(twin)}."
            context.problems.warn("same-texture", spec.at, f"{message} Change a texture.")
        legend[key(name)] = style
    return legend


def _style(name: str, spec: TerrainSpec, context: Context) -> TerrainStyle:
    usual_colour, usual_texture = _USUAL.get(key(name), ("", ""))
    named = context.assets.own_colour(name)
    colour = context.colour(
        spec.colour, named or (usual_colour and context.assets.colour(usual_colour))
    )
    texture = context.read(spec.texture, lambda text: _texture(text, context), usual_texture)
    if isinstance(colour, str) or not texture:
        message = (
            f"The terrain {quoted(name)} needs a colour and a texture. "
            "Write them as {colour: tomato, texture: dots}."
        )
        raise refusal("missing-key", spec.at, message)
    return TerrainStyle(colour, texture)


def _texture(name: str, context: Context) -> str | LoadedIcon:
    if key(name) in TEXTURES:
        return key(name)
    if icon := context.assets.typesetter.icon_set.find(name):
        return icon
    raise Invalid(f"{quoted(name)} is no texture. Use an icon, or one of: {', '.join(TEXTURES)}.")
