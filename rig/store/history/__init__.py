"""Everything that has been finished: results in SQLite, and the folder of records."""
