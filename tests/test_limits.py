"""Files past a limit are refused in one sentence, by a process with little memory and time."""

import io
import struct
import sys
import zipfile
import zlib

import openpyxl
import pytest

from tests.support.games import SMALL_BOARD
from tests.support.programs import worldhost
from tests.words.reading.office import archive

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")

MEGABYTES, CPU_SECONDS = 600, 20
BOARD = SMALL_BOARD.read_text("utf-8")
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}x]\n" for n in range(12))
COMMANDS = {
    "list": ("board", "make", "-o", "out.yaml"),
    "board": ("board", "print", "-o", "out.pdf"),
    "config": ("serve", "--check"),
    "script": ("rehearse",),
    "dump": ("board", "export", "venice", "--to", "propdump", "-o", "out.txt", "--merge"),
}


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES << 20, MEGABYTES << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def refusal(folder, kind, file):
    done = worldhost(*COMMANDS[kind], file, cwd=folder, preexec_fn=capped)
    assert (done.returncode, done.stderr.count("\n"), list(folder.glob("out.*"))) == (2, 1, []), done.stderr
    return done.stderr


@pytest.mark.parametrize("kind", COMMANDS)
def test_a_file_without_end(tmp_path, kind):
    assert "over the limit" in refusal(tmp_path, kind, "/dev/zero")


@pytest.mark.parametrize("kind", ["list", "board", "config", "script"])
@pytest.mark.parametrize(
    ("text", "said"),
    [(ALIASES, "aliases included"), ("a: " + "[" * 100_000, "deep")],
    ids=["aliases", "nesting"],
)
def test_yaml_that_would_grow_without_bound(tmp_path, kind, text, said):
    (tmp_path / "in.yaml").write_text(text)
    assert said in refusal(tmp_path, kind, "in.yaml")


@pytest.mark.parametrize(
    ("name", "piece", "times", "said"),
    [
        ("in.json", "[", 10**6, "deep"),
        ("in.csv", "ab,c\n", 300_000, "200,000"),
        ("in.txt", "a\n", 2 * 10**6, "1,000,000"),
    ],
)
def test_a_list_that_is_too_deep_or_too_long(tmp_path, name, piece, times, said):
    (tmp_path / name).write_text(piece * times)
    assert said in refusal(tmp_path, "list", name)


def test_a_small_workbook_that_unpacks_to_a_gigabyte(tmp_path):
    openpyxl.Workbook().save(plain := io.BytesIO())
    with (
        zipfile.ZipFile(plain) as source,
        zipfile.ZipFile(tmp_path / "in.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
    ):
        for name in source.namelist():
            with book.open(name, "w") as part:
                part.write(source.read(name))
                for _ in range(1000 * ("sheet1" in name)):
                    part.write(b" " * 10**6)
    assert "limit of 60 MB" in refusal(tmp_path, "list", "in.xlsx")


@pytest.mark.parametrize("part", ["word/document.xml", "content.xml", "collection.anki21"])
def test_a_small_document_or_deck_that_unpacks_to_too_much(tmp_path, part):
    (tmp_path / "in.zip").write_bytes(archive({part: bytes(61 << 20)}))
    assert "limit of 60 MB" in refusal(tmp_path, "list", "in.zip")


def test_a_small_image_of_ten_thousand_million_pixels(tmp_path):
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    head = chunk(b"IHDR" + struct.pack(">IIBBBBB", 100_000, 100_000, 8, 2, 0, 0, 0))
    (tmp_path / "big.png").write_bytes(b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT" + zlib.compress(b"")))
    (tmp_path / "in.yaml").write_text(BOARD.replace("face: ♪", "face: big.png"), "utf-8")
    assert "million pixels" in refusal(tmp_path, "board", "in.yaml")
