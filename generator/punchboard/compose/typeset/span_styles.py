"""Styles within a text: tags such as `[red]…[/]`, and words that are highlighted by name."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise

from msgspec import Struct, structs

from punchboard.compose.typeset.markup import Paragraphs, Span, SpanStyle, whole_words
from punchboard.problems import Invalid, quoted

_TAG = re.compile(r"\[(/?)([^\[\]/\n]{0,60})\]")
_DEEPEST = 10  # tags that are searched for the one that a closing tag ends


class Restyling(Struct, frozen=True):
    """What a name does to the text that it marks. A field that is None is left as it is."""

    bold: bool | None = None
    italic: bool | None = None
    case: Callable[[str], str] | None = None
    style: SpanStyle = SpanStyle()

    def applied(self, span: Span) -> Span:
        given = {k: v for k, v in structs.asdict(self.style).items() if v is not None}
        return Span(
            self.case(span.text) if self.case else span.text,
            span.bold if self.bold is None else self.bold,
            span.italic if self.italic is None else self.italic,
            span.icon,
            structs.replace(span.style or SpanStyle(), **given) if given else span.style,
        )


FindRestyling = Callable[[str, bool], Restyling | None]
"""Finds what a name does. The flag says that it must exist, or else `Invalid` is raised."""


def tagged(paragraphs: Paragraphs, find: FindRestyling) -> Paragraphs:
    """Apply each `[name]` that a `[/]` or `[/name]` closes. Other brackets print as typed."""
    cut = [[part for span in spans for part in _at_tags(span)] for spans in paragraphs]
    paired = _paired([span for spans in cut for span in spans], find)
    result: Paragraphs = []
    active: dict[int, Restyling] = {}
    for spans in cut:
        result.append([])
        for span in spans:
            if id(span) not in paired:
                for restyling in list(active.values())[-_DEEPEST:]:
                    span = restyling.applied(span)
                result[-1].append(span)
            elif isinstance(meaning := paired[id(span)], Restyling):
                active[id(span)] = meaning
            else:
                del active[meaning]
    return [spans or [Span("")] for spans in result]


def highlighted(paragraphs: Paragraphs, words: Mapping[str, Restyling]) -> Paragraphs:
    """Restyle each of these words wherever it stands whole."""
    pattern = whole_words(tuple(words))

    def parts(span: Span) -> Iterator[Span]:
        for text in filter(None, pattern.split(span.text)):
            part = structs.replace(span, text=text)
            yield words[text].applied(part) if text in words else part

    return [[part for span in spans for part in parts(span)] or spans for spans in paragraphs]


def _at_tags(span: Span) -> list[Span]:
    edges = [0, *(edge for tag in _TAG.finditer(span.text) for edge in tag.span()), len(span.text)]
    return [structs.replace(span, text=span.text[a:b]) for a, b in pairwise(edges) if a < b]


def _paired(spans: list[Span], find: FindRestyling) -> dict[int, Restyling | int]:
    """Return, by its span's `id`, what an opening tag does, or which one a closing tag ends."""
    paired: dict[int, Restyling | int] = {}
    opened: list[tuple[Span, str]] = []
    for span in spans:
        if not (tag := _TAG.fullmatch(span.text)):
            continue
        name = tag[2].strip()
        if not tag[1]:
            opened += [(span, name)] if name else []
            continue
        places = reversed(range(len(opened))[-_DEEPEST:])
        near = [(at, opened[at][1]) for at in places if name.lower() in ("", opened[at][1].lower())]
        if not near:
            message = f"{quoted(span.text)} ends nothing. Remove it, or write it as [red]so[/]."
            raise Invalid(message)
        place, name = next((one for one in near if find(one[1], False)), near[0])
        opening, restyling = opened.pop(place)[0], find(name, True)
        assert restyling
        paired[id(opening)], paired[id(span)] = restyling, id(opening)
    return paired
