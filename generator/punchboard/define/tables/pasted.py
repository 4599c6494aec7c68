"""Tables that passed through a chat, a notes page or the wrong spreadsheet on their way here."""

import re

from punchboard.define.tables.grid import Grid
from punchboard.define.tables.vocabulary import meanings

_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_RULE = re.compile(r"^(?=[^|\n]*+\|)[ |:]*+-[ |:-]*+$", re.MULTILINE)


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
