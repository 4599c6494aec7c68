"""What a host and a phone do, through the HTTP API."""

import itertools
from copy import copy
from functools import cache

from punchboard_tracker.catalogue import Catalogue
from punchboard_tracker.store import Store
from punchboard_tracker.web.app import create_app
from punchboard_tracker.web.host import Host

KEY = "the-test-key"
AS_HOST = {"Authorization": f"Bearer {KEY}"}

_bundled = cache(Catalogue)


class Api:
    """Pieces are drawn only with `drawing`, since that starts a process for each game."""

    def __init__(self, db, *sources, drawing=False, addresses=(), trust=False):
        catalogue = Catalogue(map(str, sources)) if sources else copy(_bundled())
        self.host = Host(Store(db), catalogue, KEY, addresses, trust)
        if not drawing:
            self.host.builds.add = lambda offer, table: None
        self.app = create_app(self.host)
        self.client = self.app.test_client()

    def create(self, game, players=("Ana", "Bo"), **more):
        wish = {"game": game, "players": players, **more}
        return self.client.post("/api/tables", json=wish, headers=AS_HOST)

    def table(self, game, players=("Ana", "Bo"), **more):
        answer = self.create(game, players, **more)
        assert answer.status_code == 201, answer.json
        return Table(self, answer.json["code"])


class Table:
    def __init__(self, api, code, first_id=1):
        self.api, self.code, self.path = api, code, f"/api/tables/{code}"
        self._ids = itertools.count(first_id)

    @property
    def state(self):
        return self.api.client.get(self.path).json

    def counters(self, name):
        return [player["counters"][name] for player in self.state["players"]]

    def each(self, name):
        return [player[name] for player in self.state["players"]]

    def post(self, type, **event):
        event = {"id": f"e{next(self._ids)}", "type": type, **event}
        return self.api.client.post(f"{self.path}/events", json=event)

    def send(self, type, **event):
        """The id of the event, which must be accepted."""
        answer = self.post(type, **event)
        assert answer.status_code == 200, answer.json
        return answer.json["log"][-1]["id"]

    def refuses(self, status, type, **event):
        """The reason, once it is seen that nothing changed."""
        before, answer = self.state, self.post(type, **event)
        assert answer.status_code == status, answer.json
        assert self.state == before
        return answer.json["error"]

    def adjust(self, player, counter, by):
        return self.send("adjust", player=player, counter=counter, by=by)

    def act(self, player, name, times=1, **inputs):
        return [self.send("action", player=player, name=name, inputs=inputs) for _ in range(times)][
            -1
        ]

    def next(self, times=1):
        return [self.send("next", turn=self.state["turn"]) for _ in range(times)][-1]

    def undo(self, event):
        return self.send("undo", event=event)

    @property
    def said(self):
        return self.state["log"][-1]["text"]
