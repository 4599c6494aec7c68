"""The tracker does what its pages in the manual show."""

import json
import re
from pathlib import Path

from tests.tracker.clients import AS_HOST, Table

DOCS = Path(__file__).parents[2] / "docs"


def text_of(page):
    return (DOCS / page).read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(rf"^```{language}.*?\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


def table_of_example(serve, tmp_path, name):
    (text,) = [one for one in examples("tracker.md", "yaml") if one.startswith(f"name: {name}\n")]
    (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
    return serve(tmp_path).table(name)


def test_the_apis_examples_are_accepted_and_its_state_has_those_keys(api):
    wish, events, state = examples("api.md", "json")
    created = api.client.post("/api/tables", json=json.loads(wish), headers=AS_HOST)
    table, shown = Table(api, created.json["code"]), json.loads(state)
    for event in events.splitlines():
        table.send(**json.loads(event))
    assert table.state.keys() >= shown.keys()
    assert table.state["players"][0].keys() >= shown["players"][0].keys()
    assert table.state["log"][0].items() >= (shown["log"][0] | {"seq": 1}).items()


def test_every_column_and_key_of_an_export_is_described(api):
    api.table("any").send("finish")
    said = api.client.get("/api/plays", headers=AS_HOST).json
    header = api.client.get("/api/plays.csv", headers=AS_HOST).data.decode("utf-8-sig").split()[0]
    columns = {re.sub(r"\..*", ".NAME", column) for column in header.split(",")}
    names = {*columns, *said, *said["plays"][0], *said["statistics"][0]}
    assert names - set(re.findall(r"`([\w.]+)`", text_of("plays.md"))) == set()


def test_market_day_plays_to_its_end(serve, tmp_path):
    table = table_of_example(serve, tmp_path, "Market Day")
    table.act(0, "sell", crates=9)
    table.act(1, "sell", crates=9)
    table.next(2)
    table.adjust(1, "stalls", 3)
    table.send("finish")
    assert (table.each("score"), table.state["winners"]) == ([18, 12 + 9], [1])


def test_three_provinces_plays_to_its_end(serve, tmp_path):
    table = table_of_example(serve, tmp_path, "Three Provinces")
    march = {"player": 0, "name": "march", "inputs": {"province": "Coast"}}
    assert table.refuses(409, "action", **march) == "Pick March first."
    table.send("choose", name="role", value="March")
    table.send("action", **march)
    table.send("choose", player=1, name="crown", value=True)
    table.send("roll", inputs={"attackers": 6})
    roll = table.state["log"][-1]
    assert roll["results"] == {"Hits": str(sum(face in "56" for face in roll["faces"]))}
    table.next(6 * 2)
    assert (table.state["status"], table.each("score")) == ("finished", [3, 1])
