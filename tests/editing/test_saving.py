"""An edit is saved whole or not at all, inside the game's folder, and over nobody's work."""

import os
import subprocess
import sys
from itertools import cycle
from pathlib import Path

import pytest

from punchboard.define.files.folder import file_stamp
from punchboard.editing.draft import Draft, version_of
from punchboard.editing.undo import UndoHistory
from punchboard.problems import Invalid


@pytest.fixture
def game(tmp_path):
    (folder := tmp_path / "game").mkdir()
    (folder / "game.yaml").write_bytes(b"old game")
    (folder / "cards.csv").write_bytes(b"old cards")
    return folder


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def draft_of(folder, files):
    draft = Draft(folder)
    for name, content in files.items():
        draft.put(name, content)
    return draft.changes()


NEW = {"game.yaml": b"new game", "cards.csv": b"new cards", "art/a.png": b"art"}


def test_one_undo_takes_back_an_edit_of_several_files(game):
    history, before = UndoHistory(), contents(game)
    history.save("Rename", draft_of(game, NEW))
    assert (contents(game), history.labels) == (NEW, ("Rename", None))
    history.undo()
    assert (contents(game), history.labels) == (before, (None, "Rename"))
    history.redo()
    assert contents(game) == NEW


def test_a_series_of_nudges_is_one_step(game):
    history = UndoHistory()
    for content, series in ((b"1", "title"), (b"2", "cost"), (b"3", "cost")):
        history.save("Nudge", draft_of(game, {"game.yaml": content}), series)
    history.undo()
    assert contents(game)["game.yaml"] == b"1"


def test_a_file_saved_since_the_page_showed_it_is_refused(game):
    seen = {"cards.csv": version_of(file_stamp(game / "cards.csv"))}
    assert Draft(game, seen).content("Cards.CSV") == b"old cards"
    (game / "cards.csv").write_bytes(b"from Excel")
    with pytest.raises(Invalid, match=r"cards\.csv was just changed"):
        Draft(game, seen).content("Cards.CSV")


def test_a_save_made_during_the_edit_is_kept(game):
    changes = draft_of(game, NEW)
    (game / "cards.csv").write_bytes(b"from Excel")
    with pytest.raises(Invalid, match=r"cards\.csv was just changed"):
        UndoHistory().save("Edit", changes)
    assert contents(game) == {"game.yaml": b"old game", "cards.csv": b"from Excel"}


def test_undo_leaves_a_file_that_was_changed_since_and_goes_on_to_others(game):
    history = UndoHistory()
    history.save("Move", draft_of(game, {"game.yaml": b"moved"}))
    history.save("Type", draft_of(game, {"cards.csv": b"typed"}))
    (game / "cards.csv").write_bytes(b"from Excel")
    with pytest.raises(Invalid, match=r"cards\.csv has since been changed"):
        history.undo()
    history.undo()
    assert contents(game) == {"game.yaml": b"old game", "cards.csv": b"from Excel"}


@pytest.mark.parametrize("lock", ["~$cards.csv", ".~lock.cards.csv#"])
def test_a_file_that_a_spreadsheet_program_has_open_is_left(game, lock):
    (game / lock).write_bytes(b"")
    before = contents(game)
    with pytest.raises(Invalid, match=r"cards\.csv is open in a spreadsheet program"):
        UndoHistory().save("Edit", draft_of(game, NEW))
    assert contents(game) == before


def test_a_file_that_windows_will_not_replace_takes_the_whole_edit_back(game, monkeypatch):
    replace, before = Path.replace, contents(game)

    def as_on_windows(source, target):
        if target.name == "cards.csv":
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(Invalid, match=r"cards\.csv is open in another program, such as Excel"):
        UndoHistory().save("Edit", draft_of(game, NEW))
    assert contents(game) == before


def test_a_file_that_windows_holds_for_a_moment_is_saved_and_undone(game, monkeypatch):
    before, history, refusals = contents(game), UndoHistory(), cycle([True, True, False])

    def held(act):
        def as_on_windows(file, *arguments, **named):
            is_ours = act is unlink and file.name.startswith(".")
            if not is_ours and next(refusals):
                raise PermissionError(13, "The file is being used by another process")
            return act(file, *arguments, **named)

        return as_on_windows

    unlink = Path.unlink
    monkeypatch.setattr(Path, "replace", held(Path.replace))
    monkeypatch.setattr(Path, "unlink", held(unlink))
    history.save("Edit", draft_of(game, {"cards.csv": b"new cards", "art.png": b"art"}))
    assert contents(game) == before | {"cards.csv": b"new cards", "art.png": b"art"}
    history.undo()
    assert contents(game) == before


KILLED = """
import os, sys
from pathlib import Path
from punchboard.editing.draft import Draft
from punchboard.editing.saving import save

left = int(sys.argv[2])
def dying(act):
    def acted(*arguments):
        global left
        if (left := left - 1) < 0:
            os._exit(9)
        return act(*arguments)
    return acted
os.fsync, os.replace = dying(os.fsync), dying(os.replace)
draft = Draft(Path(sys.argv[1]))
for name, content in %r.items():
    draft.put(name, content)
save(draft.changes())
"""


@pytest.mark.parametrize("steps", range(6))
def test_a_kill_at_any_step_of_a_save_leaves_every_file_whole(game, steps):
    before = contents(game)
    assert subprocess.call([sys.executable, "-c", KILLED % NEW, game, str(steps)]) == 9
    found = contents(game)
    assert all(found.get(name) in (before.get(name), NEW[name]) for name in NEW)
    assert found["game.yaml"] == b"old game" or "art/a.png" in found
    UndoHistory().save("Again", draft_of(game, dict.fromkeys(NEW, b"again")))
    assert contents(game) == dict.fromkeys(NEW, b"again")


@pytest.mark.parametrize(
    "name",
    [
        "../other.csv",
        "..\\other.csv",
        "/other.csv",
        "link/other.csv",
        "play.py",
        ".git/x.txt",
        "a\0.csv",
        "",
        "a.csv:b.txt",
    ],
)
def test_nothing_is_written_outside_the_folder_or_as_a_program(game, name):
    os.symlink(game.parent, game / "link")  # noqa: PTH211
    with pytest.raises(Invalid):
        Draft(game).put(name, b"x")


def test_an_added_file_gets_a_safe_name_of_its_own(game):
    draft = Draft(game)
    names = [draft.add("art", "C:\\pics\\<My> Ship.PNG", content) for content in (b"1", b"2", b"1")]
    assert names == ["art/my-ship.png", "art/my-ship-2.png", "art/my-ship.png"]
