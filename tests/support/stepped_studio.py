"""The studio's application without its watcher: it draws the game again when it is told to."""

from punchboard.define.tables.table import TableOptions
from punchboard.studio.app import create_app
from punchboard.studio.open_game import OpenGame
from punchboard.studio.running import Studio
from tests.support.printed import write_game


class SteppedStudio:
    def __init__(self, folder, source="."):
        self.folder, studio = folder, Studio(folder / "plays.db")
        self._opened = OpenGame(str(folder / source), TableOptions(), studio.activity, studio.db)
        studio.game, self.client = self._opened, create_app(studio).test_client()
        self.draw()

    def draw(self):
        self._opened.state.put(self._opened.rebuilder.rebuild(), [])
        return self.client.get("/api/view").json

    def save(self, files):
        write_game(self.folder, None, files)
        return self.draw()

    def ask(self, path, **body):
        answer = self.client.post(path, json=body)
        assert answer.status_code in (200, 204), answer.json
        return answer.json

    def edit(self, path, **body):
        result = self.ask(path, label="Edit", versions={}, **body)["result"]
        self.draw()
        return result

    def refusal(self, path, **body):
        answer = self.client.post(path, json={"label": "Edit", "versions": {}, **body})
        assert answer.status_code == 400
        return answer.json["error"]
