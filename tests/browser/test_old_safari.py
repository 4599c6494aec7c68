"""The pages keep to what Safari 15.4 has, since an iPhone 6s or 7 can have no later one than 15."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# What would stop a script or spoil a layout there. No WebKit that we can run is so old.
TOO_NEW = {
    "js": {
        "looking behind in a pattern": r"\(\?<[=!]",
        "a newer method": r"\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync"
        r"|union|intersection|difference|checkVisibility|showPopover|requestSubmit|canParse)\(",
        "a newer function": r"requestIdleCallback|AbortSignal\.(any|timeout)|URL\.parse",
        "a method of an iterator": r"\.(keys|values|entries)\(\)\.(?!next)",
    },
    "css": {
        "nesting": r"(?m)^\s*&",
        "a newer colour": r"light-dark\(|color-mix\(|\(from ",
        "a newer layout": r"subgrid|@container|@scope|field-sizing|\dr?lh\b",
        "a range in a media query": r"@media[^{]*[<>]",
        "a property that needs -webkit- before it": r"(?m)^(?!\s*-webkit-).*\n"
        r"\s*(user-select|mask|backdrop-filter|hyphens):.*\n(?!\s*-webkit-)",
    },
}


@pytest.mark.parametrize("ending", TOO_NEW)
def test_no_page_needs_a_later_safari(ending):
    files = [file for top in ("generator", "tracker") for file in (ROOT / top).rglob(f"*.{ending}")]
    assert files
    assert [
        (file.name, what, found[0])
        for file in files
        for what, pattern in TOO_NEW[ending].items()
        if (found := re.search(pattern, file.read_text(encoding="utf-8")))
    ] == []
