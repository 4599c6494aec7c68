"""What the Design page is sent, and what its edits do to the files."""

import json
import typing

import pytest

import punchboard
from punchboard.bundled import bundled, bundled_games
from punchboard.define.elements import Element
from punchboard.define.yaml.reader import leading_key
from punchboard.studio.element_keys import element_examples, element_keys
from tests.support.printed import write_game
from tests.support.studio import RunningStudio

DECK = "Hint,Action,Type,Cost\nDraw two,Sail,Ship,1\nPay one,Fish,Crew,2\nPass,Rest,Crew,0\n"
SUPPLIED = """\
lookups: {colours: {a: red}, tones: {a: red}}
components:
  cards: {data: deck.csv, theme: fantasy, theme_back: true, columns: {Action: title}}
  others: {data: deck.csv}
  coins: {kind: token, data: [{label: One, symbol: anchor, back icon: sheep}]}
  pawns: {kind: standee, data: [Red]}
  dice: {kind: dice, faces: 1..6}
  screen: {kind: screen, data: [{name: Ana, text: Secret}]}
  box: {kind: box, holds: cards}
  named: {kind: token, data: [A], front: token}
  used: {kind: tile, data: [B], front: [{use: tile}]}
"""


def pieces(folder):
    manifest = punchboard.build(folder, folder / "out").manifest
    return [(piece.id, piece.hash) for one in manifest.components for piece in one.pieces]


def innermost(layers):
    """The file and path of the first element that holds no others."""
    first = layers["layers"][0]
    return (
        innermost(first["lists"][0]) if first["lists"] else (layers["file"], [*layers["path"], 0])
    )


def test_a_supplied_template_is_written_out_and_draws_the_same_pieces(tmp_path):
    write_game(tmp_path, SUPPLIED, {"deck.csv": DECK})
    before = pieces(tmp_path)
    with RunningStudio(tmp_path, ".") as studio:
        for name in (one["name"] for one in studio.ask("/api/status")["game"]["components"]):
            address = f"/api/design?component={name}"
            for side in studio.ask(address)["sides"]:
                file, path = innermost(studio.ask(f"{address}&side={side}")["layers"])
                step = {"op": "set", "file": file, "path": [*path, "opacity"], "value": 1}
                # The second is from a page that has not yet learnt of the copy.
                for steps in ([step], [{**step, "value": "100%"}]):
                    edit = {"component": name, "row": 0, "side": side, "steps": steps}
                    status, content = studio.edit("/api/design", **edit)
                    assert status == 200, (name, side, content)
                own, _ = innermost(studio.ask(f"{address}&side={side}")["layers"])
                assert "opacity: 100%" in (tmp_path / own).read_text(encoding="utf-8")
    assert pieces(tmp_path) == before


def test_the_colour_of_one_type_of_card_is_changed(tmp_path):
    write_game(tmp_path, None, {"deck.csv": DECK})
    before = dict(pieces_of_deck(tmp_path / "deck.csv"))
    with RunningStudio(tmp_path, "deck.csv") as studio:
        (name,) = studio.ask("/api/design?component=deck")["colour_lookups"]
        steps = [{"op": "lookup", "name": name, "entry": "Ship", "value": "black"}]
        assert (
            studio.edit("/api/design", component="deck", row=0, side="front", steps=steps)[0] == 200
        )
    after = pieces_of_deck(tmp_path)
    assert [before[id] != look for id, look in after] == [True, False, False]


def pieces_of_deck(source):
    folder = source if source.is_dir() else source.parent
    (deck,) = punchboard.build(source, folder / "out").manifest.components
    return [(piece.id, piece.hash) for piece in deck.pieces]


@pytest.mark.parametrize("name", bundled_games())
def test_all_that_a_bundled_game_draws_has_a_layer_and_none_of_it_can_be_changed(tmp_path, name):
    def origins(layers):
        for layer in layers["layers"]:
            yield layer["origin"]
            yield from (origin for inner in layer["lists"] for origin in origins(inner))

    with RunningStudio(tmp_path, name) as studio:
        for one in studio.ask("/api/status")["game"]["components"]:
            if one["kind"] != "rules":
                view = studio.ask(f"/api/design?component={one['name']}")
                assert set(origins(view["layers"])) & {at["origin"] for at in view["placements"]}
        status, content = studio.edit(
            "/api/yaml", steps=[{"op": "set", "path": ["name"], "value": "X"}]
        )
    assert (status, "own copy" in json.loads(content)["error"]) == (400, True)


def test_every_kind_of_element_can_be_added_as_it_is_offered(tmp_path):
    examples = element_examples()
    assert set(examples) == set(element_keys()) == set(map(leading_key, typing.get_args(Element)))
    given = {"image": {"image": "a.svg"}, "piece": {"piece": "coins"}}
    art = bundled("layouts", "games", "skye-frontier", "art", "boat.svg").read_bytes()
    components = {"coins": {"kind": "token"}} | {
        kind: {"front": [{**one["values"], **given.get(kind, {}), "box": [5, 5, 53, 53]}]}
        for kind, one in examples.items()
    }
    write_game(tmp_path, json.dumps({"components": components}), {"a.svg": art})
    assert punchboard.check(tmp_path) == ()
