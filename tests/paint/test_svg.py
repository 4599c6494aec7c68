"""The SVG of a face, and of a sheet's cuts."""

import re
from xml.etree import ElementTree

from punchboard.compose.outlines import ellipse, line, rectangle
from punchboard.geometry import Box, Size
from punchboard.paint.cut import cut_svg
from punchboard.paint.svg import svg
from tests.paint.scenes import POKER, at, busy_card, page, run, scene, seen, square

SVG = "{http://www.w3.org/2000/svg}"


def test_a_face_has_its_true_size():
    root = ElementTree.fromstring(svg(scene()))
    assert (root.get("width"), root.get("height")) == ("63.5mm", "88.9mm")


def test_a_face_needs_no_font_and_no_other_file(tmp_path):
    text = svg(busy_card(tmp_path))
    links = re.findall(r'href="(#|data:|[^"]*)', text)
    assert set(links) == {"#", "data:"}
    assert "<text" not in text and "font" not in text


def test_words_are_there_for_a_screen_reader_and_stay_text():
    root = ElementTree.fromstring(svg(scene(run('<script>"a" & b\x07'))))
    assert [g.get("aria-label") for g in root.iter() if g.get("aria-label")] == ['<script>"a" & b']


def test_a_letter_is_stored_once():
    root = ElementTree.fromstring(svg(scene(run("ooo"), run("oo", y=40))))
    assert len(root.findall(f"{SVG}defs/{SVG}path")) == 1
    assert len(list(root.iter(f"{SVG}use"))) == 5


def test_two_faces_on_one_web_page_never_use_one_id_for_different_things():
    faces = scene(run("ab")), scene(run("ba"), trim=ellipse(POKER.box))
    first, second = (
        {part.get("id"): ElementTree.tostring(part) for part in ElementTree.fromstring(svg(f))[0]}
        for f in faces
    )
    shared = first.keys() & second.keys()
    assert len(shared) == 2
    assert all(first[name] == second[name] for name in shared)


def test_nothing_shows_outside_the_trim(tmp_path):
    image = seen("svg", tmp_path, scene(square(0, 0, 99), trim=ellipse(POKER.box)))
    assert (at(image, 2, 2), at(image, 30, 40)) == ((255, 255, 255), (255, 0, 0))


def test_the_cut_file_is_the_whole_sheet_in_millimetres_with_folds_apart():
    cuts, folds = rectangle(Box(10, 20, 63.5, 88.9)), line((10, 50), (73.5, 50))
    sheet = page(square(0, 0, 9), size=Size(210, 297), cuts=cuts, folds=folds)
    root = ElementTree.fromstring(cut_svg(sheet))
    assert [root.get(key) for key in ("width", "height", "viewBox")] == [
        "210mm",
        "297mm",
        "0 0 210 297",
    ]
    assert [(p.get("d"), p.get("stroke"), p.get("fill")) for p in root.iter(f"{SVG}path")] == [
        ("M 0 0 L 210 0 L 210 297 L 0 297 Z", "#00a000", "none"),
        ("M 10 50 L 73.5 50", "#0000ff", "none"),
        ("M 10 20 L 73.5 20 L 73.5 108.9 L 10 108.9 Z", "#ff0000", "none"),
    ]
