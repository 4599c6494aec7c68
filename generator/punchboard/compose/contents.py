"""What is in a game's box, as values that a page's template can read."""

from punchboard.define.game import Game
from punchboard.define.kinds import READ_KINDS
from punchboard.expressions.cells import Result


def contents_of(game: Game) -> dict[str, Result]:
    """Return `components`, the version, and the names of the largest deck and board."""
    boxed = [
        one
        for one in (*game.components, *game.left_out)
        if one.entries and one.kind not in READ_KINDS
    ]
    decks = [one for one in boxed if one.kind in ("card", "tile")]
    boards = [one for one in boxed if one.kind == "board"]
    boards = boards or [one for one in boxed if one.kind == "mat" and not decks]
    deck = max(decks, key=lambda one: len(one.entries), default=None)
    board = max(boards, key=lambda one: one.size.width * one.size.height, default=None)
    return {
        "components": tuple(
            {
                "name": game.wording.name(one.name).replace("_", " "),
                "kind": one.kind,
                "count": str(one.count),
            }
            for one in boxed
        ),
        "game_version": game.version,
        "main_deck": deck.name if deck else "",
        "main_board": board.name if board else "",
    }
