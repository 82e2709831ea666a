"""Bots are named after the masks of the commedia dell'arte."""

_MASKS = ("Arlecchino", "Colombina", "Pantalone", "Brighella", "Pulcinella", "Rosaura", "Scapino")


def bot_name(index: int) -> str:
    round_, mask = divmod(index, len(_MASKS))
    return f"{_MASKS[mask]} {round_ + 1}" if round_ else _MASKS[mask]
