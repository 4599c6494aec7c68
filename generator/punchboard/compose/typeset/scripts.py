"""What writing systems ask of a line: where it may break, and which way it runs."""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate, pairwise

from punchboard.compose.typeset.markup import ICON

_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]")
_SMALL_KANA = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ"
_IDEOGRAPH = re.compile(f"(?![{_SMALL_KANA}])[\u4e00-\u9fff\u3042-\u3094\u30a2-\u30f4]")
_SURE_BREAK = re.compile("(?<=一)(?=一)|(?<=[a-z] )(?=[a-z])")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")
# A line may break after spaces, after a dash between letters, and between two icons. French
# sets a space before some marks, and those stay with their word.
_CHUNK = re.compile(
    rf"(?:[^ ]| (?=[:;!?»%](?: |$))|(?<=«) )+?"
    rf"(?:(?<=[^\W\d][-–—/])(?=[^\W\d]{{2}})|(?<={ICON})(?={ICON})|(?<=\u200b)|$"
    rf"|(?<!«) +(?![:;!?»%](?: |$)))| +"
)
# Most text has none of those marks, and is cut far quicker without looking for them.
_SIMPLE = re.compile(r"[A-Za-z0-9.,'()+][A-Za-z0-9.,'()+ ]*")
_WORD = re.compile("[^ ]+ *")
_EXPLICIT = frozenset(["BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", ""])


def chunks(text: str) -> list[str]:
    """Cut the text at each place where a line may break. Spaces stay with what they follow."""
    if _SIMPLE.fullmatch(text):
        return _WORD.findall(text)
    if text.isascii() or not _UNSPACED.search(text):
        return _CHUNK.findall(text)
    # Unicode's rules are slow, but treat these letters alike, so a few short patterns recur.
    patterns = _SURE_BREAK.split(_IDEOGRAPH.sub("一", text))
    ends = accumulate(length for pattern in patterns for length in _chunk_lengths(pattern))
    return [text[start:end] for start, end in pairwise([0, *ends])]


@lru_cache(maxsize=4096)
def _chunk_lengths(text: str) -> tuple[int, ...]:
    from uniseg.linebreak import line_break_boundaries

    return tuple(end - start for start, end in pairwise([0, *line_break_boundaries(text)]))


def directions(text: str) -> tuple[int, list[int]] | None:
    """Return the bidi levels of a paragraph and of each character, or None if all run rightward."""
    if text.isascii() or not _RIGHT_TO_LEFT.search(text):
        return None
    from bidi import algorithm

    # The library drops these characters or fails on them. An accent holds their place.
    kept = "".join("\u0300" if unicodedata.bidirectional(c) in _EXPLICIT else c for c in text)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = base = algorithm.get_base_level(kept)
    storage["base_dir"] = "LR"[base]
    algorithm.get_embedding_levels(kept, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return base, [character["level"] for character in storage["chars"]]


def visual_order(levels: list[int]) -> list[int]:
    """Return a line's parts in order from left to right, by Unicode's bidi rule L2."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        flags = "".join("x" if levels[place] >= level else " " for place in order)
        for run in re.finditer("x+", flags):
            order[run.start() : run.end()] = reversed(order[run.start() : run.end()])
    return order
