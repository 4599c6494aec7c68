"""A setting that is added to a version keeps that version's history together."""

from tests.tracker.clients import AS_HOST

GAME = 'name: Own\nversion: "1"\ntracker:\n  player: {score: 0}\n'


def groups(api):
    statistics = api.client.get("/api/plays", headers=AS_HOST).json["statistics"]
    return [(group["settings"], group["plays"]) for group in statistics]


def labels(api):
    rows = api.client.get("/api/plays.csv", headers=AS_HOST).text.splitlines()[1::2]
    return [row.split(",")[3] for row in rows]


def test_earlier_plays_count_with_the_default_of_a_new_setting(serve, tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text(GAME, encoding="utf-8")
    api = serve(file)
    api.table("own").send("finish")
    file.write_text(GAME + "  settings: {map: [small, large]}\n", encoding="utf-8")
    api.table("own").send("finish")
    assert groups(api) == [({"map": "small"}, 2)]
    assert labels(api) == ["Version 1"] * 2

    api.table("own", settings={"map": "large"}).send("finish")
    assert groups(api) == [({"map": "small"}, 2), ({"map": "large"}, 1)]
    assert labels(api) == ["Version 1 · Map: small"] * 2 + ["Version 1 · Map: large"]

    file.write_text(GAME + "  settings: {map: [large, small]}\n", encoding="utf-8")
    api.table("own").send("finish")
    assert groups(api) == [({"map": "small"}, 2), ({"map": "large"}, 2)]


def test_any_games_plays_with_and_without_passing_are_named_apart(api):
    for settings in ({}, {"passing": True}):
        api.table("any", settings=settings).send("finish")
    assert [plays for _, plays in groups(api)] == [1, 1]
    assert labels(api)[0] != labels(api)[1] == "Passing: yes"
