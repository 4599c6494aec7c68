"""How much a phone may ask for. Each limit is far above a real evening's use."""

BODY_BYTES = 32_000
ID_CHARACTERS = 100
NAME_CHARACTERS = 60
NOTE_CHARACTERS = 2_000
PIECE_CHARACTERS = 300
CATEGORIES = 20
EVENTS = 50_000  # at one table
TABLES = 10_000
RECORDS = 20_000  # plays that were entered or imported
IMPORT_BYTES = 50_000_000
UPLOAD_BYTES = 7_000_000  # of an import through the history's page
STREAMS = 200  # further phones poll
GUESSES = 30  # wrong codes or keys from one address
GUESSING_SECONDS = 60
