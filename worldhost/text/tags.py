"""Language tags, as authors write them in lists and boards, and the wider languages that they belong to."""

LANGUAGE = r"[a-zA-Z]{2,3}(?:[-_][a-zA-Z0-9]{2,8}){0,2}"


def language_tag(written: str) -> str:
    """As tags are spelt: pt_br is pt-BR."""
    first, *rest = written.replace("_", "-").split("-")
    return "-".join([first.lower(), *(part.title() if len(part) == 4 else part.upper() for part in rest)])


def main_language(tag: str) -> str:
    """Return the language without its region or script: pt for pt-BR."""
    return tag.partition("-")[0].lower()


def ever_wider(tag: str) -> list[str]:
    """Return the tag and each that includes it: zh-Hant-TW, zh-Hant and zh."""
    pieces = tag.split("-")
    return ["-".join(pieces[:count]) for count in range(len(pieces), 0, -1)]
