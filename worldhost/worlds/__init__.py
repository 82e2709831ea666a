"""One adapter a world. None of them knows a game."""
