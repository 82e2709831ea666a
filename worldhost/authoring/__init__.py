"""From a word list to a board."""
