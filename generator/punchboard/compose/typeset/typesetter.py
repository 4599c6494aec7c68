"""Sets the plain text that Punchboard itself writes: margins, guides and the first page."""

from punchboard.compose.file_cache import FileCache
from punchboard.compose.icons import IconSet
from punchboard.compose.reads import ReadRecorder
from punchboard.compose.scene import Node
from punchboard.compose.typeset.fonts import Fonts
from punchboard.compose.typeset.lines import broken, depth, fitted
from punchboard.compose.typeset.markup import plain
from punchboard.compose.typeset.setting import Align, Setting, Valign, drawn, placed
from punchboard.compose.typeset.words import FontChoice, Paragraph, Shaper
from punchboard.define.colours import BLACK, Colour
from punchboard.define.editions.wording import Wording
from punchboard.define.files.folder import GameFolder
from punchboard.define.game import Game
from punchboard.geometry import POINT, Box, Size

_LEAST = 3 * POINT
_LINE_HEIGHT = 1.2


class Typesetter:
    """A game's fonts, icons and wording, or with no game the bundled ones. Sizes are in points."""

    def __init__(
        self,
        game: Game | None = None,
        folder: GameFolder | None = None,
        files: FileCache | None = None,
        recorder: ReadRecorder | None = None,
    ) -> None:
        files, recorder = files or FileCache(), recorder or ReadRecorder()
        self.wording = game.wording if game else Wording()
        self.fonts = Fonts(game, folder, files, recorder)
        self.icon_set = IconSet(game, folder, files, recorder)
        self.shaper = Shaper(self.fonts, self.icon_set)

    def draw(
        self,
        text: str,
        box: Box,
        size: float = 8,
        *,
        bold: bool = False,
        italic: bool = False,
        colour: Colour = BLACK,
        align: Align = "left",
        valign: Valign = "top",
        font: str = "body",
    ) -> list[Node]:
        """Draw the text, wrapped and shrunk into a box."""
        font_choice = FontChoice(self.fonts.family(font), bold, italic)
        em = size * POINT
        fit = fitted(self._shaped(text, font_choice), box.size, em, min(em, _LEAST), _LINE_HEIGHT)
        setting = Setting(fit.size, self.cap_height(font_choice), _LINE_HEIGHT, align, valign)
        return drawn(placed(fit.lines, box, setting), setting, colour, None, self.icon_set)

    def measure(
        self, text: str, width: float, size: float, *, bold: bool = False, font: str = "body"
    ) -> Size:
        em = size * POINT
        lines = broken(self._shaped(text, FontChoice(self.fonts.family(font), bold)), width / em)
        return Size(max(line.width for line in lines) * em, depth(lines, _LINE_HEIGHT) * em)

    def cap_height(self, font_choice: FontChoice) -> float:
        return self.fonts.font_face(
            font_choice.family, font_choice.bold, font_choice.italic
        ).typeface.cap_height

    def _shaped(self, text: str, font_choice: FontChoice) -> list[Paragraph]:
        return [self.shaper.paragraph(spans, font_choice) for spans in plain(text)]
