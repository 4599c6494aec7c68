"""Marks, ticks and notes stay with their cards, which carry a secret serial number."""

import json
import sqlite3
from collections import Counter
from contextlib import closing

import pytest
from PIL import Image

from tests.support.edited_deck import EditedDeck
from tests.support.printed import Pdf, write_game
from tests.support.stepped_studio import SteppedStudio
from tests.tracker.clients import Api


class Page(SteppedStudio):
    def __init__(self, folder):
        super().__init__(folder)
        self.saved()

    def saved(self):
        self.game = self.draw()["game"]
        self.pieces = [piece for one in self.game["components"] for piece in one["pieces"]]

    def marks(self):
        return {piece["title"]: piece["mark"]["kind"] for piece in self.pieces if "mark" in piece}

    def notes(self):
        """By each note's text, the cells of the piece that it stands under."""
        cells = {piece["id"]: [cell for _, cell in piece["data"]] for piece in self.pieces}
        notes = self.client.get("/api/notes").json["notes"]
        return {one["note"]["text"]: cells.get(one["piece"]) for one in notes}

    def download(self, ticks):
        answer = self.client.post("/api/pdf", json={"pieces": ticks})
        assert answer.status_code == 200, answer.json
        (self.folder / "ticked.pdf").write_bytes(answer.data)
        return Pdf(self.folder / "ticked.pdf")


@pytest.fixture(autouse=True)
def output_aside(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def note_each_piece(folder, texts):
    """Play the game, and write these notes on its pieces in their order."""
    api = Api(folder / "plays.db", folder, drawing=True)
    with closing(api.host):
        table = api.table("fleet")
        assert api.host.builds.wait(120)
        pieces = api.client.get(f"{table.path}/pieces").json["pieces"]
        for piece, text in zip(pieces, texts, strict=True):
            assert sorted(piece) == ["component", "hash", "id", "title"]
            table.send("note", text=str(text), piece=piece["id"])


@pytest.mark.parametrize("seed", range(4))
def test_marks_ticks_and_notes_follow_their_cards_through_random_edits(tmp_path, seed):
    deck = EditedDeck(seed)
    note_each_piece(deck.save(tmp_path), deck.cards)
    page, first, looks = Page(tmp_path), dict(deck.cards), deck.looks()
    ticks = dict(zip(deck.cards, (piece["key"] for piece in page.pieces), strict=True))
    ticks = dict(list(ticks.items())[::2])
    for _ in range(12):
        notes = {int(text): cells and deck.serial_of(cells) for text, cells in page.notes().items()}
        assert notes == {serial: serial if serial in deck.cards else None for serial in first}
        deck.edit()
        deck.save(tmp_path)
        page.saved()
        for piece, (serial, card) in zip(page.pieces, deck.cards.items(), strict=True):
            if serial not in first:
                expected = "new"
            elif looks[serial] != deck.looks()[serial]:
                expected = "changed"
            else:
                expected = "copies" if first[serial].qty != card.qty else None
            mark = piece.get("mark", {})
            assert mark.get("kind") == expected
            if expected == "changed" and first[serial].name != card.name:
                assert mark["edits"][0] == {
                    "column": "name",
                    "was": first[serial].name,
                    "now": card.name,
                }
        removed = [piece["title"] for piece in page.game["removed"]]
        assert removed == [c.name for s, c in first.items() if s not in deck.cards]
        if left := {serial: key for serial, key in ticks.items() if serial in deck.cards}:
            text = page.download(list(left.values())).text()
            found = Counter({serial: text.count(c.printed) for serial, c in deck.cards.items()})
            assert +found == {serial: deck.cards[serial].qty for serial in left}


@pytest.mark.parametrize("seed", range(3))
def test_a_preview_that_starts_after_the_edits_still_places_each_note(tmp_path, seed):
    deck = EditedDeck(seed)
    played = list(deck.cards)
    note_each_piece(deck.save(tmp_path), played)
    deck.edit()
    notes = Page(deck.save(tmp_path)).notes()
    cells = {str(s): list(deck.cards[s].cells) if s in deck.cards else None for s in played}
    assert notes == cells


GAME = "name: Fleet\ncomponents: {crew: {data: crew.csv}}\ntracker: {player: {coins: 0}}"
CREW = "name,side,cost\nSailor,Red,1\nSailor,Blue,1\nCook,Red,2\n"


def test_notes_that_were_stored_without_cells_find_their_edited_cards(tmp_path):
    note_each_piece(write_game(tmp_path, GAME, {"crew.csv": CREW}), ["red", "blue", "cook"])
    with closing(sqlite3.connect(tmp_path / "plays.db")) as db, db:
        pieces = json.loads(db.execute("SELECT pieces FROM builds").fetchone()[0])
        bare = [
            {name: one[name] for name in ("id", "title", "component", "hash")} for one in pieces
        ]
        db.execute("UPDATE builds SET pieces = ?", [json.dumps(bare)])
    write_game(tmp_path, None, {"crew.csv": CREW.replace("Blue,1", "Blue,3").replace(",2", ",4")})
    assert Page(tmp_path).notes() == {
        "red": ["Sailor", "Red", "1"],
        "blue": ["Sailor", "Blue", "3"],
        "cook": ["Cook", "Red", "4"],
    }


def test_a_save_just_before_the_download_does_not_change_which_card_is_ticked(tmp_path):
    page = Page(write_game(tmp_path, GAME, {"crew.csv": CREW}))
    red, _, cook = (piece["key"] for piece in page.pieces)
    write_game(tmp_path, None, {"crew.csv": "name,side,cost\nSailor,Blue,1\nChef,Red,2\n"})
    assert "Chef" in page.download([cook]).text()
    assert page.client.post("/api/pdf", json={"pieces": [red]}).status_code == 400


def test_a_renamed_image_is_the_same_card(tmp_path):
    art = {f"{c}.png": Image.new("RGB", (750, 1050), c) for c in ("red", "blue")}
    folder = write_game(tmp_path / "deck", None, art)
    page = Page(folder)
    keys = {piece["title"].lower(): piece["key"] for piece in page.pieces}
    (folder / "red.png").rename(folder / "ace.png")
    page.saved()
    assert (page.marks(), page.game["removed"]) == ({}, [])
    assert [piece["key"] for piece in page.pieces] == [keys["red"], keys["blue"]]
