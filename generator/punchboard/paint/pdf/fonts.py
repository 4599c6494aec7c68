"""A typeface inside a PDF: words as codes, and the font that draws and spells those codes."""

import hashlib
import re
import struct
import unicodedata
from collections.abc import Sequence

from punchboard.compose.typeset.typeface import Glyph, Typeface, Word
from punchboard.paint.conventions import numbers
from punchboard.paint.pdf.font_subsets import subset
from punchboard.paint.pdf.objects import PdfObject, array, dictionary, stream, utf16

_Key = tuple[int, str, int]  # a glyph, its text and its width

_MOST_CODES = 0xFFFF
_LOOSE = 40  # A wider gap counts as part of the letter, or readers would copy a space there.
_LONGEST_TEXT = 100  # characters for one glyph; readers stop at 512 bytes
_POSTSCRIPT_NAME = 6
_TO_UNICODE = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}
endcmap
CMapName currentdict /CMap defineresource pop
end
end
"""


class EmbeddedFont:
    """A code stands for a glyph with one meaning, so a glyph that has two gets two codes."""

    def __init__(self, typeface: Typeface, name: str) -> None:
        self.typeface = typeface
        self.name = name
        self.with_extras: set[Word] = set()
        """Words with glyphs that have no code, such as accents. Readers would invent a letter
        for each of those, so they are drawn as paths."""
        self._codes: dict[_Key, int] = {}
        self._words: dict[Word, str] = {}

    def spelt(self, words: Sequence[Word]) -> str:
        """The inside of a `TJ` array, for a font size of 1."""
        known = self._words
        text = "".join([known.get(word) or self._spell(word) for word in words])
        return text.replace("><", "")

    def has_code(self, glyph: Glyph) -> bool:
        return self._key(glyph) in self._codes

    def _spell(self, word: Word) -> str:
        parts: list[str] = []
        pen = x = 0.0  # thousandths of an em: where the reader is, and where the shaper is
        for glyph in word.glyphs:
            key = self._key(glyph)
            if glyph.text and (key in self._codes or len(self._codes) < _MOST_CODES):
                code = self._codes.setdefault(key, len(self._codes) + 1)
                gap = round(x + glyph.dx * 1000 - pen, 1)
                shown = f"{-gap:g}<{code:04x}>" if gap else f"<{code:04x}>"
                parts.append(f"]TJ {glyph.dy:.4f} Ts[{shown}]TJ 0 Ts[" if glyph.dy else shown)
                pen += gap + key[2]
            else:
                self.with_extras.add(word)
            x += glyph.advance * 1000
        if gap := round(word.width * 1000 - pen, 1):
            parts.append(f"{numbers([-gap])} ")
        self._words[word] = "".join(parts)
        return self._words[word]

    def _key(self, glyph: Glyph) -> _Key:
        """Widths are whole numbers, since some readers drop the fraction and let the line drift."""
        own = round(self.typeface.font.get_glyph_h_advance(glyph.id) * 1000 / self.typeface.em)
        given = round(glyph.advance * 1000)
        return glyph.id, glyph.text, given if given - own > _LOOSE else own

    def embedded(self, document: PdfObject) -> PdfObject:
        """Make the font's PDF objects. Call this only after every word has been spelt."""
        file, renumbered = subset(self.typeface, [glyph for glyph, _, _ in self._codes])
        name = self._subset_name(file)
        glyphs = [0, *(renumbered[glyph] for glyph, _, _ in self._codes)]
        outlines = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=document.Reference(self._descriptor(name, file)),
            W=f"[1 [{numbers(width for _, _, width in self._codes)}]]",
            CIDToGIDMap=stream(struct.pack(f">{len(glyphs)}H", *glyphs)),
        )
        return dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=array(document.Reference(outlines)),
            ToUnicode=stream(self._meanings().encode()),
        )

    def _subset_name(self, file: bytes) -> str:
        """Add a tag that keeps the font apart from its namesakes, in a joined file too."""
        digest = hashlib.sha256(file + repr(list(self._codes)).encode()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        own = re.sub(r"[^A-Za-z0-9-]", "", self.typeface.face.get_name(_POSTSCRIPT_NAME) or "")
        return f"/{tag}+{own[:60] or 'Font'}"

    def _descriptor(self, name: str, file: bytes) -> PdfObject:
        typeface = self.typeface
        scale, extents = 1000 / typeface.em, typeface.font.get_font_extents("ltr")
        head = typeface.face.reference_table("head").data.ljust(44, b"\0")
        corners = [round(edge * scale) for edge in struct.unpack_from(">4h", head, 36)]
        return dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox=array(*corners),
            ItalicAngle=0,
            Ascent=round(extents.ascender * scale),
            Descent=round(extents.descender * scale),
            CapHeight=round(extents.ascender * scale * 0.7),
            StemV=80,
            FontFile2=stream(file, Length1=len(file)),
        )

    def _meanings(self) -> str:
        pairs = [
            f"<{code:04x}> <{utf16(_as_seen(text[:_LONGEST_TEXT]))}>"
            for (_, text, _), code in self._codes.items()
        ]
        blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
        lines = [
            line for part in blocks for line in (f"{len(part)} beginbfchar", *part, "endbfchar")
        ]
        return _TO_UNICODE.format("\n".join(lines))


def _as_seen(text: str) -> str:
    """Readers turn right-to-left text round letter by letter, even inside a ligature."""
    return text[::-1] if unicodedata.bidirectional(text[0]) in ("R", "AL") else text
