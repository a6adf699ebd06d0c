"""A copy of the package, compiled with ASan and UBSan. It needs GCC on Linux, and Cython.

To ASan a struct is one block, so a copy that runs from one of its arrays into the next is no fault.
This build therefore puts a poisoned gap after each array of a compiled class.
"""

import hashlib
import re
import subprocess
import sys
import sysconfig
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from .scratch import Scratch

GUARDS = Path(__file__).with_name("guards.h")
# `bounds` sees an index that jumps over a gap. `bounds-strict` would trip over Python's own tuples.
FLAGS = "-O1 -g1 -fsanitize=address,undefined,bounds,float-cast-overflow -fno-sanitize-recover=all"
# Python frees little at exit. The usual quarantine is far larger than the processor's cache.
ASAN_OPTIONS = "detect_leaks=0:malloc_context_size=2:quarantine_size_mb=8"
GAP_BYTES = 40
POOLED_BYTES = 512  # Python keeps objects up to this size in pools, where ASan cannot see them.


class Fault(NamedTuple):
    name: str
    code: str
    """It runs at the end of `Gold.copy_from`."""
    report: str


FAULTS = [
    Fault("an index", "self.held[self.picker + c.MAX_PLAYERS + 1] = 0", "out of bounds"),
    Fault(
        "copy_first",
        "native.copy_first(c.MAX_TILES + 1, other.lying, self.lying)",
        "use-after-poison",
    ),
    Fault(
        "copy_range",
        "native.copy_range(1, other.lying, 0, self.lying, c.MAX_TILES + 100)",
        "leaves an array",
    ),
    Fault("a slice", "self.lying[1 : c.MAX_TILES + 1] = other.lying", "use-after-poison"),
    Fault("a stale number", "self.held[1] = self.held[1] or stale", "a copy differs"),
    Fault("a state recycled while in use", "pass", "AssertionError"),
]
"""Each is switched on by its number, from 1."""
WITHOUT_RECYCLING = len(FAULTS) + 1

_GOLD, _RECYCLING = "_engine/expansions/gold.py", "_engine/recycling.py"
_FIRST_LINE = "        self.picker = other.picker\n"
_LAST_LINE = "other.claimed, self.claimed)\n"
_PLANTED = "".join(
    f"        if native.is_switched_on({number}): {fault.code}\n"
    for number, fault in enumerate(FAULTS, 1)
)
_IS_DROPPED = "native.has_one_owner(self.ring, index)"
_IN_C = 'cdef extern from "<math.h>" nogil:\n'
_OURS = f'cdef extern from "{GUARDS.name}" nogil:\n    bint is_switched_on(int number)\n'
EDITS = [
    ("_engine/native.pxd", _IN_C, _OURS + _IN_C),
    (_GOLD, _FIRST_LINE, f"{_FIRST_LINE}        stale = self.held[1]\n"),
    (_GOLD, _LAST_LINE, _LAST_LINE + _PLANTED),
    (_RECYCLING, _IS_DROPPED, f"{_IS_DROPPED} or native.is_switched_on({len(FAULTS)})"),
    (_RECYCLING, "if c.COMPILED:", f"if not native.is_switched_on({WITHOUT_RECYCLING}):"),
]

_CLASS = re.compile(r"^struct __pyx_obj_(?!\w*__pyx_scope)(\w+) \{\n(.*?)^\};", re.M | re.S)


def with_gaps(program: str) -> str:
    """Cython's C, in which each new object poisons its gaps."""
    gaps: dict[str, list[str]] = {}

    def spaced(found: re.Match[str]) -> str:
        name, fields = found.groups()
        arrays = re.findall(r"(\w+)\[.*\];", fields)
        gaps[name] = [f"after_{array}" for array in (*arrays, "all")]
        fields = re.sub(r"(\w+)\[.*\];", rf"\g<0> char after_\1[{GAP_BYTES}];", fields)
        return f"struct __pyx_obj_{name} {{\n{fields}  char after_all[{POOLED_BYTES}];\n}};"

    def poisoning(found: re.Match[str]) -> str:
        fields = [f"((struct __pyx_obj_{found[1]}*)o)->{gap}" for gap in gaps.pop(found[1], ())]
        return found[0] + "".join(f" ASAN_POISON_MEMORY_REGION({f}, sizeof {f});" for f in fields)

    program = _CLASS.sub(spaced, program)
    program = re.sub(
        r"__pyx_tp_new__initialisation_(\w+)\(PyObject \*o,[^;{]*\{", poisoning, program
    )
    if unpoisoned := [name for name in gaps if len(gaps[name]) > 1]:
        sys.exit(f"This Cython makes objects in another way than 3.3 does: {unpoisoned}")
    return re.sub(r"^( +)copy_range\((?=.*__pyx_)", r"\1checked_copy_range(", program, flags=re.M)


class SanitizedBuild(Scratch):
    def compile(self) -> str:
        """Only if the source has changed. Returns a name for that source."""
        declared = sorted(self.package.rglob("*.pxd"))
        sources = [*declared, *(path.with_suffix(".py") for path in declared)]
        sources += [*sorted(self.package.rglob("codes.py")), GUARDS, Path(__file__)]
        name = hashlib.sha1(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
        built = self.root.parent / f"{name}.so"
        if not built.exists():
            print(f"Building with {FLAGS}", flush=True)
            include = [f"-I{sysconfig.get_path('include')}", f"-I{GUARDS.parent}"]
            command = ["gcc", "-shared", "-fPIC", *FLAGS.split(), *include, "-o", built]
            subprocess.run([*command, self._translated()], check=True)
        extension = self.package / f"_compiled{sysconfig.get_config_var('EXT_SUFFIX')}"
        extension.write_bytes(built.read_bytes())
        return name

    def _translated(self) -> Path:
        with ExitStack() as edits:
            for edit in EDITS:
                edits.enter_context(self.edited(*edit))
            self.python("-c", "import setup; setup.translate_to_c()", check=True)
        program = self.root / "build/amalgam/goldmines/_compiled.c"
        program.write_text(with_gaps(program.read_text(encoding="utf-8")), encoding="utf-8")
        return program

    def run(self, *arguments, switch=0, **options):
        """Python, with one of the numbers above switched on."""
        runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True)
        environment = {
            "LD_PRELOAD": runtime.strip(),
            "ASAN_OPTIONS": ASAN_OPTIONS,
            "UBSAN_OPTIONS": "print_stacktrace=1",
            "GOLDMINES_SWITCH": str(switch),
        }
        return self.python(*arguments, environment=environment, **options)
