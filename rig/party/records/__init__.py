"""A match or a tournament as a record of events, and the standings that follow from it."""
