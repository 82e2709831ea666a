"""Builds the Windows installer, from setup.nsi."""

from pathlib import Path

from tools.bundle.contents import HERE, VERSION, Ingredients, System, run
from worldhost.app.icon import draw_icon
from worldhost.text.wording import words_in

_LANGUAGES = {"en": "English", "de": "German", "es": "Spanish", "fr": "French", "it": "Italian"}
_IN_PLACE = (
    *("python.exe", "pythonw.exe", "python3*.dll", "vcruntime140.dll", "vcruntime140_1.dll"),
    *("Lib/*", "DLLs/*.pyd", "Library/lib/tcl8/*", "Library/lib/tcl8.6/*"),
    *("Library/lib/tk8.6/*.tcl", "Library/lib/tk8.6/tclIndex"),
)
# Windows looks for these beside the program.
_MOVED = ("ffi-8", "lib*", "sqlite3", "tcl86t", "tk86t", "zlib*")
_SYSTEM = System(
    "win-64",
    "x86_64-pc-windows-msvc",
    "Lib",
    dict.fromkeys(_IN_PLACE, "") | {f"Library/bin/{name}.dll": "." for name in _MOVED},
)


def build(ingredients: Ingredients, folder: Path) -> Path:
    files, installer = folder / "files", folder / f"worldhost-{VERSION}-windows.exe"
    notices = ingredients.assemble(_SYSTEM, files / "python")
    (files / "NOTICES.txt").write_text(notices, "utf-8", newline="\r\n")
    for pattern in ("*_test*", "xx*", "_wmi.pyd"):  # Python does without the last, which crashes wine 8
        for path in files.glob(f"python/DLLs/{pattern}"):
            path.unlink()
    draw_icon(256).save(files / "worldhost.ico")
    (files / "worldhost.cmd").write_bytes(b'@"%~dp0python\\python.exe" -I -m worldhost %*\r\n')
    (folder / "languages.nsh").write_text("".join(map(_language, _LANGUAGES)), "utf-8-sig")
    names = {"VERSION": VERSION, "BUILD": folder, "INSTALLER": installer}
    run("makensis", "-V2", "-WX", *(f"-D{name}={value}" for name, value in names.items()), HERE / "setup.nsi")
    return installer


def _language(tag: str) -> str:
    words, name = words_in(tag, "app"), _LANGUAGES[tag]
    texts = (
        f'LangString {key} ${{LANG_{name.upper()}}} "{words(key)}"\n'
        for key in ("setup_quit_first", "setup_games_stay")
    )
    return f'!insertmacro MUI_LANGUAGE "{name}"\n{"".join(texts)}'
