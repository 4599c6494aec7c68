"""A deck that the first release printed well keeps its hashes, so that no box needs a reprint."""

import csv
import io
import json
from pathlib import Path

import pytest

from tests.support.printed import printed

COLUMNS = {
    "Name": ["Marsh Witch", "A very long lantern of the bog", "Flood"],
    "Type": ["Creature", "Relic", "Spell"],
    "Cost": ["3", "0", ""],
    "Effect": ["Draw **two** cards.", "Look at the top card of any deck. " * 4, "Deal 2 damage."],
    "Flavour": ["She knows.", "", "Dry year."],
    "Attack": ["2", "", "1"],
    "Health": ["4", "", "1"],
    "Art": ["a.bmp", "a.bmp", ""],
    "Icon": ["owl", "flood", "owl"],
    "Target": ["You", "", "A foe"],
    "Set": ["Base", "Base", "Base"],
    "Question": ["Who fiddled?", "Which long river runs down through Peru? " * 3, "Why?"],
    "Answer": ["Nero", "Rímac", "Because"],
    "A": ["x", "y", "z"],
    "Category": ["Art", "Sport", "Art"],
    "Text": ["Dance like a crab.", "Sing.", "Tell us the worst thing that you ever ate. " * 3],
    "Back": ["one", "two", "three"],
    "Speed": ["1", "2", "3"],
    "Weight": ["4", "5", "6"],
    "Length": ["7", "8", "9"],
    "Danger": ["1", "1", "1"],
    "Suit": ["hearts", "spades", "hearts"],
    "Value": ["1", "2", "3"],
}
# A red picture of 600 by 400, spelt out so that no encoder's version can change its bytes.
PICTURE = (
    b"BM"
    + b"".join(n.to_bytes(4, "little") for n in (720_054, 0, 54, 40, 600, 400, 0x180001, *[0] * 6))
    + bytes([0, 0, 200]) * 240_000
)
HASHES = json.loads(Path(__file__).with_name("released_hashes.json").read_text())
"""The first release made these, by headings and size. They are never made again."""


def hashes_of(case, folder):
    headings, _, size = case.partition(" @ ")
    file = io.StringIO()
    rows = zip(*(COLUMNS[name] for name in headings.split()), strict=True)
    csv.writer(file).writerows([headings.split(), *rows])
    game = f"components: {{cards: {{data: c.csv, size: {size or 'poker'}}}}}"
    sheets = printed(folder, game, {"c.csv": file.getvalue(), "a.bmp": PICTURE})
    return [piece["hash"] for piece in sheets.pieces.values()]


@pytest.mark.parametrize("case", HASHES)
def test_a_plain_deck_keeps_its_hashes(tmp_path, case):
    assert hashes_of(case, tmp_path) == HASHES[case]
