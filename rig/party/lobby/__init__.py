"""The lobby, and what it leads to outside a match: one game, its result, and carrying on after a restart."""
