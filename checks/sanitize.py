"""Builds every compiled module with ASan and UBSan in a copy, and replays the corpora on it.

    python -m checks.sanitize CORPORA FOLDER

It then plants an overrun, to show that the replay can fail. It needs GCC on Linux, and Cython.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from .scratch import Scratch

# The arrays lie inside structs, where only `bounds` sees an overrun. It leaves a struct's last
# array to ASan, and `bounds-strict` would trip over Python's own tuples.
FLAGS = "-fsanitize=address,undefined,bounds,float-cast-overflow -fno-sanitize-recover=all"
QUICKER_BUILD = "../../setup.py", '"-O3"', '"-O1"'
OVERRUN = "_engine/expansions/gold.py", "held[self.picker]", "held[self.picker + c.MAX_PLAYERS]"
# The longest decks, and the compiled calls that no fuzz target makes.
TESTS = ["tests/engine/test_limits.py", "tests/rl/test_batch.py", "tests/coach/test_reasons.py"]


def build(scratch):
    flags = {"CC": "gcc", "CFLAGS": FLAGS, "LDFLAGS": FLAGS}
    with scratch.edited(*QUICKER_BUILD):
        scratch.python("setup.py", "-q", "build_ext", "-i", environment=flags, check=True)
    extension = next(scratch.package.glob("_compiled.*.so"), None)
    if not extension or b"__asan_init" not in extension.read_bytes():
        sys.exit("The build failed, or has no sanitizer in it")
    print(f"Built with {FLAGS}", flush=True)


def sanitized(scratch, *arguments, **options):
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    environment = {
        "LD_PRELOAD": runtime,
        "PYTHONMALLOC": "malloc",  # Python's own pools would hide an object's ends from ASan.
        "ASAN_OPTIONS": "detect_leaks=0",  # Python frees little at exit.
    }
    return scratch.python(*arguments, environment=environment, **options)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("folder", help="where to build, outside the checkout")
    parser.add_argument("--random", default="5000", help="more inputs for the engine")
    options = parser.parse_args()
    replay = ["-m", "checks.replay", "--compiled", options.corpora.resolve()]

    scratch = Scratch(options.folder)
    build(scratch)
    if sanitized(scratch, *replay, "--random", options.random).returncode:
        sys.exit("The replay failed")
    if sanitized(scratch, "-m", "pytest", "-xq", "--capture=sys", *TESTS).returncode:
        sys.exit("The tests failed")

    with scratch.edited(*OVERRUN):
        build(scratch)
        report = sanitized(scratch, *replay, capture_output=True).stderr
    if "out of bounds" not in report:
        sys.exit(f"The replay missed an overrun that was planted\n{report}")
    print(f"Nothing found, except the overrun that was planted:\n{report}")


if __name__ == "__main__":
    main()
