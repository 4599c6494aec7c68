"""What each kind of component is unless it says otherwise."""

from msgspec import Struct

from punchboard.define.spec import Cut, Kind, Stock


class KindDefaults(Struct, frozen=True):
    size: str
    stock: Stock = "card"
    shape: Cut = "rect"
    keys: tuple[str, ...] = ("size", "shape", "corner", "front", "back", "labels")
    """Which of the keys that depend on the kind it takes."""


KINDS: dict[Kind, KindDefaults] = {
    "card": KindDefaults("poker"),
    "dice": KindDefaults(
        "14", "label", keys=("size", "shape", "corner", "front", "faces", "labels")
    ),
    "tile": KindDefaults("50"),
    "token": KindDefaults("20", shape="round"),
    "standee": KindDefaults("20x32", keys=("size", "front", "back")),
    "board": KindDefaults("190"),
    "mat": KindDefaults("190x130"),
    "screen": KindDefaults("130x80", keys=("size", "front", "back", "sides")),
    "box": KindDefaults("poker", keys=("front", "back", "sides", "holds", "thickness")),
    # The area that A4 and Letter share, so that rules break into the same pages on both.
    "rules": KindDefaults("180x252", "paper", keys=("size", "text")),
    "page": KindDefaults("180x252", "paper", keys=("size", "front", "back")),
}

READ_KINDS: tuple[Kind, ...] = ("rules", "page")
"""The kinds that are read, and neither cut out nor counted among a game's components."""

STICKERS: dict[int, tuple[Cut, str]] = {
    4: ("triangle", "16"),
    6: ("rect", "14"),
    8: ("triangle", "13"),
    10: ("kite", "11"),
    12: ("pentagon", "11"),
    20: ("triangle", "10"),
}
"""By a die's number of faces: its stickers' shape, and their width for dice of the usual size."""

PROPORTIONS: dict[Cut, float] = {
    "hex": 1.154701,
    "triangle": 0.866025,
    "kite": 1.25,
    "pentagon": 0.951057,
}
"""Height over width, for a piece whose size is one length."""
