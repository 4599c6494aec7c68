"""The likeliest reading of text that is not Unicode.

Detectors need long text, and take a short German or Polish deck for anything. So code pages
are judged here, by whether they spell in one language's alphabet.
"""

import codecs
import re
from collections import Counter

from msgspec import Struct

from punchboard.define.tables.vocabulary import meanings

_WESTERN = ("äöüßé", "àâæçéèêëîïôœùûü", "áéíñóúü", "àáâãçéêíóôõú", "àèéìòù", "åäöé", "åæøé")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
# In order of how often they are met, which settles a tie.
_ALPHABETS = {
    "cp1252": (*_WESTERN, "áðéíóúæö", "äöõüšž"),
    "cp1250": _CENTRAL,
    "cp1254": ("çğıiöşüâİ",),
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859-2": _CENTRAL,
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
}
_RUSSIAN = "оеаинтсрвлкіу"
_KANA = "".join(map(chr, range(0x3041, 0x30FF))) + "、。"
_HAN = "，。、：的一是不了在有你我他人中大上下到得手出可以此每所其或和回合牌卡抽火水力生命攻方家玩"
# The commonest letters of each, of which a wrong reading has few.
_OTHER_SCRIPTS = {
    "cp1251": _RUSSIAN,
    "cp932": _KANA,
    "gb18030": _HAN + "个张这时点对为们后击弃",
    "cp950": _HAN + "個張這時點對為們後擊棄",
    "cp949": "이다는의에을를한하고가로지기서은사자리도수시어대있습니카드장",
    "cp1253": "αοετινσςρκάέίό",
    "cp1255": "יוהלמארתבשנק",
    "cp1256": "اليمونربتةع",
    "cp874": "านรอกเงมย่้ั",
    "koi8_r": _RUSSIAN,
    "cp866": _RUSSIAN,
    "euc_jp": _KANA,
}
_PUNCTUATION = "€£¥–—…“”„‘’«»•·°×÷½¼¾±²³§©®™¿¡ºª\xa0"
_SAMPLE = 50_000


class EncodingGuess(Struct, frozen=True):
    """`sure` is false where the text looks odd however it is read."""

    text: str
    encoding: str
    sure: bool


def guess_encoding(content: bytes) -> EncodingGuess:
    content = content.removeprefix(codecs.BOM_UTF8)
    if mixed := _mostly_utf8(content):
        return EncodingGuess(mixed, "utf-8", sure=False)
    start = re.search(rb"[\x80-\xff]", content)
    skip = max(start.start() - 1000, 0) if start else 0
    sample = content[skip : skip + _SAMPLE]
    odd = {name: _oddness(sample.decode(name, "replace"), name) for name in _ALPHABETS}
    runs = [len(run) for run in re.findall(rb"[\x80-\xff]+", sample)]
    clustered = 2 * sum(run for run in runs if run > 3) > sum(runs)
    # Japanese has a plain letter in half of its signs, so it does not cluster.
    if clustered or (sum(runs) > 5 and _commonness(sample, "cp932") > 0.5):
        merits = {name: _commonness(sample, name) for name in _OTHER_SCRIPTS}
        other = max(merits, key=merits.__getitem__)
        return EncodingGuess(content.decode(other, "replace"), other, sure=merits[other] > 1)
    # Western text borrows words from its neighbours, so a near miss does not unseat it.
    best = min(odd, key=lambda name: (odd[name] - 2 * _familiar(content, name)) + _penalty(name))
    return EncodingGuess(
        content.decode(best, "replace"), best, sure=10 * odd[best] <= sum(runs) + 10
    )


def _penalty(encoding: str) -> float:
    return 0 if encoding == "cp1252" else 0.5


def _mostly_utf8(content: bytes) -> str | None:
    """Return the text if it is UTF-8 with some lines pasted in from a Windows file."""
    sample = content[: 10 * _SAMPLE].decode("utf-8", "replace")
    broken = sample.count("\ufffd")
    if len(sample) - len(sample.encode("ascii", "ignore")) - broken < max(broken, 1):
        return None
    pasted = {0xDC00 + code: bytes([code]).decode("cp1252", "replace") for code in range(128, 256)}
    return content.decode("utf-8", "surrogateescape").translate(pasted)


def _oddness(text: str, encoding: str) -> int:
    signs = Counter(re.findall(r"[^\x00-\x7f]", text))
    foreign = min(
        sum(
            n for sign, n in signs.items() if sign not in alphabet + alphabet.upper() + _PUNCTUATION
        )
        for alphabet in _ALPHABETS[encoding]
    )
    capitals = sum(a.islower() and b.isupper() for a, b in re.findall(r"(\w)([^\x00-\x7f])", text))
    marks = len(re.findall(r"[^\W\d][£¥“”„‘«»•°÷½¼¾±²³§©®¿¡ºª][^\W\d]|\w[£¥¿¡±§]", text))
    return foreign + capitals + marks + 2 * signs["\ufffd"]


def _familiar(content: bytes, encoding: str) -> int:
    """Count the well-known headings with letters beyond ASCII that this reading gives."""
    cells = re.split(r'[,;\t|"\r\n]', content[:500].decode(encoding, "replace"))
    return sum(bool(meanings(cell)) for cell in cells if cell.isalpha() and not cell.isascii())


def _commonness(sample: bytes, encoding: str) -> float:
    """Rate a reading by its share of common letters, and far more by known headings."""
    signs = re.findall(r"[^\x00-\x7f]", sample.decode(encoding, "replace")) or [" "]
    common = sum(sign in _OTHER_SCRIPTS[encoding] for sign in signs) - 3 * signs.count("\ufffd")
    return common / len(signs) + 2 * _familiar(sample, encoding)
