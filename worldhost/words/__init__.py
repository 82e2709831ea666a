"""Word lists, their readers, right forms and the matching of answers. It knows no game."""
