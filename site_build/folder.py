"""Writes the site into a folder, in place of an earlier build and of nothing else."""

import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from .engine import BuildError

_HASH = re.compile("[0-9a-f]{12}")


def check_is_free(folder: Path) -> None:
    """It may hold other things, such as `.git`, but not another site's first page."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file, and the site needs a folder.")
    is_ours = any(_HASH.fullmatch(release.name) for release in folder.glob("files/*"))
    for name in ("index.html", "service-worker.js"):
        if (folder / name).exists() and not is_ours:
            raise BuildError(
                f"{folder} has its own {name}, which would be lost. Name a new folder."
            )


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """The earlier build stays whole until the new one is, so Ctrl-C leaves a site that works."""
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f"{path.name}.partial")
        partial.write_bytes(data)
        partial.replace(path)
    current = {Path(name).parts[:2] for name in files}
    for part in [*folder.glob("files/*"), *folder.glob("engine/*")]:
        if _HASH.fullmatch(part.name) and (part.parent.name, part.name) not in current:
            shutil.rmtree(part)
