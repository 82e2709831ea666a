"""The styles of play. Each module fills in one `PlayStyle`, and `game.py` picks it by the settings."""
