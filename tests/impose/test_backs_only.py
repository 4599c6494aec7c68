"""`--backs only` lands behind the fronts that `--backs none` printed earlier."""

import re

import pytest
from pytest import approx

from tests.support.printed import built, printed, problems_of, run

GAME = """
    name: Mixed
    components:
      plain: {data: [{name: P, qty: 9}], front: [{text: $name}]}
      cards:
        size: tarot
        combine: {n: 1..5}
        front: [{text: F$n, align: center, valign: middle}]
        back: [{text: B$n, align: center, valign: middle}]
      tiles:
        kind: tile
        size: 50
        combine: {n: 6..29}
        front: [{text: F$n, align: center, valign: middle}]
        back: [{text: B$n, align: center, valign: middle}]
      rules: {kind: rules}
"""


@pytest.mark.parametrize(
    ("backs", "options"),
    [
        ("only", {}),
        ("only", {"paper": "letter", "bleed": 3}),
        ("only", {"back_offset": (3, -2)}),
        ("only-short", {}),
    ],
)
def test_every_back_lands_behind_its_front(tmp_path, backs, options):
    fronts = printed(tmp_path, GAME, {"rules.md": "Play."}, backs="none", **options)
    alone = built(tmp_path, fronts.folder, backs=backs, **options)
    (width, height), (right, down) = alone.page_size(), options.get("back_offset", (0, 0))
    assert alone.slots() == []
    for n in range(1, 30):
        front, back = fronts.word(f"F{n}"), alone.word(f"B{n}")
        x, y = front.box.centre
        x, y = (width - x, y) if backs == "only" else (x, height - y)
        assert back.box.centre == approx((x + right, y + down), abs=0.5)
        assert re.search(r"backs of page (\d+)", alone.text(back.page))[1] == str(front.page)
    assert alone.page_count == len({fronts.word(f"F{n}").page for n in range(1, 30)})
    assert b"/Duplex /DuplexFlip" not in alone.pdf.read_bytes()
    assert (fronts.pdf.exists(), alone.pdf.name) == (True, "mixed-backs.pdf")


def test_a_game_that_flips_on_the_short_edge_keeps_to_it(tmp_path):
    game = "print: {backs: duplex-short}\ncomponents: {c: {front: [{text: F}], back: [{text: B}]}}"
    both = printed(tmp_path, game).slot(face="back")
    alone = built(tmp_path, tmp_path / "alone", backs="only").slot(face="back")
    assert (alone.box, alone.rotate) == (both.box, both.rotate)


def test_a_stickers_back_and_a_split_boards_are_printed_too(tmp_path):
    game = """
        components:
          seals: {kind: token, stock: label, front: [{text: F}], back: [{text: B}]}
          board: {kind: board, size: 350x250, front: [{text: F}], back: [{text: B}]}
    """
    alone = printed(tmp_path, game, backs="only")
    assert [slot.piece for slot in alone.slots(face="back")] == ["board/board"] * 2 + [
        "seals/seals"
    ]
    assert alone.slots() == []


@pytest.mark.parametrize(("paper", "warns"), [("a4", False), ("letter", True)])
def test_backs_that_would_miss_the_last_builds_fronts_say_so(tmp_path, paper, warns):
    printed(tmp_path, GAME, {"rules.md": "Play."}, backs="none")
    said = run("build", ".", "-o", "out", "--backs", "only", "--paper", paper, cwd=tmp_path).stdout
    assert ("will not line up" in said, "29 backs" in said) == (warns, True)


def test_a_game_with_no_backs_says_so(tmp_path):
    (problem,) = problems_of(tmp_path, "components: {c: {data: [A]}}", backs="only")["bad-value"]
    assert "No piece has a back" in problem.message
