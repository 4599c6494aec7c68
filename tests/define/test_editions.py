"""Editions: merged keys, translated columns and rules, and outputs that keep apart."""

import pytest
from PIL import Image

from punchboard.define.load import load_game
from punchboard.problems import Problems
from tests.support.printed import Pdf, built, printed, problems_of, run, write_game

GAME = """
    name: Canals
    version: "1"
    colours: {accent: "#ff0000", second: "#0000ff"}
    lookups: {tones: {Boat: "#00ff00", default: white}}
    editions:
      de: {language: de, name: Kanäle}
      plain: {colors: {Accent: black}}
      big:
        components:
          cards: {data: [cards.csv, more.csv]}
          coins: {kind: token, data: [Gold]}
    components:
      cards:
        data: cards.csv
        front:
          - {shape: rect, box: [0, 0, 20, 10], fill: accent}
          - {shape: rect, box: [20, 0, 20, 10], fill: second}
          - {shape: rect, box: [40, 0, 20, 10], fill: "${tones[type]}"}
          - {text: "$name $type $text [$edition]", box: [5, 20, 50, 20]}
          - {text: Floats, if: type = "Boat", box: [5, 50, 50, 10]}
"""
CARDS = (
    "Name,Name (de),Type,type_de,Text,Text (de),Text (fr)\n"
    "Barge,Kahn,Boat,Boot,Haul coal.,Zieh Kohle.,Tirez.\n"
    "Lock,Schleuse,Works,Bau,Rise.,Steig.,Montez.\n"
    "Lock,Wehr,Works,Bau,Fall.,Sink.,Descendez.\n"
)
FILES = {"cards.csv": CARDS, "more.csv": "Name,Type,Text\nTunnel,Works,Dig.\n"}
INFERRED = "editions: {de: {language: de}}\ncomponents: {cards: {data: cards.csv}}"


def test_a_translated_cell_prints_in_its_language_and_still_means_the_same(tmp_path):
    sheets = printed(tmp_path, GAME, FILES, edition="de", strict=True)
    slot = sheets.slot("cards/barge")
    assert sheets.text_in(slot) == "Kahn Boot Zieh Kohle. [de] Floats"
    assert sheets.colour_at(slot, 50, 5) == (0, 255, 0)
    assert (sheets.manifest["game"], sheets.manifest["edition"]) == ("Kanäle", "de")


def test_the_game_itself_is_in_its_own_words(tmp_path):
    sheets = printed(tmp_path, GAME, FILES, strict=True)
    assert sheets.text_in(sheets.slot("cards/barge")) == "Barge Boat Haul coal. [] Floats"
    assert "edition" not in sheets.manifest


def test_keys_are_merged_by_name(tmp_path):
    sheets = printed(tmp_path, GAME, FILES, edition="Plain")
    slot = sheets.slot("cards/barge")
    assert [sheets.colour_at(slot, x, 5) for x in (10, 30)] == [(0, 0, 0), (0, 0, 255)]


def test_ids_are_the_same_in_every_edition_and_an_expansion_adds_to_them(tmp_path):
    own = set(printed(tmp_path, GAME, FILES).pieces)
    assert len(own) == 3
    assert set(built(tmp_path, tmp_path / "de", edition="de").pieces) == own
    big = set(built(tmp_path, tmp_path / "big", edition="big").pieces)
    assert big == own | {"cards/tunnel", "coins/gold"}


def test_none_removes_a_component(tmp_path):
    game = """
        editions: {small: {components: {coins: none}}}
        components: {cards: {data: [Ace]}, coins: {kind: token, data: [Gold]}}
    """
    assert list(printed(tmp_path, game, edition="small").pieces) == ["cards/ace"]


def test_an_empty_cell_falls_back_and_names_its_row(tmp_path):
    cards = "Name,Text,Text (de),Qty\nA,Go.,Geh.,1\nB,Stay.,,1\nC,,,1\nD,Unprinted.,,0\n"
    sheets = printed(tmp_path, INFERRED, {"cards.csv": cards}, edition="de")
    assert "Stay." in sheets.text_in(sheets.slot("cards/b"))
    assert [(p.file, p.line) for p in sheets.problems["untranslated"]] == [("cards.csv", 3)]
    assert built(tmp_path, tmp_path / "own").problems == {}


@pytest.mark.parametrize(
    ("edition", "shown", "hidden"),
    [(None, "Haul coal.", "Kahn Boot Zieh Tirez"), ("de", "Zieh Kohle.", "Barge Boat Haul Tirez")],
)
def test_the_inferred_card_prints_one_language(tmp_path, edition, shown, hidden):
    sheets = printed(tmp_path, INFERRED, FILES, edition=edition)
    words = sheets.text_in(sheets.slot("cards/barge")).casefold()
    assert shown.casefold() in words
    assert [word for word in hidden.casefold().split() if word in words] == []


def test_the_inferred_card_keeps_art_that_is_named_after_it(tmp_path):
    art = {f"art/{name}.png": Image.new("RGB", (900, 700), "red") for name in ("barge", "lock")}
    sheets = printed(tmp_path, INFERRED, FILES | art, edition="de")
    assert sheets.colour_at(sheets.slot("cards/barge"), 32, 32) == (255, 0, 0)


@pytest.mark.parametrize(
    ("headings", "language", "expected"),
    [
        ("Text,text_de", "de", "two"),
        ("Text,TEXT DE", "DE", "two"),
        ("Text,Text [de]", "de-CH", "two"),
        ("Text,Text (de),Text (de-CH)", "de_CH", "three"),
        ("Text,text_pt_br", "pt-BR", "two"),
        ("Text (en),Text (de)", "de", "two"),
        ("Name,text_de", "de", "two"),
        ("Text,Text（ja）", "ja", "two"),
        ("Text (de),Text (en)", "fr", "two"),
    ],
)
def test_headings_of_each_form(tmp_path, headings, language, expected):
    game = f"language: {language}\ncomponents: {{c: {{data: c.csv, front: [{{text: $text}}]}}}}"
    cells = ",".join(["one", "two", "three"][: headings.count(",") + 1])
    sheets = printed(tmp_path, game, {"c.csv": f"{headings}\n{cells}\n"})
    assert sheets.text_in(sheets.slot()) == expected


def test_a_game_with_no_language_reads_its_columns_as_before(tmp_path):
    sheets = printed(tmp_path, "components: {cards: {data: cards.csv}}", FILES)
    assert "Zieh Kohle." in sheets.text_in(sheets.slot("cards/barge"))


def test_tables_maps_dice_and_file_names_follow_the_language(tmp_path):
    game = """
        editions: {de: {language: de}}
        tables: {words: words.csv}
        components:
          cards:
            data: [{name: Barge, name_de: Kahn, word: Haul, word_de: Treideln}]
            front:
              - {text: '${words[word]} ${words[word]["text"]}', box: [5, 5, 50, 20]}
              - {text: "${slug(name)} ${original(word)}", box: [5, 30, 50, 20]}
          dice: {kind: dice, data: [{faces: "hit,hit,miss,miss", faces_de: "ja,ja,nö,nö"}]}
          board: {kind: board, size: 150x100, front: [{map: towns.csv, routes: routes.csv}]}
    """
    files = {
        "words.csv": "word,word_de,text,text_de\nHaul,Treideln,Pull.,Ziehen.\n",
        "towns.csv": "name,name_de,x,y\nCologne,Köln,30,50\nMunich,München,120,50\n",
        "routes.csv": "from,to,length\nCologne,Munich,3\n",
    }
    sheets = printed(tmp_path, game, files, edition="de")
    assert sheets.text_in(sheets.slot("cards/barge")) == "Treideln Ziehen. barge Haul"
    assert sheets.text_in(sheets.slot("dice/hit")) == "ja"
    assert set(sheets.text_in(sheets.slot("board")).split()) == {"Köln", "München"}


def test_the_rules_come_from_the_languages_own_file(tmp_path):
    game = "editions: {de: {language: de}}\ncomponents: {rules: {kind: rules}}"
    sheets = printed(tmp_path, game, {"rules.md": "Take turns."}, edition="de")
    assert "Take turns." in sheets.text()
    assert "rules.de.md" in sheets.problems["untranslated"][0].message
    sheets = printed(tmp_path, game, {"rules.de.md": "Spielt reihum."}, edition="de", strict=True)
    assert "Spielt reihum." in sheets.text()
    assert "Take turns." in built(tmp_path, tmp_path / "own").text()


def test_each_edition_has_a_folder_of_its_own(tmp_path):
    write_game(tmp_path, GAME, FILES)
    for flags in ((), ("--edition", "de")):
        assert run("build", ".", *flags, cwd=tmp_path).exit_code == 0
        assert run("export", ".", "--to", "tts", *flags, cwd=tmp_path).exit_code == 0
    assert "Barge" in Pdf(tmp_path / "output/canals/canals.pdf").text()
    assert "Kahn" in Pdf(tmp_path / "output/canals-de/canals-de.pdf").text()
    assert "Kahn" in (tmp_path / "output/canals-de/tts/canals-de.json").read_text("utf-8")


def test_editions_that_share_a_folder_keep_their_pdfs_and_reprints(tmp_path):
    out = printed(tmp_path, GAME, FILES).folder
    built(tmp_path, out, edition="de")
    write_game(tmp_path, GAME.replace('"1"', '"2"'), {"cards.csv": CARDS.replace("Steig", "Heb")})
    german = built(tmp_path, out, edition="de", since="1")
    assert [german.text_in(slot) for slot in german.slots()] == ["Schleuse Bau Heb. [de]"]
    assert built(tmp_path, out, since="1").slots() == []
    pdfs = {"canals.pdf", "canals-de.pdf", "canals-de-changes.pdf"}
    assert {file.name for file in out.glob("*.pdf")} == pdfs


def test_one_editions_pictures_are_not_replaced_by_anothers(tmp_path):
    printed(tmp_path, GAME, FILES, format="svg")
    (problem,) = problems_of(tmp_path, GAME, format="svg", edition="de")["in-the-way"]
    assert "another folder" in problem.message


def test_a_game_lists_its_editions_and_is_one_game_to_the_tracker(tmp_path):
    game = load_game(write_game(tmp_path, GAME, FILES), Problems(), edition="de")
    assert (game.editions, game.edition, game.slug) == (("de", "plain", "big"), "de", "canals")


@pytest.mark.parametrize(
    ("editions", "chosen", "code", "line", "advice"),
    [
        ("plain: {}", "plian", "unknown-edition", None, '"plain"'),
        ("de: {langauge: de}", None, "unknown-key", 3, '"language"'),
        ("de: {low_ink: true}", None, "unknown-key", 3, "under print"),
        ("de: {cards: {data: x}}", None, "unknown-key", 3, "under components"),
        ("de: {editions: {}}", None, "unknown-key", 3, "Remove"),
        ("de: {language: German}", None, "bad-value", 3, "Write de."),
        ("de: [a]", None, "bad-value", 3, "keys with values"),
        ("'?': {}", None, "duplicate-key", 3, "Rename"),
        ("de: {colours: {accent: blak}}", "de", "bad-value", 3, "black"),
        ("de: {components: {cards: {sise: 3}}}", "de", "unknown-key", 3, '"size"'),
    ],
)
def test_a_fault_names_its_line_and_the_way_out(tmp_path, editions, chosen, code, line, advice):
    game = f"components: {{cards: {{data: [Ace]}}}}\neditions:\n  {editions}"
    (problem,) = problems_of(tmp_path, game, edition=chosen)[code]
    assert problem.line == line
    assert advice in problem.message


def test_a_bare_spreadsheet_has_no_editions(tmp_path):
    result = run("check", "cards.csv", "--edition", "de", cwd=write_game(tmp_path, None, FILES))
    assert result.exit_code == 1
    assert "Add editions to a game.yaml" in result.stderr


def test_a_translated_cell_still_names_its_icon_colour_and_picture(tmp_path):
    game = """
        editions: {de: {language: de}}
        colours: {hat: "#ff0000"}
        icons: {hat: {icon: plain-square, colour: "#0000ff"}}
        components:
          cards:
            data: [{type: Hat, type (de): Hut, art: hat.png, art (de): de.png}]
            front:
              - {shape: rect, box: [5, 5, 10, 10], fill: $type}
              - {shape: rect, box: [20, 5, 10, 10], fill: $type 100%}
              - {icon: $type, box: [35, 5, 10, 10]}
              - {image: $type.png, box: [5, 25, 10, 10]}
              - {image: $art, box: [20, 25, 10, 10]}
              - {text: Ein $type, box: [5, 45, 40, 10]}
    """
    files = {"hat.png": Image.new("RGB", (99, 99), "lime"), "de.png": Image.new("RGB", (99, 99))}
    sheets = printed(tmp_path, game, files, edition="de", strict=True)
    slot, points = sheets.slot(), [(10, 10), (25, 10), (40, 10), (10, 30), (25, 30)]
    colours = [(255, 0, 0), (255, 0, 0), (0, 0, 255), (0, 255, 0), (0, 0, 0)]
    assert [sheets.colour_at(slot, *point) for point in points] == colours
    assert sheets.text_in(slot) == "Ein Hut"
