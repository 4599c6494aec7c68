"""A folder of finished card images, as a table with a row for each."""

import re
from pathlib import Path

from punchboard import limits
from punchboard.define.tables.grid import ReadingLog, some, tidy
from punchboard.define.tables.table import Row, Table
from punchboard.problems import Origin

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".tif", ".tiff")
_UNUSABLE = (".heic", ".avif", ".psd", ".xcf", ".ai", ".pdf")
_TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


def read_pictures(folder: Path, typed: str, log: ReadingLog) -> Table:
    """The columns are `name`, `image` and, if there is a `back.*`, `back`."""
    files = _files(folder, log)
    images = [file for file in files if file.suffix.lower() in SUFFIXES]
    backs = [file for file in images if file.stem.lower() == "back"]
    fronts = [file for file in images if file not in backs]
    if not fronts:
        tables = [file.name for file in files if file.suffix.lower() in _TABLES]
        advice = f"To print {tables[0]}, name that file." if tables else "Name another source."
        message = f"This folder has no game.yaml, and no PNG, JPEG, WebP or SVG fronts. {advice}"
        raise log.refusal("unreadable", None, message)
    if len(fronts) > limits.TABLE_ROWS:
        raise log.too_large(limits.TABLE_ROWS, "rows")
    if left := [f.name for f in files if f.suffix.lower() in _UNUSABLE or f in backs[1:]]:
        message = f"Left out: {some(left)}. Use PNG, JPEG, WebP or SVG, and one back."
        log.warn("skipped-file", None, message)
    prefix = typed.replace("\\", "/").rstrip("/")
    back = {"back": f"{prefix}/{backs[0].name}"} if backs else {}
    paths = {f"{prefix}/{file.name}": tidy(file.stem) for file in fronts}
    rows = (
        Row({"name": name, "image": path, **back}, Origin(path)) for path, name in paths.items()
    )
    return Table(("name", "image", *back), tuple(rows), pictures=True)


def _files(folder: Path, log: ReadingLog) -> list[Path]:
    try:
        files = [file for file in folder.iterdir() if file.is_file() and file.name[0] != "."]
    except OSError as failure:
        message = f"This folder cannot be read ({failure.strerror}). Copy it somewhere else."
        raise log.refusal("unreadable", None, message) from None
    return sorted(files, key=_as_people_count)


def _as_people_count(file: Path) -> tuple[str, str]:
    """Return a sort key by which card 2 comes before card 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), file.stem.casefold()), file.name
