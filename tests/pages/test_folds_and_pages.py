"""Pieces that fold, and pages that are read and not cut out."""

import pytest
from pytest import approx

from tests.support.print_games import component, game, strokes
from tests.support.printed import printed, problems_of

BOX = """
  box:
    kind: box
    holds: cards
    front: [{shape: rect, fill: red}]
    back: [{shape: rect, fill: blue}]
"""
SCREEN = "  screen: {kind: screen, size: 100x60, front: [{text: Outside}]}\n"


def rules(paragraphs, size="180x252"):
    text = "".join(f"      Rule{n} says so.\n\n" for n in range(paragraphs))
    return f"  rules:\n    kind: rules\n    size: {size}\n    text: |\n{text}"


def test_folds_are_dashed_and_cuts_are_solid(tmp_path):
    sheets = printed(tmp_path, game(SCREEN), backs="none")
    box, lines = sheets.slot().box, strokes(sheets, 1)
    first, second = sorted(line[0] for line in lines if line[4])
    assert (second - first, first - box.x) == approx((100, box.right - second), abs=0.02)
    foot = sheets.image_of(sheets.slot(), 600, margin=1).convert("L")
    edge = foot.crop((60, foot.height - 30, foot.width - 60, foot.height - 18))
    assert all(edge.crop((x, 0, x + 1, 12)).getextrema()[0] < 200 for x in range(edge.width))
    assert "fold on the dashes" in sheets.text(1)


def test_a_boxs_panel_bleeds_where_it_ends_beside_a_flap(tmp_path):
    tops = []
    for bleed in (0, 3):
        sheets = printed(tmp_path / str(bleed), game(component(), BOX), only="box", bleed=bleed)
        picture = sheets.image_of(sheets.slot(), 254)
        column = [picture.getpixel((picture.width // 7, y)) for y in range(picture.height)]
        tops.append(column.index((0, 0, 255)) / 10)
    assert 2.9 <= tops[0] - tops[1] < 4


def test_a_box_too_large_for_the_paper_says_so_of_its_unfolded_size(tmp_path):
    problems = problems_of(tmp_path, game(component(), BOX), paper="105x148")
    assert "when unfolded" in problems["too-large"][0].message


def test_rules_run_over_both_sides_of_a_two_sided_print(tmp_path):
    sheets = printed(tmp_path, game(component(back=True), rules(150)))
    assert (sheets.word("Rule0").page, sheets.slot().page % 2) == (3, 1)
    assert "Rule" in sheets.text(4)
    assert sheets.pages[3]["slots"] == []


@pytest.mark.parametrize(("backs", "upright"), [("duplex", True), ("duplex-short", False)])
def test_rules_turn_like_a_book_whichever_edge_the_printer_flips(tmp_path, backs, upright):
    sheets = printed(tmp_path, game(component(back=True), rules(150)), backs=backs)
    says, so = sheets.word("says", 4).box, sheets.word("so.", 4).box
    assert (says.x < so.x) == upright


def test_rules_too_large_for_the_paper_are_refused_and_never_scaled(tmp_path):
    (problem,) = problems_of(tmp_path, game(rules(1)), paper="148x210")["too-large"]
    assert "180 × 252 mm" in problem.message


def test_a_single_deck_credits_its_icons_in_the_margin(tmp_path):
    sheets = printed(tmp_path, game("  cards:\n    front: [{icon: anchor}]\n"))
    assert "game-icons.net" in sheets.text(1)
    assert sheets.text_in(sheets.slot()) == ""
