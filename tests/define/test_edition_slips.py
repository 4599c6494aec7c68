"""Slips in an edition or a ready page that would otherwise print the wrong thing in silence."""

import pytest

import punchboard
from tests.support.printed import problems_of, run, write_game

GAME = """
    name: Huts
    editions:
      de: {language: de}
      other: %s
    colours: {accent: red, wood: brown}
    components:
      cards:
        data: cards.csv
        with: {heading: Card}
        front:
          - {text: $heading $name $text $edition, colour: $tone, if: '%s'}
"""
FILES = {
    "cards.csv": "Name,Tone,Text,Name (de),Name (fr)\nIbex,wood,Climb the hill.,Bock,Bouc\n",
    "more.csv": "Name,Tone,Text\nYeti,wool,Roar.\n",
}


def game(edition="{}", test="1"):
    return GAME % (edition, test)


@pytest.mark.parametrize(
    ("edition", "code", "level", "meant"),
    [
        ("{colours: {acent: black}}", "unknown-key", "warning", '"accent"'),
        ("{components: {cards: {with: {headign: X}}}}", "unknown-key", "warning", '"heading"'),
        ("{components: {card: {data: cards.csv}}}", "unknown-component", "warning", '"cards"'),
        ("{components: {card: none}}", "unknown-component", "error", '"cards"'),
    ],
)
def test_a_misspelt_name_in_an_edition_is_reported(tmp_path, edition, code, level, meant):
    (problem,) = problems_of(tmp_path, game(edition), FILES, edition="other")[code]
    assert (problem.level, problem.line, meant in problem.message) == (level, 4, True)


@pytest.mark.parametrize(
    "edition",
    [
        "{colours: {wool: grey}, components: {cards: {data: [cards.csv, more.csv]}}}",
        "{components: {cards2: {data: more.csv}, event_cards: {data: more.csv}}}",
        "{components: {carts: {kind: token, data: [Red]}}}",
    ],
)
def test_an_edition_may_add_what_it_means_to(tmp_path, edition):
    assert problems_of(tmp_path, game(edition), FILES, edition="other") == {}


@pytest.mark.parametrize("test", ['edition != "ohter"', 'not edition in ["de", "ohter", ""]'])
def test_a_test_for_no_edition_is_reported(tmp_path, test):
    (problem,) = problems_of(tmp_path, game(test=test), FILES)["unknown-edition"]
    assert (problem.line, 'Did you mean "other"?' in problem.message) == (11, True)


def test_a_column_called_edition_may_be_compared_with_anything(tmp_path):
    files = {"cards.csv": "Name,Tone,Text,Edition\nIbex,wood,Climb.,First\n"}
    assert problems_of(tmp_path, game(test='edition = "First"'), files) == {}


def test_an_edition_named_after_a_language_must_choose_it(tmp_path):
    found = problems_of(tmp_path, game().replace("other:", "fr:"), FILES, edition="fr")
    assert "Add language: fr" in found["untranslated"][0].message


def test_a_column_with_no_translation_is_named(tmp_path):
    write_game(tmp_path, game(), FILES)
    assert 'Not translated: "Text".' in run("check", tmp_path, "--edition", "de").stdout
    assert "Not translated" not in run("check", tmp_path).stdout


def test_check_finds_the_errors_of_every_edition_and_build_goes_on(tmp_path):
    write_game(tmp_path, game("{components: {cards: {corners: 3}}}"), FILES)
    (problem,) = punchboard.check(tmp_path, out=tmp_path / "out")
    assert (problem.line, problem.message[:27]) == (4, 'In edition other: "corners"')
    assert run("check", ".", cwd=tmp_path).exit_code == 1
    assert run("check", ".", "--edition", "de", cwd=tmp_path).exit_code == 0
    assert run("build", ".", cwd=tmp_path).exit_code == 0


def test_check_says_which_editions_have_warnings(tmp_path):
    write_game(tmp_path, game("{colours: {acent: black}}"), FILES)
    result = run("check", ".", "--strict", cwd=tmp_path)
    assert (result.exit_code, "Edition other has warnings" in result.stdout) == (0, True)
    assert "Edition de" not in result.stdout


def test_two_editions_at_once_are_refused(tmp_path):
    write_game(tmp_path, game(), FILES)
    result = run("build", ".", "--edition", "de", "--edition", "other", cwd=tmp_path)
    assert (result.exit_code, "takes one edition" in result.stderr) == (1, True)


def test_a_reprint_from_the_games_own_folder_says_why(tmp_path):
    write_game(tmp_path, game("{colours: {wood: black}}").replace(" $edition", ""), FILES)
    run("build", ".", cwd=tmp_path)
    result = run("build", ".", "--edition", "other", "--since", "output/huts", cwd=tmp_path)
    assert 'the colour "wood" changed' in result.stdout


def test_a_value_with_no_place_on_the_sell_sheet_is_reported(tmp_path):
    page = "components:\n  pitch: {kind: page, front: sell-sheet, with: {%s}}"
    (problem,) = problems_of(tmp_path, page % "tag_line: Climb")["unused-column"]
    assert 'Did you mean "tagline"?' in problem.message
    assert problems_of(tmp_path, page % "verb: Climb, tagline: $verb now") == {}
