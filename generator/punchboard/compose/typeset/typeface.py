"""One font at one weight: which characters it has, and how it shapes a word."""

import hashlib
from functools import cached_property
from pathlib import Path
from typing import Any

import uharfbuzz as hb
from msgspec import Struct

from punchboard.interrupts import interrupts_held
from punchboard.problems import Invalid


class Glyph(Struct, frozen=True):
    """A shaped glyph, in ems. `text` is what it stands for, so that it copies out of a PDF."""

    id: int
    text: str
    advance: float
    dx: float
    dy: float


class Word(Struct, frozen=True, eq=False):
    """Glyphs from left to right. Each word is shaped once, so painters can cache by identity."""

    text: str
    glyphs: tuple[Glyph, ...]
    width: float


class Typeface:
    def __init__(self, file: Path, index: int = 0, axes: dict[str, float] | None = None) -> None:
        self.file = file
        self.index = index
        self.axes = axes or {}
        self._content = file.read_bytes()
        self.face: Any = hb.Face(self._content, index)
        if not self.face.glyph_count or not {"glyf", "CFF ", "CFF2"} & set(self.face.table_tags):
            message = f"{file.name} is not a font with outlines. Use a TTF or OTF file."
            raise Invalid(message, "unreadable")
        self.font: Any = hb.Font(self.face)
        if self.axes:
            self.font.set_variations(self.axes)
        self.em: int = self.face.upem
        self._words: dict[tuple[str, bool, float, bool], Word] = {}

    @cached_property
    def digest(self) -> str:
        """Names the font by its content, wherever the file is."""
        digest = hashlib.sha256(self._content)
        digest.update(repr((self.index, sorted(self.axes.items()))).encode())
        return digest.hexdigest()[:16]

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self.face.unicodes))

    @cached_property
    def cap_height(self) -> float:
        """The height of a capital in ems, by which a line is centred to the eye."""
        extents = self.font.get_glyph_extents(self.font.get_nominal_glyph(ord("H")) or 0)
        return float(extents.y_bearing / self.em) if "H" in self.characters else 0.7

    def has_small_caps(self, text: str) -> bool:
        """Whether the font has a small capital of its own for each small letter of this text."""
        return all(
            self.shape(letter).glyphs != self.shape(letter, small_caps=True).glyphs
            for letter in text
            if letter.islower()
        )

    def draw_glyph(self, glyph: int, pen: object) -> None:
        """Trace a glyph with a pen that has fontTools' methods."""
        with interrupts_held():
            self.font.draw_glyph_with_pen(glyph, pen)

    def shape(
        self, text: str, right_to_left: bool = False, spacing: float = 0, small_caps: bool = False
    ) -> Word:
        how = text, right_to_left, spacing, small_caps
        word = self._words.get(how)
        if word is None:
            word = self._words[how] = self._shaped(*how)
        return word

    def _shaped(self, text: str, right_to_left: bool, spacing: float, small_caps: bool) -> Word:
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(character) for character in text])
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = "und"  # The computer's own language must not change a card.
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        hb.shape(self.font, buffer, {"lnum": True, "liga": not spacing, "smcp": small_caps})
        infos, em = buffer.glyph_infos, self.em
        starts = sorted({info.cluster for info in infos})
        unclaimed = {a: text[a:b] for a, b in zip(starts, [*starts[1:], len(text)], strict=False)}
        glyphs = []
        for info, place in zip(infos, buffer.glyph_positions or (), strict=True):
            # Accents have no advance: the letter that carries them speaks for the cluster.
            source = unclaimed.pop(info.cluster, "") if place.x_advance else ""
            advance = place.x_advance / em + (spacing if place.x_advance else 0)
            glyphs.append(
                Glyph(info.codepoint, source, advance, place.x_offset / em, place.y_offset / em)
            )
        return Word(text, tuple(glyphs), sum([glyph.advance for glyph in glyphs]))
