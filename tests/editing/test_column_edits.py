"""A renamed column leaves every piece as it was."""

import re
import shutil

import pytest

from punchboard.bundled import bundled, bundled_examples, bundled_games
from punchboard.compose.composer import Composer
from punchboard.define.load import load_game, read_spec
from punchboard.define.tables.vocabulary import meanings
from punchboard.editing.column_edits import ColumnEditor
from punchboard.editing.draft import Draft
from punchboard.editing.game_tables import editable, game_tables
from punchboard.editing.saving import save
from punchboard.editing.yaml_edits import YamlFile
from punchboard.pipeline import check_rules
from punchboard.problems import Invalid, Problems

GAMES = {**bundled_games(), **bundled_examples(), "starter": bundled("layouts/starter/game.yaml")}


def change(folder, table_id, act):
    draft, game = Draft(folder), load_game(folder, Problems())
    spec = read_spec((file := YamlFile(draft, "game.yaml")).tree())
    tables = game_tables(spec, folder, game)
    table = next(one for one in tables if one.id == table_id)
    act(ColumnEditor(draft, lambda: file, game, spec, tables, table))
    save(draft.changes())


def looks(folder, edition=""):
    """The titles and counts of all pieces, and the hashes of a few of each component."""
    game = load_game(folder, Problems(), edition=edition)
    check_rules(game)
    composer, found = Composer(game, Problems()), {}
    for one in (one for one in game.components if one.kind not in ("rules", "page", "box")):
        places = range(0, len(one.entries), len(one.entries) // 3 + 1)
        drawn = [composer.row(one, place) for place in places]
        found[one.name] = (
            [(entry.title, entry.count) for entry in one.entries],
            [piece.hash if piece else problems for piece, problems in drawn],
        )
    return found


@pytest.mark.parametrize("name", GAMES)
def test_every_column_of_a_bundled_game_can_be_renamed(tmp_path, name):
    folder = shutil.copytree(GAMES[name].parent, tmp_path / name)
    editions = ("", *load_game(folder, Problems()).editions[:1])
    before = [looks(folder, edition) for edition in editions]
    spec = read_spec(YamlFile(Draft(folder), "game.yaml").tree())
    for table in (one for one in game_tables(spec, folder, None) if one.data is not None):
        for place, old in enumerate(editable(table, Draft(folder)).headings):
            new = f"Zork {chr(97 + place)}" + " %" * (place % 2)
            try:
                if "(" not in old and not old.startswith("Zork"):
                    change(folder, table.id, lambda editor: editor.rename(old, new))  # noqa: B023
                    assert old not in editable(table, Draft(folder)).headings
            except Invalid as refusal:
                # A header in which no word is familiar may be taken for a row.
                familiar = list(filter(meanings, editable(table, Draft(folder)).headings))
                is_last = "would not be read" in refusal.message and all(old in n for n in familiar)
                assert is_last or re.search("keeps its name|mean either", refusal.message)
    assert [looks(folder, edition) for edition in editions] == before


GAME = """\
tables: {sides: sides.csv}
components:
  cards:
    data: cards.csv
    where: Cost < 9 and name <> "cost"  # cheap ones
    copies: cost + 1
    with: {double: "${cost * 2}"}
    front:
      - {text: "cost: $cost, $$cost, $costly", if: cost, colour: '${sides[name]["hue"]}'}
tracker:
  player:
    coins: {start: 'len(sides["Fox"]["Hue"])'}
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    (tmp_path / "cards.csv").write_text("Name,Cost,Costly,Qty,Spare\nFox,2,yes,2,x\n")
    (tmp_path / "sides.csv").write_text("Side,Hue\nFox,red\n")
    return tmp_path


def test_only_the_names_are_rewritten(folder):
    change(folder, "cards", lambda editor: editor.rename("Cost", "Gold price"))
    change(folder, "tables/sides", lambda editor: editor.rename("Hue", "Paint"))
    expected = GAME
    for old, new in {
        "Cost <": "gold_price <",
        "cost +": "gold_price +",
        "{cost *": "{gold_price *",
        " $cost,": " $gold_price,",
        "if: cost": "if: gold_price",
        '"hue"': '"Paint"',
        '"Hue"': '"Paint"',
    }.items():
        expected = expected.replace(old, new)
    assert (folder / "game.yaml").read_text() == expected
    assert (folder / "cards.csv").read_text() == "Name,Gold price,Costly,Qty,Spare\nFox,2,yes,2,x\n"


@pytest.mark.parametrize("new", ["qty", "Double", "sides", " ", "a}b"])
def test_a_name_that_is_taken_or_unusable_is_refused(folder, new):
    with pytest.raises(Invalid, match=r"name"):
        change(folder, "cards", lambda editor: editor.rename("Cost", new))


def test_a_column_that_the_design_uses_is_not_deleted(folder):
    with pytest.raises(Invalid, match=r"still uses \"Costly\" \(game.yaml:9\)"):
        change(folder, "cards", lambda editor: editor.delete("Costly"))
    change(folder, "cards", lambda editor: editor.delete("Spare"))
    assert (folder / "cards.csv").read_text() == "Name,Cost,Costly,Qty\nFox,2,yes,2\n"


def test_a_template_whose_name_begins_with_a_bracket_is_the_users_own(tmp_path):
    game = "components:\n  cards: {data: cards.csv, front: (new) card.yaml}\n"
    (tmp_path / "game.yaml").write_text(game)
    (tmp_path / "cards.csv").write_text("Name,Cost\nFox,2\n")
    (tmp_path / "(new) card.yaml").write_text("- text: $cost\n")
    with pytest.raises(Invalid, match="still uses"):
        change(tmp_path, "cards", lambda editor: editor.delete("Cost"))
    change(tmp_path, "cards", lambda editor: editor.rename("Cost", "Price"))
    assert (tmp_path / "(new) card.yaml").read_text() == "- text: $price\n"


def test_joined_files_are_renamed_together_and_a_shared_template_is_left_alone(tmp_path):
    game = """\
templates:
  plain: [text: $name $cost]
components:
  cards:
    data: [base.csv, more.csv]
    front: plain
  relics:
    data: [{name: Orb, cost: 9}]
    front: plain
"""
    (tmp_path / "game.yaml").write_text(game)
    (tmp_path / "base.csv").write_text("Name,Cost\nFox,2\n")
    (tmp_path / "more.csv").write_text("cost;name\n3;Owl\n")
    before = looks(tmp_path)
    change(tmp_path, "cards/0", lambda editor: editor.rename("Cost", "Price"))
    assert looks(tmp_path) == before
    assert (tmp_path / "more.csv").read_text() == "Price;name\n3;Owl\n"
    with_old_name = game.replace("  relics", "    with: {cost: $price}\n  relics")
    assert (tmp_path / "game.yaml").read_text() == with_old_name
