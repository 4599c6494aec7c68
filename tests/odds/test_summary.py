"""`punchboard summary`: counts by copies, and the rows that stand out for their cost."""

import json

from pytest import approx

from tests.support.printed import run, write_game

DECK = """Name,Type,Cost,Attack,Qty
Rat,Beast,1,1,4
Wolf,beast,2,3,2
Guard,Human,2,2,1
Knight,Human,3,3,1
Ogre,Beast,4,4,1
Dragon,Beast,2,9,1
Giant,Human,6,6,1
Fog,Spell,X,,1
Spare,Spell,9,9,0
"""


def summary_of(folder, deck, *flags):
    result = run(
        "summary", "d.csv", "--json", *flags, cwd=write_game(folder, None, {"d.csv": deck})
    )
    assert result.exit_code == 0, result.output
    (component,) = json.loads(result.stdout)["components"]
    return component, {column["name"]: column for column in component["columns"]}


def test_counts_and_means_are_weighted_by_copies(tmp_path):
    component, columns = summary_of(tmp_path, DECK)
    assert (component["name"], component["count"]) == ("d", 12)
    assert columns["Cost"]["counts"] == {"1": 4, "2": 4, "3": 1, "4": 1, "6": 1, "X": 1}
    assert columns["Cost"]["mean"] == approx((4 + 8 + 3 + 4 + 6) / 11)
    assert columns["Type"]["counts"] == {"Beast": 8, "Human": 3, "Spell": 1}
    assert (columns["Type"]["mean"], columns["Attack"]["empty"]) == (None, 1)


def test_the_outlier_is_named_with_its_row(tmp_path):
    (attack,) = summary_of(tmp_path, DECK)[0]["against_cost"]
    assert [(one["name"], one["line"]) for one in attack["outliers"]] == [("Dragon", 7)]
    assert attack["outliers"][0]["expected"] == approx(2, abs=0.5)
    said = run("summary", "d.csv", cwd=tmp_path).stdout
    assert "High: Dragon has 9 for 2" in said
    assert "5  0    0%" in said  # A curve shows its gap.


def test_two_outliers_do_not_hide_each_other_and_a_fair_deck_has_none(tmp_path):
    fair = "Name,Cost,Power\n" + "".join(f"C{n},{n % 5},{2 * (n % 5) + n % 2}\n" for n in range(20))
    assert summary_of(tmp_path, fair)[0]["against_cost"][0]["outliers"] == []
    (power,) = summary_of(tmp_path, f"{fair}Big,1,20\nHuge,1,22\nDud,4,0\n")[0]["against_cost"]
    assert [one["name"] for one in power["outliers"]] == ["Huge", "Big", "Dud"]


def test_a_cost_in_symbols_counts_them(tmp_path):
    deck = "Name,Cost,Points\nA,1W 1S,2\nB,2W 1C,3\nC,3S 2W,5\n"
    component, _ = summary_of(tmp_path, deck)
    assert component["cost_in_symbols"]["counts"] == {"2": 1, "3": 1, "5": 1}
    (points,) = component["against_cost"]
    assert [(one["cost"], one["value"]) for one in points["points"]] == [(2, 2), (3, 3), (5, 5)]


def test_prices_are_numbers(tmp_path):
    _, columns = summary_of(tmp_path, "Name,Price\nMill,$60\nDock,$100\nFarm,$20\n")
    assert (columns["Price"]["mean"], list(columns["Price"]["counts"])) == (
        60,
        ["$20", "$60", "$100"],
    )


def test_any_column_can_be_the_cost(tmp_path):
    component, _ = summary_of(tmp_path, DECK, "--cost", "attack")
    assert (component["cost"], component["against_cost"][0]["name"]) == ("Attack", "Cost")
    result = run("summary", "d.csv", "--cost", "atack", cwd=tmp_path)
    assert (result.exit_code, '"Attack"' in result.stderr) == (2, True)


def test_an_edition_is_summarised_as_it_is_printed(tmp_path):
    game = """
        editions: {big: {components: {cards: {copies: 3}}}}
        components: {cards: {data: [{name: A, cost: 1}]}, rules: {kind: rules}}
    """
    write_game(tmp_path, game, {"rules.md": "Play."})
    found = json.loads(run("summary", ".", "--edition", "big", "--json", cwd=tmp_path).stdout)
    assert [(one["name"], one["count"]) for one in found["components"]] == [("cards", 3)]


def test_a_deck_with_its_own_design_still_finds_its_one_column_of_costs(tmp_path):
    game = "components: {bees: {data: d.csv, front: [{text: $name}]}}\n"
    write_game(tmp_path, game, {"d.csv": "Name,Flight,Nectar Cost\nScout,4,1\nNurse,1,2\n"})
    (component,) = json.loads(run("summary", ".", "--json", cwd=tmp_path).stdout)["components"]
    assert component["cost"] == "Nectar Cost"
