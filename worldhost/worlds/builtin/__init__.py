"""The daemon's own world, reached over WebSocket."""
