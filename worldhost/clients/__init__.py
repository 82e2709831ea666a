"""The programs that people look through. None of them knows a game."""
