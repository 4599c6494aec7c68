"""The search for a bundled icon."""

from flask import Blueprint, Response, request

from punchboard.define.icons import bundled_icon, search_icons
from punchboard.studio.running import answer

_MOST = 96
_TO_BEGIN_WITH = [
    "two-coins",
    "hearts",
    "broadsword",
    "shield",
    "crown",
    "round-star",
    "wood-pile",
    "stone-block",
    "wheat",
    "sheep",
    "gold-bar",
    "cut-diamond",
    "fire",
    "drop",
    "oak-leaf",
    "lightning-arc",
    "skull-crossed-bones",
    "potion-ball",
    "scroll-unfurled",
    "hourglass",
    "card-draw",
    "perspective-dice-six-faces-one",
    "meeple",
    "castle",
    "anchor",
    "compass",
    "key",
    "sun",
]

routes = Blueprint("icons", __name__)


@routes.get("/api/icons")
def icons() -> Response:
    word = request.args.get("word", "")[:80].strip()
    names = search_icons(word)[:_MOST] if word else _TO_BEGIN_WITH
    return answer([icon for name in names if (icon := bundled_icon(name))])
