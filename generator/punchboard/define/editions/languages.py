"""Which language a game is printed in, and which others its files may hold."""

import re
from pathlib import PurePosixPath

from msgspec import Struct

from punchboard.define.spec import GameSpec
from punchboard.define.yaml.nodes import Scalar
from punchboard.names import key
from punchboard.problems import quoted, refusal

ENGLISH = "en"

_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}")
_NAMES = {
    "en": "english",
    "de": "german deutsch",
    "fr": "french français francais",
    "es": "spanish español espanol",
}


class Languages(Struct, frozen=True):
    """Languages by their codes, in small letters. A game that names none has the defaults."""

    chosen: str = ENGLISH
    original: str = ENGLISH
    """That of the game without an edition."""
    named: frozenset[str] = frozenset()
    """All that the game and its editions name."""

    @property
    def wanted(self) -> tuple[str, ...]:
        """The codes that suit the chosen language, from the best: de-ch, and then de."""
        parts = self.chosen.split("-")
        return tuple("-".join(parts[:length]) for length in range(len(parts), 0, -1))

    @property
    def is_translation(self) -> bool:
        return self.chosen.partition("-")[0] != self.original.partition("-")[0]

    def file_names(self, name: str) -> list[str]:
        """Return the files that stand in for this one, from the best: rules.de.md for rules.md."""
        suffix = PurePosixPath(name).suffix
        stem = name.removesuffix(suffix)
        return [f"{stem}.{code}{suffix}" for code in self.wanted] if self.named else []


def languages_of(game: GameSpec, edition: GameSpec) -> Languages:
    """`edition` is the game with the chosen edition's keys merged in, or the game itself."""
    written = [
        value
        for one in game.editions.values()
        for name, value in one.entries
        if key(name.text) == "language" and isinstance(value, Scalar)
    ]
    named = frozenset(_code(one) for one in (game.language, *written) if one)
    chosen, original = (_code(one.language) if one.language else ENGLISH for one in (edition, game))
    return Languages(chosen, original, named)


def _code(written: Scalar) -> str:
    code = key(written.text).replace("_", "-")
    if _CODE.fullmatch(code):
        return code
    meant = next((one for one, names in _NAMES.items() if code in names.split()), None)
    advice = f"Write {meant}." if meant else "Write one such as de, fr, es or pt-BR."
    message = f"{quoted(written.text)} is not a language's code. {advice}"
    raise refusal("bad-value", written.at, message)
