"""What each column of a spreadsheet is for: as the user says, or else by its heading and cells.

Nothing here depends on the order of the rows, so sorting a sheet never changes a card.
"""

from collections.abc import Mapping, Sequence

from msgspec import structs

from punchboard.define.files.folder import GameFolder
from punchboard.define.infer.abilities import find_abilities
from punchboard.define.infer.art_files import art_prefix, is_picture
from punchboard.define.infer.art_search import pictures_of_cells
from punchboard.define.infer.cell_kinds import (
    TRUE_WORDS,
    are_icons,
    is_emoji,
    is_figure,
    is_flag,
    is_for_programs,
    is_mark,
    is_name,
    is_sentence,
    is_sign,
    is_unusable_picture,
    mostly,
)
from punchboard.define.infer.columns import InferredColumn, Role
from punchboard.define.infer.symbol_cells import cost_notation
from punchboard.define.infer.titles import filled_cells, title_column
from punchboard.define.infer.tones import is_code, named_tone
from punchboard.define.tables.grid import is_number
from punchboard.define.tables.headings import is_unheaded
from punchboard.define.tables.table import Table
from punchboard.define.tables.vocabulary import hints, meanings, words

_FIGURE_LENGTH = 9
_LONG_TITLE = 45
_ONLY_ONE: dict[Role, Role] = {"cost": "number", "colour": "small"}
"""What a second column of each of these roles is taken for."""

# Words of headings, beyond those of the vocabulary that reading a table needs.
_WORDS = {
    "answer": "answer answers solution antwort losung reponse respuesta risposta resposta antwoord",
    "flavour": "subtext snark tagline quip motto",
    "id": "id uid uuid guid slug",
    "list": "taboo tabu forbidden banned word words wort mot palabra clue keyword",
    "verdict": "correct true truth richtig wahr vrai verdadero vero",
    "layout": "template layout frame",
    "question": "question prompt clue frage pregunta statement",
    # A heading of only these words says nothing that a player needs before the text.
    "plain": """main card body full long short rules rule game primary front text description desc
        effect hint meaning definition details detail summary content info note notes""",
}

Cells = tuple[str, ...]


def read_columns(
    table: Table, folder: GameFolder, chosen: Mapping[str, Role] | None = None
) -> list[InferredColumn]:
    """Return each column that has a filled cell, in order. `chosen` has the user's own roles."""
    chosen = chosen or {}
    named = (name for name in table.columns if name != table.quantity or name in chosen)
    cells = {name: filled for name in named if (filled := filled_cells(table, name))}
    free = {name: filled for name, filled in cells.items() if name not in chosen}
    abilities = find_abilities(free)
    candidates = {name: filled for name, filled in free.items() if name not in abilities}
    title = None if "title" in chosen.values() else _title(table, candidates)
    taken = {role for name, role in chosen.items() if name in cells}
    columns: list[InferredColumn] = []
    for name, filled in cells.items():
        if name in abilities:
            column = InferredColumn(name, "text", filled, ability=abilities[name])
        elif name == title:
            column = InferredColumn(name, "title", filled)
        else:
            column = _column(name, filled, chosen.get(name), folder)
        if name not in chosen and column.role in taken.intersection(_ONLY_ONE):
            column = structs.replace(column, role=_ONLY_ONE[column.role])
        if column.role == "back" and column.has_pictures and name not in chosen:
            second = any(one.role == "back" and one.has_pictures for one in columns)
            column = structs.replace(column, role="art" if second else "back")
        taken.add(column.role)
        columns.append(column)
    guessed = _Guesses(columns, chosen)
    guessed.correct()
    return guessed.columns


def _says(heading: str, subject: str) -> bool:
    return not set(words(heading)).isdisjoint(_WORDS[subject].split())


def _title(table: Table, candidates: Mapping[str, Cells]) -> str | None:
    """Choose the title, passing over a Name of serial numbers or paths where another will do."""
    usable = [n for n, cells in candidates.items() if not _is_for_programs(n, cells)]
    title = title_column(structs.replace(table, columns=tuple(usable)))
    if title and mostly(candidates[title], is_figure):
        others = (name for name in usable if name != title and "title" in meanings(name))
        return next((name for name in others if mostly(candidates[name], is_name)), title)
    if title and not meanings(title) and _says(title, "id") and len(usable) > 1:
        return _title(table, {name: candidates[name] for name in usable if name != title})
    return title


def _column(name: str, cells: Cells, chosen: Role | None, folder: GameFolder) -> InferredColumn:
    hinted = {chosen} if chosen else hints(name)
    prefix, files = None, dict[str, str]()
    if hinted & {"art", "icon", "back"} or (not chosen and mostly(cells, is_picture)):
        prefix = art_prefix(cells, folder)
        if not prefix and (files := pictures_of_cells(cells, folder)):
            prefix = ""
    if chosen or prefix is None:
        return InferredColumn(name, chosen or _role(name, cells), cells, prefix, files)
    role: Role = "back" if "back" in hinted else "icon" if "icon" in hinted else "art"
    return InferredColumn(name, role, cells, prefix, files)


def _role(name: str, cells: Cells) -> Role:
    whole, hinted = meanings(name), hints(name)
    if hinted & {"icon", "art"} and mostly(cells, are_icons):
        return "icon"
    if all(cell[0] == "#" and len(cell) > 5 and is_code(cell) for cell in cells):
        return "colour"
    if "colour" in hinted and any(is_code(cell) or named_tone(cell) for cell in cells):
        return "colour"
    if _is_for_programs(name, cells):
        return "hide"
    if whole & {"id", "note"} or name == "#" or mostly(cells, lambda cell: "://" in cell):
        return "small"
    if _says(name, "id") and not hinted & {"rules", "title"}:
        return "small"
    if words(name) == ["emoji"] or (not hinted and mostly(cells, is_emoji) and len({*cells}) > 5):
        return "icon"
    if _are_flags(name, cells):
        return "tag"
    if "cost" in hinted and cost_notation(cells):
        return "cost"
    short = max(map(len, cells)) <= _FIGURE_LENGTH
    if short and (mostly(cells, is_figure) or whole & {"number", "cost"}):
        return "cost" if "cost" in hinted else "number"
    if all(map(is_number, cells)) or (short and not hinted and mostly(cells, is_mark)):
        return "number"
    return _text_role(name, cells)


def _is_for_programs(name: str, cells: Cells) -> bool:
    if "title" in meanings(name) or _says(name, "answer"):
        # Node.js is a good name for a card, and a good answer.
        return mostly(cells, lambda cell: "/" in cell and is_for_programs(cell))
    unusable = mostly(cells, lambda cell: is_for_programs(cell) or is_unusable_picture(cell))
    return unusable or name[0] == "@"


def _are_flags(name: str, cells: Cells) -> bool:
    if is_unheaded(name) or _says(name, "answer") or hints(name) & {"back", "type"}:
        return False
    if words(name)[:1] in (["is"], ["has"], ["can"]) and set(cells) <= {"0", "1"}:
        return True
    # A capital X is a figure, as in a cost of X, and a lone "no" may mean anything.
    telling = any(cell.casefold() in (*TRUE_WORDS, "false") for cell in set(cells))
    figures = "X" in cells or (hints(name) & {"number", "cost"} and all(map(is_figure, cells)))
    return telling and not figures and all(map(is_flag, cells))


def _text_role(name: str, cells: Cells) -> Role:
    whole, hinted = meanings(name), hints(name)
    if "back" in whole or hinted >= {"back", "rules"}:
        return "back"
    if "flavour" in hinted or _says(name, "flavour"):
        return "flavour"
    if "rules" in hinted and "type" not in hinted:
        return "text"
    if whole & {"type", "colour"} or ("type" in hinted and hinted <= {"type", "subject"}):
        short = mostly(cells, lambda cell: len(cell) <= 40)
        # "Damage type" means nothing without its label.
        return "type" if short and (whole or "subject" in hinted) else "line"
    if hinted & {"icon", "art"} and mostly(cells, is_sign):
        return "art"
    if name.lower() == "art" and not any(" " in cell for cell in cells):
        return "type"  # As it is in German.
    if "art" in hinted and "front" not in name.lower() and "note" not in whole:
        return "art"
    return "line"


class _Guesses:
    """The first guess at each column, corrected by what the other columns turned out to be."""

    def __init__(self, columns: Sequence[InferredColumn], chosen: Mapping[str, Role]) -> None:
        self.columns, self._chosen = list(columns), chosen

    def correct(self) -> None:
        self._hide_raw_copies()
        self._settle_layouts()
        self._move_long_title()
        self._find_title_among_texts()
        self._find_text()
        self._find_answer()
        self._drop_needless_labels()

    def _all(self, *roles: Role) -> list[InferredColumn]:
        return [one for one in self.columns if one.role in roles]

    def _guessed(self, *roles: Role) -> list[InferredColumn]:
        return [
            one for one in self._all(*roles) if one.name not in self._chosen and not one.ability
        ]

    def _change(self, column: InferredColumn, role: Role, labelled: bool = True) -> None:
        place = self.columns.index(column)
        self.columns[place] = structs.replace(column, role=role, labelled=labelled)

    def _hide_raw_copies(self) -> None:
        """A program that tidies a column may keep the original beside it, as "faithRaw"."""
        headings = [words(one.name) for one in self.columns]
        for one in self._guessed("number", "line", "text"):
            if words(one.name)[-1:] == ["raw"] and words(one.name)[:-1] in headings:
                self._change(one, "hide")

    def _settle_layouts(self) -> None:
        """Another program's choice of template is worth printing only if nothing else is a type."""
        for one in self._guessed("line"):
            if (
                len(words(one.name)) == 1
                and _says(one.name, "layout")
                and mostly(one.cells, is_name)
            ):
                telling = len(set(one.cells)) > 1 and not self._all("type")
                self._change(one, "type" if telling else "hide")

    def _move_long_title(self) -> None:
        """Sentences under Name would not fit in a title's place, so they are the text."""
        for one in self._guessed("title"):
            crowded = self._all("line", "number", "art", "answer") and not self._all("text")
            if crowded and mostly(one.cells, lambda cell: len(cell) > _LONG_TITLE):
                self._change(one, "text", labelled=False)

    def _find_title_among_texts(self) -> None:
        """A word or two under Action is the title, if another column says more."""
        texts = self._guessed("text")
        if self._all("title") or not texts or _says(texts[0].name, "question"):
            return
        others = [one for one in self._all("text", "line") if one is not texts[0]]
        if any(_says(one.name, "answer") for one in others):
            return
        if others and mostly(texts[0].cells, lambda c: is_name(c) and len(c.split()) < 5):
            self._change(texts[0], "title")

    def _find_text(self) -> None:
        """With no column named as rules text, the one that says most is that."""
        if self._all("text"):
            return
        lines = self._guessed("line")
        said = self._all("line", "flavour", "number", "art", "icon")
        notes = [one for one in self._guessed("small") if not said and _says(one.name, "plain")]
        if best := max(lines or notes, key=lambda one: sum(map(len, one.cells)), default=None):
            unnamed = is_unheaded(best.name) and len(lines) == 1 and len(self._all("number")) < 4
            alone = len(self.columns) == 1 or unnamed
            if alone or mostly(best.cells, is_sentence):
                self._change(best, "text")

    def _find_answer(self) -> None:
        """Several columns of answers are the choices, and stay with their question."""
        if not self._all("text") or self._all("answer"):
            return
        named = [one for one in self._all("line") if _says(one.name, "answer")]
        if len(named) == 1 and named[0].name not in self._chosen:
            self._change(named[0], "answer")
        elif verdicts := [one for one in self._guessed("tag") if _says(one.name, "verdict")]:
            # On a quiz's card, FALSE under Correct is what the players need to know.
            self._change(verdicts[0], "answer")

    def _drop_needless_labels(self) -> None:
        texts = [one for one in self._all("text") if not one.ability]
        only = len(self._all("text")) == 1
        for one in texts:
            parts = [word for word in words(one.name) if not word.isdigit()]
            plain = "rules" in meanings(" ".join(parts)) or {*parts} <= {*_WORDS["plain"].split()}
            meant = one.name in self._chosen or "rules" in hints(one.name)
            sole = only and (meant or not self._all("line", "answer"))
            if plain or sole:
                self._change(one, "text", labelled=False)
        if self._all("title") and not self._all("text"):
            # Taboo 1 to Taboo 5 are a list, whose numbers say nothing. Those of Level 1 to 5 do.
            lines = [(one, words(one.name)) for one in self._guessed("line")]
            for one, parts in lines:
                alike = sum(other[:-1] == parts[:-1] for _, other in lines)
                if alike > 2 and _says(one.name, "list") and parts[-1].isdigit():
                    self._change(one, "line", labelled=False)
