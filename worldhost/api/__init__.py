"""What other programs may import: `game` for a game, `world` for an adapter, `client` for a client.

These three only re-export. Their names stay in every later release; the rest of the package may move.
"""
