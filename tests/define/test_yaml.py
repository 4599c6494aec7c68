"""Game files as people type and save them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.define.yaml.nodes import parse_yaml
from punchboard.problems import BuildError
from tests.support.printed import built, problems_of, write_game

HEAD = "components:\n  cards:\n    front:\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_game_saved_by_notepad_prints_its_accents(tmp_path, encoding):
    text = f"{HEAD}      - text: Größe – 2 €\n".replace("\n", "\r\n")
    game = write_game(tmp_path, None, {"game.yaml": text.encode(encoding)})
    assert "Größe – 2 €" in built(game, tmp_path / "out").text()


@pytest.mark.parametrize(
    ("line", "mended"),
    [
        ("- text: #ff0000", '- text: "#ff0000"'),
        ("- text: Card #$piece_number", '- text: "Card #$piece_number"'),
        ("- text: Card # 3", '- text: "Card # 3"'),
        ("- text: **Bold**", '- text: "**Bold**"'),
        ("- text: Gain :wheat:", '- text: "Gain :wheat:"'),
        ("- text: [Action] Draw", '- text: "[Action] Draw"'),
        ("- text: - Draw", '- text: "- Draw"'),
        ("- text: !Boom", '- text: "!Boom"'),
        ('- text: "Hi" she said', "- text: '\"Hi\" she said'"),
        ("- {text: Draw, then pass}", '- {text: "Draw, then pass"}'),
        ("- {text: a, if: max(1, 0)}", '- {text: a, if: "max(1, 0)"}'),
        ("- {text: a, box: [5, 5, ${40}, 9]}", '- {text: a, box: [5, 5, "${40}", 9]}'),
    ],
)
def test_a_misread_line_is_shown_as_it_should_be_typed_and_then_works(tmp_path, line, mended):
    (problem,) = problems_of(tmp_path, f"{HEAD}      {line}\n")["unreadable"]
    assert (problem.line, problem.message.partition("like this: ")[2]) == (4, mended)
    assert problems_of(tmp_path, f"{HEAD}      {mended}\n") == {}


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("\t- text: a", "tab"),
        ("\xa0\xa0\xa0\xa0\xa0\xa0- text: a", "pasted"),
        (r'      - image: "art\new.png"', "single quotes"),
        ('      - text: "open', "never closes"),
        ("      - text: {cost}", "${cost}"),
        ("    size:\xa0poker\n    kind: card", "pasted"),
        ("    size:poker\n    kind: card", "size: poker"),
    ],
)
def test_other_slips_name_their_line_and_cure(tmp_path, line, advice):
    problem = problems_of(tmp_path, f"{HEAD}{line}\n")["unreadable"][0]
    assert (problem.line, advice in problem.message) == (4, True)


def test_a_game_saved_as_rich_text_is_told_so(tmp_path):
    assert "plain text" in problems_of(tmp_path, r"{\rtf1 name: A}")["unreadable"][0].message


def test_aliases_that_multiply_are_refused(tmp_path):
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 10)]
    assert list(problems_of(tmp_path, "\n".join(["a0: &a0 x", *lines]))) == ["limit"]


PIECES = [
    *"[]{},:#&*!|>'\"%@?-\\\t\n\xa0\x85\u2028 a",
    ": ",
    "- ",
    "\n  ",
    "---",
    "<<",
    "${",
    "text: ",
]


@settings(max_examples=600)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_a_tree_or_a_problem(text):
    try:
        assert parse_yaml(text, "game.yaml").at.file == "game.yaml"
    except BuildError as failure:
        assert all(problem.message and problem.line >= 1 for problem in failure.problems)


def test_a_template_file_that_was_saved_empty_prints_no_blank_cards(tmp_path):
    game = "components: {c: {data: [A], front: t.yaml}}"
    assert problems_of(tmp_path, game, {"t.yaml": "\n"})["unreadable"][0].file == "t.yaml"
