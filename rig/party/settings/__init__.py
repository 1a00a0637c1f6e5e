"""What the table can change, and how the menus offer it."""
