"""Finished plays as CSV, one row for each player, that no spreadsheet takes for formulas."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from punchboard.expressions.cells import show
from punchboard.play.rules.model import CellValue
from punchboard.play.stats.groups import by_game, labelled_groups
from punchboard.play.stats.records import PlayRecord, RecordedPlay, option_name
from punchboard_tracker.history.wording import remarks

_Row = dict[str, CellValue]
_OF_THE_PLAY = ("code", "game", "version", "build", "minutes", "turns", "rounds")
_ANSWERS = ("fun", "clarity", "length", "again")
_FIRST = (
    *("code", "game", "version", "group", "build", "started", "minutes", "turns", "rounds"),
    *("players", "player", "order", "score", "rank", "won", "out"),
    *(*_ANSWERS, "change", "notes", "table_notes"),
)
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# Where lists are parted by semicolons, Excel starts a new cell inside our quotation marks too.
_FORMULA = re.compile(r'(^|[;\t\n])(?=[ "\xa0\u3000\ufeff]*[=+\-@＝＋－＠])')
# Excel spills what a cell cannot hold into a new row.
_CELL_CHARACTERS = 32_000


def as_csv(plays: Sequence[RecordedPlay]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    labels = {
        one.record.code: label
        for game in by_game(plays)
        for label, group in labelled_groups(game)
        for one in group
    }
    rows = [row for one in plays if one.counts for row in _rows(one, labels[one.record.code])]
    columns = [*_FIRST, *sorted({name for row in rows for name in row}.difference(_FIRST))]
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(map(_cell, columns))
    sheet.writerows([_cell(row.get(name)) for name in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _rows(played: RecordedPlay, group: str) -> Iterator[_Row]:
    record = played.record
    shared: _Row = {name: getattr(record, name) for name in _OF_THE_PLAY}
    shared["started"] = f"{record.started.astimezone():%Y-%m-%d %H:%M}"
    shared |= {"group": group, "players": len(record.players)}
    shared["table_notes"] = "\n".join(
        f"{one.text} ({', '.join(filter(None, (one.about, one.when)))})"
        for one in remarks(record, played.rules.turn_name)
        if not one.who
    )
    shared |= {f"setting.{name}": one for name, one in record.settings.items()}
    shared |= {f"table.{name}": one for name, one in record.table.items()}
    for seat in range(len(record.players)):
        yield shared | _of_player(record, seat, played.rules.turn_name)


def _of_player(record: PlayRecord, seat: int, turn_name: str) -> _Row:
    player = record.players[seat]
    row: _Row = {"player": player.name, "order": player.order, "score": player.score}
    row |= {"rank": player.rank, "won": int(seat in record.winners), "out": int(player.out)}
    for form in record.feedback:
        if form.player == seat:
            row |= {name: getattr(form, name) for name in (*_ANSWERS, "change")}
    row["notes"] = "\n".join(
        f"{note.text} ({f'{note.piece}, ' if note.piece else ''}{turn_name} {note.turn})"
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
