"""Text with commas, semicolons, tabs or bars between its cells.

The standard library's reader lets an unclosed quote swallow the rest of a file, or else refuses
speech that merely starts with a quote. This one tells the two apart.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, pairwise

from punchboard import limits
from punchboard.define.tables.grid import Grid, ReadingLog
from punchboard.define.tables.vocabulary import meanings
from punchboard.expressions.cells import formatted_number
from punchboard.problems import BuildError, quoted

_SEPARATORS = "\t;,|"
NO_SEPARATOR = "\0"
_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\n|\Z)', re.IGNORECASE)
_QUOTED = re.compile(r' *+=?"((?:[^"]++|"")*+)" *+')
_BACKSLASHED = re.compile(r' *+"((?:[^"\\\n]++|\\.)*+)" *+')
_DIGITS = "0123456789"
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}(\.[0-9]{3}){1,4}(,[0-9]{1,9})?")
_DECIMAL_POINT = re.compile(r"[+-]?(0?\.[0-9]+|[0-9]+\.([0-9]{1,2}|[0-9]{4,}))")
_DECIMAL_COMMA = re.compile(r"[+-]?[0-9]+,[0-9]{1,2}")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_RULE = re.compile(r"^(?=[^|\n]*+\|)[ |:]*+-[ |:-]*+$", re.MULTILINE)
_SAMPLE = 100_000


def read_separated(text: str, log: ReadingLog) -> Grid:
    separator, start = separator_of(text, log)
    grid = Grid(log)
    usual = 0
    for number, cells, width in _records(text, separator, log, start):
        grid.add_record(number, cells)
        if _swallows_rows(cells, separator):
            message = (
                "A quoted cell starts here and runs over what look like other rows. "
                "If it should not, close its quote on this line."
            )
            log.warn("open-quote", number, message)
        if not usual and len(cells) > 1:
            usual = width
        # Were the last cell filled, it would be reported as one under no heading.
        elif width > usual and not any(cells[usual:]) and (cut := _cut_sentence(cells)):
            message = (
                f"This row has more cells than the headings, so {quoted(separator.join(cut))} "
                "was cut in two and the rest moved along. Put that cell in quotes."
            )
            log.warn("stray-cells", number, message)
    if separator in ";\t":
        _read_thousands(grid, separator, log)
    return grid


def separator_of(text: str, log: ReadingLog) -> tuple[str, int]:
    """Return what parts the cells, and where the first row starts."""
    hint = _HINT.match(text)
    return (hint[1], hint.end()) if hint else (_separator(text[:_SAMPLE], log), 0)


def without_markdown(text: str) -> str:
    """Remove code fences, and part a Markdown table's cells by tabs. No line is lost."""
    if "```" in text:
        text = _FENCE.sub("", text)
    if not _RULE.search(text, 0, 5000):
        return text
    lines = _RULE.sub("", text).replace("\t", " ").replace("\\|", "\0").split("\n")
    cells = "\n".join(line.strip().removeprefix("|").replace("|", "\t") for line in lines)
    return re.sub(r"<br ?/?>", r"\\n", cells.replace("\0", "|"))


def unsplit_text(grid: Grid) -> str | None:
    """Return the CSV that Excel has left whole in one column, if that is what the grid holds."""
    if not grid.lines or any(line.cells.keys() != {0} for line in grid.lines):
        return None
    headings = re.split("[,;]", grid.lines[0].cells[0][:2000])
    if sum(bool(meanings(heading)) for heading in headings) < 2:
        return None
    lines, last = [], 0
    for line in grid.lines:
        lines += [""] * min(line.number - last - 1, 100) + [line.cells[0]]
        last = line.number + line.cells[0].count("\n")
    return "\n".join(lines)


def _read_thousands(grid: Grid, separator: str, log: ReadingLog) -> None:
    """Count 1.500 as 1500 in a file whose decimals are marked by a comma."""
    cells = [cell for line in grid.lines for cell in line.cells.values() if cell[-1] in _DIGITS]
    dotted = next(filter(_THOUSANDS.fullmatch, cells), None)
    if not dotted or any(map(_DECIMAL_POINT.fullmatch, cells)):
        return
    if separator == ";" or any(map(_DECIMAL_COMMA.fullmatch, cells)):
        log.remarks.append(
            f"In arithmetic, the point in {dotted} marks thousands. For a decimal, type a comma."
        )
        for line in grid.lines:
            for place, cell in line.cells.items():
                if _THOUSANDS.fullmatch(cell):
                    line.cells[place] = formatted_number(
                        cell, float(cell.replace(".", "").replace(",", "."))
                    )


def _records(
    text: str, separator: str, log: ReadingLog, at: int = 0
) -> Iterator[tuple[int, list[str], int]]:
    """Yield the first line, the cells and the full width of each record that is not blank."""
    blank = re.compile(rf"[\s{re.escape(separator)}]*\n")
    number, counted = 1, 0
    while at < len(text):
        if skipped := blank.match(text, at):
            at = skipped.end()
        number, counted = number + text.count("\n", counted, at), at
        end = _line_end(text, at)
        if (width := text.count(separator, at, end) + 1) > limits.TABLE_CELLS:
            raise log.too_large(limits.TABLE_CELLS, "cells", number)
        if text.find('"', at, end) < 0:
            cells = text[at:end].rstrip(separator).split(separator)
        else:
            cells, stops = split_record(text, at, separator, log)
            width, end = len(cells), stops[-1]
        yield number, cells, width
        at = end + 1


def _line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def split_record(
    text: str, at: int, separator: str, log: ReadingLog
) -> tuple[list[str], list[int]]:
    """Return the cells of the record that starts here, and where in the text each one stops."""
    rest = re.compile(rf"[^\n{re.escape(separator)}]*+")
    # Speech, such as: "Run," she said. Its quotes are part of the cell.
    speech = re.compile(rf' *+"[^"\n]*+"{rest.pattern}')
    cells, stops, ends = [], [], (separator, "\n", "")
    while True:
        if (found := _QUOTED.match(text, at)) and _after(found) in ends:
            cells.append(found[1].replace('""', '"'))
        elif (found := _BACKSLASHED.match(text, at)) and _after(found) in ends:
            cells.append(found[1].replace('\\"', '"'))
        else:
            found = speech.match(text, at) or rest.match(text, at)
            assert found
            if found[0].lstrip().startswith('"') and found[0].count('"') % 2:
                message = (
                    "A quote opens on this line and does not close. Add the closing quote, "
                    'and type a quote inside a quoted cell twice: "a 6"" ruler".'
                )
                raise log.refusal("unreadable", text.count("\n", 0, at) + 1, message)
            cells.append(found[0])
        stops.append(found.end())
        at = found.end() + 1
        if text[at - 1 : at] != separator:
            return cells, stops


def _after(found: re.Match[str]) -> str:
    return found.string[found.end() : found.end() + 1]


def _cut_sentence(cells: list[str]) -> tuple[str, str] | None:
    """Find a cell that starts with a space, unlike most, and return it with the one before."""
    spaced = [pair for pair in pairwise(cells) if pair[1].startswith(" ") and pair[1].strip()]
    return spaced[0] if 0 < len(spaced) < sum(map(bool, cells)) - 1 else None


def _swallows_rows(cells: list[str], separator: str) -> bool:
    """Say whether each line of a record is a whole row, as when two stray quotes pair up."""
    record = separator.join(cells)
    if "\n" not in record or not any("\n" in cell and separator in cell for cell in cells):
        return False
    between = re.compile(re.escape(separator) + "(?! )")
    counts = {len(between.findall(line)) for line in record.split("\n")}
    return len(counts) == 1 and min(counts) >= max(len(cells) - 1, 1)


def _separator(sample: str, log: ReadingLog) -> str:
    present = [mark for mark in _SEPARATORS if mark in sample]
    merits = {mark: _merit(sample, mark, log) for mark in present}
    best = max(merits, key=merits.__getitem__, default=NO_SEPARATOR)
    if best == NO_SEPARATOR or merits[best][0] > 1:
        return best
    # One column of sentences, whose commas are punctuation.
    unquoted = re.sub(r'"[^"]*"', "", sample).strip()
    first = unquoted.partition("\n")[0]
    spaced = unquoted.count(f"{best} ") == unquoted.count(best)
    alone = best not in first and best != "\t" and (spaced or (meanings(first) and best != ","))
    return NO_SEPARATOR if alone else best


def _merit(sample: str, separator: str, log: ReadingLog) -> tuple[int, int, float]:
    """Rate a separator by familiar headings, then even rows, then having no space after it."""
    records = []
    with suppress(BuildError):
        for _, cells, _ in islice(_records(sample, separator, log), 50):
            records.append(cells)
    split = [cells[:100] for cells in records if len(cells) > 1]
    familiar = [sum(bool(meanings(cell)) for cell in cells) for cells in split[:10]]
    widths = Counter(map(len, split))
    even = max(widths.values(), default=0) + len(split)
    tight = 1 - sample.count(f"{separator} ") / sample.count(separator)
    return max(familiar, default=0), even, tight
