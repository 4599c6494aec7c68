"""Zoom, focus, clips, tints, shadows, objects of a drawing and QR codes, read back from the PDF."""

import io

import pytest
import resvg_py
import segno
from PIL import Image, ImageChops, ImageDraw, ImageStat
from pytest import approx

from tests.support.cards import Card, edges, faults, game_with
from tests.support.printed import printed

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255,) * 3, (0, 0, 0)

SHEET = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
<style>.bark{fill:red}</style>
<linearGradient id="a">
  <stop stop-color="blue"/><stop offset="1" stop-color="#00e"/>
</linearGradient>
<linearGradient id="b" href="#a"/>
<rect id="page" width="200" height="100" fill="black"/>
<g transform="scale(2 1)" style="display:none">
  <rect id="wood" class="bark" x="-40" width="10" height="10"/>
</g>
<rect id="rect7" inkscape:label="Sea Glass" x="90" y="40" width="4" height="8" fill="url(#b)"/>
<symbol id="leaf" viewBox="0 0 10 10"><rect width="5" height="10" fill="green"/></symbol>
<g id="nothing"/>
</svg>"""


def spotted():
    """A blue square with a red spot, a tenth as wide, whose middle is 30% across and 40% down."""
    picture = Image.new("RGB", (1000, 1000), BLUE)
    picture.paste(RED, (250, 350, 349 + 1, 449 + 1))
    return picture


def disc():
    picture = Image.new("RGBA", (400, 400), (0, 0, 0, 0))
    ImageDraw.Draw(picture).ellipse((0, 0, 399, 399), fill="white")
    return picture


FILES = {"spot.png": spotted(), "spot.jpg": spotted(), "disc.png": disc(), "sheet.svg": SHEET}


@pytest.mark.parametrize(
    ("zoom", "focus", "spot"),
    [
        ("", "", (20, 24, 24, 28)),
        ("2", "30%, 40%", (26, 26, 34, 34)),
        ("200%", "30% 40%", (26, 26, 34, 34)),
        ("2", "0%, 0%", (30, 38, 38, 46)),  # It stops at the picture's edge.
        ("2", "", (10, 18, 18, 26)),
        ("0.5", "", (25, 27, 27, 29)),
    ],
)
def test_each_row_zooms_to_its_own_focus(tmp_path, zoom, focus, spot):
    front = "- {image: spot.png, box: [10, 10, 40, 40], fit: cover, zoom: $zoom, focus: $focus}"
    card = Card(tmp_path, front, {"zoom": zoom, "focus": focus}, files=FILES)
    assert edges(card.extent(RED)) == approx(spot, abs=0.3)
    seen = (20, 20, 40, 40) if zoom == "0.5" else (10, 10, 50, 50)
    assert edges(card.extent(BLUE)) == approx(seen, abs=0.3)


@pytest.mark.parametrize(
    ("clip", "inside", "outside"),
    [
        ("ellipse", (30, 11), (14, 14)),
        ("hexagon", (11, 30), (13, 13)),
        ("star", (30, 14), (30, 47)),
        ("triangle", (14, 48), (14, 30)),
        ("M0 0 L1 0 L0 1 Z", (12, 45), (35, 35)),
    ],
)
@pytest.mark.parametrize("element", ["image: spot.png", "stack: [{shape: rect, fill: blue}]"])
def test_pictures_and_containers_clip_to_a_shape(tmp_path, element, clip, inside, outside):
    card = Card(tmp_path, f"- {{{element}, box: [10, 10, 40, 40], clip: {clip}}}", files=FILES)
    assert (card.colour_at(*inside), card.colour_at(*outside)) == (BLUE, WHITE)


def test_what_is_clipped_away_is_no_ground_for_text(tmp_path):
    front = """
    - {stack: [{shape: rect, fill: blue, box: [0, 0, 50, 70]}], box: [5, 5, 50, 20], clip: rect}
    - {text: Below, box: [5, 50, 50, 10], size: 20, colour: auto}
    """
    card = Card(tmp_path, front)
    assert card.extent(BLUE).bottom == approx(25, abs=0.2)
    assert card.extent((32, 32, 36)).y > 50


@pytest.mark.parametrize("name", ["spot.png", "spot.jpg", "sheet.svg#wood"])
def test_a_tint_multiplies(tmp_path, name):
    front = f"""
    - {{image: "{name}", box: [10, 10, 40, 40], fit: cover, tint: "#808080"}}
    - {{image: "{name}", box: [10, 55, 20, 20], fit: cover}}
    """
    card = Card(tmp_path, front, files=FILES)
    assert card.colour_at(22, 26) == approx((128, 0, 0), abs=4)
    assert card.colour_at(16, 63) == approx(RED, abs=4)


def test_a_tint_and_a_shadow_keep_to_what_is_not_clear(tmp_path):
    front = """
    - {image: disc.png, box: [10, 10, 30, 30], tint: red, shadow: [5, 0, 0], shadow_colour: blue}
    """
    card = Card(tmp_path, front, files=FILES)
    seen = [card.colour_at(*at) for at in ((25, 25), (43, 25), (11, 11), (44, 11))]
    assert seen == [RED, BLUE, WHITE, WHITE]


def test_a_shadow_fades_at_its_edge_and_does_not_double_a_text(tmp_path):
    front = """
    - {shape: rect, fill: red, box: [10, 10, 20, 20], shadow: [6, 0, 2]}
    - {text: Once, box: [10, 50, 40, 20], size: 30, shadow: 1}
    """
    card = Card(tmp_path, front)
    greys = [card.colour_at(x, 20)[1] for x in (32, 35, 37, 39)]
    assert greys[0] == approx(255 * 0.55, abs=12)
    assert greys[0] < greys[1] < greys[2] < greys[3] == 255
    assert card.text == "Once"


@pytest.mark.parametrize(
    ("name", "colour", "expected"),
    [
        ("wood", RED, (10, 20, 50, 40)),  # beside the page, on a hidden and stretched layer
        ("sea-glass", BLUE, (20, 10, 40, 50)),  # by its label, with a gradient
        ("leaf", GREEN, (10, 10, 30, 50)),  # a symbol keeps its own frame
    ],
)
@pytest.mark.parametrize("element", ["image", "icon"])
def test_one_object_of_a_drawing_fills_the_box(tmp_path, element, name, colour, expected):
    front = f"- {{{element}: sheet.svg#$name, box: [10, 10, 40, 40]}}"
    card = Card(tmp_path, front, {"name": name}, files=FILES)
    assert edges(card.extent(colour)) == approx(expected, abs=0.3)
    assert not card.extent(BLACK) or card.extent(BLACK).width > 60  # only the marks


def test_editing_one_object_reprints_only_its_card(tmp_path):
    def hashes(drawing):
        game = game_with("- image: sheet.svg#$name", [{"name": "wood"}, {"name": "leaf"}])
        return [
            one["hash"] for one in printed(tmp_path, game, {"sheet.svg": drawing}).pieces.values()
        ]

    before, after = hashes(SHEET), hashes(SHEET.replace('"green"', '"lime"'))
    assert before[0] == after[0] and before[1] != after[1]


@pytest.mark.parametrize("low_ink", [False, True])
def test_a_qr_code_has_the_modules_of_its_row(tmp_path, low_ink):
    front = """
    - {shape: rect, fill: navy}
    - {qr: "https://example.org/$name", box: [10, 10, 37, 37]}
    """
    sheets = printed(tmp_path, game_with(front, {"name": "barge-and-lock"}), low_ink=low_ink)
    wanted = segno.make_qr("https://example.org/barge-and-lock", error="m").matrix
    assert len(wanted) == 29  # With its margin, a module is 1 mm.
    picture = sheets.image_of(sheets.slot(), 254).crop((100, 100, 470, 470))
    seen = [[picture.getpixel((x, y)) for x in range(5, 370, 10)] for y in range(5, 370, 10)]
    dark = {(x + 4, y + 4) for y, row in enumerate(wanted) for x, one in enumerate(row) if one}
    assert seen == [[BLACK if (x, y) in dark else WHITE for x in range(37)] for y in range(37)]


EVERYTHING = """
- {shape: rect, fill: wheat}
- {image: spot.png, box: [4, 4, 25, 25], zoom: 2, focus: [30%, 40%], clip: ellipse, shadow: 1}
- {image: disc.png, box: [33, 4, 25, 25], tint: green, shadow: 1}
- {stack: [{image: "sheet.svg#rect7", fit: cover}], box: [4, 32, 25, 25], clip: star}
- {qr: "12345", box: [33, 32, 25, 25]}
- {text: "- [red][u]One[/][/] [sc]Two[/]", rich: true, size: 20, box: [14, 62, 45, 20], shadow: 1}
- {text: Side, direction: up, size: 16, box: [4, 60, 8, 24]}
"""


def test_the_three_formats_agree(tmp_path):
    sheets = printed(tmp_path, game_with(EVERYTHING), FILES, format="pdf,png,svg", dpi=200)
    (png,), (svg,) = (list(sheets.folder.rglob(f"*.{kind}")) for kind in ("png", "svg"))
    size = Image.open(png).size
    drawn = resvg_py.svg_to_bytes(svg_path=str(svg), width=size[0], dpi=96)
    pictures = Image.open(png), Image.open(io.BytesIO(bytes(drawn)))
    pdf = sheets.image_of(sheets.slot(), 200)
    small = [one.convert("RGB").resize((32, 45)).crop((1, 1, 31, 44)) for one in (pdf, *pictures)]
    for other in small[1:]:
        difference = ImageChops.difference(small[0], other)
        assert max(ImageStat.Stat(difference).mean) < 3
        assert max(high for _, high in difference.getextrema()) < 35


def test_low_ink_leaves_shadows_out(tmp_path):
    front = "- {shape: rect, fill: red, box: [10, 10, 20, 20], shadow: [10, 0, 0]}"
    sheets = printed(tmp_path, game_with(front), low_ink=True)
    assert sheets.colour_at(sheets.slot(), 35, 20) == WHITE


@pytest.mark.parametrize(
    ("element", "cell", "code", "said"),
    [
        ("image: spot.png, zoom: $cell", "0", "bad-value", "Use 0.01 to 100"),
        ("image: spot.png, focus: $cell", "30 40", "bad-value", "as in 30%, 40%"),
        ("image: spot.png, clip: $cell", "elipse", "bad-value", "ellipse"),
        ("image: spot.png, clip: $cell", "path", "bad-value", "give its data"),
        ("image: spot.png, shadow: $cell", "black", "bad-value", "shadow_colour"),
        ("image: sheet.svg#$cell", "wod", "missing-image", 'Did you mean "wood"?'),
        ("icon: sheet.svg#$cell", "wod", "missing-image", 'Did you mean "wood"?'),
        ("image: sheet.svg#$cell", "nothing", "bad-value", "draws nothing"),
        ("qr: $cell", "x" * 1001, "limit", "1,000"),
        ("qr: $cell, width: 6", "x", "low-resolution", "Make it 9 mm wide"),
        ("qr: x, colour: $cell", "yellow", "low-contrast", "darker"),
    ],
)
def test_a_fault_names_its_row_and_the_way_out(tmp_path, element, cell, code, said):
    files = {**FILES, "c.csv": f"name,cell\nFirst,{cell}\n"}
    (problem,) = faults(tmp_path, f"- {{{element}}}", "c.csv", files=files)[code]
    assert (problem.file, problem.line) == ("c.csv", 2)
    assert said in problem.message


@pytest.mark.parametrize("element", ["image: spot.png", "stack: [{shape: rect, fill: blue}]"])
def test_a_clip_has_as_many_sides_as_it_is_given(tmp_path, element):
    front = f"- {{{element}, box: [10, 10, 40, 40], clip: polygon, sides: $sides}}"
    triangle, hexagon = (
        Card(tmp_path / n, front, {"sides": n[1:]}, files=FILES) for n in ("a3", "a")
    )
    assert (triangle.colour_at(14, 30), triangle.colour_at(30, 30)) == (WHITE, BLUE)
    assert hexagon.colour_at(14, 30) == BLUE
