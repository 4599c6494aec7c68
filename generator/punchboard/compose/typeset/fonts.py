"""A game's font families, and which typeface draws each character."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from punchboard import limits
from punchboard.bundled import bundled
from punchboard.compose.file_cache import FileCache
from punchboard.compose.reads import ReadRecorder
from punchboard.compose.typeset.installed_fonts import Installed, has_character, installed_fonts
from punchboard.compose.typeset.typeface import Typeface
from punchboard.define.files.folder import GameFolder
from punchboard.define.game import Game
from punchboard.define.spec import FontSpec
from punchboard.define.yaml.nodes import Scalar
from punchboard.names import key, nearest, slug
from punchboard.problems import Invalid, located, quoted

_BODY = "source-sans-3"
_FALLBACKS = (
    *(_BODY, "noto-sans-arabic", "noto-sans-hebrew"),
    *("noto-sans-symbols", "noto-sans-symbols-2", "noto-emoji"),
)
# Chinese and Japanese share characters and draw them differently, so each has its own list.
_JAPANESE = ("Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic", "Meiryo", "Hiragino Sans")
_CHINESE = ("Noto Sans CJK SC", "Noto Sans SC", "Microsoft YaHei", "PingFang SC", "Heiti SC")
_KANA = re.compile("[\u3041-\u30fa]")
_STYLES = {
    (False, False): "regular",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold-italic",
}


class FontFile(Struct, frozen=True):
    file: Path
    index: int = 0


class Family(Struct, frozen=True, eq=False):
    """A font family's files by (bold, italic). The regular one is always there."""

    sources: dict[tuple[bool, bool], FontFile]


class FontFace(Struct, frozen=True, eq=False):
    """A typeface, and how it is thickened or slanted to stand in for a style that is missing."""

    typeface: Typeface
    thicken: bool = False
    slant: bool = False


class Fonts:
    def __init__(
        self, game: Game | None, folder: GameFolder | None, files: FileCache, recorder: ReadRecorder
    ) -> None:
        self._game, self._folder, self._files, self._recorder = game, folder, files, recorder
        self._families: dict[str, Family] = {}
        self._typefaces: dict[tuple[FontFile, bool], Typeface] = {}
        self._font_faces: dict[tuple[Family, bool, bool], FontFace] = {}
        self._fallbacks: dict[tuple[str, bool, bool], FontFace | None] = {}
        self._borrowed: list[Family] = []
        for name, written in game.fonts.items() if game else ():
            self._families[name] = self._defined(written)
        self._families.setdefault("body", self.family(_BODY))
        self._families.setdefault("display", self._families["body"])

    def family(self, name: str) -> Family:
        """Return one of the game's `fonts`, a bundled family, a file or an installed font."""
        self._recorder.note("font", name)
        return self._family(name)

    def _family(self, name: str) -> Family:
        if key(name) not in self._families:
            self._families[key(name)] = self._found(name)
        return self._families[key(name)]

    def digests(self, name: str) -> list[tuple[str, int]]:
        """Return the content of a family's files in short, to tell whether any has changed."""
        files = self.family(name).sources.values()
        return [(self._files.load(_digest, one.file), one.index) for one in files]

    def font_face(self, family: Family, bold: bool, italic: bool) -> FontFace:
        if (family, bold, italic) not in self._font_faces:
            nearest_first = [(bold, italic), (False, italic), (bold, False), (False, False)]
            style = next(style for style in nearest_first if style in family.sources)
            typeface = self._typeface(family.sources[style], bold)
            thicken = bold and not style[0] and not typeface.axes
            self._font_faces[family, bold, italic] = FontFace(typeface, thicken, italic > style[1])
        return self._font_faces[family, bold, italic]

    def fallback(self, character: str, bold: bool, italic: bool) -> FontFace | None:
        if (character, bold, italic) not in self._fallbacks:
            font_faces = (self.font_face(one, bold, italic) for one in self._candidates(character))
            typefaces = (one.typeface for one in font_faces if character in one.typeface.characters)
            typeface = next(typefaces, None)
            self._fallbacks[character, bold, italic] = FontFace(typeface) if typeface else None
        return self._fallbacks[character, bold, italic]

    def _candidates(self, character: str) -> Iterator[Family]:
        wide = unicodedata.east_asian_width(character) in "WF"
        ideographic = wide and unicodedata.category(character) != "So"
        yield from self._borrowed if ideographic else ()
        yield from map(self._family, _FALLBACKS)
        # What a private-use character looks like is each font's own secret.
        if unicodedata.category(character)[0] != "C":
            yield from self._borrowed
            for font in self._installed_by_preference:
                if has_character(font, character):
                    self._borrowed.append(_installed_family(font.family) or _family_of(font))
                    yield self._borrowed[-1]
                    return

    @cached_property
    def _installed_by_preference(self) -> list[Installed]:
        entries = (e for c in self._game.components for e in c.entries) if self._game else ()
        japanese = any(_KANA.search(cell) for entry in entries for cell in entry.cells.values())
        liked = (*_JAPANESE, *_CHINESE) if japanese else (*_CHINESE, *_JAPANESE)
        return sorted(
            installed_fonts(),
            key=lambda font: (
                liked.index(font.family) if font.family in liked else len(liked),
                "Sans" not in font.family,
                abs(font.weight - 400),
            ),
        )

    def _typeface(self, source: FontFile, bold: bool) -> Typeface:
        if (source, bold) not in self._typefaces:
            self._typefaces[source, bold] = self._files.load(
                _opened, source.file, source.index, bold
            )
        return self._typefaces[source, bold]

    def _defined(self, written: Scalar | FontSpec) -> Family:
        spec = written if isinstance(written, FontSpec) else FontSpec(regular=written)
        sources: dict[tuple[bool, bool], FontFile] = {}
        for style, name in _STYLES.items():
            if given := getattr(spec, name.replace("-", "_")):
                with located(given.at):
                    found = self.family(given.text).sources
                    sources = sources or dict(found)
                    sources[style] = found.get(style, found[False, False])
        return Family(sources)

    def _found(self, name: str) -> Family:
        folder = bundled("fonts", slug(name, "-"))
        if folder.is_dir():
            files = {style: folder / f"{stem}.ttf" for style, stem in _STYLES.items()}
            return Family(
                {style: FontFile(file) for style, file in files.items() if file.is_file()}
            )
        if self._folder and (file := self._folder.find_file(name)):
            self._typeface(FontFile(file), False)
            return Family({(False, False): FontFile(file)})
        if family := _installed_family(name):
            return family
        ours = sorted(folder.name for folder in bundled("fonts").iterdir() if folder.is_dir())
        close = nearest(name, [*self._families, *ours, *(f.family for f in installed_fonts())])
        advice = f"Did you mean {quoted(close[0])}?" if close else f"Bundled: {', '.join(ours)}."
        message = f"{quoted(name)} is not a font file, nor a bundled or installed font. {advice}"
        raise Invalid(message, "unknown-font")


def _digest(file: Path) -> str:
    try:
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest()
    except OSError:
        return ""


def _opened(file: Path, index: int, bold: bool) -> Typeface:
    try:
        if file.stat().st_size > limits.FONT_BYTES:
            most = limits.FONT_BYTES // 1_000_000
            raise Invalid(f"{file.name} is over {most} MB. Use a smaller font.", "limit")
        typeface = Typeface(file, index)
        for axis in typeface.face.axis_infos:
            if axis.tag == "wght":
                weight = min(max(700 if bold else 400, axis.min_value), axis.max_value)
                return Typeface(file, index, {"wght": weight})
    except OSError as failure:
        message = f"{file.name} cannot be opened: {failure.strerror}."
        raise Invalid(message, "unreadable") from None
    return typeface


def _family_of(font: Installed) -> Family:
    return Family({(False, False): FontFile(Path(font.file), font.index)})


def _installed_family(name: str) -> Family | None:
    fonts = [font for font in installed_fonts() if key(name) in map(key, font.names)]
    if not fonts:
        return None
    regular = _closest(fonts, False, False)
    sources = dict(_family_of(regular).sources)
    for bold, italic in list(_STYLES)[1:]:
        font = _closest(fonts, bold, italic)
        if font != regular and (font.weight >= 600, font.italic) == (bold, italic):
            sources[bold, italic] = FontFile(Path(font.file), font.index)
    return Family(sources)


def _closest(fonts: Sequence[Installed], bold: bool, italic: bool) -> Installed:
    weight = 700 if bold else 400
    return min(
        fonts, key=lambda f: (f.italic != italic, abs(f.stretch - 100), abs(f.weight - weight))
    )
