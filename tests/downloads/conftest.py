import pytest

from tests.support.desktop import desktop_in
from tests.support.programs import missing
from tools.bundle.contents import ROOT, VERSION


@pytest.fixture
def download():
    def find(ending):
        path = ROOT / "dist" / f"worldhost-{VERSION}-{ending}"
        return path if path.is_file() else missing(f"{path.name}, which tools.bundle builds,")

    return find


@pytest.fixture
def desktop(tmp_path):
    with desktop_in(tmp_path) as desktop:
        yield desktop
