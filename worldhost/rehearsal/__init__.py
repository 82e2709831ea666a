"""Scripted games, played in virtual time."""
