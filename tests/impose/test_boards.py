"""A board larger than the paper is split over the fewest sheets, and goes back together."""

import tempfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from tests.support.print_games import PAPERS, component, game
from tests.support.printed import printed, problems_of


def board(size, **keys):
    return game(component("map", 1, kind="board", size=size, **keys))


def parts_of(sheets):
    """Where each printed part lies on the board, going by the word at the board's middle."""
    found = []
    for slot in sheets.slots():
        (x, y), box = sheets.word("Fmap1", slot.page).box.centre, slot.box
        left, top, right, bottom = box.x - x, box.y - y, box.right - x, box.bottom - y
        found.append((top, -right, bottom, -left) if slot.rotate else (left, top, right, bottom))
    return found


# A4 can print 202 x 289, and each further sheet adds that less 10 mm of overlap.
@pytest.mark.parametrize(
    ("size", "count"),
    [
        ("202x289", 1),
        ("289x202", 1),
        ("289x394", 2),
        ("300x300", 4),
        ("394x568", 4),
        ("800x150", 3),
        ("400x480", 5),  # three upright above two on their sides, where any grid takes six
    ],
)
def test_a_board_takes_the_fewest_sheets(tmp_path, size, count):
    assert len(printed(tmp_path, board(size)).slots()) == count


@settings(max_examples=25)
@given(st.integers(220, 900), st.integers(300, 700), st.sampled_from(["a4", "letter"]))
def test_the_parts_cover_the_board_and_overlap_their_neighbours(width, height, paper):
    with tempfile.TemporaryDirectory() as folder:
        sheets = printed(folder, board(f"{width}x{height}"), paper=paper)
    parts = parts_of(sheets)
    left, top = min(part[0] for part in parts), min(part[1] for part in parts)
    right, bottom = max(part[2] for part in parts), max(part[3] for part in parts)
    assert (right - left, bottom - top) == approx((width, height), abs=0.1)
    # With 10 mm of overlap, any 9 mm square of the board lies whole on some part.
    for x in range(0, width - 9, 7):
        for y in range(0, height - 9, 7):
            a, b = left + x + 0.1, top + y + 0.1
            assert any(p[0] <= a and p[1] <= b and a + 9 <= p[2] and b + 9 <= p[3] for p in parts)
    across, down = PAPERS[paper]
    for box in (slot.box for slot in sheets.slots()):
        assert min(box.x, box.y, across - box.right, down - box.bottom) >= 3.99


def test_each_part_says_which_it_is_and_which_part_lies_on_it(tmp_path):
    sheets = printed(tmp_path, board("360x250"))
    assert "part 1 of 2" in sheets.text(1) and "lay part 2 on this strip" in sheets.text(1)
    assert "part 2 of 2" in sheets.text(2) and "lay part" not in sheets.text(2)


def test_the_targets_of_two_parts_meet(tmp_path):
    sheets = printed(tmp_path, board("360x250", fill="white"))
    under, over = (sheets.image_of(slot, 254).convert("L") for slot in sheets.slots())

    def dark_rows(picture, x):
        return [y for y in range(20, 2480) if picture.getpixel((x, y)) < 100]

    # Each part is 185 mm wide, so the second one's edge lies 175 mm along the first.
    before, after = dark_rows(under, 1750 - 17), dark_rows(over, 17)
    assert before == after
    assert max(before) - min(before) > 1500


def test_the_assembly_map_numbers_the_parts_where_they_go(tmp_path):
    sheets = printed(tmp_path, board("360x500"))
    assert (sheets.page_count, sheets.pages[4]["slots"]) == (5, [])
    assert "assembly map" in sheets.text(5)
    one, two, three, four = (
        next(w for w in sheets.words(5) if w.text == n and w.size > 12).box.centre for n in "1234"
    )
    assert one[0] < two[0] and three[0] < four[0] and one[1] < three[1] and two[1] < four[1]


def test_the_empty_corners_of_a_round_board_take_no_sheets(tmp_path):
    square = printed(tmp_path / "a", board("1650"))
    assert len(printed(tmp_path / "b", board("1650", shape="round")).slots()) < len(square.slots())


def test_each_part_of_a_two_sided_board_has_its_back_behind_it(tmp_path):
    sheets = printed(tmp_path, board("360x250", back=True))
    for page in (1, 3):
        front, back = sheets.word("Fmap1", page).box, sheets.word("Bmap1", page + 1).box
        assert back.centre == approx((210 - front.centre[0], front.centre[1]), abs=0.2)


def test_a_split_board_still_comes_whole_as_svg(tmp_path):
    sheets = printed(tmp_path, board("360x250"), format="pdf,svg")
    (name,) = [name for name in sheets.files if name.endswith(".svg")]
    assert 'width="360mm"' in (sheets.folder / name).read_text(encoding="utf-8")


def test_a_board_of_too_many_sheets_is_refused(tmp_path):
    (problem,) = problems_of(tmp_path, board("3000"), paper="50x50")["limit"]
    assert "limit of 400" in problem.message and "--paper" in problem.message
