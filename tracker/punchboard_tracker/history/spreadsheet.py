"""Plays as CSV, one row for each player, that no spreadsheet takes for formulas."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from punchboard.expressions.cells import show
from punchboard.names import key
from punchboard.play.rules.model import CellValue
from punchboard.play.stats.groups import by_game, labelled_groups
from punchboard.play.stats.records import RecordedPlay, option_name
from punchboard_tracker.any_game import ANY
from punchboard_tracker.history.wording import remarks, status_of, when

_Row = dict[str, CellValue]
_OF_THE_PLAY = ("code", "game", "version", "build", "minutes", "turns", "rounds")
_ANSWERS = ("fun", "clarity", "length", "again")
_FIRST = (
    *("code", "game", "version", "group", "build", "started", "minutes", "turns", "rounds"),
    *("players", "player", "order", "score", "rank", "won", "out"),
    *(*_ANSWERS, "change", "notes", "table_notes"),
)
_LAST = ("result", "seconds", "survey", "team")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Where lists are parted by semicolons, Excel starts a new cell inside our quotation marks too.
_FORMULA = re.compile(r'(^|[;\t\n])(?=[ "\xa0\u3000\ufeff]*[=+\-@＝＋－＠])')
# Excel spills what a cell cannot hold into a new row.
_CELL_CHARACTERS = 32_000


def as_csv(plays: Sequence[RecordedPlay], *, every: bool = False) -> bytes:
    """Return the file, with the byte order mark by which Excel knows UTF-8.

    With `every` it has the plays that were not finished too, and each play's status.
    """
    labels = {
        one.record.code: label
        for game in by_game(plays)
        for label, group in labelled_groups(game)
        for one in group
    }
    listed = [one for one in plays if every or one.counts]
    categories = _category_columns(plays)
    rows = [row for one in listed for row in _rows(one, labels[one.record.code], categories)]
    used = {name for row in rows for name in row}.difference(_FIRST, ["status"])
    # These come last, so that no column moves in a sheet that was built on the others.
    last = sorted(name for name in used if name.partition(".")[0] in _LAST)
    columns = [*_FIRST, *sorted(used.difference(last)), *last, *(["status"] if every else [])]
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(map(_cell, columns))
    sheet.writerows([_cell(row.get(name)) for name in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _category_columns(plays: Sequence[RecordedPlay]) -> dict[str, str]:
    """Give each of Any game's categories a column of its own, by the key of its label.

    One that cannot be a field's name, such as "7 Seas", is a field named for its place in the
    list. The first category to have that name keeps it.
    """
    columns: dict[str, str] = {}
    for one in plays:
        for name, label in _categories(one).items():
            taken = name in columns.values()
            columns.setdefault(label, f"category.{label}" if taken else name)
    return columns


def _categories(played: RecordedPlay) -> dict[str, str]:
    fields = played.rules.fields.items() if played.record.game == ANY else ()
    return {name: key(one.look.label) for name, one in fields if name.startswith("category_")}


def _rows(played: RecordedPlay, group: str, categories: dict[str, str]) -> Iterator[_Row]:
    record = played.record
    shared: _Row = {name: getattr(record, name) for name in _OF_THE_PLAY}
    shared["started"] = f"{record.started.astimezone():%Y-%m-%d %H:%M}"
    shared |= {"group": group, "players": len(record.players), "status": status_of(record)}
    shared |= {"result": record.result} if record.result else {}
    shared["table_notes"] = "\n".join(
        _with_aside(one.text, one.about, one.when)
        for one in remarks(record, played.rules)
        if not one.who
    )
    shared |= {f"setting.{name}": one for name, one in record.settings.items()}
    shared |= {f"table.{name}": one for name, one in record.table.items()}
    renamed = {
        f"player.{name}": f"player.{categories[label]}"
        for name, label in _categories(played).items()
    }
    for seat in range(len(record.players)):
        row = _of_player(played, seat)
        yield shared | {renamed.get(name, name): held for name, held in row.items()}


def _with_aside(text: str, *asides: str | None) -> str:
    return f"{text} ({', '.join(filter(None, asides))})" if any(asides) else text


def _of_player(played: RecordedPlay, seat: int) -> _Row:
    record, player = played.record, played.record.players[seat]
    row: _Row = {"player": player.name, "order": player.order, "score": player.score}
    row |= {"rank": player.rank, "out": int(player.out)}
    row["won"] = int(seat in record.winners) if played.counts else None
    row |= {"team": player.team} if player.team else {}
    row |= {"seconds": player.seconds} if played.rules.timer else {}
    for form in record.feedback:
        if form.player == seat:
            row |= {name: getattr(form, name) for name in (*_ANSWERS, "change")}
            row |= {f"survey.{name}": answer for name, answer in form.survey.items()}
    row["notes"] = "\n".join(
        _with_aside(note.text, note.piece, when(note, played.rules))
        for note in record.notes
        if note.player == seat
    )
    for name, held in (player.counters | player.choices | player.values).items():
        row[f"player.{name}"] = held
    for name, options in player.picks.items():
        row |= {f"picks.{name}.{option}": times for option, times in options.items()}
    return row


def _cell(value: CellValue) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        return option_name(value) if isinstance(value, bool) else show(value)
    text = _FORMULA.sub(r"\1'", _CONTROLS.sub(" ", value.replace("\r\n", "\n")).strip())
    units = text.encode("utf-16-le")  # as Excel counts them
    if len(units) <= 2 * _CELL_CHARACTERS:
        return text
    return units[: 2 * _CELL_CHARACTERS].decode("utf-16-le", "ignore") + "…"
