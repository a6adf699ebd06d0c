"""Compiles the engine. Without a C compiler the same source is installed as plain Python."""

import os
import runpy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

PACKAGE = Path("src/goldmines")
BUILD = Path("build")
GENERATED = BUILD / "declarations"
# Fused multiplications, the default on ARM, would round the bots' sums differently there.
GCC_FLAGS = ["-O3", "-fno-wrapv", "-g0", "-ffp-contract=off"]


def declare_codes(source: Path) -> None:
    """Give the C compiler the numbers of a codes.py as constants, so that they stand once."""
    codes = runpy.run_path(str(source)) | {"COMPILED": True}
    lines = [f"    {name} = {int(value)}\n" for name, value in codes.items() if name.isupper()]
    text = "cdef enum:\n" + "".join(lines)
    target = GENERATED / source.relative_to("src").with_suffix(".pxd")
    target.parent.mkdir(parents=True, exist_ok=True)
    if not target.exists() or target.read_text() != text:
        target.write_text(text)


def forget_stale_translations() -> None:
    """Cython does not notice a change in what `from . cimport module` declares."""
    for translation in (BUILD / PACKAGE).rglob("*.c"):
        own = translation.relative_to(BUILD / "src").parent
        folders = [
            Path(root, part) for root in ("src", GENERATED) for part in (own, "goldmines/_engine")
        ]
        changes = [pxd.stat().st_mtime for folder in folders for pxd in folder.rglob("*.pxd")]
        if translation.stat().st_mtime < max(changes):
            translation.unlink()


class BuildAllOrNothing(build_ext):
    """A partly compiled engine cannot be imported, so one failure drops every module."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()

    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "msvc":
            self.compiler.initialize()  # Or each thread of the build tries to, and only one may.
        else:
            for module in self.extensions:
                module.extra_compile_args = GCC_FLAGS
        super().build_extensions()

    def run(self) -> None:
        in_place = self.inplace
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            self.warn(f"the engine will run uncompiled, and much slower: {error}")
            for self.inplace in {False, in_place}:
                for module in self.extensions:
                    Path(self.get_ext_fullpath(module.name)).unlink(missing_ok=True)
            self.extensions = []


for codes in PACKAGE.rglob("codes.py"):
    declare_codes(codes)
forget_stale_translations()
setup(
    cmdclass={"build_ext": BuildAllOrNothing},
    ext_modules=cythonize(
        [str(pxd.with_suffix(".py")) for pxd in PACKAGE.rglob("*.pxd") if pxd.stem != "arrays"],
        build_dir=str(BUILD),
        include_path=["src", str(GENERATED)],
        compiler_directives={
            "annotation_typing": False,
            "auto_pickle": False,
            "binding": False,
            "infer_types": True,
            "language_level": 3,
        },
    ),
)
