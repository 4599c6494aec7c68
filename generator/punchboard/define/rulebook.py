"""The game's values, inserted into its rulebook."""

import re

from punchboard import limits
from punchboard.define.game import Rulebook
from punchboard.expressions.cells import Scope
from punchboard.expressions.insertions import Value
from punchboard.problems import Invalid, Origin, Problems, located

# A bare $word is left alone, since prose has more prices than values.
_INSERTION = re.compile(r"\$\$\{|\$\{(?! *components *\})[^{}\n]{0,1000}\}", re.IGNORECASE)


def filled(rulebook: Rulebook, scope: Scope) -> Rulebook:
    """Replace each `${…}` by its value on the same line, so that problems name the right one."""
    problems, lines = Problems(), rulebook.text.split("\n")
    room = limits.RULEBOOK_CHARACTERS

    def inserted(match: re.Match[str]) -> str:
        nonlocal room
        if room < 0:
            return ""
        text = Value(match[0], rulebook.at).text(scope).strip().replace("\n", "<br>")
        room -= len(text)
        if room < 0:
            raise Invalid("The rules are too long once their values are in. Use fewer.", "limit")
        return text

    for place, line in enumerate(lines):
        if "${" in line:
            at = Origin(rulebook.at.file, (rulebook.at.line or 1) + place)
            with problems.collecting(), located(at):
                lines[place] = _INSERTION.sub(inserted, line)
    problems.stop_on_errors()
    return Rulebook("\n".join(lines), rulebook.at)
