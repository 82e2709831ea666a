"""Drives the games' bot policies, over a socket or in memory."""
