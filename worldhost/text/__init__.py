"""Text: messages and their catalogues, languages, names, and the command table."""
