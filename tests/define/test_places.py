"""Every YAML value knows its key path and the characters that it was written with."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from punchboard.bundled import bundled
from punchboard.define.load import load_game
from punchboard.define.yaml.nodes import Entries, Items, Scalar, parse_yaml
from punchboard.problems import Problems
from tests.support.printed import write_game


def walked(node, path=()):
    yield path, node
    if isinstance(node, Items):
        for place, item in enumerate(node.items):
            yield from walked(item, (*path, place))
    elif isinstance(node, Entries):
        for name, value in node.entries:
            yield from walked(value, (*path, name.text))


def written(text):
    return {path: text[slice(*node.at.span)] for path, node in walked(parse_yaml(text, "f"))}


def test_a_span_holds_the_value_and_nothing_round_it():
    text = "a: 'é😀'  # note\nb:\n  - [1, {c: 2}]\n  - x\n\n# end\nd: |\n  two\n  lines\n\ne:\n"
    assert written(text) == {
        (): text.rstrip(),
        ("a",): "'é😀'",
        ("b",): "- [1, {c: 2}]\n  - x",
        ("b", 0): "[1, {c: 2}]",
        ("b", 0, 0): "1",
        ("b", 0, 1): "{c: 2}",
        ("b", 0, 1, "c"): "2",
        ("b", 1): "x",
        ("d",): "|\n  two\n  lines",
        ("e",): "",
    }


def test_an_alias_has_the_place_of_its_anchor():
    found = dict(walked(parse_yaml("a: &same [1]\nb: [*same]", "f")))
    assert found["b", 0].at.path == ("a",)
    assert written("a: &same [1]\nb:\n  - *same\n")["b",] == "- *same"


WORDS = st.text("abé字😀 '", min_size=1, max_size=6)
TREES = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3)
)


@given(TREES, st.sampled_from([True, False, None]))
def test_writing_over_a_span_changes_that_value_alone(tree, flow):
    text = yaml.safe_dump({"top": tree}, default_flow_style=flow, allow_unicode=True)
    nodes = dict(walked(parse_yaml(text, "f")))
    scalars = {path: node.text for path, node in nodes.items() if isinstance(node, Scalar)}
    for path in scalars:
        start, end = nodes[path].at.span
        edited = walked(parse_yaml(f"{text[:start]}new{text[end:]}", "f"))
        assert nodes[path].at.path == path
        assert {at: n.text for at, n in edited if isinstance(n, Scalar)} == {**scalars, path: "new"}


@pytest.mark.parametrize(
    "file",
    sorted(bundled("layouts", "games").glob("*/game.yaml")),
    ids=lambda file: file.parent.name,
)
def test_each_value_of_a_bundled_game_reads_back_from_its_span(file):
    text = file.read_text(encoding="utf-8")
    for _, node in walked(parse_yaml(text, "f")):
        typed = text[slice(*node.at.span)]
        if isinstance(node, Scalar) and node.text and "\n" not in typed:
            assert yaml.load(typed, yaml.BaseLoader) == node.text


def test_two_elements_on_one_line_have_places_of_their_own(tmp_path):
    text = "components: {cards: {data: [A], front: [{text: a}, {text: b}]}}\n"
    write_game(tmp_path, text)
    elements = load_game(tmp_path, Problems()).components[0].entries[0].front.elements
    assert [one.at.path for one in elements] == [
        ("components", "cards", "front", n) for n in (0, 1)
    ]
    assert [text[slice(*one.at.span)] for one in elements] == ["{text: a}", "{text: b}"]
