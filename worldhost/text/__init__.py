"""Text: messages and their catalogues, languages, names, and the command table.

In Python, word a message with `words_in(language, "table")("seated", name="Ann", seat=1)`. In a page,
`await loadWords(["client"])`, then `t(key, values)` or `data-t="key"`, from clients/web/words.js.

Refuse with `UserError(phrase_in("files", "too_long", name=name, most=9))`. A page shows
`error.worded(language)`, and `str(error)` is English.

To find a text that bypasses the catalogue, set WORLDHOST_PSEUDO=1. It offers the language `qps`: English with
accents, a third longer, and within « ». `unworded` in tests/support/pseudo.py gives what lies outside those.
"""
