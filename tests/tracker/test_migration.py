"""From a database of format 1 to today's, whenever the process is killed."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from punchboard_tracker.notes import piece_notes
from punchboard_tracker.refusals import NotSaved
from punchboard_tracker.store import Store
from tests.support.printed import run
from tests.tracker.test_format_1 import STATUSES, restored

# Ends the process, with no chance to tidy up, just after the statement that starts so.
DYING = """
import os, sys
from pathlib import Path
from punchboard_tracker.store import Store
run = Store._run
def dying(store, statement, *values):
    rows = run(store, statement, *values)
    if statement.startswith(sys.argv[2]):
        os._exit(9)
    return rows
Store._run = dying
Store(Path(sys.argv[1]))
"""


@pytest.fixture
def file(tmp_path):
    with restored(tmp_path / "plays.sqlite3"):
        return tmp_path / "plays.sqlite3"


def contents(file):
    with closing(sqlite3.connect(file)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], set(db.iterdump())


@pytest.mark.parametrize(
    "statement", ["CREATE TABLE records", "CREATE TABLE joined", "PRAGMA user_version =", "COMMIT"]
)
def test_a_kill_half_way_leaves_one_format_or_the_other_and_loses_no_row(file, statement):
    _, rows = contents(file)
    assert subprocess.run([sys.executable, "-c", DYING, file, statement]).returncode == 9
    number, left = contents(file)
    assert (number, left == rows) == ((2, False) if statement == "COMMIT" else (1, True))
    with closing(Store(file)) as store:
        assert {table.code: table.state.status for table in store.tables()} == STATUSES
        assert store.records() == []
    assert contents(file)[0] == 2 and contents(file)[1] >= rows


def test_reading_plays_and_notes_leaves_the_file_for_an_older_punchboard(file):
    before = file.read_bytes()
    assert "Harbour" in run("plays", "--db", file).stdout
    assert len(piece_notes("harbour", file)) == 2
    assert file.read_bytes() == before


def test_a_later_format_is_left_alone(file):
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 3")
    with pytest.raises(NotSaved, match="newer Punchboard"):
        Store(file)
    assert contents(file)[0] == 3
