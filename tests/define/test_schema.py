"""The published schema agrees with the reader."""

import json

import jsonschema
import pytest
import yaml

from punchboard.bundled import bundled, bundled_games
from punchboard.schema import game_schema

PUBLISHED = json.loads(bundled("layouts", "game.schema.json").read_bytes())


def complaints(text):
    return list(jsonschema.Draft7Validator(PUBLISHED).iter_errors(yaml.safe_load(text)))


def test_the_published_schema_is_that_of_the_types():
    jsonschema.Draft7Validator.check_schema(PUBLISHED)
    assert game_schema() == PUBLISHED, "Run: python -m punchboard.schema"


@pytest.mark.parametrize("name", bundled_games())
def test_an_editor_accepts_each_bundled_game(name):
    assert complaints(bundled_games()[name].read_text(encoding="utf-8")) == []


def test_an_editor_accepts_other_spellings():
    assert complaints("components: {a: {front: [{text: x, color: red, min-size: 5}]}}") == []


@pytest.mark.parametrize(
    "text",
    [
        "nmae: x",
        "components: {a: {kind: crad}}",
        "components: {a: {front: [{row: [{text: x, aling: left}]}]}}",
        "print: {papr: a4}",
        "tracker: {player: {coins: {strat: 0}}}",
    ],
)
def test_an_editor_flags_a_misspelling(text):
    assert len(complaints(text)) == 1
