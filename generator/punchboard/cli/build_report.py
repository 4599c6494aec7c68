"""The few lines that end a build: pieces, sheets, files, what was assumed and what changed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from punchboard.cli.report import tally
from punchboard.compose.pieces import Composed
from punchboard.geometry import INCH
from punchboard.output.formats import Printing
from punchboard.pages.page import paper_name
from punchboard.pipeline import Build
from punchboard.sentences import counted

_STOCKS = {"card": "card", "label": "label paper", "paper": "plain paper"}
_NOUNS = {
    "dice": ("sticker", ""),
    "box": ("box", "boxes"),
    "rules": ("set of rules", "sets of rules"),
}


def build_report(result: Build, printing: Printing) -> Iterator[str]:
    manifest = result.manifest
    edition = f", edition {manifest.edition}" if manifest.edition else ""
    yield f"{f'{manifest.game} {manifest.version}'.strip()}{edition}, build {manifest.build}"
    yield from (f"  {remark}" for remark in result.remarks)
    if result.changes:
        yield f"Since build {result.since}:"
        yield from (f"  {change}" for change in result.changes)
    if not manifest.files:
        yield f"Nothing to print{f' since build {result.since}' if result.since else ''}."
    else:
        if manifest.pdf:
            yield f"Paper:    {_papers(printing)}"
        if printing.options.backs_only and manifest.pdf:
            yield f"Pieces:   {counted(sum(len(page.slots) for page in printing.pages), 'back')}"
        else:
            yield f"Pieces:   {_pieces(printing.components)}"
        if manifest.pdf:
            yield f"Sheets:   {_sheets(printing)}"
        if "cut" in printing.options.format:
            yield from _cutting(printing)
        yield from written(result.folder, manifest.files)
    if result.problems:
        yield f"Problems: {tally(result.problems)}"


def written(folder: Path, files: Sequence[str]) -> Iterator[str]:
    """A line for each file, or for each folder of them."""
    places = Counter(_place(name) for name in files)
    for number, (place, count) in enumerate(places.items()):
        many = "" if place in files else f" ({counted(count, 'file')})"
        yield f"{'' if number else 'Wrote:':10}{folder / place}{many}"


def _cutting(printing: Printing) -> Iterator[str]:
    sizes = dict.fromkeys(page.scene.size for page in printing.pages if page.slots)
    typed = (f"{one} ({one.width / INCH:.3f} × {one.height / INCH:.3f} in)" for one in sizes)
    if sizes:
        yield f"Cut:      make each green frame {' or '.join(typed)}, and do not cut it"


def _place(name: str) -> str:
    return "/".join(name.split("/")[: 2 if name.startswith("changes/") else 1])


def _pieces(components: Sequence[Composed]) -> str:
    kinds = Counter[str]()
    for composed in components:
        kinds[composed.component.kind] += sum(piece.count for piece in composed.pieces)
    return (
        ", ".join(counted(n, *_NOUNS.get(kind, (kind,))) for kind, n in kinds.items() if n) or "0"
    )


def _sheets(printing: Printing) -> str:
    pages = printing.pages
    two_sided = printing.is_two_sided
    stocks = Counter(page.stock for page in (pages[::2] if two_sided else pages))
    sheets = ", ".join(f"{count:,} of {_STOCKS[stock]}" for stock, count in stocks.items())
    edge = "short" if printing.options.backs.endswith("short") else "long"
    sides = f"on both sides, flipped on the {edge} edge" if two_sided else "on one side"
    if printing.options.backs_only:
        sides = f"on the backs of the sheets from --backs none, turned over on the {edge} edge"
    return f"{sheets}. Print {counted(len(pages), 'page')} at actual size, {sides}."


def _papers(printing: Printing) -> str:
    """Name the size of the paper, and of label sheets that come in another."""
    chosen = printing.options.paper
    sizes = dict.fromkeys(page.scene.size for page in printing.pages)
    names = [f"{paper_name(size)}{' for the labels' * (size != chosen)}" for size in sizes]
    other = "a4" if paper_name(chosen) == "Letter" else "letter"
    advice = f" For another size, add --paper {other} or the like." if chosen in sizes else ""
    return f"{', and '.join(names)}.{advice}"
