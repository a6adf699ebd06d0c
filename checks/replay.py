"""Runs every input of the corpora on whichever engine Python finds.

python -m checks.replay CORPORA
"""

import argparse
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import goldmines

from .targets import TARGETS


def inputs(name, corpora):
    yield from TARGETS[name].first_inputs()
    for folder in (name, f"{name}-failures"):
        for path in sorted(corpora.glob(f"{folder}/*")):
            with suppress(FileNotFoundError):  # A running fuzzer replaces inputs by shorter ones.
                yield path.read_bytes()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--compiled", action="store_true", help="refuse an uncompiled engine")
    options = parser.parse_args()
    if not options.corpora.is_dir():
        sys.exit(f"{options.corpora} is no folder")
    if options.compiled and not goldmines.COMPILED:
        sys.exit("The engine is not compiled")

    last = Path(tempfile.mkdtemp()) / "last-input"  # A sanitizer ends the process on the spot.
    print(f"Replaying on {goldmines.__path__[0]}. An input that fails stays in {last}", flush=True)
    for name, target in TARGETS.items():
        count = 0
        for data in inputs(name, options.corpora):
            last.write_bytes(data)
            target.run(data)
            count += 1
        print(f"{name}: {count} inputs", flush=True)
    last.unlink()
    last.parent.rmdir()


if __name__ == "__main__":
    main()
