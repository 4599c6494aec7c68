"""A tuck box, seen from outside. From the left: glue tab, back, side, front, side.

The lid and the bottom hang on the front. The lid's tuck goes in behind the back, which has the
thumb notch, so that nothing is cut out of the front.
"""

from msgspec import Struct

from punchboard.compose.face_renderer import FaceRenderer
from punchboard.compose.kinds.folding import Net
from punchboard.compose.pieces import Faces
from punchboard.compose.scene import Contour, Outline, Segment
from punchboard.define.game import Component
from punchboard.geometry import Box, Size

_EASE = 0.5  # A flap that goes inside is smaller by the card's thickness.
_TUCK, _TAB, _DUST_FLAP = 14.0, 12.0, 14.0
_SPILL = 1.2
_NOTCH = Size(18, 6)
_LOCK = 4.0  # The slits at the ends of the tuck's crease, which catch under the dust flaps.


class _BoxPanels(Struct, frozen=True):
    tab: Box
    back: Box
    left: Box
    front: Box
    right: Box
    lid: Box
    bottom: Box
    floor: Box
    """The flap that the bottom is glued onto."""
    dust_flap: float


def tuck_box(component: Component, renderer: FaceRenderer) -> Faces:
    panels, entry = _panels(component.size, component.depth), renderer.entry
    net = Net(renderer, Size(panels.right.right, _reach(panels)), _SPILL)
    net.panel(entry.front, panels.front)
    net.panel(entry.back, panels.back)
    for name, box, rotate in (
        ("left", panels.left, 270),
        ("right", panels.right, 90),
        ("top", panels.lid, 0),
        ("bottom", panels.bottom, 0),
    ):
        net.panel(entry.sides, box, rotate, {"panel": name})
    tab, floor, lid = panels.tab, panels.floor, panels.lid
    net.glue(Box(tab.x, tab.y + tab.width / 3, tab.width, tab.height - 2 * tab.width / 3))
    net.glue(Box(floor.x + 2, floor.y, floor.width - 4, floor.height))
    for panel in (panels.back, panels.left, panels.front, panels.right):
        net.crease((panel.x, panel.y), (panel.x, panel.bottom))
    net.crease((panels.left.x, tab.y), (panels.right.right, tab.y))
    net.crease((panels.back.x, tab.bottom), (panels.right.right, tab.bottom))
    lock = min(_LOCK, lid.width / 8)
    net.crease((lid.x + lock, lid.y), (lid.right - lock, lid.y))
    net.slit((lid.x + _EASE, lid.y), (lid.x + lock, lid.y))
    net.slit((lid.right - lock, lid.y), (lid.right - _EASE, lid.y))
    return Faces(net.scene(_trim(panels)))


def _panels(size: Size, depth: float) -> _BoxPanels:
    width, height = size.width, size.height
    tab, lid = min(_TAB, depth - 1), depth - _EASE
    tuck = min(_TUCK, height / 2)
    top, front = tuck + lid, tab + width + depth
    return _BoxPanels(
        tab=Box(0, top, tab, height),
        back=Box(tab, top, width, height),
        left=Box(tab + width, top, depth, height),
        front=Box(front, top, width, height),
        right=Box(front + width, top, depth, height),
        lid=Box(front, tuck, width, lid),
        bottom=Box(front, top + height, width, depth),
        floor=Box(tab, top + height, width, depth - 2 * _EASE),
        dust_flap=min(_DUST_FLAP, 0.4 * width, tuck + lid),
    )


def _reach(panels: _BoxPanels) -> float:
    return max(panels.bottom.bottom, panels.front.bottom + panels.dust_flap)


def _trim(panels: _BoxPanels) -> Outline:
    """Return the line that the box is cut along, clockwise from the back's top left corner."""
    back, left, right, tab, flap = (
        panels.back,
        panels.left,
        panels.right,
        panels.tab,
        panels.dust_flap,
    )
    floor, bottom, slope = panels.floor, panels.bottom, min(tab.width / 3, tab.height / 4)
    segments: list[Segment] = [
        *_notch(back),
        *_dust_flap(left.x, left.right, left.y, -flap),
        *_lid(panels.lid),
        *reversed(_dust_flap(right.right, right.x, right.y, -flap)),
        *_dust_flap(right.right, right.x, right.bottom, flap),
        (bottom.right, bottom.bottom),
        (bottom.x, bottom.bottom),
        *reversed(_dust_flap(left.x, left.right, left.bottom, flap)),
        (floor.right - 2, floor.bottom),
        (floor.x + 2, floor.bottom),
        (floor.x, floor.y),
        (tab.x, tab.bottom - slope),
        (tab.x, tab.y + slope),
    ]
    return (Contour((back.x, back.y), tuple(segments)),)


def _notch(back: Box) -> list[Segment]:
    scale = min(back.width / (2.5 * _NOTCH.width), back.height / (5 * _NOTCH.height), 1)
    half, y, x = scale * _NOTCH.width / 2, back.y, back.centre[0]
    low = y + scale * _NOTCH.height * 4 / 3  # A cubic reaches three quarters of the way.
    return [(x - half, y), (x - 0.65 * half, low, x + 0.65 * half, low, x + half, y)]


def _dust_flap(rear: float, hinge: float, y: float, reach: float) -> list[Segment]:
    """Return a dust flap's edge, back to front. It locks the tuck, and slopes to clear the lid."""
    step = (1 if hinge > rear else -1) * min(abs(hinge - rear) / 8, 1.5)
    return [
        (rear, y),
        (rear + step / 3, y + 0.25 * reach),
        (rear + 1.3 * step, y + 0.37 * reach),
        (rear + 1.8 * step, y + reach),
        (hinge - 2.5 * step, y + reach),
        (hinge, y),
    ]


def _lid(lid: Box) -> list[Segment]:
    left, right, y = lid.x + _EASE, lid.right - _EASE, lid.y
    round_from, across = 0.7 * y, min(0.7 * y, lid.width / 3)
    return [
        (lid.x, y),
        (left, y),
        (left, round_from),
        (left, 0.45 * round_from, left + 0.45 * across, 0, left + across, 0),
        (right - across, 0),
        (right - 0.45 * across, 0, right, 0.45 * round_from, right, round_from),
        (right, y),
        (lid.right, y),
    ]
