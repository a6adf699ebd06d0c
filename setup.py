"""Compiles the engine. Without a C compiler the same source is installed as plain Python."""

import os
import runpy
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

EXTENSION = "goldmines._compiled"
GENERATED = Path("build/amalgam")
AMALGAM = GENERATED.joinpath(*EXTENSION.split("."))
TRACEBACKS = Path("src/goldmines/_engine/tracebacks.c")
COMPLAINT = Path("build/uncompiled.txt")  # For run.py, since pip hides what a build prints.
FAILURES = (CCompilerError, ExecError, PlatformError, OSError)
DIRECTIVES = {
    "annotation_typing": False,
    "auto_pickle": False,
    "binding": False,
    "infer_types": True,
    "language_level": 3,
}
# Fused multiplications, the default on ARM, would round the bots' sums differently there.
GCC_FLAGS = ["-O3", "-fno-wrapv", "-g0", "-ffp-contract=off"]


def translate_to_c() -> list[str]:
    AMALGAM.parent.mkdir(parents=True, exist_ok=True)
    texts, origins = runpy.run_path("amalgam.py")["amalgamate"]()
    for suffix, text in texts.items():
        AMALGAM.with_suffix(suffix).write_text(text, encoding="utf-8")
    source = Extension(EXTENSION, [f"{AMALGAM.as_posix()}.py"])
    folders = ["src", str(GENERATED)]
    [translated] = cythonize(
        source, include_path=folders, compiler_directives=DIRECTIVES, force=True
    )
    point_tracebacks_at(origins, Path(translated.sources[0]))
    return translated.sources


def point_tracebacks_at(origins: list[tuple[str, int]], program: Path) -> None:
    """Cython would name a line of the amalgam, which users do not have."""
    rows = "".join(f'{{"{file}", {line}}},\n' for file, line in [origins[0], *origins])
    # Cython writes over a file only if its own signature is the first line.
    signature, _, code = program.read_text(encoding="utf-8").partition("\n")
    calls = code.replace(f'__Pyx_AddTraceback("{EXTENSION}.', 'add_traceback("')
    declaration = "static void add_traceback(const char*, int, int, const char*);"
    definition = TRACEBACKS.read_text(encoding="utf-8").replace("ORIGINS", rows)
    program.write_text("\n".join([signature, declaration, calls, definition]), encoding="utf-8")


@contextmanager
def output_sent_to(file: IO[str]) -> Iterator[None]:
    """That of the programs that this one starts."""
    originals = {stream: os.dup(stream) for stream in (1, 2)}
    try:
        for stream in originals:
            os.dup2(file.fileno(), stream)
        yield
    finally:
        for stream, original in originals.items():
            os.dup2(original, stream)
            os.close(original)


class BuildIfPossible(build_ext):
    def try_the_compiler(self) -> None:
        """Fails in the compiler's own words, and before the long translation."""
        trial = Path(self.build_temp, "trial.c")
        trial.parent.mkdir(parents=True, exist_ok=True)
        trial.write_text("#include <Python.h>\n", encoding="utf-8")
        with tempfile.TemporaryFile("w+", encoding="locale", errors="replace") as output:
            try:
                with output_sent_to(output):
                    self.compiler.compile([str(trial)], output_dir=self.build_temp)
            except FAILURES as error:
                output.seek(0)
                said = [line.strip() for line in output if line.strip() and " -c " not in line]
                errors = [line for line in said if "error" in line.lower()]
                raise CCompilerError([*errors, *said, error][0]) from error

    def build_extension(self, extension: Extension) -> None:
        self.try_the_compiler()
        extension.sources = translate_to_c()
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = GCC_FLAGS
        super().build_extension(extension)

    def run(self) -> None:
        in_place = self.inplace
        try:
            super().run()
        except FAILURES as error:
            self.warn(f"the engine will run uncompiled, and much slower: {error}")
            COMPLAINT.parent.mkdir(exist_ok=True)
            COMPLAINT.write_text(str(error), encoding="utf-8", errors="replace")
            for place in {False, in_place}:  # An older build would win over the source.
                self.inplace = place
                Path(self.get_ext_fullpath(EXTENSION)).unlink(missing_ok=True)
            self.extensions = []


if __name__ == "__main__":  # Other builds import this file, for its translation and flags.
    setup(cmdclass={"build_ext": BuildIfPossible}, ext_modules=[Extension(EXTENSION, sources=[])])
