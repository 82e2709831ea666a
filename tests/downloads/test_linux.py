"""The archive as a host would use it, and the container that is made of it."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.support.desktop import RUNNING
from tests.support.display import running, wait_for
from tests.support.downloads import IMPORTS, check_contents, needed_libraries, play_a_new_board, winners
from tests.support.programs import need
from tools.bundle.contents import PYTHON, VERSION

pytestmark = [pytest.mark.downloads, pytest.mark.timeout(900)]

OF_ANY_LINUX = "c", "m", "dl", "rt", "util", "pthread", "gcc_s", "stdc++"
OF_A_DESKTOP = "X11", "Xft", "fontconfig"


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


async def test_unpack_play_quit_upgrade_and_remove(download, desktop):
    (folder := desktop.home / "Zoë's things").mkdir()
    unpack = "tar", "-xf", download("linux.tar.xz"), "-C", folder
    output(*unpack)
    launcher, python = folder / "worldhost/worldhost", folder / "worldhost" / VERSION
    check_contents(launcher.with_name("NOTICES.txt"), python / f"lib/python{PYTHON}/site-packages")
    binaries = [*python.glob("bin/*"), *python.rglob("*.so"), *python.rglob("*.so.*")]
    absent = needed_libraries(binaries) - {path.name for path in binaries} - {"ld-linux-x86-64.so.2"}
    assert {name[3:].partition(".so")[0] for name in absent} <= {*OF_ANY_LINUX, *OF_A_DESKTOP}
    assert (
        output(python / f"bin/python{PYTHON}", "-I", "-c", IMPORTS, env=desktop.environment) == "imported\n"
    )
    output(launcher, "cards", "--tokens", "clans", "-o", folder / "cards.pdf", env=desktop.environment)
    assert (folder / "cards.pdf").read_bytes().startswith(b"%PDF")

    with desktop.start(launcher) as app:
        await play_a_new_board(desktop.link(1))
        desktop.press(RUNNING, "Tab", "space")
        desktop.window(" - worldhost")
        wait_for(lambda: desktop.log.read_text().count("entered") == 3, 60)
        desktop.press(RUNNING, "ctrl+q")
        desktop.press("Quit worldhost", "Tab", "space")
        assert app.wait(60) == 0
    shutil.rmtree(launcher.parent)
    output(*unpack)
    with desktop.start(launcher):
        assert winners(desktop.link(2)) == ["Ann"]
    assert "Traceback" not in desktop.log.read_text()


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="buildah needs root to run as another user")
def test_the_container_serves_as_no_root_and_keeps_its_games_in_the_volume(download, tmp_path):
    """A few of this machine's own files stand in for Debian's image, so that no registry is asked."""
    output("tar", "-xf", download("linux.tar.xz"), "-C", tmp_path)
    store = "--root", tmp_path / "images", "--runroot", tmp_path / "run", "--storage-driver", "vfs"
    buildah = need("buildah"), *store
    programs = [shutil.which(name) for name in ("sh", "install", "readlink")]
    libraries = re.findall(r"/\S+", output("ldd", *programs).replace(":", ""))
    known = output(need("ldconfig"), "-p")
    libraries += [
        re.search(rf"x86-64.* (/\S+/lib{re.escape(name)}\.so\.\d)\n", known)[1] for name in OF_ANY_LINUX
    ]
    for file in map(Path, libraries):
        copy = tmp_path / "base" / ("bin/" + file.name if str(file) in programs else file.relative_to("/"))
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    base = output(*buildah, "from", "scratch").strip()
    output(*buildah, "copy", "-q", base, tmp_path / "base", "/")
    output(*buildah, "commit", "-q", base, "debian:12-slim")
    output(
        *buildah,
        "build",
        "-q",
        "--pull-never",
        "--isolation",
        "chroot",
        "-t",
        "worldhost",
        tmp_path / "worldhost",
    )
    container = output(*buildah, "from", "--pull-never", "worldhost").strip()
    run = *buildah, "run", "--isolation", "chroot", container, "--"
    with running([*run, "worldhost", "serve", "--port", 0], stdout=subprocess.PIPE, text=True) as server:
        address = server.stdout.readline().split()[-1]
        with urlopen(address, timeout=60) as page:
            assert page.status == 200
    [keys] = tmp_path.glob("images/vfs-containers/*/userdata/buildah-volumes/*/worldhost/keys.json")
    assert keys.stat().st_uid == 8642
    shutil.rmtree(tmp_path / "images")
