"""Low ink and the stamp change how a piece is printed, and never which piece it is."""

import math

import pytest
from PIL import Image

from tests.support.print_games import component, game, ink
from tests.support.printed import printed

DARK = game("""
  cards:
    front:
      - {shape: rect, fill: navy}
      - {text: Title, box: [5, 5, 50, 10], size: 20, bold: true, colour: white}
      - {image: art.png, box: [5, 18, 53, 30], fit: cover}
      - {text: Over, box: [8, 25, 45, 10], size: 20, bold: true, colour: white}
      - {shape: ellipse, box: [5, 60, 7, 7], fill: white}
      - {text: W, box: [5, 60, 7, 7], size: 10, colour: navy, align: center, valign: middle}
    back:
      - {shape: rect, fill: [maroon, black]}
""")
ART = {"art.png": Image.new("RGB", (700, 400), (40, 30, 20))}


def shades(sheets, text):
    box = sheets.word(text).box
    around = [round(mm * 10) for mm in (box.x, box.y, box.right, box.bottom)]
    return sheets.image(1, 254).crop(around).convert("L").getextrema()


@pytest.mark.parametrize("face", ["front", "back"])
def test_low_ink_takes_under_a_quarter_of_a_dark_cards_ink(tmp_path, face):
    full, low = printed(tmp_path / "a", DARK, ART), printed(tmp_path / "b", DARK, ART, low_ink=True)
    assert ink(low.image_of(low.slot(face=face))) < ink(full.image_of(full.slot(face=face))) / 4


@pytest.mark.parametrize("text", ["Title", "Over", "W"])
def test_words_can_still_be_read_with_low_ink(tmp_path, text):
    darkest, lightest = shades(printed(tmp_path, DARK, ART, low_ink=True), text)
    assert lightest - darkest > 110


def test_a_pale_badge_stays_pale_and_a_drawing_keeps_its_colours(tmp_path):
    sheep = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
        <rect width="10" height="10" fill="white"/><rect width="3" height="10"/></svg>"""
    source = DARK.replace("    back:", "      - {icon: sheep.svg, box: [30, 60, 6, 6]}\n    back:")
    sheets = printed(tmp_path, source, {**ART, "sheep.svg": sheep}, low_ink=True)
    colours = [sheets.colour_at(sheets.slot(), x, 63.5) for x in (6, 31, 34)]
    assert colours == [(255, 255, 255), (0, 0, 0), (255, 255, 255)]


def test_a_cards_colour_lives_on_at_its_edge(tmp_path):
    sheets = printed(tmp_path, game(component(count=1)), low_ink=True)
    assert sheets.colour_at(sheets.slot(), 10, 10) == (255, 255, 255)
    red, green, _ = sheets.colour_at(sheets.slot(), 0.25, 30)
    assert red > 200 and green < 80


@pytest.mark.parametrize("option", ["low_ink", "stamp"])
def test_neither_counts_as_a_change(tmp_path, option):
    plain = printed(tmp_path, DARK, ART)
    treated = printed(tmp_path, DARK, ART, **{option: True})
    assert treated.image(1).tobytes() != plain.image(1).tobytes()
    assert treated.manifest["components"] == plain.manifest["components"]
    assert treated.manifest["build"] == plain.manifest["build"]


def test_every_front_is_stamped_small_with_the_version_and_build(tmp_path):
    sheets = printed(tmp_path, game(component(count=3)), stamp=True)
    for n, slot in enumerate(sheets.slots(), 1):
        assert sheets.text_in(slot) == f"Fcards{n} v0.3 {sheets.manifest['build']}"
    assert sheets.word("v0.3").size <= 5


def test_a_back_is_not_stamped_so_that_new_cards_cannot_be_told_from_old(tmp_path):
    sheets = printed(tmp_path, game(component(count=1, back=True)), stamp=True)
    assert sheets.text_in(sheets.slot(face="back")) == "Bcards1"


def test_the_stamp_shows_on_black(tmp_path):
    darkest, lightest = shades(
        printed(tmp_path, DARK.replace("navy", "black"), ART, stamp=True), "v0.3"
    )
    assert lightest - darkest > 100


def test_the_stamp_of_a_round_token_is_inside_its_cut(tmp_path):
    sheets = printed(tmp_path, game(component("t", 1, kind="token", size=16)), stamp=True)
    corners = sheets.word("v0.3").box.corners
    assert max(math.dist(corner, sheets.slot().box.centre) for corner in corners) < 7.7


def test_the_stamp_steps_aside_for_words(tmp_path):
    foot = "{text: Footnote, box: [0, 83, 63.5, 5], align: center, valign: bottom}"
    sheets = printed(tmp_path, game(f"  cards:\n    front: [{foot}]\n"), stamp=True)
    assert sheets.word("v0.3").box.x > sheets.word("Footnote").box.right


def test_a_stamp_never_covers_a_tiny_stickers_number(tmp_path):
    sheets = printed(tmp_path, game("  d20: {kind: dice, faces: 1..20}\n"), stamp=True)
    assert "v0.3" not in sheets.text_in(sheets.slot("d20/18"))
    assert "18" in sheets.text(sheets.slot("d20/18").page)
