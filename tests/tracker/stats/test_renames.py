"""A game's plays and notes through a new id, a new name, and a join by hand."""

import json
import random
from contextlib import closing

import pytest

from punchboard_tracker.notes import piece_notes
from punchboard_tracker.store import Store
from tests.support.printed import run
from tests.tracker.clients import AS_HOST
from tests.tracker.stats.test_importing import upload


@pytest.fixture
def game(tmp_path):
    def write(name, id=None, version="1", folder="game"):
        file = tmp_path / folder / "game.yaml"
        file.parent.mkdir(exist_ok=True)
        head = f"id: {id}\n" if id else ""
        file.write_text(f"{head}name: {name}\nversion: '{version}'\ntracker: {{turns: none}}\n")
        return file

    return write


def played(api, game, note="A note"):
    table = api.table(game)
    table.send("note", text=note)
    table.send("finish")
    return table


def counts(api):
    said = api.client.get("/api/plays", headers=AS_HOST).json
    return {one["game"]: one["plays"] for one in said["statistics"]}


def join(api, game, history):
    return api.client.post("/api/joined", json={"game": game, "history": history}, headers=AS_HOST)


def test_plays_follow_the_id_through_a_new_name(serve, game):
    played(serve(game("Canals", "cb")), "canals")
    api = serve(game("Canal Barons", "cb"))
    assert played(api, "Canal Barons").state["game"] == "cb"
    assert counts(api) == {"cb": 2}
    assert len(api.client.get("/api/plays?game=canal-barons", headers=AS_HOST).json["plays"]) == 2


def test_a_game_that_gains_an_id_keeps_its_plays_and_notes(serve, game, tmp_path):
    db = tmp_path / "plays.sqlite3"
    played(serve(game("Canals")), "canals", "Early")
    file = game("Canals", "cb")
    # Before any server has seen the id, too.
    assert [one["text"] for one in piece_notes("cb", db, "canals")] == ["Early"]
    assert len(json.loads(run("plays", file.parent, "--db", db, "--json").stdout)["plays"]) == 1
    serve(file)
    api = serve(game("Barons", "cb"))
    played(api, "cb", "Late")
    assert counts(api) == {"cb": 2}
    assert [one["text"] for one in piece_notes("cb", db, "barons")] == ["Late", "Early"]
    assert not api.client.get("/api/plays", headers=AS_HOST).json["statistics"][0]["mixed_rules"]


def test_an_id_and_a_name_that_change_while_it_is_served_keep_the_plays(serve, game):
    api = serve(game("Canals"))
    played(api, "canals")
    game("Barons", "cb")
    assert played(api, "canals").state["game"] == "cb"
    assert counts(api) == {"cb": 2}


def test_two_games_of_one_name_with_ids_keep_their_own_plays(serve, game):
    played(serve(game("Canals", "canals")), "canals")
    api = serve(game("Canals", "other", folder="other"))
    played(api, "other")
    assert counts(api) == {"canals": 1, "other": 1}


def test_a_copy_of_a_bundled_game_gets_an_id_and_leaves_the_originals_plays(serve, tmp_path):
    played(serve(), "religion-rally")
    assert run("new", tmp_path / "My Rally", "--from", "religion-rally").exit_code == 0
    assert run("new", tmp_path / "third", "--from", tmp_path / "My Rally").exit_code == 0
    api = serve(tmp_path / "My Rally", tmp_path / "third")
    for name in ("my-rally", "third"):
        played(api, name)
    assert counts(api) == {"religion-rally": 1, "my-rally": 1, "third": 1}


@pytest.mark.parametrize("table", [False, True])
def test_new_writes_an_id(tmp_path, table):
    (tmp_path / "cards.csv").write_text("name\nArcher\n")
    run("new", tmp_path / "Canal Barons", *["--from", tmp_path / "cards.csv"] * table)
    assert "\nid: canal-barons " in (tmp_path / "Canal Barons" / "game.yaml").read_text()


def test_an_id_without_letters_is_refused_at_its_line(game):
    assert "game.yaml:1: " in run("check", game("Canals", '"!!"')).stderr


def test_plays_of_a_copy_from_before_the_id_come_home_to_it(serve, game, tmp_path):
    api = serve(game("Canals"))
    table = played(api, "canals")
    sent = api.client.get("/api/plays", headers=AS_HOST).text
    api.client.delete(table.path, headers=AS_HOST)
    api = serve(game("Canals", "cb"))
    assert upload(api, sent).json["games"] == ["cb"]


@pytest.mark.parametrize("way", [("canals", "barons"), ("barons", "canals")])
def test_split_histories_are_joined_either_way_and_can_be_separated(serve, game, tmp_path, way):
    old = played(serve(game("Canals")), "canals", "Early")
    api = serve(game("Barons"))
    played(api, "barons", "Late")
    assert join(api, *way).json == {"game": "barons"}
    played(api, "barons", "Later")
    assert counts(api) == {"barons": 3}
    assert len(piece_notes("barons", tmp_path / "plays.sqlite3")) == 3
    assert api.client.get(old.path).json["game"] == "barons"
    api.client.delete("/api/joined/canals", headers=AS_HOST)
    assert counts(api) == {"canals": 1, "barons": 2}


def test_a_joined_history_follows_the_game_that_is_served_and_then_its_id(serve, game):
    played(serve(game("Canals")), "canals")
    played(serve(game("Barons")), "barons")
    join(serve(), "barons", "canals")
    assert counts(serve(game("Barons"))) == {"barons": 2}
    assert counts(serve(game("Barons", "cb"))) == {"cb": 2}


def test_games_that_are_both_on_offer_and_any_game_are_not_joined(serve, game):
    api = serve(game("Canals"))
    for name in ("canals", "any", "religion-rally"):
        played(api, name)
    assert [join(api, one, "canals").status_code for one in ("any", "religion-rally", "x")] == [
        409,
        409,
        404,
    ]
    assert api.client.post("/api/joined", json={"game": "a", "history": "b"}).status_code == 401


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_joins_and_separations_agrees_with_a_plain_mapping(tmp_path, seed):
    chance, heads = random.Random(seed), {name: name for name in "abcde"}
    with closing(Store(tmp_path / "plays.sqlite3")) as store, store.transaction():
        for _ in range(40):
            one, other = chance.choices("abcde", k=2)
            if chance.random() < 0.5:
                store.join(one, other)
                merged = (heads[one], heads[other])
                heads = {name: other if head in merged else head for name, head in heads.items()}
            else:
                store.separate(one)
                heads[one] = one
            assert {name: store.history_of(name) for name in heads} == heads


def test_the_home_page_and_the_list_of_games_show_the_version_that_is_in_the_file(serve, game):
    api = serve(game("Canals", version="0.1"))
    game("Canals", version="0.2")
    assert "version 0.2" in api.client.get("/", headers=AS_HOST).text
    game("Canals", version="0.3")
    assert api.client.get("/api/games").json["games"][0]["version"] == "0.3"
