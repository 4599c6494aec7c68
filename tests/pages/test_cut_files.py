"""A cut file matches its printed sheet, in true millimetres."""

from xml.etree import ElementTree

import pytest
from pytest import approx
from svgelements import Path

from tests.support.print_games import component, edges, game
from tests.support.printed import printed, run


def cut_file(sheets, page):
    root = ElementTree.parse(sheets.folder / f"cut/page-{page:02}.svg").getroot()
    layers = {g.get("id"): [Path(p.get("d")) for p in g] for g in root.findall("{*}g")}
    return root, layers


def length(paths):
    return sum(path.length(error=1e-4) for path in paths)


def test_there_is_one_for_each_sheet_named_after_its_page(tmp_path):
    source = game(component("a", 9, back=True), component("b", 9))
    files = printed(tmp_path, source, format="pdf,cut").files
    assert [name for name in files if "cut/" in name] == ["cut/page-03.svg", "cut/page-05.svg"]


def test_it_is_the_size_of_the_paper_in_millimetres(tmp_path):
    root, _ = cut_file(printed(tmp_path, game(component()), format="pdf,cut", paper="letter"), 1)
    assert (root.get("width"), root.get("height")) == ("215.9mm", "279.4mm")
    assert root.get("viewBox").replace(",", " ").split() == ["0", "0", "215.9", "279.4"]


@pytest.mark.parametrize("shape", ["rect", "round", "hex"])
def test_each_outline_lies_on_its_pieces_trim_whatever_the_bleed(tmp_path, shape):
    sheets = printed(tmp_path, game(component(size=40, shape=shape)), format="pdf,cut", bleed=2)
    for path, slot in zip(cut_file(sheets, 1)[1]["cut"], sheets.slots(), strict=True):
        assert path.bbox() == approx(edges(slot.box), abs=0.02)


def test_an_edge_that_two_cards_share_is_cut_once(tmp_path):
    _, layers = cut_file(printed(tmp_path, game(component()), format="pdf,cut"), 1)
    assert length(layers["cut"]) == approx(4 * 190.5 + 4 * 266.7, abs=0.05)


def test_an_edge_that_two_hexes_share_is_cut_once(tmp_path):
    source = game(component(count=2, size=40, shape="hex"))
    _, layers = cut_file(printed(tmp_path, source, format="pdf,cut"), 1)
    assert length(layers["cut"]) == approx(11 * 40 / 3**0.5, abs=0.05)


def test_a_fold_is_scored_and_not_cut(tmp_path):
    source = game(component(count=1, back=True))
    _, layers = cut_file(printed(tmp_path, source, format="pdf,cut", backs="fold"), 1)
    assert [path.bbox() for path in layers["fold"]] == [approx((105, 4, 105, 293))]
    assert length(layers["cut"]) == approx(4 * (63.5 + 88.9), abs=0.05)


def test_a_part_of_a_board_is_cut_along_its_own_edge(tmp_path):
    source = game(component("map", 1, kind="board", size="360x250"))
    sheets = printed(tmp_path, source, format="pdf,cut")
    for slot in sheets.slots():
        (path,) = cut_file(sheets, slot.page)[1]["cut"]
        assert path.bbox() == approx(edges(slot.box), abs=0.02)


def test_a_part_filled_sheet_is_as_large_as_its_paper_to_a_program_that_drops_the_page(tmp_path):
    sheets = printed(tmp_path, game(component(count=2)), format="pdf,cut")
    (frame,) = cut_file(sheets, 1)[1]["frame"]
    assert frame.bbox() == approx((0, 0, 210, 297))
    said = run(
        "build", tmp_path, "-o", tmp_path / "out", "--format", "cut", "--paper", "letter"
    ).stdout
    assert "215.9 × 279.4 mm (8.500 × 11.000 in)" in said
