"""Multiplayer Mastermind: all guess one code in secret, and turn their cards together (rules M)."""
