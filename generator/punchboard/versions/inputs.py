"""What each piece was drawn from besides its row, and so why it changed when its row did not."""

from collections.abc import Sequence

from msgspec import Struct

from punchboard.compose.assets import Assets
from punchboard.compose.fingerprints import Fingerprints, Inputs
from punchboard.compose.pieces import Composed
from punchboard.compose.reads import Reads, fingerprint
from punchboard.define.editions.wording import Wording
from punchboard.define.game import Game
from punchboard.define.kinds import READ_KINDS
from punchboard.names import key
from punchboard.problems import quoted

PUNCHBOARD_VERSION = "1.1.0"
"""This repeats `pyproject.toml`, since asking the installed package would slow every build."""

_MOST_NAMED = 4
_PHRASES = {
    "game's name": "the_name",
    "accent or ink colour": "the_accent",
    "list of components": "the_contents",
}
"""The phrase for each part of a form whose own name is not that of its phrase."""
_BUNDLED = {"face", "template", "font", "icon"}
"""The kinds of input that may come with Punchboard, and so may change with it."""


class BuildInputs(Struct, frozen=True):
    """This is stored beside a build's manifest."""

    punchboard: str
    """The version that drew the pieces."""
    title_columns: dict[str, str]
    """The column that holds each component's titles."""
    inputs: list[tuple[str, str, str]]
    """Each distinct input: its kind, its name and its fingerprint."""
    looks: dict[str, list[int]]
    """By a piece's hash, the places of its inputs in that list."""

    def of(self, look: str) -> Inputs:
        places = (n for n in self.looks.get(look, ()) if 0 <= n < len(self.inputs))
        return {(kind, name): value for kind, name, value in map(self.inputs.__getitem__, places)}


def build_inputs(components: Sequence[Composed], assets: Assets) -> BuildInputs:
    fingerprints, places = Fingerprints(assets), dict[tuple[str, str, str], int]()
    looks = {}
    for composed in components:
        form = _form(composed, components, assets.game)
        columns = {
            key(name) for names in {tuple(p.data) for p in composed.pieces} for name in names
        }
        records = {piece.reads for piece in composed.pieces}
        beyond_row = {reads: Reads(reads.names - columns, reads.assets) for reads in records}
        for piece in composed.pieces:
            inputs = form | fingerprints.inputs(piece.entry, beyond_row[piece.reads])
            looks[piece.hash] = [
                places.setdefault((*name, value), len(places))
                for name, value in sorted(inputs.items())
            ]
    return BuildInputs(PUNCHBOARD_VERSION, _title_columns(components), list(places), looks)


def _title_columns(components: Sequence[Composed]) -> dict[str, str]:
    found = {}
    for composed in components:
        pieces = [piece for piece in composed.pieces if piece.entry.title]
        for column in pieces[0].data if pieces else ():
            if all(piece.data.get(column, "").strip() == piece.entry.title for piece in pieces):
                found[composed.component.name] = column
                break
    return found


def _form(composed: Composed, components: Sequence[Composed], game: Game) -> Inputs:
    """Fingerprint what a component gives its pieces without their asking."""
    component = composed.component
    form: dict[str, object] = {
        "size": (component.size, component.depth),
        "shape": (component.kind, component.shape, component.corner),
    }
    if component.rulebook:
        form["game's name"] = game.name
        form["accent or ink colour"] = game.colours["accent"], game.colours["ink"]
        form["text"] = component.rulebook.text
        others = [
            piece
            for one in components
            if one.component.kind not in READ_KINDS
            for piece in one.pieces
        ]
        form["list of components"] = sorted((piece.hash, piece.count) for piece in others)
    return {("form", name): fingerprint(value, False) for name, value in form.items()}


def why_changed(
    earlier: BuildInputs | None,
    now: BuildInputs,
    looks: tuple[str, str],
    row_changed: bool,
    wording: Wording,
) -> str:
    """Say what else than its row took a piece from one look to the other, if anything did."""
    if earlier is None or looks[0] not in earlier.looks:
        return "" if row_changed else wording.say("no_cell_changed")
    old, new = earlier.of(looks[0]), now.of(looks[1])
    # What only one version read is the result of another change, unless it is a whole face.
    changed = [
        name
        for name in old | new
        if old.get(name) != new.get(name) and (name[0] == "face" or (name in old and name in new))
    ]
    # These follow from so many other changes that they are named only when nothing else is.
    indirect = [name for name in changed if name[0] == "value" or name[1] == "list of components"]
    changed = [name for name in changed if name not in indirect] or indirect * (not row_changed)
    if not changed and row_changed:
        return ""
    upgrade = wording.say("upgrade", was=earlier.punchboard, now=now.punchboard)
    upgraded = earlier.punchboard != now.punchboard
    if not changed:
        cause = upgrade if upgraded else wording.say("some_upgrade")
        return wording.say("nothing_changed", upgrade=cause)
    doubt = upgraded and any(kind in _BUNDLED for kind, _ in changed)
    reason = wording.say("because", things=_listed(changed, wording))
    return wording.say("perhaps_by", reason=reason, upgrade=upgrade) if doubt else reason


def _listed(changed: list[tuple[str, str]], wording: Wording) -> str:
    # A tint such as "accent 35%" changes with its colour, which is the one to name.
    if any(kind == "colour" and name.isalnum() for kind, name in changed):
        changed = [(kind, name) for kind, name in changed if kind != "colour" or "%" not in name]
    phrases = [
        wording.say(_PHRASES.get(name, f"the_{name}"))
        if kind in ("form", "face")
        else wording.say(f"the_{kind}", name=quoted(name, 60))
        for kind, name in changed
    ]
    if phrases[_MOST_NAMED:]:
        others = len(phrases) - _MOST_NAMED + 1
        phrases[_MOST_NAMED - 1 :] = [wording.counted(others, "other_things")]
    *first, last = phrases
    return wording.say("both", first=", ".join(first), last=last) if first else last
