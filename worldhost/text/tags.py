"""Language tags, as authors write them in lists and boards."""

LANGUAGE = r"[a-zA-Z]{2,3}(?:[-_][a-zA-Z0-9]{2,8}){0,2}"


def language_tag(written: str) -> str:
    """As tags are spelt: pt_br is pt-BR."""
    first, *rest = written.replace("_", "-").split("-")
    return "-".join([first.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])
