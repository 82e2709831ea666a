"""Fuzzes one of our parsers with atheris, which needs Linux or macOS: `pip install atheris`.

An input that raises anything but UserError, hangs for 20 seconds or takes 1.5 GB is written to
tests/fuzzed/TARGET/, where the tests keep it. Give it a name that says what it found.

    python -m tools.fuzz chat --minutes 10
"""

import argparse
import sys
import tempfile
from pathlib import Path

import atheris

CASES = Path(__file__).parent.parent / "tests" / "fuzzed"


def main() -> None:
    with atheris.instrument_imports(include=["worldhost"]):
        from tools.fuzz_targets import TARGETS, attempt

    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--minutes", type=float, default=10)
    args = parser.parse_args()

    def run(data: bytes) -> None:
        attempt(args.target, data)

    (CASES / args.target).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(TARGETS[args.target].seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        limits = [f"-max_total_time={int(60 * args.minutes)}", "-timeout=20", "-rss_limit_mb=1500"]
        atheris.Setup([sys.argv[0], corpus, *limits, f"-artifact_prefix={CASES / args.target}/"], run)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
