"""The styles of play. Each module fills in one `Style`, and `game.py` picks it by the settings."""
