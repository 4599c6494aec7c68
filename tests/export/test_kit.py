"""The kit: one ZIP with every way to print the game."""

import zipfile

from pytest import approx

from tests.support.printed import Pdf, built, run, write_game

GAME = """
    name: Canals
    version: "2"
    designer: Q
    editions: {de: {language: de}}
    print: {only: cards, stamp: true, backs: none, back_offset: [3, 3], low_ink: true}
    components:
      cards:
        data: [{name: Barge, name_de: Kahn, qty: 3}]
        front: [{shape: rect, fill: "#000080"}, {text: $name, colour: white}]
        back: [{icon: meeple}]
      pawns: {kind: standee, data: [Horse]}
      rules: {kind: rules}
      aid: {kind: page, with: {text: Remember}}
"""
FILES = {"rules.md": "Take turns.", "rules.de.md": "Spielt reihum.", "LICENSE": "Share alike."}


def unpacked(folder, *flags, name="canals"):
    result = run("export", ".", "--to", "kit", *flags, cwd=write_game(folder, GAME, FILES))
    assert result.exit_code == 0, result.output
    with zipfile.ZipFile(folder / f"output/{name}/kit/{name}.zip") as archive:
        archive.extractall(folder / "kit")
    return folder / "kit"


def navy_pixels(pdf):
    pages = (pdf.image(page, 20) for page in range(1, pdf.page_count + 1))
    return sum(n for page in pages for n, colour in page.getcolors(99999) if colour == (0, 0, 128))


def test_a_kit_has_both_papers_both_inks_and_the_rules_apart(tmp_path):
    kit = unpacked(tmp_path)
    ends = ["a4", "letter"]
    pdfs = [
        f"canals-{a}{e}{b}.pdf"
        for a, b in (("", ""), ("", "-low-ink"), ("rules-", ""), ("page-aid-", ""))
        for e in ends
    ]
    assert {file.name for file in kit.iterdir()} == {
        *pdfs,
        "README.txt",
        "CREDITS.txt",
        "overview.png",
    }
    for name in pdfs:
        pdf = Pdf(kit / name)
        assert pdf.page_size() == approx((210, 297) if "a4" in name else (215.9, 279.4), abs=0.1)
        assert ("Take turns." in pdf.text()) == ("rules" in name)
        assert pdf.text().count("Barge") == (0 if "rules" in name or "aid" in name else 3)
        assert name in (kit / "README.txt").read_text("utf-8")
    assert navy_pixels(Pdf(kit / "canals-a4.pdf")) > 5 * navy_pixels(
        Pdf(kit / "canals-a4-low-ink.pdf")
    )


def test_a_kit_is_the_whole_game_whatever_the_designer_prints_at_home(tmp_path):
    text = Pdf(unpacked(tmp_path) / "canals-a4.pdf").text()
    code = built(tmp_path, tmp_path / "out").manifest["build"]
    assert [word for word in ("Horse", "glue", "backs", f"build {code}") if word not in text] == []
    assert "v2" not in text


def test_the_credits_name_the_designer_the_artists_and_the_licence(tmp_path):
    credits = (unpacked(tmp_path) / "CREDITS.txt").read_text("utf-8")
    assert [word for word in ("by Q", "CC BY 3.0", "Share alike.") if word not in credits] == []


def test_an_editions_kit_is_in_its_language(tmp_path):
    kit = unpacked(tmp_path, "--edition", "de", name="canals-de")
    assert "Kahn" in Pdf(kit / "canals-de-letter.pdf").text()
    assert "Spielt reihum." in Pdf(kit / "canals-de-rules-a4.pdf").text()
    assert "Die Spielregel:" in (kit / "README.txt").read_text("utf-8")


def test_the_same_game_gives_the_same_bytes_over_its_last_kit(tmp_path):
    write_game(tmp_path, "name: X\ncomponents: {cards: {data: [Ace]}}")
    archive, made = tmp_path / "output/x/kit/x.zip", []
    for _ in range(2):
        assert run("export", ".", "--to", "kit", cwd=tmp_path).exit_code == 0
        made.append(archive.read_bytes())
    assert made[0] == made[1]
