"""A copy of the checkout, to build or to break, with no reference data beside it."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]


class Scratch:
    def __init__(self, folder):
        """Files that an earlier run left unchanged keep their dates, and are not built again."""
        self.root = Path(folder).resolve() / "checkout"
        self.package = self.root / "src" / "goldmines"
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for copied in self.package.rglob("*.pxd"):  # A module that is gone must not be compiled.
            if not (CHECKOUT / copied.relative_to(self.root)).exists():
                copied.unlink()
        for name in subprocess.check_output(listing, cwd=CHECKOUT, text=True).split("\0"):
            source, target = CHECKOUT / name, self.root / name
            if source.is_file():
                content = source.read_bytes()
                if not target.exists() or target.read_bytes() != content:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(content)

    def holds_once(self, file, text):
        path = self.package / file
        return path.exists() and path.read_text(encoding="utf-8").count(text) == 1

    @contextmanager
    def edited(self, file, old, new):
        """Replaces some text in a file of the package, for a while."""
        if not self.holds_once(file, old):
            sys.exit(f"{file} must hold {old!r} exactly once")
        path = self.package / file
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace(old, new), encoding="utf-8")
        try:
            yield
        finally:
            path.write_text(text, encoding="utf-8")
            for stale in path.parent.glob(f"__pycache__/{path.stem}.*"):
                stale.unlink()

    def python(self, *arguments, environment=(), **options):
        environment = os.environ | {"PYTHONPATH": str(self.package.parent), **dict(environment)}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, cwd=self.root, env=environment, text=True, **options)
