"""Styles within a text, lists, tables, obstacles and hyphens, read back from the PDF."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from punchboard.compose.typeset.lines import Breaking, fitted
from punchboard.compose.typeset.lists_and_tables import lined_up
from punchboard.compose.typeset.markup import plain
from punchboard.compose.typeset.typeface import Word
from punchboard.compose.typeset.typesetter import Typesetter
from punchboard.compose.typeset.words import FontChoice
from punchboard.geometry import POINT, Box, Size
from tests.support.cards import FIRST_LINE, Card, faults

RED, BLUE = (255, 0, 0), (0, 0, 255)
RICH = "- {text: $text, rich: true, box: [5, 5, 50, 70], size: 12}"
STYLES = "styles: {keyword: {colour: red, case: upper}, aside: {size: 6}}"
PROSE = " ".join(["Haul the barge"] * 14)


def rich(folder, text, front=RICH):
    return Card(folder, front, {"text": text}, STYLES)


def lines_of(card):
    """The words of each line, from the top down."""
    lines = []
    for word in card.sheets.words_in(card.slot):
        box = word.box.moved(-card.slot.box.x, -card.slot.box.y)
        if not lines or box.centre[1] > lines[-1][0].bottom + 0.8:
            lines.append([])
        lines[-1].append(box)
    return lines


def test_without_rich_a_cell_prints_as_typed(tmp_path):
    typed = "- [red]One[/] a\\-b\n| 1 | 2 |\n[keyword]c[/keyword]"
    assert rich(tmp_path, typed, "- text: $text").text == typed.replace("\n", " ")


def test_a_colour_covers_just_its_words(tmp_path):
    card = rich(tmp_path, "[Action] Deal [red]**HUGE** [#00f]BLUE[/] HARM[/red] now")
    assert card.text == "[Action] Deal HUGE BLUE HARM now"
    assert card.extent(BLUE).x == approx(card.word("BLUE").x, abs=0.2)
    assert card.extent(BLUE).right == approx(card.word("BLUE").right, abs=0.2)
    assert card.extent(RED).y == approx(card.word("HUGE").y, abs=0.2)
    assert card.extent(RED).bottom == approx(card.word("HARM").bottom, abs=0.2)


def test_an_underline_runs_under_its_words_and_their_spaces(tmp_path):
    card = rich(tmp_path, "A [u][red]HELD **HAND**[/][/] B")
    first, last, ink = card.word("HELD"), card.word("HAND"), card.extent(RED)
    assert 0.3 < ink.bottom - first.bottom < 1
    assert (ink.x, ink.right) == approx((first.x, last.right), abs=0.5)
    assert card.colour_at((first.right + last.x) / 2, ink.bottom - 0.1)[1] < 200


@pytest.mark.parametrize("font", ["body", "oswald"])  # The second has none of its own.
def test_small_capitals_are_level_and_shorter_than_capitals(tmp_path, font):
    card = rich(tmp_path, "HELP [sc]help[/]", RICH.replace("size: 12", f"size: 20, font: {font}"))
    big, small = (word.box for word in card.sheets.words_in(card.slot))
    assert card.text.lower() == "help help"
    assert small.bottom == approx(big.bottom, abs=0.1)
    assert 0.7 < small.height / big.height < 0.9


def test_a_style_sets_part_of_a_text_and_its_lines_close_up(tmp_path):
    card = rich(tmp_path, "HEAD\n[aside]ONE\nTEN[/]")
    assert (card.size_of("HEAD"), card.size_of("TEN")) == approx((12, 6), abs=0.05)
    assert card.word("TEN").bottom - card.word("ONE").bottom == approx(7.2 * POINT, abs=0.1)


def test_keywords_from_a_table_take_their_style(tmp_path):
    front = "- {text: $text, size: 14, highlight: {keyword: $keywords}}"
    files = {"k.csv": "Keyword,Text\nHaul,Move.\nLay up,Stay.\n"}
    row = {"text": "Hauler: Haul, or Lay up [red]"}
    card = Card(tmp_path, front, row, f"{STYLES}\ntables: {{keywords: k.csv}}", files)
    assert card.text == "Hauler: HAUL, or LAY UP [red]"
    assert card.extent(RED).x == approx(card.word("HAUL,").x, abs=0.2)


@pytest.mark.parametrize("align", ["left", "center", "justify"])
@pytest.mark.parametrize("marks", ["- - ", "• * ", "9. 10. "])
def test_the_lines_of_a_list_hang_beside_its_marks(tmp_path, marks, align):
    first, second = marks.split()
    front = RICH.replace("size: 12", f"size: 12, align: {align}")
    card = rich(tmp_path, f"{first} {'Haul ' * 14}\n{second} Hold", front)
    lines = lines_of(card)
    starts = [lines[0][1].x, lines[1][0].x, lines[-1][1].x]
    assert starts == approx([starts[0]] * 3, abs=0.05)
    assert lines[0][0].right < starts[0] - 1


def test_a_table_lines_up_its_words_and_its_figures(tmp_path):
    rows = "Barge | 5 | Held\nBig ferry | 125 | Hauled on and on and Home"
    card = rich(tmp_path, f"Boats | Toll | Note\n--- | --- | ---\n{rows}")
    assert "|" not in card.text and "-" not in card.text
    assert card.word("Barge").x == approx(card.word("Big").x, abs=0.05)
    assert card.word("5").right == approx(card.word("125").right, abs=0.05)
    assert card.word("Held").x == approx(card.word("Hauled").x, abs=0.05)
    assert lines_of(card)[-1][0].x > card.word("125").right
    between = range(round(card.word("Boats").bottom * 5) + 1, round(card.word("Barge").y * 5))
    assert min(card.colour_at(card.word("Toll").x - 2, y / 5)[0] for y in between) < 170


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
@pytest.mark.parametrize(
    ("obstacle", "at"),
    [
        ("{shape: rect, fill: red, width: 15, height: 15}", Box(5, 5, 15, 15)),
        ("{shape: rect, fill: red, box: [30, 25, 20, 15]}", Box(35, 30, 20, 15)),
        ("{shape: rect, fill: red, box: [0, 10, 50, 4]}", Box(5, 15, 50, 4)),
    ],
)
def test_a_text_flows_round_what_stands_in_it(tmp_path, obstacle, at, valign):
    keys = f"box: [5, 5, 50, 40], size: 11, valign: {valign}, around: [{obstacle}]"
    front = f"- {{text: {PROSE}, {keys}}}"
    card = Card(tmp_path, front)
    assert (card.text, card.problems) == (PROSE, {})
    assert card.extent(RED).centre == approx(at.centre, abs=0.2)
    for word in (word for line in lines_of(card) for word in line):
        beside = word.right < at.x - 1 or word.x > at.right + 1
        assert beside or word.bottom < at.y or word.y > at.bottom
        assert word.right < 55.1 and word.bottom < 45.1


def test_in_a_column_a_text_gets_the_height_that_its_obstacle_costs(tmp_path):
    front = f"""
    - column:
        - {{text: {PROSE}, around: [{{icon: hearts, height: 14, align: right, valign: bottom}}]}}
        - {{text: Next}}
    """
    card = Card(tmp_path, front)
    assert card.size_of("Haul") == approx(9, abs=0.01)
    assert card.word("Next").y > max(word.bottom for word in lines_of(card)[-2])


def test_a_title_shrinks_but_stays_on_one_line(tmp_path):
    front = "- {text: $text, box: [5, 5, 50, 40], size: 20, wrap: false}"
    card = rich(tmp_path, "The Long Haul To The Head Lock", front)
    ((first, *_, last),) = lines_of(card)
    assert 48 < last.right - first.x <= 50
    assert "too long at 6 pt" in rich(tmp_path, PROSE, front).problems["text-overflow"][0].message


@pytest.mark.parametrize("mark", ["\xad", "\\-"])
def test_a_soft_hyphen_breaks_a_word_that_would_shrink_the_text(tmp_path, mark):
    typed = "Die Donau~dampf~schiff~fahrts~gesell~schaft fährt".replace("~", mark)
    card = rich(tmp_path, typed, RICH.replace("50, 70", "40, 70"))
    assert "- " in card.text
    assert re.fullmatch(typed.replace(mark, "(- )?"), card.text)
    assert card.size_of("Die") == approx(12, abs=0.01)


def test_a_soft_hyphen_that_is_not_needed_is_not_used(tmp_path):
    card = rich(tmp_path, "Hier fährt ein Donau\xaddampf\xadschiff", RICH)
    assert card.text.replace("\xad", "") == "Hier fährt ein Donaudampfschiff"


@pytest.mark.parametrize("direction", ["up", "down"])
def test_a_label_runs_along_the_side(tmp_path, direction):
    front = f"- {{row: [{{text: Head Lock, size: 20, direction: {direction}}}, {{text: Body}}]}}"
    card = Card(tmp_path, front)
    head, lock = card.word("Head"), card.word("Lock")
    assert (head.y > lock.bottom) if direction == "up" else (head.bottom < lock.y)
    assert card.size_of("Head") == approx(20, abs=0.01)
    assert head.right < card.word("Body").x < 13
    assert card.problems == {}


@pytest.mark.parametrize(
    ("typed", "code", "said"),
    [
        ("[keywrd]Haul[/]", "unknown-style", 'Did you mean "keyword"?'),
        ("Haul[/red]", "bad-value", "ends nothing"),
        ("[white]Haul[/] it", "low-contrast", "#ffffff"),
        ("\U0010fffd | 1\\nb | 2", "missing-glyph", "U+10FFFD"),
        (f"{'word ' * 30}| 1\\nb | 2", "text-overflow", "Shorten it"),
    ],
)
def test_a_fault_names_its_row(tmp_path, typed, code, said):
    files = {"c.csv": f"name,text\nFirst,{typed}\n"}
    (problem,) = faults(tmp_path, RICH, "c.csv", STYLES, files)[code]
    assert (problem.file, problem.line) == ("c.csv", 2)
    assert said in problem.message


def test_a_misspelt_highlight_names_the_template(tmp_path):
    found = faults(tmp_path, "- {text: $name, highlight: {keywrd: Haul}}", settings=STYLES)
    assert [problem.line for problem in found["unknown-style"]] == [FIRST_LINE]


TYPESETTER = Typesetter()
PARTS = ["ab", "Wide", " ", " ", "\n", "\xad", "|", "- ", "1. ", "שלום", "--", ":"]
OBSTACLES = st.lists(
    st.builds(Box, *[st.integers(-5, 30)] * 2, *[st.integers(0, 40)] * 2), max_size=3
)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PARTS), max_size=30), st.integers(0, 40), OBSTACLES, st.booleans())
def test_any_layout_keeps_every_letter_and_a_fit_keeps_inside(parts, width, obstacles, wrap):
    text, choice = "".join(parts), FontChoice(TYPESETTER.fonts.family("body"))
    paragraphs = lined_up(plain(text), lambda spans: TYPESETTER.shaper.paragraph(spans, choice))
    fit = fitted(paragraphs, Size(width, 30), 4, 2, 1.2, Breaking(False, tuple(obstacles), wrap))
    contents = (f.content for line in fit.lines for token in line.tokens for f in token.fragments)
    printed = "".join(one.text for one in contents if isinstance(one, Word))
    assert list(filter(str.isalpha, printed)) == list(filter(str.isalpha, text))
    for line in fit.lines if fit.fits else ():
        assert not line.tokens or (line.width + sum(line.insets)) * fit.size <= width + 1e-4


@pytest.mark.parametrize("written", ["keywords", "$keywords"])
def test_highlight_takes_a_table_by_its_name(tmp_path, written):
    settings = "tables: {keywords: [{word: Haul}]}\nstyles: {big: {size: 20}}"
    card = Card(tmp_path, f"- {{text: Haul now, highlight: {{big: {written}}}}}", settings=settings)
    assert (card.size_of("Haul"), card.size_of("now")) == approx((20, 9), abs=0.1)


@pytest.mark.parametrize(
    ("element", "advice"),
    [
        ("text: '${item.text}'", 'write item["text"].'),
        ("text: '${atan2(1)}'", "does not take 1 value."),
        ("icon: Q", 'no icon "Q". Add it under icons.'),
    ],
)
def test_a_slip_gets_advice_that_suits_it(tmp_path, element, advice):
    ((problem,),) = faults(tmp_path, f"- {element}").values()
    assert advice in problem.message


@pytest.mark.parametrize(("swap", "breaks"), [('"Effect:\\n"', True), ("|\n      Effect:", False)])
def test_replace_keeps_a_last_line_break_only_if_it_was_typed(tmp_path, swap, breaks):
    card = Card(tmp_path, f"- text: Then Haul\n  replace:\n    Then: {swap}")
    assert (card.word("Haul").y > card.word("Effect:").y + 2) == breaks
