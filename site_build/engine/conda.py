"""Fetches packages from conda-forge, or from the mirror that pixi or CONDA_CHANNEL_ALIAS names."""

import asyncio
import os
from collections.abc import Coroutine
from pathlib import Path
from tempfile import TemporaryDirectory

from rattler import Channel, ChannelConfig, Client, Config, Gateway, VirtualPackage, install, solve
from rattler.package_streaming import download_and_extract

from .cache import report
from .errors import BuildError


def unpack_for_linux(what: str, spec: str, folder: Path) -> None:
    """One package alone, whatever this machine is, for files that are only read."""

    async def unpack(scratch: Path) -> None:
        channel, config = _settings()
        gateway = Gateway.from_config(config, scratch)
        [found] = await gateway.query([channel], ["linux-64"], [spec], recursive=False)
        if not found:
            raise LookupError(f"It has no package {spec}.")
        await download_and_extract(
            Client.from_config(config), found[0].url, folder, found[0].sha256
        )

    with TemporaryDirectory(dir=folder.parent) as scratch:
        _fetch(what, unpack(Path(scratch)))


def install_program(what: str, spec: str, folder: Path) -> None:
    """With the libraries that it needs on this machine."""

    async def solve_and_install(scratch: Path) -> None:
        channel, config = _settings()
        gateway = Gateway.from_config(config, scratch)
        records = await solve([channel], [spec], gateway, virtual_packages=VirtualPackage.detect())
        await install(records, folder, scratch, show_progress=False, config=config)

    with TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        _fetch(what, solve_and_install(Path(scratch)))


def _settings() -> tuple[Channel, Config]:
    config = Config.load_from_default_locations("pixi")
    alias = os.environ.get("CONDA_CHANNEL_ALIAS")
    return Channel("conda-forge", ChannelConfig(alias) if alias else config.channel_config), config


def _fetch(what: str, work: Coroutine[None, None, None]) -> None:
    report(f"Fetching {what} from conda-forge.")
    try:
        asyncio.run(work)
    except Exception as error:  # Rattler's errors have no base class of their own.
        raise BuildError(f"Could not fetch {what} from conda-forge:\n{error}") from error
