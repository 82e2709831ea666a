"""Builds the Linux archive."""

import shutil
from pathlib import Path

from tools.bundle.contents import HERE, PYTHON, VERSION, Ingredients, System, run, unix_files, write_launcher

_LIBRARIES = (
    *("bz2.so.1.0", "crypto.so.3", "expat.so.1", "ffi.so.8", "lzma.so.5", "mpdec.so.4", "sqlite3.so.0"),
    *("ssl.so.3", "tcl8.6.so", "tk8.6.so", "uuid.so.1", "z.so.1"),
)
# Without Xft, Tk has only X11's bitmap fonts.
_SYSTEM = System(
    "linux-64", "x86_64-manylinux_2_28", f"lib/python{PYTHON}", unix_files(*_LIBRARIES), ("tk=8.6.*=xft*",)
)


def build(ingredients: Ingredients, folder: Path) -> Path:
    top, archive = folder / "worldhost", folder / f"worldhost-{VERSION}-linux.tar.xz"
    python = top / VERSION  # so that unpacking over an older release mixes nothing
    top.mkdir()
    (top / "NOTICES.txt").write_text(ingredients.assemble(_SYSTEM, python), "utf-8")
    shutil.copy(HERE / "Containerfile", top)
    write_launcher(top / "worldhost", VERSION)
    run("strip", *python.glob("bin/*"), *python.glob("lib/*.so*"), *python.glob("lib/*/lib-dynload/*.so"))
    owner = "--owner=0", "--group=0", "--mode=go-w,a+rX"
    run("tar", "-cJf", archive, "--sort=name", *owner, "-C", folder, top.name, XZ_OPT="-3")
    return archive
