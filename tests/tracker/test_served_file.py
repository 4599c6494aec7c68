"""The database's file while it is served: one server at a time, and a copy that has the plays."""

import os
import shutil
import signal
import time
from contextlib import closing

import pytest

from punchboard_tracker.store import Store
from tests.support.printed import run
from tests.support.serving import Tracker

only_posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGHUP and no plain links")


def codes_in_a_copy(db):
    copy = db.parent / "copies" / f"{time.monotonic_ns()}.sqlite3"
    copy.parent.mkdir(exist_ok=True)
    shutil.copyfile(db, copy)
    with closing(Store(copy)) as store:
        return [table.code for table in store.tables()]


def second_server(db):
    return run("serve", "--host", "127.0.0.1", "--port", 0, "--db", db)


@only_posix
def test_closing_the_terminal_leaves_one_file_that_has_the_plays(tmp_path):
    usual = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
    with Tracker(tmp_path / "plays.sqlite3", before=usual) as tracker:
        code = tracker.table("any")
        stream = tracker.listen(code)
        tracker.process.stdout.close()
        for _ in ("the terminal's", "the shell's"):
            tracker.process.send_signal(signal.SIGHUP)
        tracker.process.wait(20)
        stream.close()
    assert [file.name for file in tmp_path.iterdir()] == ["plays.sqlite3"]
    assert codes_in_a_copy(tracker.db) == [code]


@only_posix
def test_under_nohup_it_goes_on(tmp_path):
    nohup = "import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)"
    with Tracker(tmp_path / "plays.sqlite3", before=nohup) as tracker:
        tracker.process.send_signal(signal.SIGHUP)
        assert tracker.state(tracker.table("any"))["seq"] == 0


def test_a_play_reaches_the_file_itself_with_no_clean_stop(tmp_path):
    with Tracker(tmp_path / "plays.sqlite3") as tracker:
        code, given_up = tracker.table("any"), time.monotonic() + 60
        while code.encode() not in tracker.db.read_bytes() and time.monotonic() < given_up:
            tracker.state(code)
        tracker.send(code, "note", text="One more request, by which the file is whole.")
        tracker.kill()
    assert codes_in_a_copy(tracker.db) == [code]


def test_a_second_server_is_refused_until_the_first_has_gone_even_by_a_kill(tmp_path):
    with Tracker(tmp_path / "plays.sqlite3") as tracker:
        for _ in range(2):
            result = second_server(tracker.db)
            assert result.exit_code == 1
            assert "Another punchboard serve is already using" in result.stderr
        code = tracker.table("any")
        assert run("plays", "--db", tracker.db).exit_code == 0
        tracker.kill()
        tracker.start()
        assert tracker.state(code)["status"] == "playing"


@only_posix
def test_another_path_to_the_same_file_is_refused_too(tmp_path):
    with Tracker(tmp_path / "plays.sqlite3") as tracker:
        (tmp_path / "link").symlink_to(tracker.db)
        assert "already using" in second_server(tmp_path / "link").stderr
