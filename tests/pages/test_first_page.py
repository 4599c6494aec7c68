"""A game of several components opens with a page on what to print, and has bookmarks."""

import pytest

from tests.support.print_games import PAPERS, component, game
from tests.support.printed import printed

GAME = game(
    component("dots", 4, size=15, stock="label"),
    component("units", 18, back=True),
    component("events", 9),
)


def bookmarks(sheets):
    return {m.get_title(): m.get_dest().get_index() + 1 for m in sheets.document.get_toc()}


def test_a_single_deck_starts_with_its_cards(tmp_path):
    sheets = printed(tmp_path, game(component()))
    assert (sheets.page_count, len(sheets.pages[0]["slots"]), bookmarks(sheets)) == (1, 9, {})


def test_one_component_of_several_starts_with_its_cards(tmp_path):
    assert printed(tmp_path, GAME, only="events").page_count == 1


def test_the_first_page_says_which_pages_go_on_which_stock(tmp_path):
    sheets = printed(tmp_path, GAME)
    assert sheets.pages[0]["slots"] == []
    assert "Pages 3–8 Card 3 sheets, two-sided Units, Events" in sheets.text(1)
    assert "Pages 9–10 Sticker paper 1 sheet, one-sided Dots" in sheets.text(1)
    assert [page["stock"] for page in sheets.pages[2:]] == ["card"] * 6 + ["label"] * 2


def test_the_first_page_counts_what_is_in_the_box(tmp_path):
    assert "Units 18 cards 63.5 × 88.9 mm" in printed(tmp_path, GAME).text(1)


@pytest.mark.parametrize(
    ("backs", "advice"),
    [("duplex", "long edge"), ("duplex-short", "short edge"), ("fold", "fold it")],
)
def test_the_first_page_says_how_to_get_the_backs(tmp_path, backs, advice):
    assert advice in printed(tmp_path, GAME, backs=backs).text(1)


def test_each_component_has_a_bookmark_at_its_first_sheet(tmp_path):
    assert bookmarks(printed(tmp_path, GAME)) == {"units": 3, "events": 7, "dots": 9}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_long_list_runs_on_and_its_page_numbers_stay_true(tmp_path, paper):
    many = [component(f"deck{n}x", 1, size=30 + n) for n in range(40)]
    sheets = printed(tmp_path, game(*many), paper=paper)
    first = min(slot.page for slot in sheets.slots())
    assert first > 2
    assert f"Pages {first}–{sheets.page_count} Card" in sheets.text(1)
    assert all(word.box.bottom < PAPERS[paper][1] - 4 for word in sheets.words(1))


def test_a_search_finds_a_card_and_not_its_picture_on_the_first_page(tmp_path):
    sheets = printed(tmp_path, GAME)
    assert [word.page for word in sheets.words() if word.text == "Funits1"] == [3]


def test_the_first_page_counts_its_own_sheet(tmp_path):
    assert "Pages 1–2 Plain paper 1 sheet, one-sided This guide" in printed(tmp_path, GAME).text(1)


def test_a_dice_guide_takes_no_sheet_of_its_own_when_the_first_page_has_room(tmp_path):
    sheets = printed(tmp_path, game(component(), "  dice: {kind: dice, faces: 1..6}\n"))
    assert "which stickers go on each die" in sheets.text(1)
    assert [page["stock"] for page in sheets.pages] == ["paper", "card", "label"]


def test_guides_that_run_on_use_the_first_pages_back_and_keep_its_numbers_true(tmp_path):
    sheets = printed(
        tmp_path, game(component(back=True), component("map", 1, kind="board", size=800))
    )
    assert "assembly map" in sheets.text(2) and sheets.pages[1]["side"] == "back"
    assert f"Pages 3–{sheets.page_count} Card" in sheets.text(1)
    assert min(slot.page for slot in sheets.slots()) == 3


@pytest.mark.parametrize(
    ("kind", "step"), [("box", "glue the long tab"), ("standee", "two feet"), ("screen", "wings")]
)
def test_the_first_page_says_how_to_fold_what_folds(tmp_path, kind, step):
    sheets = printed(tmp_path, game(component(), f"  thing: {{kind: {kind}}}\n"))
    assert step in sheets.text(1).partition("Folding Thing")[2]
