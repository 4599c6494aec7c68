"""Plays on screen through the HTTP API, each test with a data folder of its own for trust."""

import itertools

import pytest

from punchboard_tracker.screen.art import DrawnArt, GameArt
from tests.support.scripts import GAME, write_script
from tests.tracker.clients import AS_HOST

_IDS = itertools.count()


class ScreenPhone:
    def __init__(self, api, code, name):
        self.api, self.code, self.path = api, code, f"/api/screens/{code}"
        self.headers = {"Punchboard-Phone": name, **(AS_HOST if name == "host" else {})}

    def other(self, name):
        return ScreenPhone(self.api, self.code, name)

    def get(self, tail="", **options):
        return self.api.client.get(self.path + tail, headers=self.headers, **options)

    @property
    def state(self):
        return self.get().json

    @property
    def said(self):
        return [line["text"] for line in self.get("/log").json["log"] if line["kind"] != "turn"]

    def post(self, type, **event):
        event = {"id": f"e{next(_IDS)}", "type": type, "step": self.state.get("step"), **event}
        client = self.api.app.test_client()
        return client.post(f"{self.path}/events", json=event, headers=self.headers)

    def send(self, type, **event):
        answer = self.post(type, **event)
        assert answer.status_code == 200, answer.json
        return answer.json

    def refuses(self, status, type, **event):
        """The reason, once it is seen that nothing changed."""
        before, answer = self.get("/log").json, self.post(type, **event)
        assert answer.status_code == status, answer.json
        assert self.get("/log").json == before
        return answer.json["error"]

    def choose(self, label):
        asked = self.state["questions"][0]
        labels = [option["label"] for option in asked["options"]]
        return self.send("answer", seat=asked["seat"], option=labels.index(label))


@pytest.fixture(autouse=True)
def private_data(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.PlatformDirs.user_data_dir", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def undrawn(request, monkeypatch):
    """Drawing starts a process, so only the tests that ask for `drawing` have pictures."""
    if "drawing" not in request.fixturenames:
        blank = DrawnArt(GameArt())
        monkeypatch.setattr("punchboard_tracker.screen.tables.draw_apart", lambda *_: blank)


@pytest.fixture
def drawing():
    """Gives a phone's state once its play's pictures are drawn."""

    def drawn(phone):
        stream = phone.get("/stream", buffered=False)
        next(message for message in stream.response if b'"drawn":true' in message)
        stream.close()
        return phone.state

    return drawn


@pytest.fixture
def start():
    def started(api, game="trial", players=("Ana", "Bo"), status=201, **more):
        wish = {"game": game, "players": players, **more}
        headers = {**AS_HOST, "Punchboard-Phone": "host"}
        answer = api.client.post("/api/screens", json=wish, headers=headers)
        assert answer.status_code == status, answer.json
        return (
            ScreenPhone(api, answer.json["code"], "host") if status == 201 else answer.json["error"]
        )

    return started


@pytest.fixture
def own(serve, start, tmp_path):
    """Starts a play of this script, trusted, and gives the host's phone."""

    def play(script, game=GAME, **more):
        return start(serve(write_script(tmp_path / "game", script, game), trust=True), **more)

    return play
