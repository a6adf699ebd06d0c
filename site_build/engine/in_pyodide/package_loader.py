"""Replaces pyodide._package_loader, whose imports slow each start. The site loads no packages."""

from pathlib import Path
from site import getsitepackages

SITE_PACKAGES = Path(getsitepackages()[0])
DSO_DIR = Path("/usr/lib")


def init_loaded_packages() -> None:
    """Pyodide calls this as it starts."""
