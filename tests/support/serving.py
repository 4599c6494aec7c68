"""The real `punchboard serve`, as a process on loopback that a test can kill and start again."""

import http.client
import itertools
import json
import re
import subprocess
import sys

KEY = "the-test-key"


class Tracker:
    """`key=None` leaves the key to the database. `before` is Python that the server runs first."""

    def __init__(self, db, *sources, key=KEY, before="", python=sys.executable):
        self.db, self.sources, self.given_key, self.python = db, sources, key, python
        self.port, self.process, self._ids = 0, None, itertools.count()
        self.start(before)

    def start(self, before=""):
        program = f"{before}\nfrom punchboard.cli import main\nmain()"
        options = ["--host", "127.0.0.1", "--port", self.port, "--db", self.db]
        options += ["--key", self.given_key] if self.given_key else []
        self.process = subprocess.Popen(
            [
                self.python,
                "-X",
                "utf8",
                "-c",
                program,
                "serve",
                *map(str, [*self.sources, *options]),
            ],
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        self.printed = ""
        for line in self.process.stdout:
            self.printed += line
            if "Ctrl+C" in line:
                break
        found = re.search(r"http://127\.0\.0\.1:(\d+)/\?key=(\S+)", self.printed)
        assert found, f"The tracker did not start: {self.printed}"
        self.link, self.port, self.key = found[0], int(found[1]), found[2]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate(timeout=20)

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)

    def call(self, method, path, body=None, *, key=False):
        """The status and the JSON of the answer."""
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {self.key}"} if key else {}
        connection = self.connect()
        try:
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            answer = connection.getresponse()
            return answer.status, json.loads(answer.read())
        finally:
            connection.close()

    def table(self, game, players=("Ana", "Bo"), **more):
        wish = {"game": game, "players": players, **more}
        status, state = self.call("POST", "/api/tables", wish, key=True)
        assert status == 201, state
        return state["code"]

    def state(self, code):
        return self.call("GET", f"/api/tables/{code}")[1]

    def build_of(self, code):
        """The table's build code, once its pieces are drawn."""
        while not (answer := self.call("GET", f"/api/tables/{code}/pieces")[1])["ready"]:
            pass
        return answer["build"]

    def send(self, code, type, **event):
        event = {"id": f"test-{next(self._ids)}", "type": type, **event}
        return self.call("POST", f"/api/tables/{code}/events", event)

    def listen(self, code):
        """The open stream's response, for `next_state`."""
        connection = self.connect()
        connection.request("GET", f"/api/tables/{code}/stream")
        return connection.getresponse()


def next_state(stream):
    """None once the stream has ended."""
    for line in stream:
        if line.startswith(b"data:"):
            return json.loads(line[5:])
    return None
