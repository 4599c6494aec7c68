"""A folder of finished card images, as a table with a row for each."""

import re
from pathlib import Path

from punchboard import limits
from punchboard.define.files.folder import GameFolder
from punchboard.define.files.paths import folded
from punchboard.define.tables.grid import ReadingLog, tidy
from punchboard.define.tables.table import Row, Table
from punchboard.problems import Origin
from punchboard.sentences import listing

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif", ".bmp", ".tif", ".tiff")
_UNUSABLE = (".heic", ".avif", ".psd", ".xcf", ".ai", ".pdf")
_TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".json")
# As in wolf-back, wolf_Back, wolf (back), wolf[back] and back_wolf.
_SIDE_LAST = re.compile(r"(.+?)(?:[-_. ]+[(\[]?|[(\[])(front|face|back)[)\]]?", re.IGNORECASE)
_SIDE_FIRST = re.compile(r"(front|face|back)[-_. ]+(.+)", re.IGNORECASE)
_COMMON_BACK = re.compile(r"((card|deck)[-_ ]?)?back", re.IGNORECASE)


def read_pictures(folder: Path, typed: str, game: GameFolder, log: ReadingLog) -> Table:
    """Return a table with the columns `name`, `image` and, if any card has one, `back`."""
    prefix = typed.replace("\\", "/").rstrip("/")
    files = _files(folder, log)
    loose = [file for file in files if file.suffix.lower() in SUFFIXES]
    in_backs = _side_folder(game, prefix, "back", log)
    only_backs = all(_COMMON_BACK.fullmatch(file.stem) for file in loose)
    images = loose + (_side_folder(game, prefix, "front", log) if only_backs else [])
    fronts, own_backs, common = _paired(images, in_backs)
    if not fronts:
        tables = [file.name for file in files if file.suffix.lower() in _TABLES]
        advice = f"To print {tables[0]}, name that file." if tables else "Name another source."
        message = f"This folder has no game.yaml, and no PNG, JPEG, WebP or SVG fronts. {advice}"
        raise log.refusal("unreadable", None, message)
    if len(fronts) > limits.TABLE_ROWS:
        raise log.too_large(limits.TABLE_ROWS, "rows")
    used = {*fronts, *own_backs.values(), *common[:1]}
    unusable = [file for file in files if file.suffix.lower() in _UNUSABLE]
    if left := [file.name for file in (*unusable, *images, *in_backs) if file not in used]:
        message = f"Left out: {listing(left)}. Use PNG, JPEG, WebP or SVG, and one back for a card."
        log.warn("skipped-file", None, message)
    backs = {front: own_backs.get(front, next(iter(common), None)) for front in fronts}
    backed = any(backs.values())
    _mention_backs(fronts, own_backs, [front for front in fronts if not backs[front]], log)

    def path(file: Path | None) -> str:
        return f"{prefix}/{file.relative_to(folder).as_posix()}" if file else ""

    rows = []
    for front in fronts:
        name = _side(front)[0] if front in own_backs and _side(front)[1] else front.stem
        back = {"back": path(backs[front])} if backed else {}
        rows.append(Row({"name": tidy(name), "image": path(front), **back}, Origin(path(front))))
    return Table(tuple(rows[0].cells), tuple(rows), None, tuple(log.remarks), pictures=True)


def _paired(
    images: list[Path], in_backs: list[Path]
) -> tuple[list[Path], dict[Path, Path], list[Path]]:
    """Return the fronts, the back of each that has its own, and the backs that are for all."""
    backs = [file for file in images if _side(file)[1] == "back"]
    by_name = {folded(_side(file)[0]): file for file in reversed((*backs, *in_backs))}
    own: dict[Path, Path] = {}
    for file in images:
        name, side = _side(file)
        if side != "back" and (back := by_name.get(folded(file.stem)) or by_name.get(folded(name))):
            own[file] = back
    paired = set(own.values())
    # A name such as "Fight back" is a card's own, unless there is a card called "Fight".
    partnered = {folded(_side(file)[0]) for file in paired}
    common = [f for f in (*images, *in_backs) if f not in paired and _COMMON_BACK.fullmatch(f.stem)]
    if len(in_backs) == 1 and not paired and not common:
        common = in_backs
    common.sort(key=lambda file: file.stem.lower() != "back")
    not_fronts = {*common, *(file for file in backs if folded(_side(file)[0]) in partnered)}
    return [file for file in images if file not in not_fronts], own, common


def _side(file: Path) -> tuple[str, str]:
    """Return a file's name without the word that says which side it is, and that word."""
    if found := _SIDE_LAST.fullmatch(file.stem):
        return found[1], found[2].lower()
    if found := _SIDE_FIRST.fullmatch(file.stem):
        return found[2], found[1].lower()
    return file.stem, ""


def _mention_backs(
    fronts: list[Path], own: dict[Path, Path], backless: list[Path], log: ReadingLog
) -> None:
    if not own:
        return
    front, back = next(iter(own.items()))
    said = (
        f"{len(own):,} of {len(fronts):,} have a back of their own: {back.name} for {front.name}."
    )
    blank = (
        f" No back was found for {listing([file.name for file in backless])}." if backless else ""
    )
    log.remarks.append(said + blank)
    if strays := [file.name for file in fronts if _side(file)[1] == "back"]:
        message = (
            f"Printed as a front, since no front has its name: {listing(strays)}. "
            "If it is a back, name it after its card, as in wolf.png and wolf-back.png."
        )
        log.warn("doubtful-row", None, message)


def _side_folder(game: GameFolder, prefix: str, side: str, log: ReadingLog) -> list[Path]:
    """Return the pictures in a folder called "backs" or "fronts", if there is one."""
    found = game.find_folder(f"{prefix}/{side}s") or game.find_folder(f"{prefix}/{side}")
    return [file for file in _files(found, log) if file.suffix.lower() in SUFFIXES] if found else []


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
