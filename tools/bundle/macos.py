"""Builds the macOS app, for Apple's own processors, as a ZIP archive."""

import plistlib
import shutil
from pathlib import Path

from tools.bundle.contents import (
    OLDEST_MACOS,
    PYTHON,
    VERSION,
    Ingredients,
    System,
    unix_files,
    write_launcher,
)
from worldhost.app.icon import draw_icon
from worldhost.text.wording import words_in

_LIBRARIES = (
    "bz2",
    "crypto.3",
    "expat.1",
    "ffi.8",
    "lzma.5",
    "mpdec.4",
    "sqlite3",
    "ssl.3",
    "tcl8.6",
    "tk8.6",
    "z.1",
)
_SYSTEM = System(
    "osx-arm64",
    "aarch64-apple-darwin",
    f"lib/python{PYTHON}",
    unix_files(*(f"{name}.dylib" for name in _LIBRARIES)),
)


def build(ingredients: Ingredients, folder: Path) -> Path:
    contents = folder / "worldhost.app" / "Contents"
    (resources := contents / "Resources").mkdir(parents=True)
    (resources / "NOTICES.txt").write_text(ingredients.assemble(_SYSTEM, resources / "python"), "utf-8")
    write_launcher(contents / "MacOS" / "worldhost", "../Resources/python")
    draw_icon(512).save(resources / "worldhost.icns")
    about = {
        "CFBundleName": "worldhost",
        "CFBundleIdentifier": "org.worldhost.app",
        "CFBundleExecutable": "worldhost",
        "CFBundleIconFile": "worldhost.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "LSArchitecturePriority": ["arm64"],  # or macOS demands Rosetta for a script
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": words_in("en", "app")("local_network"),
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
    return Path(
        shutil.make_archive(str(folder / f"worldhost-{VERSION}-macos"), "zip", folder, "worldhost.app")
    )
