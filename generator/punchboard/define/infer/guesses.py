"""A second look at the role of each column, in the light of the other columns."""

import re
from collections.abc import Mapping, Sequence

from msgspec import structs

from punchboard.define.infer.cell_kinds import is_name, is_sentence, mostly
from punchboard.define.infer.columns import InferredColumn, Role
from punchboard.define.infer.heading_words import is_numbered_line, says, says_only
from punchboard.define.tables.headings import is_unheaded
from punchboard.define.tables.vocabulary import hints, meanings, words

_LONG_TITLE = 45
_FEWEST_SERIALS = 8
_BOOKKEEPING = re.compile(r"row (number|index)|sort order|(word|character) count|font size")
_DATA_TYPES = frozenset(["numeric", "int", "integer", "float", "bool", "boolean"])


class Guesses:
    """The first guess at each column, corrected by what the other columns turned out to be."""

    def __init__(self, columns: Sequence[InferredColumn], chosen: Mapping[str, Role]) -> None:
        self.columns, self._chosen = list(columns), chosen

    def correct(self) -> None:
        self._hide_raw_copies()
        self._hide_echoes()
        self._hide_measures()
        self._hide_emblems()
        self._find_serials()
        self._settle_layouts()
        self._move_long_title()
        self._find_title_among_texts()
        self._find_back()
        self._set_keywords_apart()
        self._find_text()
        self._hide_estimates()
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
        """A program that tidies a column may keep the original beside it, or the kind of value."""
        headings = [words(one.name) for one in self.columns]
        for one in self._guessed("number", "line", "text"):
            noted = words(one.name)[-1:] == ["raw"] or mostly(one.cells, _DATA_TYPES.__contains__)
            if noted and words(one.name)[:-1] in headings:
                self._change(one, "hide")

    def _hide_echoes(self) -> None:
        """A column whose every cell repeats its heading is a marker for a program."""
        for one in self._guessed("line", "text"):
            stem = [word for word in words(one.name) if not word.isdigit()]
            if len(one.cells) > 3 and stem and all(words(cell) == stem for cell in set(one.cells)):
                self._change(one, "hide")

    def _hide_measures(self) -> None:
        """Text Length, beside Text, helps its writer to keep it short."""
        worded = [words(one.name) for one in self._all("title", "text", "flavour", "line")]
        for one in self._guessed("number"):
            *stem, last = words(one.name) or [""]
            measures = stem in worded and "subject" not in meanings(" ".join(stem))
            if (measures and says(last, "length")) or _BOOKKEEPING.fullmatch(
                " ".join([*stem, last])
            ):
                self._change(one, "hide")

    def _hide_emblems(self) -> None:
        """One picture throughout Cost Icon belongs beside the cost, and is not the card's own."""
        figures = {word for one in self._all("cost", "number") for word in words(one.name)}
        for one in self._guessed("icon") if len(self._all("icon", "art")) > 1 else ():
            stem = words(one.name)[:-1]
            if stem and figures.issuperset(stem) and len(set(one.cells)) == 1:
                self._change(one, "hide")

    def _find_serials(self) -> None:
        """1, 2, 3 and so on under Card or Monster No. count the cards, and are not played with."""
        if not self._all("title") or not self._all("text", "line", "art"):
            return
        for one in self._guessed("number"):
            parts = words(one.name)
            leading = one is self.columns[0] and len(one.name) < 2 and len(one.cells) > 20
            named = (
                says(one.name, "serial") and len(parts) > 1 and "number" not in hints(_rest(parts))
            )
            if (named or leading or parts in (["card"], ["unnamed", "0"])) and _count_up(one.cells):
                self._change(one, "small", labelled=False)

    def _settle_layouts(self) -> None:
        """Another program's choice of template is worth printing only if nothing else is a type."""
        for one in self._guessed("line"):
            if (
                len(words(one.name)) == 1
                and says(one.name, "layout")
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
        if self._all("title") or not texts or says(texts[0].name, "question"):
            return
        others = [one for one in self._all("text", "line") if one is not texts[0]]
        if any(says(one.name, "answer") for one in others):
            return
        if others and mostly(texts[0].cells, lambda c: is_name(c) and len(c.split()) < 5):
            self._change(texts[0], "title")

    def _find_back(self) -> None:
        """A card with a Front Name and a Back Name has two sides. Front Row and Back Row do not."""
        headings = [words(one.name) for one in self.columns]
        paired = [
            one
            for one in self._guessed("line", "number")
            if (parts := words(one.name))[:1] == ["back"] and ["front", *parts[1:]] in headings
        ]
        if any("title" in hints(one.name) for one in paired):
            for one in paired:
                self._change(one, "back")

    def _set_keywords_apart(self) -> None:
        """A few repeated words under Target Rule are no rules text, if other cells are."""
        if not any(mostly(one.cells, is_sentence) for one in self._all("text")):
            return
        for one in self._guessed("text"):
            plainly = meanings(one.name) or any(map(str.isdigit, words(one.name)))
            repeated = len(one.cells) >= 3 * len(set(one.cells))
            worded = any(" " in cell or is_sentence(cell) for cell in one.cells)
            if repeated and not (plainly or worded):
                self._change(one, "line")

    def _hide_estimates(self) -> None:
        """Beside rules text, a figure such as Est. Value is there to balance the game."""
        for one in self._guessed("number") if self._all("text") else ():
            if says(one.name, "estimate") and any("." in cell for cell in one.cells):
                self._change(one, "hide")

    def _find_text(self) -> None:
        """With no column named as rules text, the one that says most is that.

        Three or more columns of sentences are equals, and are read in their order.
        """
        if self._all("text"):
            return
        lines = self._guessed("line")
        prose = [one for one in lines if mostly(one.cells, lambda c: " " in c and is_sentence(c))]
        if len(prose) > 2 and not any(says(one.name, "answer") for one in lines):
            for one in prose:
                self._change(one, "text")
            return
        said = self._all("line", "flavour", "number", "art", "icon")
        notes = [one for one in self._guessed("small") if not said and says(one.name, "plain")]
        if best := max(lines or notes, key=lambda one: sum(map(len, one.cells)), default=None):
            unnamed = is_unheaded(best.name) and len(lines) == 1 and len(self._all("number")) < 4
            alone = len(self.columns) == 1 or unnamed
            if alone or mostly(best.cells, is_sentence):
                self._change(best, "text")

    def _find_answer(self) -> None:
        """Several columns of answers are the choices, and stay with their question."""
        if not self._all("text") or self._all("answer"):
            return
        named = [one for one in self._all("line") if says(one.name, "answer")]
        if len(named) == 1 and named[0].name not in self._chosen:
            self._change(named[0], "answer")
        elif verdicts := [one for one in self._guessed("tag") if says(one.name, "verdict")]:
            # On a quiz's card, FALSE under Correct is what the players need to know.
            self._change(verdicts[0], "answer")

    def _drop_needless_labels(self) -> None:
        texts = [one for one in self._all("text") if not one.ability]
        only = len(self._all("text")) == 1
        for one in texts:
            parts = [word for word in words(one.name) if not word.isdigit()]
            plain = "rules" in meanings(" ".join(parts)) or says_only(one.name, "plain")
            meant = one.name in self._chosen or "rules" in hints(one.name)
            sole = only and (meant or not self._all("line", "answer"))
            if plain or sole:
                self._change(one, "text", labelled=False)
        for one in self._guessed("line", "text"):
            if is_numbered_line(one.name):
                self._change(one, one.role, labelled=False)
        if self._all("title") and not self._all("text"):
            # Taboo 1 to Taboo 5 are a list, whose numbers say nothing. Those of Level 1 to 5 do.
            lines = [(one, words(one.name)) for one in self._guessed("line")]
            for one, parts in lines:
                alike = sum(other[:-1] == parts[:-1] for _, other in lines)
                if alike > 2 and says(one.name, "list") and parts[-1].isdigit():
                    self._change(one, "line", labelled=False)


def _rest(parts: Sequence[str]) -> str:
    return " ".join(word for word in parts if not says(word, "serial"))


def _count_up(cells: Sequence[str]) -> bool:
    if len(cells) < _FEWEST_SERIALS or not all(
        cell.isdecimal() and len(cell) < 7 for cell in cells
    ):
        return False
    numbers = set(map(int, cells))
    return len(numbers) == len(cells) and max(numbers) - min(numbers) < 1.2 * len(cells)
