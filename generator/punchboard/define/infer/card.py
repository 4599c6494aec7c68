"""The layout of a card, from top to bottom, out of whichever columns there are."""

import unicodedata
from collections.abc import Mapping, Sequence

from punchboard.define.infer.roles import InferredColumn, Role, is_sign
from punchboard.define.infer.tones import is_code
from punchboard.define.infer.writing import Part
from punchboard.define.tables.headings import is_unheaded
from punchboard.define.tables.vocabulary import meanings, words
from punchboard.expressions.insertions import literal
from punchboard.geometry import Size

_POKER = Size(63.5, 88.9)
_SERIF = "alegreya"
_MOST_CHIPS = 8
_SHORT = 100  # characters of rules text
_LEAST = 7  # points
_ANSWER = "answer answers solution antwort losung reponse respuesta risposta resposta antwoord"
# Letters of the bundled fonts: an icon would bind the designer to credit its artist.
_EMBLEMS = {
    "⚔": "attack atk att damage dmg angriff attaque ataque attacco aanval atak атака",
    "⛊": "defence defense def armour armor verteidigung defensa difesa obrona защита",
    "♥": "health hp life leben vie vida",
    "★": "points vp score punkte puntos punti punten punkty очки",
}


class Card:
    """`names` has the name by which the template reads each column, and `tone` its colour."""

    def __init__(
        self, columns: Sequence[InferredColumn], names: Mapping[str, str], tone: str, size: Size
    ) -> None:
        self._columns, self._names, self._tone = columns, names, tone
        scale = min(size.width / _POKER.width, size.height / _POKER.height)
        self._scale = min(max(scale, 0.7), 1.7)
        self._pictured = bool(self._of("art", "sketch", "icon"))
        self._worded = bool(self._of("rules", "detail", "flavour"))

    def front(self) -> list[Part]:
        numbers = self._of("number")
        # With no rules to read, the numbers are what the card is about.
        listed = not self._worded and (3 if self._pictured else 0) < len(numbers) < 16
        bare = not (self._pictured or self._worded or numbers)
        titles = self._of("title")
        index = numbers if listed and len(numbers) == 1 and not titles else []
        header = self._header(self._of("cost") or index, [] if bare else titles)
        parts = [
            *header,
            *self._pictures(),
            *(self._large_title() if bare else self._text_panel(framed=not header)),
            *(self._number_list(numbers) if listed else self._number_row(numbers)),
            *self._answers(),
            *self._footer(),
        ]
        comment = "One part under another. Lengths are in mm, and text sizes in points."
        return [{"#": comment, "column": parts, "gap": self._mm(1.5)}]

    def back(self) -> list[Part]:
        texts = [
            {**self._cell(one), "font": _SERIF, "bold": True, "size": self._pt(16)}
            for one in self._of("back text")
        ]
        panel = self._panel(texts, align="center")
        pictures: list[Part] = [self._image(one) for one in self._of("back")]
        return [*pictures, *([{"column": [panel]}] if texts else [])]

    def _of(self, *roles: Role) -> list[InferredColumn]:
        return [one for role in roles for one in self._columns if one.role == role]

    def _mm(self, length: float) -> float:
        return length * self._scale

    def _pt(self, size: float) -> float:
        return max(round(size * self._scale * 2) / 2, 6)

    def _cell(self, column: InferredColumn) -> Part:
        return {"text": f"${self._names[column.name]}"}

    def _filled(self, *columns: InferredColumn) -> str:
        """The test that a cell is not empty, which `0` must pass."""
        return " or ".join(f"len({self._names[one.name]})" for one in columns)

    def _labelled(self, column: InferredColumn, label: str) -> Part:
        if is_unheaded(column.name):
            return self._cell(column)
        return {"text": f"{label} ${self._names[column.name]}", "if": self._filled(column)}

    def _label(self, column: InferredColumn, size: float) -> list[Part]:
        text = literal(column.name.replace("_", " "))
        return [] if is_unheaded(column.name) else [{"text": text, "size": self._pt(size)}]

    def _panel(self, parts: Sequence[Part], **settings: str | float) -> Part:
        look: Part = {"fill": f"{self._tone} 12%", "padding": self._mm(2.5)}
        if not self._pictured:
            # It covers most of the card, so it is drawn with a line to save ink.
            look = {"stroke": f"{self._tone} 110%", "stroke_width": 0.4, "padding": self._mm(3.5)}
        usual: Part = {"grow": 4, "radius": self._mm(2), "valign": "middle"}
        return {"column": list(parts), **usual, **look, **settings}

    def _by_length(
        self, columns: Sequence[InferredColumn], most: int, short: str, long: str
    ) -> str:
        """Each card decides for itself, so that editing one row changes no other card."""
        lengths = " + ".join(f"len({self._names[one.name]})" for one in columns[:6])
        return f"${{{short} if {lengths} < {most} else {long}}}"

    def _header(
        self, badges: Sequence[InferredColumn], titles: Sequence[InferredColumn]
    ) -> list[Part]:
        heading = [*map(self._title, titles), *self._type_line(leading=not titles)]
        parts = [self._badge(one) for one in badges]
        parts += [{"column": heading, "grow": 1, "gap": self._mm(0.4)}] if heading else []
        band: Part = {"fill": self._tone, "radius": self._mm(2), "gap": self._mm(2)}
        padding = (self._mm(1.5), self._mm(1.5)) if badges else (self._mm(2), self._mm(2.5))
        comment = "The band at the top, which shows when cards are held in a fan"
        return [{"#": comment, "row": parts, **band, "padding": padding}] if parts else []

    def _title(self, column: InferredColumn) -> Part:
        size = self._by_length([column], 19, f"{self._pt(15):g}", f"{self._pt(11.5):g}")
        look: Part = {
            "font": _SERIF,
            "bold": True,
            "size": size,
            "line_height": 1,
            "colour": "auto",
        }
        return {**self._cell(column), **look}

    def _type_line(self, *, leading: bool) -> list[Part]:
        # A colour's name is printed too, for those who cannot tell the colours apart.
        named = [one for one in self._of("colour") if not all(map(is_code, one.cells))]
        size = self._pt(13 if leading else 8.5)
        kinds: list[Part] = [
            {**self._cell(one), "size": size, "colour": "auto"}
            | {"bold": leading or None, "italic": place % 2 == 1 or None}
            for place, one in enumerate((*self._of("type"), *named))
        ]
        lines = [kinds[start : start + 2] for start in range(0, len(kinds), 2)]
        return [{"row": line, "gap": self._mm(2)} if line[1:] else line[0] for line in lines]

    def _badge(self, column: InferredColumn) -> Part:
        figure = {**self._cell(column), "size": self._pt(15), "bold": True, "line_height": 0.9}
        return {
            "column": [figure, *self._label(column, _LEAST)],
            "if": self._filled(column),
            "align": "center",
            "fill": "paper",
            "radius": self._mm(1.2),
            "padding": (self._mm(0.6), self._mm(2)),
        }

    def _image(self, column: InferredColumn, element: str = "image") -> Part:
        return {
            element: f"{literal(column.prefix)}${self._names[column.name]}",
            "if": self._filled(column) if column.prefix else None,
        }

    def _pictures(self) -> list[Part]:
        grow = 5 if self._worded else 12
        art: list[Part] = [
            {**self._image(one), "fit": "cover", "radius": self._mm(2), "grow": grow}
            for one in self._of("art")
        ]
        comment = "The art gives up room to long text. To show all of it, use fit: contain."
        if art[1:]:
            return [{"#": comment, "row": art, "gap": self._mm(1.5), "grow": grow}]
        if art:
            return [{"#": comment, **art[0]}]
        icons = self._icons()
        parts: list[Part] = (
            [{"row": icons, "gap": 1, "align": "center", "grow": 1}] if icons else []
        )
        parts += self._sketches()
        panel = self._panel(parts, grow=grow + 1, align="center", fill=f"{self._tone} 25%")
        return [{"#": "Where the art will go", **panel}] if parts else []

    def _icons(self, **settings: float) -> list[Part]:
        icons: list[Part] = []
        for one in self._of("icon"):
            several = any("," in cell for cell in one.cells) and not one.prefix
            each = {"icon": "$item", "each": f"${self._names[one.name]}"}
            drawn = each if several else self._image(one, "icon")
            files = any("." in cell for cell in one.cells)
            icons.append({**drawn, "colour": None if files else f"{self._tone} 125%", **settings})
        return icons

    def _is_answer(self, column: InferredColumn) -> bool:
        """Several columns of answers are the choices, and stay with their question."""
        named = [one for one in self._of("detail") if {*words(one.name)} & {*_ANSWER.split()}]
        return named == [column] and bool(self._of("rules"))

    def _answers(self) -> list[Part]:
        """A quiz's answer stands apart at the foot, where a thumb can hide it."""
        look: Part = {"fill": f"{self._tone} 25%", "radius": self._mm(2), "align": "center"}
        return [
            {**self._paragraph(one), **look, "size": self._pt(10), "padding": self._mm(2)}
            for one in self._of("detail")
            if self._is_answer(one)
        ]

    def _text_panel(self, *, framed: bool) -> list[Part]:
        rules = self._of("rules")
        details = [one for one in self._of("detail") if not self._is_answer(one)]
        # Rules text leads, and labelled lines stand under it in smaller type.
        said, minor = (rules, details) if rules else (details, [])
        alone = not self._of("title") and not self._pictured and len(said) == 1
        large, small = (10.0, 8.5) if self._pictured else (14.0, 10.5)
        if len(said) > 3 or len(minor) > 5:
            large, small = small, small - 1
        elif alone and not minor:
            large, small = 21, 14
        elif alone:
            large = 16
        size = self._by_length(said, _SHORT, f"{self._pt(large):g}", f"{self._pt(small):g}")
        start = "right" if _runs_leftward([*said, *minor]) else "left"
        look: Part = {"font": _SERIF, "line_height": 1.1} if alone else {}
        parts: list[Part] = [{**self._paragraph(one), "size": size, **look} for one in said]
        if minor:
            points = self._pt(small + 1 if alone and len(minor) < 6 else max(small - 1, 8))
            lines = [{**self._paragraph(one), "size": points} for one in minor]
            parts.append({"column": lines, "gap": self._mm(1.2 if alone else 0.4), "align": start})
        parts += [
            {**self._cell(one), "font": _SERIF, "italic": True, "size": self._pt(small)}
            for one in self._of("flavour")
        ]
        parts += self._sketches() if self._of("art") else []
        if not parts:
            return []
        align = start if said[2:] or minor else "center"
        if len(said) in (1, 2) and not minor and not alone:
            align = self._by_length(said, _SHORT, '"center"', f'"{start}"')
        gap = self._mm(0.6 if parts[5:] else 1.5 if self._pictured else 3)
        comment = "Short text is larger, and centred"
        if framed and not self._pictured:
            return [{"#": comment, **self._framed(parts, gap=gap, align=align)}]
        return [{"#": comment, **self._panel(parts, gap=gap, align=align)}]

    def _framed(self, parts: Sequence[Part], **settings: str | float) -> Part:
        """With no band and no picture, a double border gives the card its colour and its shape."""
        inner = self._panel(parts, **settings, stroke_width=0.3, radius=self._mm(1.2))
        outer: Part = {"stroke": f"{self._tone} 110%", "stroke_width": 1.2, "radius": self._mm(2.6)}
        return {"column": [inner], **outer, "grow": 4, "padding": self._mm(1.6)}

    def _sketches(self) -> list[Part]:
        words_look: Part = {"italic": True, "size": self._pt(7.5)}
        sign_look: Part = {"size": self._pt(12 if self._of("art") else 60)}
        return [
            {**self._cell(one), **(sign_look if any(map(is_sign, one.cells)) else words_look)}
            for one in self._of("sketch")
        ]

    def _paragraph(self, column: InferredColumn) -> Part:
        heading = " ".join(word for word in words(column.name) if not word.isdigit())
        alone = len(self._of("rules")) == 1 and not self._of("detail")
        if column.role == "rules" and (alone or "rules" in meanings(heading)):
            return self._cell(column)
        label = literal(column.name.replace("_", " ").replace("*", "").rstrip(": ") or "-")
        return self._labelled(column, f"**{label}{'' if label.endswith('?') else ':'}**")

    def _large_title(self) -> list[Part]:
        parts: list[Part] = [
            {**self._cell(one), "font": _SERIF, "bold": True, "size": self._pt(24)}
            | {"line_height": 1.05}
            for one in self._of("title")
        ]
        star: Part = {"shape": "star", "sides": 4, "each": 3, "fill": self._tone}
        stars: Part = {"row": [{**star, "width": self._mm(3), "height": self._mm(3)}], "gap": 1.5}
        framed = self._framed([stars, *parts, stars], align="center", gap=self._mm(5))
        return [framed] if parts else []

    def _figure(self, column: InferredColumn, size: float) -> Part:
        heading = "".join(words(column.name))
        emblem = next((f"{n} " for n, meant in _EMBLEMS.items() if heading in meant.split()), "")
        return {
            "text": f"{emblem}${self._names[column.name]}",
            "size": self._pt(size),
            "bold": True,
        }

    def _number_row(self, numbers: Sequence[InferredColumn]) -> list[Part]:
        chips: list[Part] = [
            {
                "column": [
                    self._figure(one, 13 if len(numbers) < 4 else 11),
                    *self._label(one, _LEAST),
                ],
                "if": self._filled(one),
                "grow": 1,
                "fill": f"{self._tone} 25%",
                "radius": self._mm(2),
                "padding": self._mm(0.8),
                "align": "center",
            }
            for one in numbers
        ]
        icons = self._icons(width=self._mm(9)) if self._of("art") else []
        if not chips and not icons:
            return []
        row: Part = {"#": "The numbers", "gap": self._mm(1.5)}
        if len(chips) > _MOST_CHIPS:
            small = [{**self._paragraph(one), "size": self._pt(7)} for one in numbers]
            return [{**row, "grid": [*icons, *small], "columns": 3, "gap": 0.4, "align": "left"}]
        if len(chips) <= 4:
            return [{**row, "row": [*icons, *chips]}]
        across = 3 if len(chips) < 7 else 4
        return [{**row, "grid": [*icons, *chips], "columns": across}]

    def _number_list(self, numbers: Sequence[InferredColumn]) -> list[Part]:
        icons = self._icons(width=self._mm(8)) if self._of("art") else []
        if len(numbers) == 1:
            figure = {
                **self._cell(numbers[0]),
                "size": self._pt(72),
                "bold": True,
                "font": "oswald",
                "colour": f"{self._tone} 140%",
            }
            parts = [figure, *self._label(numbers[0], 10)]
            return [{**self._panel(parts, align="center"), "if": self._filled(*numbers)}]
        roomy = len(numbers) < 9 and not self._pictured
        size, lead = (14, 2.6) if roomy and len(numbers) < 4 else (11.5 if roomy else 9, 1.3)
        lines: list[Part] = [
            {
                "row": [
                    *({**label, "grow": 1} for label in self._label(one, size)),
                    {**self._cell(one), "size": self._pt(size * lead), "bold": True},
                ],
                "if": self._filled(one),
                "grow": None if self._pictured else 1,
                "fill": f"{self._tone} {7 if place % 2 else 18}%",
                "radius": self._mm(2 if roomy else 1),
                "padding": (0, self._mm(2.5)),
            }
            for place, one in enumerate(numbers)
        ]
        rows: Part = {"column": [*lines, *icons], "gap": self._mm(1 if roomy else 0.4)}
        return (
            [{"#": "The numbers", **rows, "grow": None if self._pictured else 4}] if lines else []
        )

    def _footer(self) -> list[Part]:
        notes: list[Part] = [
            {**self._note(one), "size": self._pt(_LEAST)} for one in self._of("note")
        ]
        flow: Part = (
            {"column": notes} if notes[3:] else {"row": notes, "gap": 2, "align": "justify"}
        )
        return [{"#": "Small print", **flow, "padding": (0, 1)}] if notes else []

    def _note(self, column: InferredColumn) -> Part:
        if "id" in meanings(column.name) or column.name == "#":
            return self._cell(column)
        return self._labelled(column, f"{literal(column.name.rstrip(':.'))}:")


def _runs_leftward(columns: Sequence[InferredColumn]) -> bool:
    sample = "".join(cell[:40] for column in columns for cell in column.cells[:50])
    directions = list(map(unicodedata.bidirectional, sample))
    return directions.count("R") + directions.count("AL") > directions.count("L")
