"""Text: folding, numbers, commands and message catalogues."""
