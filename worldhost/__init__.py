"""Hosts live word and code games in 3D worlds."""
