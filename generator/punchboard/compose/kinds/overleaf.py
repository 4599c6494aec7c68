"""The other side of a piece whose two faces share a template."""

from punchboard.define.default_faces import BACK
from punchboard.define.game import Entry
from punchboard.expressions.cells import Scope


def overleaf(entry: Entry) -> Scope:
    """The values that differ on the back. An empty cell keeps the front's, and `none` drops it."""
    if entry.back is not entry.front:
        return {}
    return {
        name.removeprefix(BACK): "" if str(value).strip().lower() == "none" else value
        for name, value in entry.scope.items()
        if name.startswith(BACK) and value != ""
    }
