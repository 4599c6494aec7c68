"""How to print: the same options as flags, as Python arguments and under `print:`."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, get_args

from msgspec import Struct, structs

from punchboard.define.units import parse_length, parse_size
from punchboard.define.yaml.nodes import Items, Scalar
from punchboard.define.yaml.reader import parse_choice, parse_flag, parse_whole, read
from punchboard.geometry import Point, Size
from punchboard.names import key, suggest
from punchboard.problems import Invalid, Problems, located, quoted

Format = Literal["pdf", "svg", "png", "cut", "overview"]
Backs = Literal["duplex", "duplex-short", "fold", "none", "only", "only-short"]


class PrintOptions(Struct, frozen=True, kw_only=True):
    format: tuple[Format, ...] = ("pdf",)
    paper: Size = Size(210, 297)
    backs: Backs = "duplex"
    bleed: float = 0
    dpi: int = 300
    only: tuple[str, ...] = ()
    since: str | None = None
    stamp: bool = False
    back_offset: Point = (0, 0)
    low_ink: bool = False
    strict: bool = False

    @property
    def backs_only(self) -> bool:
        return self.backs in ("only", "only-short")


def _parts(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(part.strip() for part in text.split(",") if part.strip()))


def _formats(text: str) -> tuple[Format, ...]:
    return tuple(parse_choice(part, get_args(Format)) for part in _parts(text) or [text])


def _paper(text: str) -> Size:
    size = parse_size(text, "papers")
    if min(size.width, size.height) < 50:
        raise Invalid(f"{size} is too small for paper. For inches, write it as 8.5x11in.")
    return size


def _bleed(text: str) -> float:
    if not 0 <= (bleed := parse_length(text)) <= 15:
        raise Invalid(f"A bleed of {quoted(text)} is not possible. Use 0 to 15 mm; 3mm is usual.")
    return bleed


def _dpi(text: str) -> int:
    if not 10 <= (dpi := parse_whole(text)) <= 2400:
        raise Invalid(f"{dpi} dpi is not possible. Use 10 to 2400; 300 is usual.")
    return dpi


def _offset(text: str) -> Point:
    lengths = [parse_length(part) for part in re.split(r"[,;]", text)]
    if len(lengths) != 2 or max(map(abs, lengths)) > 15:
        raise Invalid(f"{quoted(text)} is not an offset. Write right,down within 15 mm: 1.5,-0.5.")
    return lengths[0], lengths[1]


PARSERS: dict[str, Callable[[str], Any]] = {
    "format": _formats,
    "paper": _paper,
    "backs": lambda text: parse_choice(text, get_args(Backs)),
    "bleed": _bleed,
    "dpi": _dpi,
    "only": _parts,
    "since": str,
    "stamp": parse_flag,
    "back_offset": _offset,
    "low_ink": parse_flag,
    "strict": parse_flag,
}
"""Each option's reader, which takes the text as typed and raises `Invalid`."""


def read_print_options(section: Mapping[str, Scalar | Items], problems: Problems) -> PrintOptions:
    chosen = {}
    for name, node in section.items():
        with problems.collecting(), located(node.at):
            if key(name) not in PARSERS:
                message = f"{quoted(name)} is not a print option. {suggest(name, PARSERS)}"
                raise Invalid(message, "unknown-key")
            text = node.text if isinstance(node, Scalar) else ",".join(read(node, tuple[str, ...]))
            chosen[key(name)] = PARSERS[key(name)](text)
    return structs.replace(PrintOptions(), **chosen)
