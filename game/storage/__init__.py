"""The saved game, records and remembered choices, in one SQLite file."""
