"""Reads a game's own `languages/de.yaml`, which corrects a bundled language or adds another."""

from punchboard.bundled import bundled
from punchboard.define.editions.languages import ENGLISH, Languages
from punchboard.define.editions.wording import (
    BLANK,
    Wording,
    bundled_languages,
    bundled_phrases,
    bundled_wording,
    plural_form,
)
from punchboard.define.files.folder import GameFolder
from punchboard.define.yaml.nodes import Entries, Items, Node, Scalar, read_yaml
from punchboard.define.yaml.reader import read
from punchboard.names import key, nearest
from punchboard.problems import Invalid, Origin, Problems, located, quoted, refusal

_LONGEST = 1_000  # characters in a phrase
_COUNTS_TRIED = 125  # Past this, the plural rules of real languages repeat.


def read_wording(
    languages: Languages, folder: GameFolder, at: Origin, problems: Problems
) -> Wording:
    """`at` is where the game names its language."""
    ours = next((code for code in languages.wanted if code in bundled_languages()), None)
    phrases, names, has_file = (
        dict[str, str | list[str]](),
        dict(bundled_wording(ours or ENGLISH).names),
        False,
    )
    for code in reversed(languages.wanted):
        if not (file := folder.find_file(shown := f"languages/{code}.yaml")):
            continue
        has_file = True
        for name, value in read(read_yaml(file, shown), Entries, "A language file").entries:
            with problems.collecting():
                if key(name.text) == "names":
                    given = read(value, dict[str, str], "names")
                    names |= {key(one): text for one, text in given.items() if text.strip()}
                else:
                    phrases[key(name.text)] = _phrase(name, value)
    if not ours and not has_file:
        message = (
            f"Punchboard has no words of its own in {quoted(languages.chosen)}, so the first page "
            f"and the margins are in English. Copy {_english_file()} into the game's folder as "
            f"languages/{languages.wanted[-1]}.yaml, and translate it."
        )
        problems.warn("untranslated", at, message)
    return Wording(ours or ENGLISH, phrases, names)


def _english_file() -> str:
    return str(bundled("layouts", "languages", f"{ENGLISH}.yaml"))


def _phrase(name: Scalar, value: Node) -> str | list[str]:
    english = bundled_phrases(ENGLISH)
    if (usual := english.get(key(name.text))) is None:
        close = nearest(name.text, [*english, "names"])
        advice = f"Did you mean {quoted(close[0])}?" if close else f"See {_english_file()}"
        raise refusal("unknown-key", name.at, f"{quoted(name.text)} is not a phrase. {advice}")
    if isinstance(usual, list) and isinstance(value, Items) and value.items:
        forms = list(read(value, tuple[str, ...], name.text))
    else:
        forms = [read(value, str, name.text)]
    allowed = set(BLANK.findall(" ".join([*usual, "{n}"]) if isinstance(usual, list) else usual))
    with located(value.at):
        for form in forms:
            _check(form, allowed, may_be_empty=key(name.text) == "thousands")
        for count in range(_COUNTS_TRIED) if key(name.text) == "plural" else ():
            plural_form(forms[0], count)
    return forms


def _check(form: str, allowed: set[str], *, may_be_empty: bool) -> None:
    if not form.strip() and not may_be_empty:
        raise Invalid("This phrase is empty. Translate it, or remove its line.")
    if len(form) > _LONGEST:
        raise Invalid(f"A phrase can have {_LONGEST:,} characters. Shorten this one.", "limit")
    if unknown := [blank for blank in BLANK.findall(form) if blank not in allowed]:
        blanks = ", ".join(f"{{{blank}}}" for blank in sorted(allowed))
        advice = f"Use {blanks}, and do not translate them." if allowed else "Remove it."
        raise Invalid(f"This phrase has no value {{{unknown[0][:40]}}}. {advice}")
