"""What kind of thing a cell holds, judged by its text alone."""

import re
from collections.abc import Callable, Sequence

from punchboard.define.icons import bundled_icon
from punchboard.define.infer.art_files import is_picture
from punchboard.define.infer.tones import is_code
from punchboard.define.tables.grid import is_number

_FIGURE = re.compile(r"[+\-−–]?(\d*[dw]?\d+|[x*?∞\-–—])([/+\-–x×][\dx*]*)?", re.IGNORECASE)
_FOR_PROGRAMS = re.compile(
    r"""[a-z]+://\S+ | www\.\S+
    | [^\s*:]+\.(html?|css|js|json|xml|ya?ml|txt|md|rb|py|lua|tex|[to]tf|mp[34]|wav|ogg|tscn|prefab)
    | (\.\.?|~|[a-z]:)[/\\]\S+
    | \S*[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\S* | [0-9a-f]{24,}
    | [\[{]+\s*(" | '\w+': | \w+\s*[:=]\s*["']).*[\]}][,;]?""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_UNUSABLE_PICTURE = re.compile(r".+\.(eps|ai|psd|xcf|pdf|heic|avif)", re.IGNORECASE)
_TRUE = "true yes y x ✓ ✔ ☑ ✅ wahr ja vrai oui verdadero sí si vero sim tak истина да"
_FALSE = "false no n - ☐ ✗ ❌ falsch nein faux non falso não nee nie ложь нет"
TRUE_WORDS, _FALSE_WORDS = frozenset(_TRUE.split()), frozenset(_FALSE.split())
_NAME_LENGTH = 36
_SENTENCE_LENGTH = 24


def mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    """Say whether more than half of the cells pass the test."""
    passed = {cell for cell in set(cells) if test(cell)}
    return 2 * sum(cell in passed for cell in cells) > len(cells)


def is_figure(cell: str) -> bool:
    """Say whether this is a number, or stands where one would, as `2d6`, `4+` and `X` do."""
    return is_number(cell) or bool(_FIGURE.fullmatch(cell))


def is_sign(cell: str) -> bool:
    """Say whether this is an emoji, or a symbol such as ♠."""
    return len(cell) < 8 and not any(letter.isalnum() or letter.isascii() for letter in cell)


def is_emoji(cell: str) -> bool:
    return is_sign(cell) and max(cell) >= "\U0001f300"


def is_mark(cell: str) -> bool:
    """Say whether this is a few strokes that are no word, such as `>` or `++`."""
    return len(cell) < 4 and not any(map(str.isalnum, cell))


def is_name(cell: str) -> bool:
    """Say whether this could be a card's title."""
    odd = is_figure(cell) or is_picture(cell) or (cell[0] == "#" and is_code(cell))
    return len(cell) <= _NAME_LENGTH and not odd and not cell.endswith((".", "?"))


def is_sentence(cell: str) -> bool:
    return len(cell) > _SENTENCE_LENGTH or cell[-1] in ".?!。？！"


def is_for_programs(cell: str) -> bool:
    """Say whether this is an address, a path, a key or a record that no player needs."""
    return len(cell) < 2000 and bool(_FOR_PROGRAMS.fullmatch(cell))


def is_unusable_picture(cell: str) -> bool:
    return bool(_UNUSABLE_PICTURE.fullmatch(cell))


def is_flag(cell: str) -> bool:
    """Say whether this is a yes or a no, in any of the ways that a spreadsheet shows one."""
    return cell.casefold() in TRUE_WORDS or cell.casefold() in _FALSE_WORDS


def is_false(cell: str) -> bool:
    return cell.casefold() in _FALSE_WORDS


def are_icons(cell: str) -> bool:
    return all(bundled_icon(part) for part in cell.split(","))
