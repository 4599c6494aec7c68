"""The functions that take a cell apart, as they come out on a card."""

import pytest

from tests.support.cards import Card, faults

CSV = "Name,Cost,Tags,Left,Slug,Empty\nHey You!,2W 1S,fast | cheap |,7,own,\n"


def card(folder, value):
    return Card(folder, f"- text: |\n    {value}", "c.csv", files={"c.csv": CSV})


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("${slug(name)}.jpg ${replace(name, 'You', 'all')}", "hey-you.jpg Hey all!"),
        (
            "${split(tags, '|')} ${split(name, ' ')[2]} ${split('abc', '')}",
            "fast, cheap You! a, b, c",
        ),
        ("${left(name, 3)} ${right(name, 2)} ${mid(name, 5, 3)} ${mid(name, 6)}", "Hey u! You ou!"),
        ("${left(cost) * 3} <${right(name, 0)}> ${right(name, 99)}", "6 <> Hey You!"),
        ("${len(trim('  a   b '))} ${left('10a', 2) > left('9a')}", "3 true"),
        ("${sqrt(16)} ${sin(30)} ${cos(180)} ${atan2(1, 0)} ${not sin(180)}", "4 0.5 -1 90 true"),
        ("$left ${left(name, left)} ${left + 1} $slug ${slug(slug)}", "7 Hey You 8 own own"),
    ],
)
def test_functions(tmp_path, typed, expected):
    assert card(tmp_path, typed).text == expected


def test_every_way_to_write_a_cost(tmp_path):
    costs = {
        "2W 1S": "W W S",
        "WWS": "W W S",
        "2W1S": "W W S",
        "{2}{R}{R}": "2 R R",
        "{W/U} {}": "W/U",
        "2 wood, 1 Stone": "wood wood Stone",
        "2x two-coins + 0W": "two-coins two-coins",
        "2:log: 3": "log log 3",
        "2★♥": "★ ★ ♥",
        "-": "",
    }
    rows = [{"name": str(place), "cost": cost} for place, cost in enumerate(costs)]
    front = '- {row: [{text: $item, each: "${symbols(cost)}"}], gap: 3}'
    sheets = Card(tmp_path, front, rows).sheets
    assert [sheets.text_in(slot) for slot in sheets.slots()] == list(costs.values())


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("${empty[1]}", "The cell is empty"),
        ("${symbols(empty)[1]}", "The cell is empty"),
        ("${cost[empty]}", "is empty"),
        ("${sqrt(-left)}", "no square root"),
        ("${mid(name, 0, 1)}", "Use 1 or more"),
        ("${symbols('99999W')}", "over 10,000 symbols"),
        ("${replace(repeat('a', 9000), 'a', repeat('b', 9000))}", "over 100,000 characters"),
    ],
)
def test_a_fault_names_its_row(tmp_path, typed, said):
    found = faults(tmp_path, f"- text: |\n    {typed}", "c.csv", files={"c.csv": CSV})
    ((problem,),) = found.values()
    assert (problem.file, problem.line) == ("c.csv", 2)
    assert said in problem.message


@pytest.mark.parametrize(
    "element",
    [
        r'{text: $text, replace: {"%n": "\n"}}',
        r"{text: $text, replace: {'%n': '\n'}}",
        r"""{text: "${replace(text, '%n', '\\n')}"}""",
    ],
)
def test_the_line_break_of_another_tool_is_kept(tmp_path, element):
    card = Card(tmp_path, f"- {element}", {"text": "Haul%nHold %nHeave"})
    haul, hold, heave = (card.word(word) for word in ("Haul", "Hold", "Heave"))
    assert haul.bottom < hold.y < hold.bottom < heave.y
    assert haul.x == pytest.approx(hold.x, abs=0.05)
    assert haul.x == pytest.approx(heave.x, abs=0.05)
