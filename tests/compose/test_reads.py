"""One record of what a piece read decides whether its copies differ and when it is redrawn."""

import random

import pytest
from PIL import Image

from punchboard.bundled import bundled
from punchboard.compose.fingerprints import Fingerprints
from punchboard.compose.piece_cache import PieceCache
from punchboard.define.load import load_game
from punchboard.pipeline import compose
from punchboard.problems import Problems
from tests.support.cards import Card
from tests.support.printed import write_game

ROW = {"name": "Card", "corner": "piece_number", "qty": 3}


@pytest.mark.parametrize(
    ("front", "settings"),
    [
        ("- text: $piece_number", ""),
        ("- {text: NO, style: numbered}", "styles: {numbered: {replace: {NO: $piece_number}}}"),
        ("- text: ${cell(corner)}", ""),
        ("- text: ${cell(join('piece', '_', 'number'))}", ""),
        ("- {use: corner, with: {n: '${cell(corner)}'}}", "templates: {corner: [text: $n]}"),
        ("- use: t", "templates: {t: {defaults: {n: '${cell(corner)}'}, elements: [text: $n]}}"),
        ("- {spaces: square, grid: 1x1, cell: [text: '${cell(corner)}']}", ""),
        ("- {text: $item, each: ['${cell(corner)}']}", ""),
    ],
)
def test_copies_are_numbered_however_the_number_is_reached(tmp_path, front, settings):
    sheets = Card(tmp_path, front, ROW, settings).sheets
    assert [sheets.text_in(slot) for slot in sheets.slots()] == ["1", "2", "3"]


def drawn(folder, cache=None):
    problems = Problems()
    return compose(load_game(folder, problems), problems, cache=cache)


def pieces(composition):
    return {piece.title: piece for part in composition.components for piece in part.pieces}


def test_words_that_only_mention_the_number_make_no_copies_differ(tmp_path):
    write_game(
        tmp_path, "components: {c: {data: [{name: A, qty: 2}], front: [text: piece number]}}"
    )
    first, second = pieces(drawn(tmp_path))["A"].copies
    assert first is second


GAME = """\
{comment}
colours: {{glow: "{colour}"}}
fonts: {{fancy: own.ttf}}
styles: {{loud: {{size: {size}}}, aside: {{size: {tag}}}}}
icons: {{mark: {icon}}}
lookups: {{price: {{one: "{price}"}}}}
tables: {{tolls: tolls.csv}}
components:
  cards:
    data: cards.csv
    with: {{cost: '${{price["one"]}}'}}
    front:
      - {{shape: rect, fill: glow, if: name = "colour"}}
      - {{text: $name, font: fancy, if: name = "font"}}
      - {{text: $name, style: loud, if: name = "style"}}
      - {{text: ":mark:", if: name = "icon"}}
      - {{text: $cost, if: name = "price"}}
      - {{image: art, if: name = "art"}}
      - {{use: $name, if: name = "part"}}
      - {{track: zigzag, grid: 2x1, data: spaces.csv, if: name = "spaces"}}
      - {{text: $note, if: name = "note"}}
      - {{text: '${{item["fee"]}}', each: "${{tolls if name = 'toll' else 0}}"}}
      - {{image: "sheet.svg#boat", tint: silver, if: name = "boat"}}
      - {{text: "[aside]x[/]", rich: true, if: name = "tag"}}
"""
CHOICES = {
    "colour": ["#ff0000", "#00ff00"],
    "font": ["oswald", "cinzel"],
    "style": [10, 12],
    "icon": ["anchor", "sheep"],
    "price": ["1", "01"],
    "art": ["red", "blue"],
    "part": ["Hello", "Bye"],
    "spaces": ["Go", "Stop"],
    "note": ["first", "second"],
    "toll": ["3", "4"],
    "boat": ["red", "blue"],
    "tag": [7, 8],
}
"""Each card is named after the one thing that it reads, which has two versions."""


def game_files(state, order, comment=""):
    rows = "".join(f"{name},{state['note'] if name == 'note' else 'x'}\n" for name in order)
    return {
        "game.yaml": GAME.format(**state, size=state["style"], comment=comment),
        "cards.csv": f"name,note\n{rows}",
        "own.ttf": bundled("fonts", state["font"], "regular.ttf").read_bytes(),
        "art.png": Image.new("RGB", (600, 600), state["art"]),
        "tolls.csv": f"boat,fee\nBarge,1\nBarge,{state['toll']}\n",
        "sheet.svg": f'<svg><circle id="boat" r="5" fill="{state["boat"]}"/></svg>',
        "part.yaml": f"- text: {state['part']}",
        "spaces.csv": f"space,name\n1,{state['spaces']}\n",
    }


def seen(composition):
    return composition.credits, [
        (piece.id, piece.hash, piece.at, piece.problems, piece.copies[0].front.element_boxes)
        for piece in pieces(composition).values()
    ]


@pytest.mark.parametrize("seed", range(3))
def test_after_any_edits_the_kept_pieces_are_those_of_a_fresh_drawing(tmp_path, seed):
    chance, cache, order = random.Random(seed), PieceCache(), list(CHOICES)
    state = {name: versions[0] for name, versions in CHOICES.items()}
    for step in range(20):
        name = chance.choice(order)
        state[name] = chance.choice(CHOICES[name])
        if step % 4 == 0:
            chance.shuffle(order)
        write_game(tmp_path, None, game_files(state, order, "#\n" * (step // 7)))
        assert seen(drawn(tmp_path, cache)) == seen(drawn(tmp_path))


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("colour", ("colour", "glow")),
        ("font", ("font", "fancy")),
        ("style", ("style", "loud")),
        ("icon", ("icon", "mark")),
        ("price", ("value", "cost")),
        ("art", ("image", "art")),
        ("part", ("template", "part")),
        ("spaces", ("table", "spaces.csv")),
        ("note", ("value", "note")),
        ("toll", ("value", "tolls")),
        ("boat", ("image", "sheet.svg#boat")),
        ("tag", ("style", "aside")),
    ],
)
def test_an_edit_is_traced_to_the_one_piece_that_read_it(tmp_path, name, read):
    state, cache, versions, inputs = {n: two[0] for n, two in CHOICES.items()}, PieceCache(), [], []
    for value in CHOICES[name]:
        write_game(tmp_path, None, game_files({**state, name: value}, CHOICES))
        composition = drawn(tmp_path, cache)
        versions.append(pieces(composition))
        piece = versions[-1][name]
        inputs.append(Fingerprints(composition.assets).inputs(piece.entry, piece.reads))
    assert [one for one in inputs[0] if inputs[0][one] != inputs[1][one]] == [read]
    # An edit that changes the length of game.yaml moves its template, and so every element's place.
    if name not in ("icon", "price"):
        before, after = versions
        redrawn = [one for one in CHOICES if before[one].copies[0] is not after[one].copies[0]]
        assert redrawn == [name]
