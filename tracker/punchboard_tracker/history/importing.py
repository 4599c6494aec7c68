"""Takes in another group's plays, from the JSON that their Punchboard wrote."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC

from msgspec import DecodeError, Struct, ValidationError, convert, json, structs

from punchboard.define.files.text import plain_lines, unicode_text
from punchboard.names import slug
from punchboard.play.rules import Rules
from punchboard.play.rules.model import LARGEST
from punchboard.play.stats.records import PlayRecord
from punchboard.problems import quoted
from punchboard.sentences import counted
from punchboard_tracker import limits
from punchboard_tracker.any_game import ANY, as_set
from punchboard_tracker.history.game_names import names_of
from punchboard_tracker.history.imported_surveys import Surveys, surveys_in, with_questions
from punchboard_tracker.new_table import code_meant
from punchboard_tracker.refusals import Malformed, Refused
from punchboard_tracker.store import Store, StoredRecord

_WAY_OUT = "Ask for the file again, as Download JSON or punchboard plays --json wrote it."
_MOST_PLAYERS = 100
_YEARS = range(1971, 3000)


class ImportCounts(Struct):
    added: int = 0
    updated: int = 0
    known: int = 0
    games: list[str] = []
    """The histories that the file's plays are in."""

    @property
    def sentence(self) -> str:
        parts = [f"Added {counted(self.added, 'play')}." if self.added else "No play was new."]
        if self.updated:
            parts.append(f"Brought {counted(self.updated, 'play')} up to date.")
        if self.known:
            parts.append(f"{self.known:,} {'was' if self.known == 1 else 'were'} here already.")
        return " ".join(parts)


class Export(Struct, frozen=True):
    records: list[PlayRecord]
    surveys: Surveys


def read_export(content: bytes, name: str) -> Export:
    """Return the file's plays, or raise `Malformed` if any of them is faulty."""
    text = unicode_text(content)
    if text is None:
        raise Malformed(f"{name} is not text in UTF-8 or UTF-16. {_WAY_OUT}")
    text = plain_lines(text)
    if not text.strip():
        raise Malformed(f"{name} is empty. {_WAY_OUT}")
    if re.match(r'"?code"?[,;\t]', text):
        raise Malformed(f"{name} is the spreadsheet, which leaves some of a play out. {_WAY_OUT}")
    try:
        tree = json.decode(text)
    except (DecodeError, RecursionError) as error:
        raise Malformed(
            f"{name}{_line_of(error, text)}: This is not whole JSON. {_WAY_OUT}"
        ) from None
    lists = tree if isinstance(tree, dict) else {}
    finished, unfinished = lists.get("plays"), lists.get("unfinished", [])
    if not (isinstance(finished, list) and isinstance(unfinished, list)):
        raise Malformed(f"{name} has no list of plays. {_WAY_OUT}")
    records = []
    for place, written in enumerate((*finished, *unfinished), 1):
        try:
            records.append(_checked(convert(written, PlayRecord, strict=False)))
        except (ValidationError, Malformed) as error:
            fault = str(error)[:200].replace("`", "").replace(" - at $.", ", in ")
            raise Malformed(f"{name}, play {place:,}: {fault}. {_WAY_OUT}") from None
    return Export(records, surveys_in(lists.get("statistics")))


def import_plays(store: Store, export: Export, offered: Mapping[str, Rules]) -> ImportCounts:
    """Add all of the plays that are not here yet, or none. A play is known by its code."""
    counts = ImportCounts()
    with store.transaction():
        # The other group's copy of a game may be from before it had an id.
        names = names_of(store)
        games = {slug(name): game for game, name in reversed(names.items())}
        games |= {rules.slug: game for game, rules in offered.items()}
        games |= {game: game for game in (*names, *offered)}
        for written in export.records:
            joined = store.history_of(written.game) != written.game
            game = written.game if joined else games.get(written.game, written.game)
            record = structs.replace(written, game=game)
            rules = _rules_of(record, offered)
            if survey := export.surveys.get(written.game):
                rules = rules or Rules(game=game, name=record.name or game)
                rules = with_questions(rules, survey)
            _take(store, StoredRecord(record, rules, "imported"), counts)
            if (history := store.history_of(game)) not in counts.games:
                counts.games.append(history)
        if counts.added and store.count_records() > limits.RECORDS:
            most = f"{limits.RECORDS:,} entered and imported plays"
            raise Refused(f"A database holds {most}. Delete some, or use another --db.")
    return counts


def _take(store: Store, new: StoredRecord, counts: ImportCounts) -> None:
    code, old = new.record.code, store.record(new.record.code)
    if old and old.record.started != new.record.started:
        raise Refused(f"Two different plays have the code {code}. {_WAY_OUT}")
    if old is None and not store.table(code):
        store.put_record(new)
        counts.added += 1
    elif old and old.source == "imported" and _progress(new.record) > _progress(old.record):
        store.put_record(new)
        counts.updated += 1
    else:
        counts.known += 1


def _progress(record: PlayRecord) -> tuple[bool, int, int]:
    """How far a play had come when it was written, so that an old file undoes no newer one."""
    is_over = record.status in ("finished", "abandoned")
    return is_over, len(record.notes) + len(record.feedback), record.turns or 0


def _rules_of(record: PlayRecord, offered: Mapping[str, Rules]) -> Rules | None:
    rules = offered.get(record.game)
    if rules and record.game == ANY:
        usual = {"categories": "", "wins": "highest", "turns": "clockwise"}
        with suppress(Refused):
            return as_set(rules, {**usual, **record.settings})
    return rules


def _line_of(error: Exception, text: str) -> str:
    found = re.search(r"\(byte (\d+)\)", str(error))
    before = text.encode()[: int(found[1])] if found else text.rstrip().encode()
    return ":" + str(before.count(b"\n") + 1)


def _checked(record: PlayRecord) -> PlayRecord:
    if fault := next(_faults(record), None):
        raise Malformed(fault)
    started = record.started if record.started.tzinfo else record.started.replace(tzinfo=UTC)
    code, game = code_meant(record.code), slug(record.game)
    return structs.replace(record, code=code, game=game, started=started.astimezone(UTC))


def _faults(record: PlayRecord) -> Iterator[str]:
    seats = range(len(record.players))
    if not re.fullmatch("[0-9A-Z]{1,40}", code_meant(record.code)):
        yield f"{quoted(record.code)} is not a play's code"
    if not slug(record.game):
        yield f"{quoted(record.game)} is not a game's id"
    if not 0 < len(seats) <= _MOST_PLAYERS:
        yield f"A play has 1 to {_MOST_PLAYERS} players"
    if record.started.year not in _YEARS:
        yield "The day on which it started is missing, or is not a likely one"
    named = [
        *record.winners,
        *(n.player for n in record.notes),
        *(f.player for f in record.feedback),
    ]
    if any(seat is not None and seat not in seats for seat in named):
        yield "A winner, a note or an answer names a seat that nobody has"
    has_winners = record.status == "finished" and record.result != "lost"
    if bool(record.winners) != has_winners or len(set(record.winners)) < len(record.winners):
        yield "Its winners do not fit its status"
    orders = [one.order for one in record.players]
    if any(orders) and sorted(one or 0 for one in orders) != [seat + 1 for seat in seats]:
        yield f"The players' order must count from 1 to {len(seats)}"
    if record.winners and any(one.rank is None for one in record.players):
        yield "A player has no rank"
    for form in record.feedback:
        if {form.fun, form.clarity} - {None, 1, 2, 3, 4, 5}:
            yield "Fun and clarity run from 1 to 5"
        if form.length not in (None, "short", "right", "long"):
            yield "The length felt short, right or long"
    lengths = (record.minutes, record.turns, record.rounds, *(p.seconds for p in record.players))
    if any(length is not None and length < 0 for length in lengths):
        yield "A length is below 0"
    if not all(abs(number) <= LARGEST**2 for number in _numbers(record)):
        yield "A number is too large"


def _numbers(part: object) -> Iterator[float]:
    if isinstance(part, Struct):
        part = structs.astuple(part)
    if isinstance(part, dict):
        part = tuple(part.values())
    if isinstance(part, tuple):
        for one in part:
            yield from _numbers(one)
    elif isinstance(part, int | float):
        yield part
