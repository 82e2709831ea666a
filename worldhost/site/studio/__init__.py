"""The board studio: its page and its calls. The page's own files are in static/studio."""
