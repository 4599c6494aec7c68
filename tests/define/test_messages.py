"""Messages point at the right line, and offer only what could be meant."""

import re
import shutil

import pytest

from punchboard import check
from punchboard.bundled import bundled
from punchboard.define.elements import TextElement
from punchboard.define.load import read_spec
from punchboard.define.templates import read_template
from punchboard.define.yaml.nodes import parse_yaml
from punchboard.define.yaml.reader import keys_of
from punchboard.names import nearest, suggest
from punchboard.problems import BuildError
from tests.support.printed import problems_of

FOLDER = bundled("layouts", "games", "skye-frontier")
SKYE = sorted(FOLDER.rglob("*.yaml"))


def problems_in(text, name):
    try:
        (read_spec if name == "game.yaml" else read_template)(parse_yaml(text, name))
    except BuildError as failure:
        return failure.problems
    return ()


@pytest.mark.parametrize("file", SKYE, ids=lambda file: file.name)
def test_each_missing_brace_names_its_own_line(file, tmp_path):
    text, wrong = file.read_text(encoding="utf-8"), []
    name = file.relative_to(FOLDER).as_posix()
    for line_with_brace in re.finditer(r"^(?! *#).*\}", text, re.MULTILINE):
        line = text.count("\n", 0, line_with_brace.start()) + 1
        for place in (n for n in range(*line_with_brace.span()) if text[n] == "}"):
            broken = text[:place] + text[place + 1 :]
            # The brace of a ${…} is missed only once its value is drawn.
            if not (problems := problems_in(broken, name)):
                shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
                (tmp_path / name).write_text(broken, encoding="utf-8")
                problems = check(tmp_path, tmp_path / "out", format="svg")
            said = [(p.file, p.line, "}" in p.message, "quotes" in p.message) for p in problems]
            if said != [(name, line, True, False)]:
                wrong.append((line, *map(str, problems)))
    assert wrong == []


@pytest.mark.parametrize(
    ("text", "line", "closing"),
    [
        ("- row: [\n    {text: a},\n    {text: b,\n    {text: c}\n  ]\n", 3, "}"),
        ("- {text: a,\n   size: 3\n- {text: '${b}'}\n", 2, "}"),
        ("- {text: a, box: [1, 2, 3, 4}\n- {text: b}\n", 1, "]"),
        ("- text: a\n  box: [1, 2, 3, 4\n  fill: '#fff'\n", 2, "]"),
        ("- {text: a # a smile :-}\n- {text: b}\n", 1, "}"),
    ],
)
def test_brackets_over_several_lines(text, line, closing):
    (problem,) = problems_in(text, "card.yaml")
    assert (problem.line, problem.message.endswith(f"Add its {closing}.")) == (line, True)


def test_every_key_of_a_text_is_listed(tmp_path):
    game = "components: {cards: {front: [{text: a, qqqq: 1}]}}"
    (problem,) = problems_of(tmp_path, game)["unknown-key"]
    assert set(keys_of(TextElement)) <= set(re.findall(r"\w+", problem.message))


def test_a_long_list_starts_with_the_likeliest():
    said = suggest("wheel", [*(f"item {n}" for n in range(200)), "great water wheel of doom"])
    assert said.startswith("Choose from: great water wheel of doom, ")
    assert said.endswith("and 177 more.")


@pytest.mark.parametrize(
    ("typed", "known"),
    [("timer", "ties"), ("score", "corner"), ("label", "table"), ("speed", "sheet")],
)
def test_a_name_that_is_not_near_is_not_offered(typed, known):
    assert nearest(typed, [known]) == []


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("naem", "name"),
        ("sise", "size"),
        ("Componants", "components"),
        ("desinger", "designer"),
        ("lineheight", "line_height"),
        ("player", "players"),
        ("cards.xlsx", "cards.csv"),
        ("card name", "name"),
    ],
)
def test_a_slip_is_offered_its_name(typed, known):
    assert nearest(typed, ["other", known]) == [known]


def test_a_list_of_names_is_one_line_with_no_blanks():
    assert suggest("zzz", ["", "High\nMoor", "Wick"]) == "Choose from: High Moor, Wick."
