"""Hosts live word and code games in 3D worlds. What other programs may import is in `worldhost.api`."""
