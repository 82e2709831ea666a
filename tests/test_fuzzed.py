"""Inputs with which `tools/fuzz.py` once found a fault, and those that it starts from."""

from pathlib import Path

import pytest

from tools.fuzz_targets import TARGETS, attempt

CASES = sorted((Path(__file__).parent / "fuzzed").glob("*/*"))


@pytest.mark.parametrize("case", CASES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_what_once_failed_is_now_taken_or_refused(case):
    assert attempt(case.parent.name, case.read_bytes()) != case.name.endswith(".refused")


@pytest.mark.parametrize("target", TARGETS)
def test_the_fuzzer_starts_from_sound_inputs(target):
    assert {attempt(target, seed) for seed in TARGETS[target].seeds()} == {True}
