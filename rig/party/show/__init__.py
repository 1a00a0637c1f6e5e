"""What comes between games: lessons, cheers, and waits that the table can skip."""
