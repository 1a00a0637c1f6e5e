"""The menus and small screens that the lobby and the pause menu open. None of them starts a game."""
