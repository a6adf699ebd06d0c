"""Fuzzes one target with atheris, on the uncompiled engine, whose branches it can see.

    python -m checks.fuzz engine CORPORA --minutes 10

The corpus grows in CORPORA/engine. Each distinct failure is kept in CORPORA/engine-failures.
"""

import argparse
import hashlib
import os
import random
import signal
import sys
import time
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path

import atheris

from .mutation import mutated_json, mutated_position

LONGEST_INPUT = {
    "move": 256,
    "position": 2048,
    "record": 8192,
    "jcz": 16384,
    "bga": 16384,
    "study": 8192,
    "edits": 2048,
    "backup": 16384,
    "name": 5000,
    "request": 16384,
    "answer": 8192,
    "engine": 256,
}
JSON_TARGETS = ("record", "jcz", "bga", "study", "backup", "request", "answer")
CPU_SECONDS_AN_INPUT = 60


def keep(data, folder):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / hashlib.sha1(data).hexdigest()
    path.write_bytes(data)
    return path


def hang(*_):
    raise RuntimeError(f"one input took over {CPU_SECONDS_AN_INPUT} s")


class Run:
    """Counts CPU time, where libFuzzer counts the clock's, and goes on after a failure."""

    def __init__(self, target, failures, minutes):
        self.target, self.failures = target, failures
        self.start, self.seconds = time.process_time(), 60 * minutes
        self.inputs, self.seen = 0, set()
        signal.signal(signal.SIGPROF, hang)

    def try_input(self, data):
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_AN_INPUT)
        try:
            self.target(data)
        except Exception as error:
            place = tuple((f.name, f.lineno) for f in traceback.extract_tb(error.__traceback__))
            if place not in self.seen:
                self.seen.add(place)
                print(f"FAILED: {keep(data, self.failures)}\n{traceback.format_exc()}", flush=True)
        self.inputs += 1
        if (spent := time.process_time() - self.start) > self.seconds:
            summary = f"{self.inputs} inputs, {len(self.seen)} failures"
            print(f"{summary} in {spent / 60:.1f} CPU minutes", flush=True)
            os._exit(bool(self.seen))  # libFuzzer takes any gentler exit for a crash.


def mutate_document(data, longest, seed):
    chance = random.Random(seed)
    if chance.random() < 0.7:
        with suppress(ValueError, RecursionError):
            return mutated_json(data, chance, atheris.Mutate)[:longest]
    return atheris.Mutate(data, longest)


def mutate_position(texts, data, longest, seed):
    chance = random.Random(seed)
    if chance.random() < 0.8:
        return mutated_position(data, chance, texts)[:longest]
    return atheris.Mutate(data, longest)


def mutate_edits(inputs, data, longest, seed):
    """The position's text changes, or one of the edits."""
    chance = random.Random(seed)
    lines, other = data.split(b"\n"), chance.choice(inputs).split(b"\n")
    at = chance.randrange(len(lines))
    if at and chance.random() < 0.5:
        lines[at] = chance.choice(other[1:])
    else:
        lines[at] = mutate_position(other, lines[at], longest, seed)
    return b"\n".join(lines)[:longest]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("target", choices=LONGEST_INPUT)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time")
    parser.add_argument("--seeds", nargs="*", default=[], help="more folders of inputs, only read")
    parser.add_argument("--compiled", action="store_true", help="quicker, but blind to the engine")
    options = parser.parse_args()

    os.environ["GOLDMINES_FROM_SOURCE"] = "0" if options.compiled else "1"
    with atheris.instrument_imports(include=["goldmines"]):
        import goldmines._library.records.bga
        import goldmines._library.records.jcz

        from .targets import TARGETS
    assert options.compiled == goldmines.COMPILED

    target, first_inputs = TARGETS[options.target]
    corpus = options.corpora / options.target
    first = list(first_inputs())
    for data in first:
        keep(data, corpus)
    run = Run(target, options.corpora / f"{options.target}-failures", options.minutes)
    flags = [f"-max_len={LONGEST_INPUT[options.target]}", f"-artifact_prefix={corpus}-"]
    flags += ["-timeout=86400", "-report_slow_units=86400", "-entropic_scale_per_exec_time=1"]
    mutator = {"custom_mutator": mutate_document} if options.target in JSON_TARGETS else {}
    if options.target == "position":
        mutator = {"custom_mutator": partial(mutate_position, first)}
    if options.target == "edits":
        mutator = {"custom_mutator": partial(mutate_edits, first)}
    atheris.Setup([sys.argv[0], *flags, str(corpus), *options.seeds], run.try_input, **mutator)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
