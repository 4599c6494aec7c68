"""What Punchboard itself prints comes in each bundled language, and in one that a user adds."""

import re

import pytest

from punchboard.bundled import bundled
from punchboard.define.editions.wording import BLANK, bundled_phrases
from tests.support.printed import built, printed, problems_of, write_game

GAME = """
    name: Xylo
    version: "1"
    players: 2-4
    designer: Q
    components:
      aa: {data: [{name: Z, qty: 5}], back: [{icon: meeple}]}
      bb: {kind: dice, faces: 1..6}
      cc: {kind: standee, data: [Z]}
      dd: {kind: box, holds: aa}
      ee: {kind: board, size: 300x300}
      ff: {kind: screen}
      gg: {kind: page, front: sell-sheet}
      hh: {kind: page, front: feedback-form}
"""
EXPECTED = {
    "de": ("2–4 Personen", "5 Karten", "63,5 × 88,9 mm", "kleben", "Teil 1 von", "Rückseiten"),
    "fr": ("2–4 joueurs", "5 cartes", "1 plateau", "coller", "partie 1 sur", "versos"),
    "es": ("2–4 jugadores", "5 cartas", "1 tablero", "pegar", "parte 1 de", "reversos"),
}
ENGLISH = (
    r"\b(the|and|of|on|with|for|by|at|print|glue|build|backs|part|sheets?|players|dice|cards?)\b"
)


def in_language(code):
    return f"    language: {code}{GAME}"


@pytest.mark.parametrize("code", EXPECTED)
def test_no_english_is_left_on_paper(tmp_path, code):
    text = printed(tmp_path, in_language(code), strict=True).text()
    assert [phrase for phrase in EXPECTED[code] if phrase not in text] == []
    assert re.findall(ENGLISH, text.replace("CC BY", ""), re.IGNORECASE) == []


def test_a_reprints_list_is_in_the_language(tmp_path):
    out = printed(tmp_path, in_language("de")).folder
    write_game(tmp_path, in_language("de").replace("300x300", "400x400").replace("5}", "6}"))
    text = built(tmp_path, out, since="1").text(1)
    assert 'Geändert, "Z": qty 5 → 6.' in text
    assert "die Größe" in text
    assert re.findall(ENGLISH, text.replace("CC BY", ""), re.IGNORECASE) == []


@pytest.mark.parametrize("code", EXPECTED)
def test_a_bundled_language_has_every_phrase_and_every_value(code):
    def blanks(phrases):
        return {
            name: {
                frozenset(BLANK.findall(form))
                for form in ([forms] if isinstance(forms, str) else forms)
            }
            for name, forms in phrases.items()
        }

    assert blanks(bundled_phrases(code)) == blanks(bundled_phrases("en"))


def test_a_copy_of_the_english_file_is_a_valid_start(tmp_path):
    files = {"languages/it.yaml": bundled("layouts", "languages", "en.yaml").read_bytes()}
    assert problems_of(tmp_path, in_language("it"), files) == {}


def test_a_user_adds_a_language_with_its_own_plurals(tmp_path):
    polish = """
plural: 1 if n = 1 else 2 if n % 10 in [2, 3, 4] and not n % 100 in [12, 13, 14] else 3
card: ["{n} karta", "{n} karty", "{n} kart"]
names: {aa: Talia główna}
"""
    text = printed(tmp_path, in_language("pl"), {"languages/pl.yaml": polish}, strict=True).text(1)
    assert "Talia główna 5 kart " in text
    assert "In the box" in text


def test_the_inferred_card_prints_a_heading_by_its_name_in_the_language(tmp_path):
    game = "language: de\ncomponents: {cards: {data: [{name: Ork, Speed: 3, Luck: 2}]}}"
    sheets = printed(tmp_path, game, {"languages/de.yaml": "names: {speed: Tempo}"})
    words = sheets.text_in(sheets.slot()).casefold()
    assert ("tempo" in words, "speed" in words) == (True, False)


def test_a_usual_component_is_named_in_the_language(tmp_path):
    assert "· Karten" in printed(tmp_path, "language: de\ncomponents: {cards: {data: [A]}}").text()


def test_a_user_corrects_one_bundled_phrase(tmp_path):
    text = printed(tmp_path, in_language("de-CH"), {"languages/de.yaml": "glue: leimen"}).text()
    assert ("leimen" in text, "5 Karten" in text) == (True, True)


def test_a_language_with_no_words_says_where_they_go(tmp_path):
    (problem,) = problems_of(tmp_path, in_language("it"))["untranslated"]
    assert (problem.line, "languages/it.yaml" in problem.message) == (1, True)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("gleu: colla", '"glue"'),
        ("page_number: pagina {numero}", "{number}"),
        ("glue: [a, b]", "single value"),
        ("glue:", "empty"),
        ("plural: m + 1", '"m"'),
        (f"glue: {'a' * 2000}", "Shorten"),
    ],
)
def test_a_fault_in_a_language_file_names_its_line(tmp_path, line, advice):
    files = {"languages/it.yaml": f"backs: retri\n{line}\n"}
    ((problem,),) = problems_of(tmp_path, in_language("it"), files).values()
    assert (problem.file, problem.line) == ("languages/it.yaml", 2)
    assert advice in problem.message
