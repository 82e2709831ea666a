"""Gathers the licences of all that a download carries into one text."""

import re
from importlib.metadata import Distribution, distributions
from pathlib import Path

_NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|00readme", re.IGNORECASE)
_NO_TEXT = {".py", ".pyc", ".gz", ".zst", ".rtf", ".docx"}
_HEAD = """worldhost {version} carries the works below, each under its own terms.

The pictures are OpenMoji's (https://openmoji.org), under CC BY-SA 4.0. The font is FiraGO, under the
SIL Open Font License 1.1. Python and its libraries are conda-forge's builds. The Windows installer is made
with NSIS (https://nsis.sourceforge.io), under the zlib licence, and its LZMA module under CPL 1.0.
"""


def notices(version: str, conda_records: list[dict], packages: Path) -> str:
    parts = [_HEAD.format(version=version)]
    for record in conda_records:
        files = Path(record["extracted_package_dir"]).glob("info/licenses/**/*")
        parts.append(_section(record["name"], record["version"], record["license"], sorted(files)))
    for package in sorted(distributions(path=[str(packages)]), key=lambda package: package.name.lower()):
        if package.name != "worldhost":
            files = [packages / file for file in package.files or () if _NOTICE.search(str(file))]
            parts.append(_section(package.name, package.version, _licence(package), files))
    return "\n".join(parts)


def _licence(package: Distribution) -> str:
    about = package.metadata
    classified = [
        each.split(" :: ")[-1] for each in about.get_all("Classifier", []) if each.startswith("License")
    ]
    return about.get("License-Expression") or ", ".join(classified) or about.get("License") or ""


def _section(name: str, version: str, licence: str, files: list[Path]) -> str:
    texts = [
        path.read_text("utf-8", "replace")
        for path in files
        if path.is_file() and path.suffix.lower() not in _NO_TEXT
    ]
    if not (licence or texts):
        raise SystemExit(f"{name} names no licence, so no download may carry it.")
    return (
        "\n\n".join([f"{'=' * 79}\n{name} {version}: {licence or 'see below'}", *dict.fromkeys(texts)]) + "\n"
    )
