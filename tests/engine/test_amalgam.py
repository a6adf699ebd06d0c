"""The amalgam of some modules, run as Python, does what they would do apart."""

import runpy
from pathlib import Path

import pytest

AMALGAM = Path(__file__).parents[2] / "amalgam.py"


@pytest.fixture
def amalgamate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    package = tmp_path / "src" / "toy"
    package.mkdir(parents=True)

    def amalgamate(declarations="", **sources):
        for name, source in sources.items():
            (package / f"{name}.py").write_text(source)
            if name != "codes":
                (package / f"{name}.pxd").write_text(declarations if name == "main" else "")
        return runpy.run_path(str(AMALGAM))["amalgamate"]()[0]

    return amalgamate


PROGRAMS = {
    "one name in two modules": (
        {
            "other": "def f(): return 1",
            "main": "from . import other\ndef f(): return other.f() + 2",
        },
        3,
    ),
    "a name imported under another": (
        {
            "other": "N = 4",
            "main": "from .other import N as M\nTWICE = 2 * M\ndef f(): return TWICE",
        },
        8,
    ),
    "a local named like a module": (
        {"other": "real = 1", "main": "from . import other\ndef f(other=5): return other.real"},
        5,
    ),
    "a local of an outer function": (
        {"main": "n = 1\ndef f(n=2):\n    def g(): return n\n    return g() + n"},
        4,
    ),
    "a default named like its parameter": ({"main": "n = 6\ndef f(n=n): return n"}, 6),
    "a lambda and a comprehension": (
        {"main": "n = 3\ndef f(): return [n for n in [1]] + [(lambda n: n)(2), n]"},
        [1, 2, 3],
    ),
    "a class attribute named like a global": (
        {"main": "n = 1\nclass C:\n n = 2\n def m(_): return n\ndef f(): return C.n, C().m()"},
        (2, 1),
    ),
    "a call at the top level": ({"main": "T = []\nT.append(1)\ndef f(): return T"}, [1]),
    "another module's import": (
        {"other": "from math import pow", "main": "def f(): return repr(pow(2, 3))"},
        "8",
    ),
    "an import from outside": ({"main": "from math import floor\ndef f(): return floor(2.5)"}, 2),
    "codes": (
        {
            "codes": "N = -2\nW = '12'",
            "main": "from . import codes as c\ndef f(): return c.N**2, c.W",
        },
        (4, "12"),
    ),
}


@pytest.mark.parametrize("program", PROGRAMS)
def test_joining_changes_no_result(amalgamate, program):
    sources, result = PROGRAMS[program]
    names = {}
    exec(amalgamate(**sources)[".py"].replace("import cython", ""), names)
    assert names["main__f"]() == result


@pytest.mark.parametrize(
    "source",
    [
        "import math",
        "n = 0\ndef f():\n    global n\n    n = 1",
        "def f():\n    from math import pi",
        "if True:\n    def f(): pass",
    ],
)
def test_what_it_cannot_rename_is_refused_with_its_place(amalgamate, source):
    with pytest.raises(ValueError, match=r"toy\.main, line \d"):
        amalgamate(main=source)


def test_declarations_are_renamed_like_their_source(amalgamate):
    declarations = (
        "from . cimport codes as c\ncdef int f(Box f)\ncdef class Box:\n    cdef int[c.N] f"
    )
    joined = amalgamate(declarations, codes="N = 3", main="def f(f): pass\nclass Box: pass")
    expected = "cdef int main__f(main__Box f)\ncdef class main__Box:\n    cdef int[(3)] f"
    assert joined[".pxd"] == expected
