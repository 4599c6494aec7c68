"""Pieces that are shown on other pieces, on pages and in the rules, and the `page` kind."""

import json
import random
import subprocess
import sys
import textwrap

import pytest
from PIL import ImageChops, ImageStat

from punchboard.compose.piece_cache import PieceCache
from punchboard.define.load import load_game
from punchboard.pipeline import compose
from punchboard.problems import Problems
from tests.support.printed import Pdf, built, printed, problems_of, run, write_game

CARDS = "name,text,tone\nBarge,Floats,red\nLock,Lifts,blue\nTug,Pulls,lime\n"
DECK = """\
name: Canals
components:
  cards:
    data: cards.csv
    front:
      - {shape: rect, box: [0, 0, 100%, 20], fill: $tone}
      - {text: $text, size: 14, box: [5, 30, 50, 10]}
    back: [{text: Reverse, size: 14}]
"""
NEXT_LINE = 9


def game(*components):
    return DECK + "".join(textwrap.indent(textwrap.dedent(one), "  ") + "\n" for one in components)


def mat(*elements):
    return f"mat: {{kind: mat, size: 180x120, front: [{', '.join(elements)}]}}"


def rules(*lines):
    return "rules:\n  kind: rules\n  text: |\n" + "".join(f"    {line}\n" for line in lines)


def sheets(folder, *components, cards=CARDS, **options):
    return printed(folder, game(*components), {"cards.csv": cards}, **options)


def faults(folder, *components, cards=CARDS):
    return problems_of(folder, game(*components), {"cards.csv": cards})


@pytest.mark.parametrize("low_ink", [False, True])
def test_a_shown_card_is_the_printed_card(tmp_path, low_ink):
    shows = mat("{piece: cards/barge, box: [25.4, 25.4, 63.5, 88.9]}")
    built_game = sheets(tmp_path, shows, low_ink=low_ink)
    card = built_game.image_of(built_game.slot("cards/barge"), 100).crop((4, 4, 246, 346))
    shown = built_game.image_of(built_game.slot("mat"), 100).crop((104, 104, 346, 446))
    assert max(ImageStat.Stat(ImageChops.difference(card, shown)).mean) < 2
    assert not built_game.problems


@pytest.mark.parametrize(
    ("element", "words"),
    [
        ("{piece: cards/Lock}", "Lifts"),
        ("{piece: cards/lock, face: back}", "Reverse"),
        ("{piece: [cards/tug, 'cards/tug#back', cards/barge]}", "Pulls Reverse Floats"),
        ("{piece: 'cards/tug, cards/lock', spread: 0}", "Pulls Lifts"),
        ("{piece: cards}", "Floats"),
        ("{piece: cards, fan: 5}", "Floats Lifts Pulls"),
        ("{row: [{piece: cards/$item, each: 'Tug, Lock'}]}", "Pulls Lifts"),
    ],
)
def test_pieces_are_named_by_id_by_list_or_by_component(tmp_path, element, words):
    built_game = sheets(tmp_path, mat(element))
    assert built_game.text_in(built_game.slot("mat")) == words


def test_a_fan_overlaps_from_left_to_right_inside_its_box(tmp_path):
    built_game = sheets(tmp_path, mat("{piece: cards, fan: 3, box: [40, 10, 100, 100]}"))
    picture = built_game.image_of(built_game.slot("mat"), 25.4 * 2)

    def span(colour):
        bands = zip(picture.split(), colour, strict=True)
        r, g, b = (band.point(lambda v, c=c: 255 * (abs(v - c) < 30)) for band, c in bands)
        return [value / 2 for value in ImageChops.darker(ImageChops.darker(r, g), b).getbbox()]

    red, blue, lime = span((255, 0, 0)), span((0, 0, 255)), span((0, 255, 0))
    assert 39.5 < red[0] < blue[0] < lime[0] < lime[2] < 140.5
    areas = {colour: count for count, colour in picture.getcolors(100_000)}
    assert areas[255, 0, 0] < 0.7 * areas[0, 255, 0], "The first card is partly covered."


def test_a_box_is_shown_by_its_front_and_can_show_cards(tmp_path):
    box = "box: {kind: box, front: [{piece: cards/tug}], back: [text: Blurb], sides: [text: Side]}"
    built_game = sheets(tmp_path, box, mat("{piece: box}"))
    assert built_game.text_in(built_game.slot("mat")) == "Pulls"


def test_the_rules_show_pieces_alone_fanned_and_among_words(tmp_path):
    text = rules("![Fig](cards/tug)", "", '![](cards/tug#back "30mm")', "", "![](cards#2)", "")
    built_game = sheets(tmp_path, text + "    Play ![](cards/tug) now.", only=["rules"])
    assert built_game.text().startswith("Pulls Fig Reverse Floats Lifts Play Pulls now.")
    assert built_game.word("Reverse").size == pytest.approx(14 * 30 / 63.5, abs=0.2)
    assert not built_game.problems


def test_the_rules_take_a_list_with_spaces_and_a_bare_component(tmp_path):
    text = rules("![](cards/Tug, cards/Lock)", "", "![](cards)")
    assert sheets(tmp_path, text, only=["rules"]).text().startswith("Pulls Lifts Floats")


def test_what_shows_an_edited_card_is_reprinted_with_it(tmp_path):
    others = (
        rules("![](cards/barge)"),
        mat("{piece: cards/barge}"),
        "p: {kind: page, front: [piece: mat]}",
    )
    others += ("still: {kind: mat, front: [piece: cards/lock]}",)
    before = sheets(tmp_path, *others)
    edited = CARDS.replace("Floats", "Sinks")
    after = sheets(tmp_path, *others, cards=edited, since=before.manifest["build"])
    changed = {
        id for id, piece in after.pieces.items() if piece["hash"] != before.pieces[id]["hash"]
    }
    assert changed == {"cards/barge", "rules/rules", "mat/mat", "p/p"}
    assert {slot.piece for slot in after.slots()} == {"cards/barge", "mat/mat"}


def test_sorting_the_rows_changes_no_fan(tmp_path):
    head, *rows = CARDS.splitlines()
    hashes = {
        sheets(tmp_path, mat("{piece: cards, fan: 2}"), cards="\n".join([head, *order])).pieces[
            "mat/mat"
        ]["hash"]
        for order in (rows, rows[::-1])
    }
    assert len(hashes) == 1


def test_kept_pieces_match_fresh_ones_after_any_edits(tmp_path):
    """Each of four tiles shows nothing or another, and circles come and go."""
    rng, cache = random.Random(3), PieceCache()
    rows = {name: ["0", ""] for name in "abcd"}
    text = """
        components:
          t: {kind: tile, data: t.csv, front: [{text: $n}, {piece: t/$of, if: of, width: 20}]}
          all: {kind: page, front: sell-sheet, with: {pieces: t}}
    """

    def outcome(cache):
        problems = Problems()
        drawn = compose(load_game(tmp_path, problems), problems, cache=cache)
        hashes = {piece.id: piece.hash for part in drawn.components for piece in part.pieces}
        return hashes, {problem.code for problem in problems}

    circles = 0
    for _ in range(40):
        row = rows[rng.choice("abcd")]
        row[:] = rng.choice(
            [[str(rng.randrange(9)), row[1]], [row[0], rng.choice("abcd")], [row[0], ""]]
        )
        lines = [f"{name},{n},{of},{1 + int(n) % 2}" for name, (n, of) in rows.items()]
        write_game(tmp_path, text, {"t.csv": "\n".join(["name,n,of,qty", *lines])})
        fresh = outcome(None)
        assert outcome(cache) == fresh
        circles += "circular-piece" in fresh[1]
    assert 0 < circles < 40


@pytest.mark.parametrize(
    ("components", "said"),
    [
        ([mat("{piece: mat}")], "mat/mat shows itself, so"),
        ([mat("{piece: b}"), "b: {kind: mat, front: [piece: mat]}"], "itself, through mat/mat"),
        ([mat("{piece: rules}"), rules("![](mat)")], "itself, through mat/mat"),
    ],
)
def test_a_piece_that_shows_itself_is_an_error(tmp_path, components, said):
    (found,) = faults(tmp_path, *components)["circular-piece"]
    assert (found.level, found.line) == ("error", NEXT_LINE)
    assert said in found.message


def test_the_rules_may_list_a_piece_that_shows_them(tmp_path):
    assert not faults(tmp_path, mat("{piece: rules}"), rules("$components"))


@pytest.mark.parametrize(
    ("component", "line", "code", "said"),
    [
        (mat("{piece: cards/brage}"), 0, "unknown-piece", 'Did you mean "cards/barge"?'),
        (mat("{piece: card/barge}"), 0, "unknown-piece", 'Did you mean "cards/barge"?'),
        (mat("{piece: barge}"), 0, "unknown-piece", 'Did you mean "cards/barge"?'),
        (mat("{piece: cards/zzz}"), 0, "unknown-piece", "cards/barge, cards/lock, cards/tug."),
        (mat("{piece: cards, fan: 51}"), 0, "limit", "50 pieces"),
        (mat("{image: cards/barge}"), 0, "missing-image", "write piece: cards/barge."),
        (rules("Hello.", "", "![](cards/brage)"), 5, "unknown-piece", '"cards/barge"?'),
        (rules("A ![](card/barge) here."), 3, "unknown-piece", '"cards/barge"?'),
        (rules("![](art/barge)"), 3, "missing-image", "no image"),
        (mat("{piece: c, face: back}") + "\nc: {kind: token}", 0, "bad-value", "c/c has no back"),
    ],
)
def test_a_wrong_name_is_told_with_its_line_and_cure(tmp_path, component, line, code, said):
    (found,) = faults(tmp_path, component)[code]
    assert found.line == NEXT_LINE + line and said in found.message


def test_namesakes_are_shown_by_the_ids_of_the_manifest(tmp_path):
    cards = f"{CARDS}Barge,Sinks,red\n"
    ids = sorted(id for id in sheets(tmp_path, cards=cards).pieces if "barge" in id)
    (found,) = faults(tmp_path, mat("{piece: cards/barge}"), cards=cards)["unknown-piece"]
    assert ", ".join(ids) in found.message
    both = sheets(tmp_path, mat(f"{{piece: [{', '.join(ids)}]}}"), cards=cards)
    assert sorted(both.text_in(both.slot("mat")).split()) == ["Floats", "Sinks"]


@pytest.mark.parametrize("order", [1, -1])
def test_pieces_show_one_another_four_levels_deep(tmp_path, order):
    def chain(levels):
        links = [f"m{n}: {{kind: mat, front: [piece: m{n + 1}]}}" for n in range(levels)]
        return [*links, f"m{levels}: {{kind: mat}}"][::order]

    assert not faults(tmp_path, *chain(4))
    assert "4 levels" in faults(tmp_path, *chain(5))["limit"][0].message


def test_fans_of_fans_meet_the_limit_on_elements(tmp_path):
    def fan(name, of):
        return f"{name}: {{kind: mat, front: [piece: [{', '.join([of] * 50)}]]}}"

    assert "limit" in faults(tmp_path, fan("a", "cards"), fan("b", "a"), fan("c", "b"))


@pytest.mark.parametrize(
    ("component", "cure"),
    [
        (mat("{image: out/png/cards/barge.png, width: 40}"), "write piece: cards/barge in"),
        ("rules: {kind: rules}", "write ![](cards/barge) in"),
    ],
)
def test_a_picture_from_an_earlier_build_is_warned_of(tmp_path, component, cure):
    sheets(tmp_path, format=["png"])
    (tmp_path / "rules.md").write_text("![](out/png/cards/barge.png)\n", encoding="utf-8")
    (found,) = faults(tmp_path, component)["exported-image"]
    assert cure in found.message


def test_an_export_can_show_pieces_that_it_does_not_take(tmp_path):
    write_game(
        tmp_path, game(mat("{piece: cards/tug}"), "sell: {kind: page}"), {"cards.csv": CARDS}
    )
    result = run("export", tmp_path, "--to", "tts", "--only", "mat", "-o", tmp_path / "a")
    assert result.exit_code == 0, result.stderr
    result = run("export", tmp_path, "--to", "tts", "-o", tmp_path / "b")
    assert result.exit_code == 0 and "sell" not in result.stdout
    assert not list((tmp_path / "b").rglob("*sell*"))


def test_a_page_has_no_marks_and_is_in_no_list(tmp_path):
    page = "pitch: {kind: page, front: [{text: Buy me, box: [0, 0, 50, 9]}]}"
    built_game = sheets(tmp_path, page, rules("$components"))
    (number,) = [n for n in range(1, built_game.page_count + 1) if "Buy" in built_game.text(n)]
    assert built_game.text(number) == "Buy me" and not built_game.problems
    left, top, right, bottom = ImageChops.invert(built_game.image(number, 25.4 * 2)).getbbox()
    assert right - left < 30 and bottom - top < 10
    assert not built_game.slots("pitch")
    assert "Pitch" not in built_game.text(1).partition("In the box")[2]
    assert "× cards" in built_game.text() and "× pitch" not in built_game.text()


def test_the_tracker_is_not_told_of_pages(tmp_path):
    write_game(tmp_path, game("pitch: {kind: page}"), {"cards.csv": CARDS})
    command = [sys.executable, "-m", "punchboard_tracker.build_worker", tmp_path]
    told = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[0]
    ids = [piece["id"] for piece in json.loads(told)["pieces"]]
    assert ids == ["cards/barge", "cards/lock", "cards/tug"]


def test_each_copy_of_a_page_is_printed_with_its_own_number_and_its_back(tmp_path):
    page = "form: {kind: page, copies: 2, front: [text: No$piece_number], back: [text: Over]}"
    built_game = sheets(tmp_path, page, only=["form"])
    assert [built_game.text(n) for n in range(1, 5)] == ["No1", "Over", "No2", "Over"]


def test_the_sell_sheet_shows_the_game_unasked(tmp_path):
    page = "sell: {kind: page, front: sell-sheet, with: {hooks: [Short, 'Wet, and fun']}}"
    built_game = sheets(tmp_path, page, only=["sell"])
    for words in ("Canals", "Floats Lifts Pulls", "Short Wet, and fun", "3 × cards"):
        assert words in built_game.text(1)
    assert "How it plays" not in built_game.text(1) and not built_game.problems


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_game_of_pages_alone_prints_them(tmp_path, paper):
    text = """
        name: Canals
        version: "0.7"
        components:
          form: {kind: page, front: feedback-form, with: {questions: ['Too wet, or too dry?']}}
          sell: {kind: page, front: sell-sheet}
    """
    write_game(tmp_path, text)
    built_game = built(tmp_path, tmp_path / "out", paper=paper, strict=True)
    form = Pdf(built_game.pdf).text(2)
    assert "I had fun 1 2 3 4 5" in form and "Too wet, or too dry?" in form and "0.7" in form
    assert "In the box" not in built_game.text()
