"""An inferred design as the lines of a game file, for its owner to edit from then on."""

from collections.abc import Mapping
from textwrap import indent

from punchboard.define.infer.design import Design
from punchboard.define.infer.writing import entries

_NO_BACK = """\
# To print backs too, take the # off these lines.
# back:
#   - text: $game_name
#     size: 20
#     align: center
#     valign: middle
"""


def component_keys(design: Design) -> str:
    """Return a component's `with`, `front` and `back`, not indented. They need its lookups."""
    text = ""
    if design.values:
        text += "# Worked out for each row, and then read like a column\n"
        text += f"with:\n{indent(entries(design.values), '  ')}"
    text += "# $ and a heading insert the row's cell. A part with nothing to show closes up.\n"
    text += f"front:\n{indent(design.front, '  ')}"
    return text + (f"back:\n{indent(design.back, '  ')}" if design.back else _NO_BACK)


def lookup_entries(lookups: Mapping[str, Mapping[str, str]]) -> str:
    """Return what stands under a game's `lookups`, not indented."""
    return "".join(f"{name}:\n{indent(entries(one), '  ')}" for name, one in lookups.items())
