"""Fetches packages from conda-forge, or from the mirror that pixi or CONDA_CHANNEL_ALIAS names."""

import asyncio
import hashlib
import os
from collections.abc import Callable, Coroutine
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from rattler import Channel, ChannelConfig, Client, Config, Gateway, VirtualPackage, install, solve
from rattler.package_streaming import PackageArchive, download_to_path

from .cache import report
from .errors import BuildError

_Result = TypeVar("_Result")


def files_for_linux(what: str, spec: str, prefixes: tuple[str, ...]) -> dict[str, bytes]:
    """Those files of one package whose names start so, whatever this machine is."""

    async def read(channel: Channel, config: Config, scratch: Path) -> dict[str, bytes]:
        gateway = Gateway.from_config(config, scratch)
        [records] = await gateway.query([channel], ["linux-64"], [spec], recursive=False)
        if not records:
            raise LookupError(f"{channel.base_url} has no package {spec}.")
        package = scratch / records[0].file_name
        await download_to_path(Client.from_config(config), records[0].url, package)
        if hashlib.sha256(package.read_bytes()).digest() != records[0].sha256:
            raise ValueError("The file that came is not the one published.")
        return {
            entry.name: await entry.read()
            async for entry in (await PackageArchive.from_path(package)).stream()
            if entry.is_file and entry.name.startswith(prefixes)
        }

    return _fetch(what, read)


def install_program(what: str, spec: str, folder: Path, later_folder: Path) -> None:
    """With the libraries that it needs. It will work once it is moved to `later_folder`."""

    async def solve_and_install(channel: Channel, config: Config, scratch: Path) -> None:
        gateway = Gateway.from_config(config, scratch)
        records = await solve([channel], [spec], gateway, virtual_packages=VirtualPackage.detect())
        await install(
            records,
            folder,
            scratch,
            show_progress=False,
            alternative_target_prefix=later_folder,
            config=config,
        )

    _fetch(what, solve_and_install)


def _fetch(
    what: str, work: Callable[[Channel, Config, Path], Coroutine[None, None, _Result]]
) -> _Result:
    report(f"Fetching {what} from conda-forge.")
    try:
        config = Config.load_from_default_locations("pixi")
        alias = os.environ.get("CONDA_CHANNEL_ALIAS")
        channel = Channel("conda-forge", ChannelConfig(alias) if alias else config.channel_config)
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            return asyncio.run(work(channel, config, Path(scratch)))
    except Exception as error:  # Rattler's errors have no base class of their own.
        raise BuildError(f"Could not fetch {what} from conda-forge:\n{error}") from error
