"""The database's tables, as the steps that lead from an empty file to each format."""

APPLICATION = int.from_bytes(b"PnBd")
_RECORDS = """records (
    code TEXT PRIMARY KEY, game TEXT NOT NULL, rules TEXT, source TEXT NOT NULL,
    record TEXT NOT NULL)"""
_JOINED = "joined (game TEXT PRIMARY KEY, history TEXT NOT NULL)"
_SCREEN_PLAYS = "screen_plays (code TEXT PRIMARY KEY, play TEXT NOT NULL)"
_SCREEN_FILES = "screen_files (digest TEXT PRIMARY KEY, content BLOB NOT NULL)"
_NEW_IN_2 = (_RECORDS, _JOINED, _SCREEN_PLAYS, _SCREEN_FILES)

STEPS = (
    (
        "CREATE TABLE host (key TEXT NOT NULL)",
        "CREATE TABLE rules (digest TEXT PRIMARY KEY, rules TEXT NOT NULL)",
        """CREATE TABLE builds (
            game TEXT, build TEXT, pieces TEXT NOT NULL, PRIMARY KEY (game, build))""",
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY, game TEXT NOT NULL, build TEXT,
            rules TEXT NOT NULL REFERENCES rules,
            setup TEXT NOT NULL, opening TEXT NOT NULL, rematch TEXT)""",
        """CREATE TABLE lines (
            code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, seq INTEGER NOT NULL,
            id TEXT NOT NULL, type TEXT NOT NULL, entry TEXT NOT NULL, state TEXT NOT NULL,
            turn INTEGER NOT NULL, words TEXT NOT NULL, undone INTEGER NOT NULL,
            PRIMARY KEY (code, seq), UNIQUE (code, id))""",
        "CREATE INDEX lines_by_type ON lines (code, type, seq)",
        f"PRAGMA application_id = {APPLICATION}",
    ),
    # Format 2 has plays without a log, plays on screen, joined histories, and new kinds of event.
    tuple(f"CREATE TABLE {table}" for table in _NEW_IN_2),
)
FORMAT = len(STEPS)

STAND_INS = tuple(f"CREATE TEMP TABLE {table}" for table in _NEW_IN_2)
"""What lets a file of format 1 be read without being changed."""
