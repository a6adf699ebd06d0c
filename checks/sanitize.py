"""Builds the compiled modules with ASan and UBSan in a copy, and runs `checks.stress` on them.

    python -m checks.sanitize FOLDER [--decisions 10_000_000] [--errand NAME] [--corpora CORPORA]

It first shows that each planted fault is found. Run again, it goes on from where it stopped.
"""

import argparse
import sys
from pathlib import Path

from .sanitized_build import FAULTS, WITHOUT_RECYCLING, SanitizedBuild

DECISIONS_FOR_A_FAULT = 20_000


def find_planted_faults(build):
    for number, fault in enumerate(FAULTS, 1):
        stress = "-m", "checks.stress", "--decisions", DECISIONS_FOR_A_FAULT
        done = build.run(*stress, switch=number, capture_output=True)
        if not done.returncode or fault.report not in done.stderr:
            sys.exit(f"A planted fault was missed: {fault.name}\n{done.stderr}")
        print(f"Found a planted fault: {fault.name}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", help="where to build, outside the checkout")
    parser.add_argument("--decisions", type=int, default=10_000_000)
    parser.add_argument("--corpora", type=Path, help="of `checks.fuzz`, to replay too")
    parser.add_argument("--errand", help="of `checks.stress`, to run no other")
    options = parser.parse_args()

    build = SanitizedBuild(options.folder)
    progress = build.root.parent / f"{build.compile()}-{options.errand or 'all'}.json"
    if not progress.exists():
        find_planted_faults(build)
    only = ["--errand", options.errand] if options.errand else []
    stress = "-m", "checks.stress", *only, "--progress", progress, "--decisions"
    # A state that is recycled is never freed, which would hide its use after a drop from ASan.
    for switch, decisions in (WITHOUT_RECYCLING, options.decisions // 20), (0, options.decisions):
        if build.run(*stress, decisions, switch=switch).returncode:
            sys.exit("The engine failed. The same command comes to the same game again.")
    if options.corpora:
        build.run("-m", "checks.replay", "--compiled", options.corpora.resolve(), check=True)
    print("Nothing found, except what was planted")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
