"""The words that Punchboard itself prints on paper, from a file for each language."""

import re
from collections.abc import Mapping
from functools import cache

import yaml
from msgspec import Struct

from punchboard.bundled import bundled
from punchboard.define.editions.languages import ENGLISH
from punchboard.expressions.cells import number
from punchboard.expressions.compiler import evaluate
from punchboard.geometry import Size
from punchboard.names import key

Phrases = Mapping[str, str | list[str]]
"""By name, a phrase, or its forms for different counts."""

BLANK = re.compile(r"\{(\w+)\}")
"""The place of a value in a phrase."""

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Wording(Struct, frozen=True):
    """One language's phrases over the English ones."""

    language: str = ENGLISH
    """The bundled file that `phrases` add to."""
    phrases: Phrases = {}
    names: Mapping[str, str] = {}
    """What the game's components and columns are called in this language, by `names.key`."""

    def has(self, phrase: str) -> bool:
        return phrase in bundled_phrases(self.language)

    def say(self, phrase: str, /, **values: object) -> str:
        return _filled(self._forms(phrase)[0], values)

    def counted(self, count: int, phrase: str, /, **values: object) -> str:
        """Return the form of a phrase that suits a count, which it shows as `{n}`."""
        forms = self._forms(phrase)
        place = plural_form(self.say("plural"), count)
        shown = f"{count:,}".replace(",", self.say("thousands"))
        return _filled(forms[min(max(place, 1), len(forms)) - 1], {"n": shown, **values})

    def size(self, size: Size) -> str:
        return str(size).replace(".", self.say("decimal"))

    def name(self, name: str) -> str:
        return self.names.get(key(name), name)

    def _forms(self, phrase: str) -> list[str]:
        found = self.phrases.get(phrase)
        if found is None:
            found = bundled_phrases(self.language)[phrase]
        return [found] if isinstance(found, str) else found


def plural_form(rule: str, count: int) -> int:
    """Return which of a phrase's forms a language uses for a count, from 1. Raises `Invalid`."""
    return int(number(evaluate(rule, {"n": count})))


def bundled_languages() -> list[str]:
    return sorted(file.stem for file in bundled("layouts", "languages").glob("*.yaml"))


def bundled_phrases(language: str) -> Phrases:
    return bundled_wording(language).phrases


@cache
def bundled_wording(language: str) -> Wording:
    # Every build reads one of these, and the tests have checked them, so nothing is checked here.
    text = bundled("layouts", "languages", f"{language}.yaml").read_bytes()
    phrases = yaml.load(text, _LOADER)
    return Wording(language, phrases, phrases.pop("names", {}))


def _filled(phrase: str, values: Mapping[str, object]) -> str:
    return BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), phrase)
