"""A build that fails or is stopped costs nothing, and no build harms another's file."""

import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import punchboard
from punchboard.output.staging import stage_in
from tests.support.printed import Printed, run
from tests.support.skirmish import ROWS, build_skirmish, skirmish, snapshot

EDITED = ("Archer,9,3", "Scout,1,1")
BOTH = "pdf,svg"


@pytest.fixture
def out(tmp_path):
    return build_skirmish(tmp_path, format=BOTH).folder


def refusal(folder, rows=EDITED, **options):
    with pytest.raises(punchboard.BuildError) as failure:
        build_skirmish(folder, rows, format=BOTH, **options)
    return failure.value.problems[-1]


def fail_moves(monkeypatch, when, error):
    """Have moving a file into place raise, each time that `when(target)` says so."""
    replace = Path.replace

    def moving(source, target):
        if when(Path(target)):
            raise error(source, target)
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", moving)


def test_an_error_in_the_game_leaves_the_last_output_whole(tmp_path, out):
    before = snapshot(out)
    assert refusal(tmp_path, ["Archer,2,lots"]).code == "bad-quantity"
    assert snapshot(out) == before


def test_a_strict_build_with_a_warning_leaves_it_whole(tmp_path, out):
    before = snapshot(out)
    assert refusal(tmp_path, [f"{'Long ' * 200},2,1"], strict=True).code == "text-overflow"
    assert snapshot(out) == before


def test_a_failed_first_build_leaves_no_folder(tmp_path):
    refusal(tmp_path, ["Archer,2,lots"])
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("move", range(1, 7))
def test_ctrl_c_at_any_move_puts_everything_back(tmp_path, out, monkeypatch, move):
    before, moves = snapshot(out), iter(range(1, 99))
    fail_moves(monkeypatch, lambda _: next(moves) == move, lambda *_: KeyboardInterrupt())
    result = run("build", skirmish(tmp_path, EDITED), "-o", out, "--format", BOTH)
    assert (result.exit_code, result.stderr.strip()) == (130, "Stopped.")
    assert snapshot(out) == before


def test_a_pdf_held_open_gets_a_plain_message(tmp_path, out, monkeypatch):
    def locked(source, target):
        return PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))

    before = snapshot(out)
    fail_moves(monkeypatch, lambda target: target.name == "skirmish.pdf", locked)
    problem = refusal(tmp_path)
    assert Path(problem.file) == out / "skirmish.pdf"
    assert "open in another program" in problem.message
    assert snapshot(out) == before


def test_a_disk_without_hard_links_is_put_back_too(tmp_path, out, monkeypatch):
    def refused(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    def faulty(*_):
        return OSError(errno.EIO, "Input/output error")

    before, tries = snapshot(out), iter([True, False])
    monkeypatch.setattr(Path, "hardlink_to", refused)
    fail_moves(monkeypatch, lambda to: to.name == "manifest.json" and next(tries), faulty)
    assert refusal(tmp_path).code == "unwritable"
    assert snapshot(out) == before


def test_a_full_disk_says_so(tmp_path, out, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = snapshot(out)
    monkeypatch.setattr("punchboard.paint.svg.svg", full)
    assert "disk is full" in refusal(tmp_path).message
    assert snapshot(out) == before


def test_a_killed_build_leaves_the_output_whole_and_the_next_tidies_up(tmp_path, out):
    before = snapshot(out)
    dying = (
        "import os, sys, punchboard, punchboard.paint.svg as painter\n"
        "painter.svg = lambda *_: os._exit(9)\n"
        "punchboard.build(sys.argv[1], sys.argv[2], format='pdf,svg')"
    )
    assert subprocess.call([sys.executable, "-c", dying, skirmish(tmp_path, EDITED), out]) == 9
    assert snapshot(out).items() > before.items()
    build_skirmish(tmp_path, format=BOTH)
    assert snapshot(out) == before


def test_a_build_that_is_asked_to_end_tidies_up_at_once(tmp_path, out, monkeypatch):
    before = snapshot(out)
    monkeypatch.setattr("punchboard.paint.svg.svg", lambda *_: signal.raise_signal(signal.SIGTERM))
    assert run("build", skirmish(tmp_path, EDITED), "-o", out, "--format", BOTH).exit_code == 130
    assert snapshot(out) == before


def test_two_builds_do_not_write_into_one_folder_at_once(tmp_path, out):
    with stage_in(out):
        assert "Another build" in refusal(tmp_path).message


def test_what_is_out_of_date_goes(tmp_path, out):
    build_skirmish(tmp_path, EDITED, format=BOTH)
    assert sorted(file.name for file in out.rglob("*.svg")) == ["archer.svg", "scout.svg"]
    build_skirmish(tmp_path, EDITED)
    assert not (out / "svg").exists()


def test_the_users_own_files_stay_even_if_the_manifest_lists_them(tmp_path, out):
    mine = [out / "notes.txt", out / "svg/units/mine.svg", tmp_path / "outside.pdf"]
    for file in mine:
        file.write_text("mine")
    listing = ["notes.txt", "svg/units/mine.svg", "../outside.pdf", str(mine[2])]
    (out / "manifest.json").write_text(json.dumps(Printed(out).manifest | {"files": listing}))
    build_skirmish(tmp_path, EDITED)
    assert [file.read_text() for file in mine] == ["mine"] * 3


def test_a_stale_picture_that_was_retouched_stays(tmp_path, out):
    (out / "svg/units/knight.svg").write_text("retouched")
    build_skirmish(tmp_path, EDITED, format=BOTH)
    assert (out / "svg/units/knight.svg").read_text() == "retouched"


@pytest.mark.parametrize("name", ["skirmish.pdf", "manifest.json", "svg"])
def test_anothers_file_of_the_same_name_is_not_overwritten(tmp_path, name):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).write_text("{}")
    problem = refusal(tmp_path)
    assert (problem.code, Path(problem.file).name) == ("in-the-way", name)
    assert snapshot(tmp_path / "out") == {name: b"{}"}


def test_building_into_the_games_own_folder_keeps_its_files(tmp_path):
    sources = snapshot(skirmish(tmp_path))
    for formats in (BOTH, "pdf"):
        punchboard.build(tmp_path, tmp_path, format=formats)
    assert snapshot(tmp_path).items() > sources.items()


def test_an_output_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "out").write_text("mine")
    assert refusal(tmp_path, ROWS).code == "in-the-way"
    assert (tmp_path / "out").read_text() == "mine"


def test_a_deleted_file_is_written_again(tmp_path, out):
    before = snapshot(out)
    (out / "skirmish.pdf").unlink()
    build_skirmish(tmp_path, format=BOTH)
    assert snapshot(out) == before


def test_ctrl_c_while_a_glyph_is_traced_stops_the_build(tmp_path, out, monkeypatch):
    before = snapshot(out)
    interrupted = "punchboard.compose.typeset.glyphs._GlyphPen.lineTo"
    monkeypatch.setattr(interrupted, lambda *_: signal.raise_signal(signal.SIGINT))
    assert run("build", skirmish(tmp_path, EDITED), "-o", out, "--format", BOTH).exit_code == 130
    assert snapshot(out) == before


@pytest.mark.parametrize("last", ["skirmish.pdf", "manifest.json"])
def test_a_kill_among_the_moves_leaves_no_manifest_of_other_files(tmp_path, out, last):
    dying = (
        "import os, sys, punchboard\n"
        "move = os.replace\n"
        "os.replace = lambda a, b: os._exit(9) if b.name == sys.argv[3] else move(a, b)\n"
        "punchboard.build(sys.argv[1], sys.argv[2], format='pdf,svg')"
    )
    before = snapshot(out)
    assert (
        subprocess.call([sys.executable, "-c", dying, skirmish(tmp_path, EDITED), out, last]) == 9
    )
    assert (out / "skirmish.pdf").exists()
    assert not (out / "manifest.json").exists()
    build_skirmish(tmp_path, format=BOTH)
    assert snapshot(out).items() >= before.items()


def test_what_windows_would_not_delete_goes_with_the_next_build(tmp_path, out, monkeypatch):
    before, unlink = snapshot(out), os.unlink
    held = (out / "skirmish.pdf").stat().st_ino

    def as_on_windows(name, **where):
        if os.stat(name, **where).st_ino == held:  # noqa: PTH116
            raise PermissionError(errno.EACCES, "The file is in use")
        unlink(name, **where)

    with monkeypatch.context() as patch:
        patch.setattr(os, "unlink", as_on_windows)
        build_skirmish(tmp_path, format=BOTH)
    assert len(list(out.glob(".punchboard-*/"))) == 1
    (older := out / ".punchboard-0123abcd" / "new").mkdir(parents=True)
    os.utime(older.parent, (0, 0))
    build_skirmish(tmp_path, format=BOTH)
    assert (snapshot(out), [one for one in out.glob(".punchboard-*") if one.is_dir()]) == (
        before,
        [],
    )
