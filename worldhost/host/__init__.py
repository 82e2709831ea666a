"""Runs a game: the room, its journal and its outboxes."""
