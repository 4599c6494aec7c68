"""The real `punchboard preview`, as a process on loopback."""

from tests.support.studio import RunningStudio


class Previewer(RunningStudio):
    """It runs in `folder`, and takes its notes from `db`: by default, one that does not exist."""

    def __init__(self, folder, source=".", *options, db="no-plays.sqlite3", port=0):
        super().__init__(folder, source, *options, command="preview", db=db, port=port)
        self._revision = ""

    def next_view(self):
        """Waits for a drawing of the game other than the last that this gave."""
        status = self.ask("/api/status")
        while status["game"]["drawn"] == self._revision:
            status = self.ask(f"/api/status?run={status['run']}&after={status['tick']}")
        view = self.ask("/api/view")
        self._revision = view["revision"]
        return view
