"""The host's console: its HTTP API. The page's own files are in static/console."""
