"""Labels, icons and colours for the tracker's pages, taken from the game's own."""

from msgspec import structs

from punchboard.bundled import bundled
from punchboard.define.colours import parse_colour
from punchboard.define.files.paths import find_file
from punchboard.define.files.text import read_text
from punchboard.define.game import Game
from punchboard.define.icons import GRID, bundled_icon, search_icons
from punchboard.define.rows import spread, spread_all
from punchboard.define.yaml.nodes import Scalar
from punchboard.expressions.cells import listed, show
from punchboard.names import key, nearest, slug
from punchboard.play.rules.model import Appearance
from punchboard.play.rules.spec import AppearanceSpec, Listed
from punchboard.problems import Invalid, Origin, located, quoted

MOST_OPTIONS = 100
_ICON_BYTES = 200_000


class AppearanceReader:
    """Reads how things appear, and gathers in `icons` the picture of each icon that they use."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.icons: dict[str, str] = {}
        self.artists: set[str] = set()

    def of(self, name: str, shown: AppearanceSpec) -> Appearance:
        """What is not written comes from the game's icon or colour of the same name."""
        words = " ".join(name.replace("_", " ").split())
        label = shown.label.strip() or words[:1].upper() + words[1:]
        icon, colour = self._named(shown.icon.text if shown.icon else name)
        if shown.icon:
            with located(shown.icon.at):
                icon = self._kept(shown.icon.text, shown.icon.at)
        if shown.colour:
            with located(shown.colour.at):
                colour = parse_colour(shown.colour.text, self.game.colours).hex
        return Appearance(label=label, about=shown.about.strip(), icon=icon, colour=colour)

    def option(self, text: str) -> Appearance:
        icon, colour = self._named(text)
        return Appearance(label=text, icon=icon, colour=colour)

    def face(self, text: str) -> Appearance:
        """As on its sticker, a face that names a bundled icon shows it."""
        look = self.option(text)
        if not look.icon and any(map(str.isalpha, text)) and bundled_icon(text):
            return structs.replace(look, icon=self._kept(text, self.game.at))
        return look

    def options(self, written: Listed, at: Origin) -> tuple[Appearance, ...]:
        with located(at):
            texts = self.texts(written)
            if len(set(map(key, texts))) < len(texts):
                raise Invalid("This list names something twice. Keep one of them.", "duplicate-key")
        return tuple(map(self.option, texts))

    def texts(self, written: Listed) -> list[str]:
        if isinstance(written, tuple):
            parts = [item.text.strip() for item in written]
        elif key(written.text) in self.game.scope:
            parts = [show(item) for item in listed(self.game.scope[key(written.text)])]
        else:
            parts = [show(item) for item in listed(written.text)]
            if len(parts) == 1 and len(spread(parts[0])) == 1:
                close = nearest(parts[0], self.game.scope)
                advice = (
                    f"Did you mean {quoted(close[0])}?" if close else "Or write [a, b] or 1..8."
                )
                raise Invalid(f"There is no lookup named {quoted(parts[0])}. {advice}")
        texts = spread_all(parts, MOST_OPTIONS)
        if not 1 <= len(texts) <= MOST_OPTIONS or not all(texts):
            message = f"A list here has 1 to {MOST_OPTIONS} items, none empty. Change this one."
            raise Invalid(message, "limit" if texts[MOST_OPTIONS:] else "bad-value")
        return texts

    def font(self) -> str:
        display = self.game.fonts.get("display")
        name = slug(display.text) if isinstance(display, Scalar) else ""
        return name if name and bundled("fonts", name, "regular.ttf").is_file() else ""

    def _named(self, name: str) -> tuple[str, str]:
        own = self.game.icons.get(key(name))
        colour = (own.colour if own else None) or self.game.colours.get(key(name))
        icon = ""
        if own:
            with located(own.at):
                icon = self._kept(name, own.at)
        return icon, colour.hex if colour else ""

    def _kept(self, typed: str, at: Origin) -> str:
        own = self.game.icons.get(key(typed))
        name = own.icon if own else typed
        if name not in self.icons:
            self.icons[name] = self._picture(name, at)
        return name

    def _picture(self, name: str, at: Origin) -> str:
        if icon := bundled_icon(name):
            self.artists.update(icon.artists)
            opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {GRID} {GRID}">'
            return f'{opening}<path d="{icon.path}"/></svg>'
        if file := find_file(self.game.folder, name):
            # Art that is too heavy for a phone still prints; the page shows the label alone.
            light = file.suffix.lower() == ".svg" and file.stat().st_size <= _ICON_BYTES
            text = read_text(file, at, _ICON_BYTES) if light else ""
            return text if "<svg" in text else ""
        close = nearest(name, self.game.icons) or search_icons(name)
        advice = f"Did you mean {quoted(close[0])}?" if close else "Find one: punchboard icons WORD"
        raise Invalid(f"There is no icon named {quoted(name)}. {advice}", "unknown-icon")
