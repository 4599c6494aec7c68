"""docs/problems.md and docs/limits.md say just what the source does."""

import ast
import inspect
import math
import re
from pathlib import Path

from punchboard import limits
from punchboard.play.rules import appearance, model, reading
from punchboard_tracker import limits as tracker

ROOT = Path(__file__).parents[1]
CODE_PLACES = {"refusal": 0, "error": 0, "warn": 0, "Invalid": 1, "Problem": 1}
CODE_PLACES |= {"ScriptFault": 0, "Misuse": 1}
"""The calls that make a problem, and which of their arguments is its code."""

ROWS = {
    "a game: pieces": "PIECES",
    "a game: a piece's": "LENGTH_MM",
    "a game: sheets": "BOARD_SHEETS",
    "YAML: size": "YAML_BYTES",
    "YAML: values": "YAML_VALUES",
    "YAML: names": "NAMES",
    "YAML: levels": "NESTING",
    "a table: size as text": "TABLE_BYTES",
    "a table: size as XLSX": "WORKBOOK_BYTES",
    "a table: rows": "TABLE_ROWS",
    "a table: columns": "TABLE_COLUMNS",
    "a table: cells": "TABLE_CELLS",
    "a table: sheets": "SHEETS",
    "a table: pictures": "SHEET_PICTURES",
    "a template: repeats": "REPEATS",
    "a template: elements on one face, and": "ELEMENTS",
    "a template: elements on one face, times": "COMPONENT_ELEMENTS",
    "a template: characters in one": "TEXT_CHARACTERS",
    "a template: characters in any": "VALUE_CHARACTERS",
    "a template: pips": "PIPS",
    "a template: bytes": "QR_BYTES",
    "a template: features": "TILE_FEATURES",
    "a template: pieces shown": "FANNED_PIECES",
    "a template: levels of pieces": "PIECE_NESTING",
    "a map: places": "MAP_PLACES",
    "a map: routes": "MAP_ROUTES",
    "a map: slots": "ROUTE_SLOTS",
    "a die: faces": "DIE_FACES",
    "an expression: characters": "EXPRESSION_CHARACTERS",
    "an expression: digits": "NUMBER",
    "art: size of a picture": "ART_BYTES",
    "art: pixels": "IMAGE_PIXELS",
    "art: time": "SVG_SECONDS",
    "art: size of a font": "FONT_BYTES",
    "a rules sheet: characters": "RULEBOOK_CHARACTERS",
    "a rules sheet: lines": "RULEBOOK_LINES",
    "a rules sheet: opening": "RULEBOOK_BRACKETS",
    "odds: dice": "ODDS_DICE",
    "odds: faces": "ODDS_FACES",
    "odds: outcomes": "ODDS_OUTCOMES",
    "odds: numbers": "ODDS_SIGNS",
    "odds: explosions": "ODDS_EXPLOSIONS",
    "odds: pieces": "ODDS_DRAWN",
    "tracker rules: settings": "MOST_THINGS",
    "tracker rules: fields": "MOST_CELLS",
    "tracker rules: items": "MOST_OPTIONS",
    "tracker rules: players": "MOST_PLAYERS",
    "tracker rules: dice": "MOST_DICE",
    "tracker rules: sides": "MOST_SIDES",
    "tracker rules: a counter": "LARGEST",
    "the tracker: tables": "TABLES",
    "the tracker: plays": "RECORDS",
    "the tracker: size": "IMPORT_BYTES",
    "the tracker: upload": "UPLOAD_BYTES",
    "the tracker: entries": "EVENTS",
    "the tracker: score": "CATEGORIES",
    "the tracker: characters in a name": "NAME_CHARACTERS",
    "the tracker: characters in a note": "NOTE_CHARACTERS",
    "the tracker: characters in an event": "ID_CHARACTERS",
    "the tracker: characters in a piece": "PIECE_CHARACTERS",
    "the tracker: bytes": "BODY_BYTES",
    "the tracker: phones": "STREAMS",
    "the tracker: wrong": "GUESSES GUESSING_SECONDS",
}
"""How each row of the table of limits starts, and the constants that its figures are."""


def rows_of(page, heading):
    """The cells of the table under a heading."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    section = text.partition(f"# {heading}\n")[2].partition("\n#")[0]
    return [line[2:-2].split(" | ") for line in section.split("\n") if line.startswith("| ")][1:]


def codes_in(call):
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    if name not in CODE_PLACES:
        return
    warns = name == "warn" or (name == "Problem" and "warning" in ast.unparse(call.args[:1]))
    given = call.args[CODE_PLACES[name] :][:1] + [k.value for k in call.keywords if k.arg == "code"]
    for code in given:
        for one in (code.body, code.orelse) if isinstance(code, ast.IfExp) else (code,):
            if isinstance(one, ast.Constant):
                yield "Warnings" if warns else "Errors", one.value


def test_the_page_lists_every_code_at_its_level_and_no_other():
    files = [*ROOT.glob("generator/**/*.py"), *ROOT.glob("tracker/**/*.py")]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    raised = {found for node in nodes if isinstance(node, ast.Call) for found in codes_in(node)}
    listed = [
        (level, code.strip("`"))
        for level in ("Errors", "Warnings")
        for code, cause, cure in rows_of("problems.md", level)
        if cause and cure
    ]
    assert listed == sorted(raised)


def test_the_page_gives_every_limit_its_figure():
    source = {
        name: value
        for module in (limits, tracker, model, reading, appearance)
        for name, value in vars(module).items()
        if re.fullmatch("[A-Z][A-Z_]+", name) and isinstance(value, int)
        if f"\n{name} = " in inspect.getsource(module)
    }
    source["NUMBER"] = round(math.log10(limits.NUMBER))
    stated = {}
    for of, what, most in rows_of("limits.md", "Limits"):
        (names,) = [names for start, names in ROWS.items() if f"{of}: {what}".startswith(start)]
        figures = re.findall(r"\d+", most.replace(",", "").replace(" MB", "000000"))
        stated |= dict(zip(names.split(), map(int, figures), strict=True))
    assert stated == source
