"""Maps, read back from the PDF: slots are counted as patches of colour, and labels as words."""

import itertools
import math
import random

import pytest
from PIL import Image, ImageChops

from punchboard.compose.measures import overlap
from punchboard.compose.piece_cache import PieceCache
from punchboard.define.load import load_game
from punchboard.geometry import INCH
from punchboard.pipeline import compose, compose_game
from punchboard.problems import Problems
from tests.support.maps import epidemic_map, table, train_map
from tests.support.printed import printed, problems_of, write_game

DPI = 127
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
PLACES = "name,x,y\nAsh,20,50\nElm,160,50\nOak,90,110\n"
PLAIN_SLOT = "slot: [{shape: rect, fill: $colour}]"
PLAIN_PLACE = "place: [{shape: circle, fill: cyan}]"


def game(keys="", size="180x130", under="{shape: rect, fill: white}"):
    element = f"{{map: places.csv, routes: routes.csv, {keys}}}"
    return f"components:\n  board: {{kind: board, size: {size}, front: [{under}, {element}]}}\n"


class Board:
    def __init__(self, folder, routes, places=PLACES, keys="", paper="a4", dpi=DPI, **more):
        files = {"places.csv": places, "routes.csv": routes}
        self.sheets = printed(folder, game(keys, **more), files, paper=paper)
        self.problems, self.dpi = self.sheets.problems, dpi
        (self.slot,) = self.sheets.slots()
        assert self.slot.rotate == 0
        self.picture = self.sheets.image_of(self.slot, dpi)

    def words(self):
        x, y = self.slot.box.x, self.slot.box.y
        return [(word.text, word.box.moved(-x, -y)) for word in self.sheets.words_in(self.slot)]

    def word(self, text):
        return dict(self.words())[text]

    def crop(self, x, y, width, height):
        return self.picture.crop(
            [round(v * self.dpi / INCH) for v in (x, y, x + width, y + height)]
        )

    def patches(self, colour):
        """The middle and the area of each patch of a colour, in mm, from left to right."""
        bands = zip(self.picture.split(), colour, strict=True)
        masks = [
            band.point(lambda v, want=want: 255 * (abs(v - want) < 40)) for band, want in bands
        ]
        data = ImageChops.darker(ImageChops.darker(*masks[:2]), masks[2]).tobytes()
        left = {divmod(n, self.picture.width) for n, value in enumerate(data) if value}
        found, mm = [], INCH / self.dpi
        while left:
            patch = [left.pop()]
            for y, x in patch:
                near = left.intersection([(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)])
                left -= near
                patch += near
            y, x = ((sum(values) / len(patch) + 0.5) * mm for values in zip(*patch, strict=True))
            found += [(x, y, len(patch) * mm * mm)] if len(patch) > 8 else []
        return sorted(found)


def test_places_lie_where_their_rows_say_within_the_box(tmp_path):
    places = "name,x,y\nAsh,10,20\nElm,50%,2in\n"
    keys = f"{PLAIN_PLACE}, place_size: 8, box: [20, 10, 140, 100]"
    found = Board(tmp_path, "from,to\nAsh,Elm\n", places, keys).patches(CYAN)
    assert [area for _, _, area in found] == [pytest.approx(math.pi * 4**2, rel=0.08)] * 2
    assert [one[:2] for one in found] == [
        pytest.approx((30, 30), abs=0.3),
        pytest.approx((90, 60.8), abs=0.3),
    ]


@pytest.mark.parametrize("length", [1, 2, 6])
def test_a_route_has_as_many_slots_as_its_length(tmp_path, length):
    routes = f"From,To,Length,Color\nash,ELM,{length},magenta\n"
    slots = Board(tmp_path, routes, keys=f"{PLAIN_SLOT}, slot_size: 15x6").patches(MAGENTA)
    assert [(y, area) for _, y, area in slots] == [pytest.approx((50, 90), rel=0.06)] * length
    assert sum(x for x, _, _ in slots) / length == pytest.approx(90, abs=0.3)


def test_all_slots_have_one_size(tmp_path):
    routes = "from,to,length,colour\nAsh,Elm,3,magenta\nAsh,Oak,6,magenta\nOak,Elm,1,magenta\n"
    areas = [area for _, _, area in Board(tmp_path, routes, keys=PLAIN_SLOT).patches(MAGENTA)]
    assert len(areas) == 10 and max(areas) < 1.15 * min(areas)


@pytest.mark.parametrize(
    "rows", ["Ash,Elm,4,magenta\nElm,Ash,4,cyan\n", 'Ash,Elm,4,"magenta, cyan"\n']
)
def test_a_double_route_runs_side_by_side(tmp_path, rows):
    board = Board(tmp_path, f"from,to,length,colour\n{rows}", keys=f"{PLAIN_SLOT}, slot_size: 15x6")
    pairs = list(zip(board.patches(MAGENTA), board.patches(CYAN), strict=True))
    assert len(pairs) == 4
    for one, other in pairs:
        assert one[0] == pytest.approx(other[0], abs=0.3)
        assert 6 < abs(one[1] - other[1]) < 8
        assert one[1] + other[1] == pytest.approx(100, abs=0.5)


@pytest.mark.parametrize(
    ("row", "y"), [("Ash,Elm,20", 30), ("Ash,Elm,-20", 70), ("Elm,Ash,20", 70)]
)
def test_bend_moves_the_middle_to_the_left_of_the_way(tmp_path, row, y):
    board = Board(tmp_path, f"from,to,bend,length,colour\n{row},5,magenta\n", keys=PLAIN_SLOT)
    assert board.patches(MAGENTA)[2][:2] == pytest.approx((90, y), abs=0.3)


def test_a_route_bends_round_a_place_in_its_way(tmp_path):
    places = "name,x,y\nAsh,20,50\nElm,160,50\nOak,90,50\n"
    keys = f"{PLAIN_SLOT}, {PLAIN_PLACE}, slot_size: 15x6, place_size: 10"
    board = Board(tmp_path, "from,to,length,colour\nAsh,Elm,5,magenta\n", places, keys)
    assert abs(board.patches(MAGENTA)[2][1] - 50) > 5 + 3


def test_a_route_bends_to_make_room_for_its_slots(tmp_path):
    routes, keys = "from,to,length,colour\nAsh,Elm,9,magenta\n", f"{PLAIN_SLOT}, slot_size: 15x6"
    board = Board(tmp_path, routes, keys=keys)
    assert [area for _, _, area in board.patches(MAGENTA)] == [pytest.approx(90, rel=0.08)] * 9
    assert not board.problems


def test_a_route_with_no_length_is_a_line(tmp_path):
    board = Board(tmp_path, "from,to\nAsh,Elm\n")
    assert all(max(board.sheets.colour_at(board.slot, x, 50)) < 170 for x in range(30, 150, 5))
    assert all(min(board.sheets.colour_at(board.slot, x, 52)) > 250 for x in range(40, 140, 5))


def test_stroke_sets_the_colour_and_width_of_links(tmp_path):
    keys = "stroke: magenta, stroke_width: 3, place: none"
    (line,) = Board(tmp_path, "from,to\nAsh,Elm\n", keys=keys).patches(MAGENTA)
    assert line == pytest.approx((90, 50, 140 * 3), rel=0.07)


def test_a_link_that_wraps_leaves_by_both_edges_and_says_where_to(tmp_path):
    places = "name,x,y\nAsh,40,50\nElm,140,50\n"
    board = Board(tmp_path, "from,to,wrap\nAsh,Elm,yes\n", places)
    dark = [max(board.sheets.colour_at(board.slot, x, 50)) < 170 for x in (2, 90, 178)]
    assert dark == [True, False, True]
    assert [text for text, box in sorted(board.words(), key=lambda word: word[1].x)] == [
        *("Elm", "Ash", "Elm", "Ash")
    ]


def test_no_two_colours_have_the_same_mark(tmp_path):
    colours = ["red", "blue", "green", "teal", "#804000", "navy", "yellow", "grey"]
    places = [(f"{end}{n}", x, 12 + 15 * n) for n in range(8) for end, x in (("A", 60), ("B", 120))]
    routes = [(f"A{n}", f"B{n}", 1, colour) for n, colour in enumerate(colours)]
    tables = table("from,to,length,colour", routes), table("name,x,y", places)
    board, marks = Board(tmp_path, *tables, keys="slot_size: 24x10"), []
    for n in range(8):
        grey = board.crop(86.4, 8.4 + 15 * n, 7.2, 7.2).convert("L")
        ground = grey.getpixel((0, 0))
        marks.append(grey.point(lambda value, ground=ground: 255 * (abs(value - ground) > 50)))
    assert marks[-1].getbbox() is None, "Grey is no colour, and has no mark."
    for one, other in itertools.combinations(marks, 2):
        assert ImageChops.difference(one, other).histogram()[255] > 30


def test_templates_read_their_row_and_the_symbol_of_its_colour(tmp_path):
    keys = (
        "symbols: {red: anchor}, slot_size: 30x8, place_size: 16, label: '$name/$toll', "
        "slot: [{text: '$from$slot$symbol', size: 7}], place: [{text: $toll}]"
    )
    places = "name,x,y,toll\nAsh,20,50,7\nElm,160,50,9\n"
    board = Board(tmp_path, "from,to,length,colour\nElm,Ash,2,red\n", places, keys)
    assert board.word("7").centre == pytest.approx((20, 50), abs=0.6)
    assert board.word("Elm1anchor").x > 90 > board.word("Elm2anchor").right
    assert {"Ash/7", "Elm/9"} < set(dict(board.words()))


def test_a_row_can_word_its_label_and_choose_its_side(tmp_path):
    places = "name,x,y,label,side\nAsh,40,50,Esche,below\nElm,140,50,,left\nOak,90,110,none,\n"
    board = Board(tmp_path, "from,to\nAsh,Oak\n", places)
    assert sorted(dict(board.words())) == ["Elm", "Esche"]
    assert board.word("Esche").y > 53 and board.word("Esche").centre[0] == pytest.approx(40, abs=1)
    assert board.word("Elm").right < 137


def test_labels_keep_on_the_board_and_off_its_title(tmp_path):
    places = "name,x,y\nNorthwesterly,4,4\nSoutheasterly,176,126\nMiddle,90,60\n"
    title = "{text: TITLE, size: 40, box: [96, 50, 70, 20]}"
    words = Board(tmp_path, "from,to\nMiddle,Northwesterly\n", places, under=title).words()
    assert len(words) == 4
    assert all(box.x > 3 and box.y > 3 and box.right < 177 and box.bottom < 127 for _, box in words)
    assert not overlap(dict(words)["Middle"], dict(words)["TITLE"].grown(2))


LARGE = {
    "trains": (train_map, "name,x,y", "from,to,length,colour"),
    "epidemic": (epidemic_map, "name,x,y,colour", "from,to,wrap"),
}


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("sort", LARGE)
def test_on_a_full_map_no_label_touches_anything(tmp_path, sort, seed):
    make, place_heading, route_heading = LARGE[sort]
    places, routes = make(380, 260, seed)
    tables = table(route_heading, routes), table(place_heading, places)
    options = {"size": "380x260", "paper": "420x420", "dpi": 100}
    board = Board(tmp_path / "a", *tables, **options)
    bare = Board(tmp_path / "b", *tables, keys="label: none", **options)
    words = board.words()
    assert not board.problems
    assert {part for name, *_ in places for part in name.split()} == set(dict(words))
    assert not any(overlap(a, b) for (_, a), (_, b) in itertools.combinations(words, 2))
    for text, box in words:
        assert bare.crop(box.x, box.y, box.width, box.height).convert("L").getextrema()[0] > 235, (
            text
        )


def test_on_a_full_map_every_slot_can_be_told_from_the_next(tmp_path):
    places, routes = train_map(380, 260)
    tables = table("from,to,length,colour", routes), table("name,x,y", places)
    keys = "slot: [{shape: rect, box: [4%, 8%, 92%, 84%], fill: magenta}]"
    board = Board(tmp_path, *tables, keys=keys, size="380x260", paper="420x420")
    assert len(routes) == 100
    assert len(board.patches(MAGENTA)) == sum(length for _, _, length, _ in routes)


@pytest.mark.parametrize("sort", LARGE)
def test_the_order_of_rows_and_of_a_routes_ends_changes_nothing(tmp_path, sort):
    make, place_heading, route_heading = LARGE[sort]
    (places, routes), rng, hashes = make(380, 260), random.Random(5), set()
    for _ in range(3):
        files = {"places.csv": table(place_heading, places)}
        write_game(
            tmp_path, game(size="380x260"), files | {"routes.csv": table(route_heading, routes)}
        )
        hashes.add(compose_game(tmp_path).components[0].pieces[0].hash)
        rng.shuffle(places)
        routes = [(*rng.sample(row[:2], 2), *row[2:]) for row in rng.sample(routes, len(routes))]
    assert len(hashes) == 1


ROUTES = "from,to,length,colour\nAsh,Elm,2,red\n"


@pytest.mark.parametrize(
    ("file", "more", "code", "said"),
    [
        ("routes", "Ash,Oke,2,red", "unknown-place", 'no place "Oke" in places.csv.'),
        ("routes", "Ash,Elms,2,red", "unknown-place", 'Did you mean "Elm"?'),
        ("routes", "Ash,,2,red", "unknown-place", "to is empty"),
        ("routes", "Oak,Oak,2,red", "bad-value", "to itself"),
        ("routes", "Ash,Oak,two,red", "bad-value", "no number of slots"),
        ("routes", "Ash,Oak,2.5,red", "bad-value", "no number of slots"),
        ("routes", "Ash,Oak,51,red", "limit", "50 slots"),
        ("routes", "Ash,Oak,2,gren", "bad-value", 'Did you mean "green"?'),
        ("routes", "Ash,Oak,50,red", "crowded-map", "Move the places apart"),
        ("places", "ash,5,5", "duplicate-place", "also at places.csv:2"),
        ("places", "Yew,20,50", "duplicate-place", 'exactly on "Ash"'),
        ("places", "Yew,200,50", "bad-value", "Use 0 to 180"),
        ("places", "Yew,,50", "bad-value", "has no x"),
        ("places", "Yew,far,50", "bad-value", "not a length"),
        ("places", ",30,30", "bad-value", "no name"),
    ],
)
def test_a_bad_row_is_named_with_the_way_out(tmp_path, file, more, code, said):
    files = {"places.csv": PLACES, "routes.csv": ROUTES}
    files[f"{file}.csv"] += f"{more}\n"
    found = problems_of(tmp_path, game("slot_size: 15x6"), files)[code][0]
    assert (found.file, found.line) == (f"{file}.csv", files[f"{file}.csv"].count("\n"))
    assert said in found.message


def test_a_missing_column_and_too_many_places_are_refused(tmp_path):
    files = {"places.csv": PLACES, "routes.csv": "form,to\nAsh,Elm\n"}
    assert 'Rename "form"' in problems_of(tmp_path, game(), files)["unknown-column"][0].message
    many = table("name,x,y", [(f"P{n}", n % 100, n // 100) for n in range(501)])
    files = {"places.csv": many, "routes.csv": ROUTES}
    assert problems_of(tmp_path, game(), files)["limit"][0].line == 502


def test_a_label_with_no_room_is_printed_and_warned_of(tmp_path):
    places = table("name,x,y", [(f"Longtown{n}", 6 + n % 6 * 5, 6 + n // 6 * 5) for n in range(36)])
    board = Board(tmp_path, "from,to\nLongtown0,Longtown1\n", places, size="40x40")
    assert {problem.file for problem in board.problems["crowded-map"]} == {"places.csv"}


def test_a_jumble_meets_the_limit_on_work(tmp_path, monkeypatch):
    monkeypatch.setattr("punchboard.limits.ELEMENTS", 3000)
    places = table("name,x,y", [(f"P{n}", 90 + n % 20 / 10, 60 + n // 20 / 10) for n in range(400)])
    routes = table("from,to,length", [(f"P{n}", f"P{n + 1}", 1) for n in range(399)])
    files, keys = {"places.csv": places, "routes.csv": routes}, "slot_size: 99x99, place_size: 99"
    assert "larger box" in problems_of(tmp_path, game(keys), files)["limit"][0].message


def test_a_kept_board_is_redrawn_when_either_table_or_a_template_is_saved(tmp_path):
    files = {"places.csv": PLACES, "routes.csv": ROUTES, "s.yaml": "- {image: a.png}"}
    files["a.png"] = Image.new("RGB", (400, 400), "red")
    cache, hashes = PieceCache(), []
    for saved in (
        {},
        {"places.csv": PLACES.replace("110", "100")},
        {"routes.csv": ROUTES.replace("2", "3")},
        {"a.png": Image.new("RGB", (400, 400), "blue")},
        {"s.yaml": "- {shape: star}"},
    ):
        files |= saved
        write_game(tmp_path, game("slot: s.yaml"), files)
        drawn = compose(load_game(tmp_path, Problems()), Problems(), cache=cache)
        hashes.append(drawn.components[0].pieces[0].hash)
    assert len(set(hashes)) == 5
