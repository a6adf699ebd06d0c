"""Makes each break of breaks.toml in turn, in an uncompiled copy, and sees whether a test fails.

python -m checks.break_rules [NUMBER...]
"""

import argparse
import re
import sys
import tempfile
import tomllib
from pathlib import Path

from .scratch import Scratch

_BY_RULES = tomllib.loads(Path(__file__).with_name("breaks.toml").read_text(encoding="utf-8"))
BREAKS = [
    fault | {"test": f"tests/rules/test_{rules}.py"}
    for rules, faults in _BY_RULES.items()
    for fault in faults
]
TESTS = ["tests/rules"]


def first_failure(scratch, tests):
    done = scratch.python("-m", "pytest", "-xq", "--tb=no", *tests, capture_output=True)
    failed = re.search(r"^FAILED (\S+)", done.stdout, re.MULTILINE)
    if done.returncode and not failed:
        sys.exit(f"The tests did not run:\n{done.stdout}{done.stderr}")
    return failed and failed[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("numbers", type=int, nargs="*", help="counted from 1; by default all")
    parser.add_argument("--tests", nargs="+", default=TESTS)
    options = parser.parse_args()
    if not all(1 <= n <= len(BREAKS) for n in options.numbers):
        parser.error(f"the breaks are numbered from 1 to {len(BREAKS)}")
    chosen = {n: BREAKS[n - 1] for n in options.numbers or range(1, len(BREAKS) + 1)}

    with tempfile.TemporaryDirectory() as folder:
        scratch = Scratch(folder)
        if astray := [n for n, b in chosen.items() if not scratch.holds_once(b["file"], b["old"])]:
            sys.exit(f"The code has changed. Aim these breaks again: {astray}")
        if failure := first_failure(scratch, options.tests):
            sys.exit(f"{failure} fails with no rule broken")
        missed = 0
        for number, fault in chosen.items():
            with scratch.edited(fault["file"], fault["old"], fault["new"]):
                failure = first_failure(scratch, [fault["test"]])
                failure = failure or first_failure(scratch, options.tests)
            missed += not failure
            print(f"{number:2} {fault['effect']}\n   {failure or 'MISSED'}", flush=True)
    print(f"{len(chosen) - missed} of {len(chosen)} breaks were caught")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
