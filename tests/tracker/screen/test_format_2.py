"""A play on screen in a database of format 2, which every later version must show and play on.

The fixture is never made again. Ana has sailed with a Lock and a Barge, and taken a move back.
"""

import gzip
import json

import msgspec
import pytest

from tests.tracker.screen.conftest import ScreenPhone
from tests.tracker.test_format_1 import DUMP, holds, restored

FIXTURES = DUMP.parents[1] / "format-2"
CODE = "SCREEN0000"


@pytest.fixture
def ana(serve, tmp_path):
    with restored(tmp_path / "plays.sqlite3", FIXTURES / "screen.sql"):
        pass
    return ScreenPhone(serve(FIXTURES / "game", trust=True), CODE, "host")


def test_all_that_was_stored_is_read(ana):
    kept = ana.api.host.screens.kept
    play = kept.get(CODE).play
    with restored(":memory:", FIXTURES / "screen.sql") as then:
        [(stored,)] = then.execute("SELECT play FROM screen_plays")
        files = dict(then.execute("SELECT digest, content FROM screen_files"))
    for now, text in (
        (play, stored),
        (kept.script(play.script), gzip.decompress(files[play.script])),
        (kept.art(play.art), gzip.decompress(files[play.art])),
    ):
        assert holds(json.loads(msgspec.json.encode(now)), json.loads(text))
    board = ana.state["board"]
    assert [one["name"] for one in board["pieces"] if one["space"] == "Alder"] == ["Barge"]
    assert b"<svg" in ana.get(f"/pictures/{board['picture']}.svg").data


def test_its_answers_make_the_same_play_and_it_goes_on(ana):
    before = ana.said
    ana.send("reload")  # The game's folder has moved since.
    assert (ana.said[: len(before)], ana.state["players"][0]["score"]) == (before, 3 + 2)
    assert ana.choose("Lock")["players"][0]["score"] == 3 + 2 + 3


def test_its_game_is_tracked_in_teams(ana):
    state = ana.api.table("ferries", ("Ana", "Bo", "Cy", "Di")).state
    assert [one["team"] for one in state["players"]] == ["North", "South"] * 2
