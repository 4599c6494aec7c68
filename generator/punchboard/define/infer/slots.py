"""Each column as a theme sees it: the text that inserts its cell, its label, and so on."""

import json
import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from punchboard.define.files.folder import GameFolder
from punchboard.define.infer.art_files import is_picture, picture_file
from punchboard.define.infer.cell_kinds import TRUE_WORDS, is_figure, is_flag, is_sign, mostly
from punchboard.define.infer.columns import InferredColumn
from punchboard.define.infer.escapes import escapes_in, unescaped
from punchboard.define.infer.heading_words import spaced
from punchboard.define.infer.picture_fit import is_shown_whole
from punchboard.define.infer.symbol_cells import cost_notation, has_symbols
from punchboard.define.infer.template_names import TemplateNames
from punchboard.define.infer.tones import tone_of_heading
from punchboard.define.infer.writing import Part
from punchboard.define.tables.headings import is_unheaded
from punchboard.define.tables.vocabulary import meanings, words
from punchboard.expressions.cells import Result
from punchboard.expressions.insertions import literal
from punchboard.names import key

# These are letters of the bundled fonts: an icon would bind the designer to credit its artist.
_EMBLEMS = {
    "⚔": "attack atk att damage dmg angriff attaque ataque attacco aanval atak атака",
    "⛊": "defence defense def armour armor verteidigung defensa difesa obrona защита",
    "♥": "health hp life leben vie vida",
    "★": "points vp score punkte puntos punti punten punkty очки",
}
_DARK_GROUND = "#56616c"
_REFERENCE = re.compile(r"\{\{ ?(\w[\w ]{0,40}?) ?\}\}")


class ThemeSlot(Struct, frozen=True):
    """One column, or one ability with its columns in `lists`."""

    cell: str
    """What inserts the cell in a template, such as `$cost`."""
    filled: str
    """An expression for the cell's length, which is 0 on a card where it shows nothing."""
    values: Mapping[str, Result]
    """What a theme can insert, by name."""
    headings: tuple[str, ...] = ()
    text_keys: Part = {}
    """The keys that any text needs in order to show this cell."""
    ground: Part = {}
    """The keys of a panel behind its picture, if that needs one."""
    lists: Mapping[str, tuple["ThemeSlot", ...]] = {}


class SlotMaker:
    """`reach` leads from the game's own folder to `folder`, where the pictures are."""

    def __init__(
        self,
        headings: Sequence[str],
        names: TemplateNames,
        folder: GameFolder,
        reach: str,
        labels: Mapping[str, str] = {},
    ) -> None:
        self._labels = labels
        self._names, self._folder, self._reach = names, folder, reach
        self._headings = {key(heading): heading for heading in headings}

    def slot(self, column: InferredColumn) -> ThemeSlot:
        name = self._names.of_column(column.name)
        cell, filled = f"${name}", f"len({name})"
        if escapes := escapes_in(column):
            cell = "$" + self._names.value("words", unescaped(name, escapes))
        printed = self._labels.get(key(column.name), column.name)
        label = _label(printed)
        heading = "".join(words(column.name))
        if column.role == "back" and _needs_heading(column):
            lead = json.dumps(" ".join(re.findall(r"\w+", printed)) + ": ", ensure_ascii=False)
            cell = "$" + self._names.value("figure", f'join({lead}, {name}) if {filled} else ""')
        values: dict[str, Result] = {
            "emblem": next((f"{n} " for n, of in _EMBLEMS.items() if heading in of.split()), ""),
            "swatch": tone_of_heading(column.name),
            "symbolic": column.role == "cost" and bool(cost_notation(column.cells)),
        }
        if column.has_pictures:
            cell, filled, fit = self._picture(column, name)
            values |= {"fit": fit if fit in ("cover", "contain") else f"${{{fit}}}"}
            values |= {"whole": {"cover": False, "contain": True}.get(fit, f'{fit} = "contain"')}
        elif column.role == "tag" and all(is_flag(one) or one in "01" for one in column.cells):
            true = sorted(
                {"true", "1"}.union(TRUE_WORDS.intersection(map(str.casefold, column.cells)))
            )
            shown = re.sub(r"^(is|has) (?=\w)|\?$", "", label, flags=re.IGNORECASE)
            cell, filled = shown or cell, f"({name} in {json.dumps(true, ensure_ascii=False)})"
        if column.role in ("art", "icon"):
            own_files = any("." in one for one in column.cells) or bool(column.files)
            several = any("," in one for one in column.cells) and not (
                column.prefix or column.files
            )
            values |= {"files": own_files, "several": several}
            values |= {"sign": any(map(is_sign, column.cells))}
        label = label if column.labelled else ""
        values |= {"cell": cell, "filled": filled, "label": label}
        values |= {"labelled": f"{_lead_in(column, printed, label)} {cell}".lstrip()}
        keys = self._text_keys(column), self._ground(column, name)
        return ThemeSlot(cell, filled, values, (column.name,), *keys)

    def ability(self, members: Sequence[InferredColumn]) -> ThemeSlot:
        slots = [(one.ability[1], self.slot(one)) for one in members if one.ability]
        lists = {
            f"ability_{part}": tuple(slot for its_part, slot in slots if its_part == part)
            for part in ("name", "cost", "text", "number")
        }
        stem = members[0].ability[0] if members[0].ability else ""
        # "Offensive" tells a player something, and "Ability 2" does not.
        telling = not lists["ability_name"] or not re.search(r"\d|^(ability|skill|effect)$", stem)
        filled = " + ".join(slot.filled for _, slot in slots)
        label = re.sub(r"^(ability|skill|effect) \d+$", r"\1", stem).capitalize()
        values = {"label": label if telling else "", "filled": filled}
        return ThemeSlot("", filled, values, tuple(one.name for one in members), lists=lists)

    def _picture(self, column: InferredColumn, name: str) -> tuple[str, str, str]:
        """Return what inserts the picture's path, the test for having one, and its fit."""
        paths = picture_paths(column)
        cell, filled = f"{literal(self._reach + (column.prefix or ''))}${name}", f"len({name})"
        if column.files:
            entries = dict.fromkeys(sorted(column.cells), "")
            # What is no file's name is a bundled icon's.
            entries |= {one: self._reach * is_picture(path) + path for one, path in paths.items()}
            lookup = self._names.lookup("pictures", {"default": "", **entries})
            picture = self._names.value("picture", f"{lookup}[{name}]")
            cell, filled = f"${picture}", f"len({picture})"
        if column.role != "art":
            return cell, filled, "cover"
        found = {one: picture_file(self._folder, path) for one, path in paths.items()}
        fits = {one: "contain" if is_shown_whole(f) else "cover" for one, f in found.items() if f}
        if len(set(fits.values())) < 2:
            return cell, filled, next(iter(fits.values()), "cover")
        return cell, filled, f"{self._names.lookup('fits', {'default': 'cover', **fits})}[{name}]"

    def _ground(self, column: InferredColumn, name: str) -> Part:
        """Return the keys that put a dark ground behind drawings that paper would hide."""
        if not column.has_pictures or column.role == "back":
            return {}
        from punchboard.define.infer.white_drawings import is_white_drawing

        paths = picture_paths(column)
        found = {one: picture_file(self._folder, path) for one, path in paths.items()}
        white = [one for one, file in found.items() if file and is_white_drawing(file)]
        if not white:
            return {}
        entries = {"default": "", **dict.fromkeys(white, _DARK_GROUND)}
        ground = f"{self._names.lookup('grounds', entries)}[{name}]"
        return {"fill": f"${{{ground}}}", "padding": f"${{2 if {ground} else 0}}"}

    def _text_keys(self, column: InferredColumn) -> Part:
        """Return the keys that draw a cell's symbols, and fill in each `{{ column }}`."""
        is_cost = column.role == "cost" or (column.ability and column.ability[1] == "cost")
        notation = cost_notation(column.cells) if is_cost else None
        references = {
            found[0]: f"${self._names.of_column(self._headings[key(found[1])])}"
            for found in _REFERENCE.finditer("\n".join(column.cells))
            # Capitals, as in {{GOLD}}, are a symbol even where a column has that name.
            if key(found[1]) in self._headings
            and (" " in found[0] or "title" in meanings(found[1]))
        }
        symbols = notation or ("marked" if has_symbols(column.cells) else None)
        return {"symbols": symbols, "replace": dict(sorted(references.items())) or None}


def picture_paths(column: InferredColumn) -> dict[str, str]:
    """Return the path of the picture that each cell leads to."""
    return column.files or {cell: f"{column.prefix}{cell}" for cell in sorted(set(column.cells))}


def _needs_heading(column: InferredColumn) -> bool:
    """Say whether these are figures that would mean nothing alone, as under Back Attack."""
    return (
        len(words(column.name)) > 1
        and not meanings(column.name)
        and mostly(column.cells, is_figure)
    )


def _label(heading: str) -> str:
    """Return a heading as a card shows it, with spaces where a programmer left them out."""
    if re.fullmatch(r"[a-z]{2,}([A-Z][a-z]+)+", heading):
        return re.sub(r"(?=[A-Z])", " ", heading).lower()
    return "" if is_unheaded(heading) else literal(spaced(heading))


def _lead_in(column: InferredColumn, printed: str, label: str) -> str:
    """Return the heading as it stands before the cell on one line."""
    if not label:
        return ""
    if column.role == "small":
        numbering = "id" in meanings(column.name) or column.name == "#" or "id" in words(label)
        return "" if numbering else f"{literal(spaced(printed).rstrip(':.'))}:"
    plain = label.replace("*", "").rstrip(": ") or "-"
    return f"**{plain}{'' if plain.endswith('?') else ':'}**"
