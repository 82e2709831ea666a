"""Cross Words & Memory."""
