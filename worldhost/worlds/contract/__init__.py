"""The tests that every adapter passes. They import no pytest, so that they can ship with the package."""
