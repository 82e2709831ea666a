"""From a word list to a board and its key."""
