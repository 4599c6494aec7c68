"""`--since` prints what a box lacks, and says what to take out of it."""

import shutil
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import punchboard
from tests.support.printed import Printed, printed, run, write_game
from tests.support.skirmish import ROWS, build_skirmish, skirmish, snapshot

CHEAPER = ("Archer,1,3", *ROWS[1:])
TOKENS = "  coins: {kind: token, data: [{name: Coin, qty: 4}], front: [{text: C}]}"


@pytest.fixture
def first(tmp_path):
    return build_skirmish(tmp_path).manifest["build"]


def on_paper(sheets):
    return Counter(sheets.text_in(slot) for slot in sheets.slots())


def changes(folder, rows, since, **more):
    return punchboard.build(skirmish(folder, rows, **more), folder / "out", since=since).changes


def test_an_edited_row_is_all_that_is_printed(tmp_path, first):
    sheets = build_skirmish(tmp_path, CHEAPER, since=first)
    assert sheets.manifest["pdf"] == "skirmish-changes.pdf"
    assert on_paper(sheets) == {"Archer Cost 1": 3}
    assert sheets.component("units")["count"] == 6


def test_new_rows_and_extra_copies_are_printed(tmp_path, first):
    sheets = build_skirmish(tmp_path, ["Archer,2,5", *ROWS[1:], "Scout,1,1"], since=first)
    assert on_paper(sheets) == {"Archer Cost 2": 2, "Scout Cost 1": 1}


def test_it_lists_what_to_take_out_and_which_values_changed(tmp_path, first):
    assert changes(tmp_path, ["Archer,1,3", "Knight,4,1"], first) == (
        'Take out 3 × "Archer" (units).',
        'Take out 1 × "Knight" (units).',
        'Take out 1 × "Wizard" (units).',
        'Changed "Archer": cost 2 → 1.',
        'Changed "Knight": qty 2 → 1.',
    )


def test_cards_that_share_a_title_are_told_apart_by_their_values(tmp_path):
    code = build_skirmish(tmp_path, ["Imp,1,2", "Imp,2,2"]).manifest["build"]
    assert changes(tmp_path, ["Imp,1,2", "Imp,3,2"], code) == (
        'Take out 2 × "Imp" with cost 2 (units).',
        'Changed "Imp": cost 2 → 3.',
    )


@pytest.mark.parametrize(
    ("rows", "gone", "name"),
    [
        ("combine: {suit: [cups], rank: [1%s]}", ", 2", "cups, 2"),
        ("data: [{id: a, suit: cups, rank: 1}%s]", ", {id: b, suit: wands, rank: 2}", "wands, 2"),
    ],
)
def test_a_piece_whose_id_is_not_its_title_is_named_by_its_cells(tmp_path, rows, gone, name):
    game = f"components: {{deck: {{{rows}, front: [{{text: $suit $rank}}]}}}}"
    code = printed(tmp_path, game % gone).manifest["build"]
    result = punchboard.build(write_game(tmp_path, game % ""), tmp_path / "out", since=code)
    assert result.changes == (f'Take out 1 × "{name}" (deck).',)


def test_a_whole_deck_that_goes_is_one_line_and_so_is_its_reason(tmp_path):
    rows = [f"Unit {number},1,2" for number in range(20)]
    code = build_skirmish(tmp_path, rows).manifest["build"]
    assert changes(tmp_path, rows, code, more="    back: [{text: S}]") == (
        "Take out all 40 (units).",
        "Changed 20 different pieces (units): the design of the back changed.",
    )


def test_the_command_prints_that_list(tmp_path, first):
    result = run("build", skirmish(tmp_path, CHEAPER), "-o", tmp_path / "out", "--since", first)
    assert f'Since build {first}:\n  Take out 3 × "Archer" (units).' in result.stdout


@pytest.mark.parametrize(
    "difference",
    [{"rows": ROWS[::-1]}, {"version": "0.2"}, {"stamp": True}, {"paper": "letter", "bleed": 3}],
    ids=str,
)
def test_sorting_a_new_version_and_print_options_reprint_nothing(tmp_path, first, difference):
    sheets = build_skirmish(tmp_path, since=first, **difference)
    assert (sheets.manifest["pdf"], sheets.pages, sheets.manifest["build"]) == (None, [], first)


def test_a_stamp_puts_the_version_on_each_piece(tmp_path):
    sheets = build_skirmish(tmp_path, version="0.7", stamp=True)
    assert all("0.7" in sheets.text_in(slot) for slot in sheets.slots())


def test_new_art_under_the_old_name_is_reprinted(tmp_path):
    game = "components: {cards: {data: [{art: a.png}, {art: b.png}], front: [{image: $art}]}}"
    red, blue = (Image.new("RGB", (750, 1050), colour) for colour in ("red", "blue"))
    code = printed(tmp_path, game, {"a.png": red, "b.png": red}).manifest["build"]
    sheets = printed(tmp_path, game, {"b.png": blue}, since=code)
    assert [sheets.colour_at(slot, 30, 40) for slot in sheets.slots()] == [(0, 0, 255)]


def test_the_build_that_was_compared_with_stays_whole(tmp_path):
    old = build_skirmish(tmp_path, format="pdf,svg")
    before = {name: (old.folder / name).read_bytes() for name in old.files}
    for _ in range(2):
        new = build_skirmish(tmp_path, CHEAPER, format="pdf,svg", since=old.manifest["build"])
        assert new.files == ["skirmish-changes.pdf", "changes/svg/units/archer.svg"]
        assert snapshot(new.folder).items() > before.items()


def test_comparing_with_the_folders_own_manifest_keeps_that_build(tmp_path, first):
    shutil.rmtree(tmp_path / "out" / "builds")
    build_skirmish(tmp_path, CHEAPER, since=tmp_path / "out" / "manifest.json")
    assert on_paper(build_skirmish(tmp_path, CHEAPER, since=first)) == {"Archer Cost 1": 3}


def test_a_reprint_is_a_build_to_compare_with_and_goes_stale(tmp_path, first):
    second = build_skirmish(tmp_path, CHEAPER, since=first).manifest["build"]
    assert build_skirmish(tmp_path, CHEAPER, since=second).manifest["pdf"] is None
    assert not (tmp_path / "out" / "skirmish-changes.pdf").exists()


def test_a_code_from_many_builds_ago_still_works_in_capitals(tmp_path, first):
    for cost in "678":
        build_skirmish(tmp_path, [f"Archer,{cost},3", *ROWS[1:]])
    assert on_paper(build_skirmish(tmp_path, CHEAPER, since=first.upper())) == {"Archer Cost 1": 3}


@pytest.mark.parametrize("version", ["0.1", "v0.1"])
def test_a_version_that_had_one_build_names_it(tmp_path, first, version):
    sheets = build_skirmish(tmp_path, CHEAPER, version="0.2", since=version)
    assert on_paper(sheets) == {"Archer Cost 1": 3}


def test_a_version_that_had_two_builds_is_refused_with_their_codes(tmp_path, first):
    second = build_skirmish(tmp_path, CHEAPER).manifest["build"]
    [problem] = punchboard.check(tmp_path, tmp_path / "out", since="0.1")
    assert problem.code == "unknown-build"
    assert first in problem.message and second in problem.message


def test_an_unknown_build_lists_those_that_are_kept(tmp_path, first):
    result = run("build", tmp_path, "-o", tmp_path / "out", "--since", "zzzz")
    assert result.exit_code == 1
    assert f"{first} (version 0.1)" in result.stderr


@pytest.mark.parametrize("text", ["", "[]", "{", '{"format": 1}', '{"format": 2}', "[" * 100_000])
def test_a_file_that_is_no_manifest_is_a_problem(tmp_path, text):
    (tmp_path / "old.json").write_text(text)
    [problem] = punchboard.check(skirmish(tmp_path), tmp_path / "out", since=tmp_path / "old.json")
    assert problem.code == "unreadable"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_manifest_saved_by_notepad_is_read(tmp_path, first, encoding):
    text = (tmp_path / "out" / "manifest.json").read_text(encoding="utf-8")
    (tmp_path / "old.json").write_text(text, encoding=encoding, newline="\r\n")
    assert build_skirmish(tmp_path, since=tmp_path / "old.json").manifest["pdf"] is None


def test_a_component_that_is_gone_is_taken_out(tmp_path):
    code = build_skirmish(tmp_path, more=TOKENS).manifest["build"]
    assert changes(tmp_path, ROWS, code) == ('Take out 4 × "Coin" (coins).',)


def test_only_narrows_a_reprint(tmp_path, first):
    sheets = build_skirmish(tmp_path, CHEAPER, more=TOKENS, since=first, only="coins")
    assert on_paper(sheets) == {"C": 4}


def test_a_changed_die_needs_only_its_new_sticker(tmp_path):
    game = "components: {dice: {kind: dice, data: [{faces: '%s'}], front: [{text: $face}]}}"
    code = printed(tmp_path, game % "a, a, a, b, b, c").manifest["build"]
    assert on_paper(printed(tmp_path, game % "a, a, b, b, b, c", since=code)) == {"b": 1}
    assert punchboard.build(tmp_path, tmp_path / "out", since=code).changes == (
        'Peel off 1 × "a" (dice).',
        'No longer needed: 1 die with "a, a, a, b, b, c" (dice).',
        'Now needed: 1 die with "a, a, b, b, b, c" (dice).',
    )


ROW = st.tuples(st.sampled_from(["Imp", "Orc", "Elf"]), st.integers(1, 2), st.integers(0, 3))
DECK = st.lists(ROW, min_size=1, max_size=5).filter(lambda rows: any(row[2] for row in rows))


@settings(max_examples=15)
@given(DECK, DECK)
def test_a_reprint_is_exactly_what_the_old_box_lacks(tmp_path_factory, old, new):
    def box(rows):
        return Counter(f"{name} Cost {cost}" for name, cost, qty in rows for _ in range(qty))

    folder = tmp_path_factory.mktemp("game")
    was, now = ([",".join(map(str, row)) for row in rows] for rows in (old, new))
    notes = changes(folder, now, build_skirmish(folder, was).manifest["build"])
    assert on_paper(Printed(folder / "out")) == box(new) - box(old)
    taken = sum(int(note.split()[2]) for note in notes if note.startswith("Take out"))
    assert taken == (box(old) - box(new)).total()
