"""Matches and tournaments. Each is a record of events, and a mode that hosts its rounds."""
