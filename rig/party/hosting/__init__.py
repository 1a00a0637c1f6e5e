"""Runs any game at the table: its context, its record, the referee of its races, pausing and cover."""
