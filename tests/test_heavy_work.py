import asyncio
import os
from functools import partial
from pathlib import Path

import pytest

from worldhost import heavy_work
from worldhost.errors import UserError
from worldhost.files.yaml_text import read_yaml
from worldhost.heavy_work import in_subprocess


async def test_the_work_is_done_by_another_process_that_has_this_ones_imports(tmp_path, monkeypatch):
    (folder := tmp_path / "José").mkdir()
    (folder / "own_module.py").write_text(
        "import os\ndef work():\n    print('noise')\n    return os.getpid()"
    )
    monkeypatch.syspath_prepend(folder)
    import own_module

    assert await in_subprocess(own_module.work) not in (None, os.getpid())


async def test_a_refusal_arrives_whole_and_a_fault_or_a_delay_is_an_error(tmp_path, monkeypatch):
    with pytest.raises(UserError) as refusal:
        await in_subprocess(partial(read_yaml, tmp_path / "gone.yaml"))
    assert Path(refusal.value.file).name == "gone.yaml"
    with pytest.raises(ChildProcessError):
        await in_subprocess(partial(int, "x"))
    monkeypatch.setattr(heavy_work, "WORK_SECONDS", 0.05)
    with pytest.raises(TimeoutError):
        await in_subprocess(partial(pow, 7, 10**9))


async def test_work_is_done_one_at_a_time_and_in_order(tmp_path):
    nested = [tmp_path.joinpath(*"abcd"[:depth]) for depth in range(1, 5)]  # each needs the one before
    await asyncio.gather(*(in_subprocess(partial(os.mkdir, folder)) for folder in nested))
    assert nested[-1].is_dir()
