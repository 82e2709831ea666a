"""The app's files are read as macOS would read them. Nothing here can start it."""

import hashlib
import plistlib
import struct
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from tests.support.downloads import check_contents
from tools.bundle.contents import OLDEST_MACOS, PYTHON

pytestmark = pytest.mark.downloads

FAT, THIN, ARM64 = b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe", 0x0100000C
LOAD_DYLIB, RPATH, CODE_SIGNATURE, BUILD_VERSION = 0xC, 0x8000001C, 0x1D, 0x32


def for_arm(data):
    """The part of a Mach-O file that Apple's processors run."""
    if data.startswith(FAT):
        parts = [struct.unpack_from(">4I", data, 8 + 20 * n) for n in range(int.from_bytes(data[4:8]))]
        [data] = [data[start : start + size] for cpu, _, start, size in parts if cpu == ARM64]
    assert struct.unpack_from("<4sI", data) == (THIN, ARM64)
    return data


def commands(data, wanted):
    at = 32
    for _ in range(int.from_bytes(data[16:20], "little")):
        kind, size = struct.unpack_from("<2I", data, at)
        if kind == wanted:
            yield data[at : at + size]
        at += size


def paths(data, kind):
    return [each[each[8] :].partition(b"\0")[0].decode() for each in commands(data, kind)]


def is_signature_whole(data):
    """Apple's processors run no page that differs from its hash."""
    [command] = commands(data, CODE_SIGNATURE)
    blob = data[int.from_bytes(command[8:12], "little") :]
    directory = blob[int.from_bytes(blob[16:20]) :]
    start, _, _, pages, end, size, kind, _, shift = struct.unpack_from(">5I4B", directory, 16)
    digest = hashlib.sha1 if kind == 1 else hashlib.sha256
    hashes = b"".join(
        digest(data[at : min(at + (1 << shift), end)]).digest() for at in range(0, end, 1 << shift)
    )
    return hashes == directory[start : start + pages * size]


def test_the_app_is_whole(download, tmp_path):
    with zipfile.ZipFile(download("macos.zip")) as archive:
        archive.extractall(tmp_path)
        runnable = {tmp_path / each.filename for each in archive.infolist() if each.external_attr >> 16 & 1}
    contents = tmp_path / "worldhost.app/Contents"
    about, python = plistlib.loads((contents / "Info.plist").read_bytes()), contents / "Resources/python"
    program, launcher = python / f"bin/python{PYTHON}", contents / "MacOS" / about["CFBundleExecutable"]
    assert {program, launcher} <= runnable
    assert f"/../{program.relative_to(contents)}" in launcher.read_text()
    assert Image.open(contents / "Resources" / about["CFBundleIconFile"]).format == "ICNS"
    for name in ("lib/tcl8.6/init.tcl", "lib/tk8.6/ttk/ttk.tcl", "ssl/cacert.pem"):
        assert (python / name).is_file()
    check_contents(contents / "Resources/NOTICES.txt", python / f"lib/python{PYTHON}/site-packages")

    binaries = [program, *python.rglob("*.so"), *python.rglob("*.dylib")]
    assert len(binaries) > 80
    for path in binaries:
        data = for_arm(path.read_bytes())
        assert is_signature_whole(data), path
        assert all(each[14] <= float(OLDEST_MACOS) for each in commands(data, BUILD_VERSION)), path
        for name in paths(data, LOAD_DYLIB):
            places = [name.replace("@rpath", folder) for folder in paths(data, RPATH)] or [name]
            found = [Path(each.replace("@loader_path", str(path.parent))) for each in places]
            is_carried = any(each.is_file() and each.is_relative_to(contents) for each in found)
            assert is_carried or name.startswith(("/usr/lib/", "/System/")), (path, name)
