"""A program that fetches from conda-forge, or from a mirror set for pixi or in CONDA_CHANNEL_ALIAS.

    conda.py unpack SPEC FOLDER PREFIX...    the files of a Linux package whose names start so
    conda.py install SPEC FOLDER LATER       a program, which works once FOLDER is moved to LATER

It has a process to itself, because Rattler's threads panic if Python ends before they do.
"""

import asyncio
import hashlib
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rattler import Channel, ChannelConfig, Client, Config, Gateway, VirtualPackage, install, solve
from rattler.package_streaming import PackageArchive, download_to_path


class CondaForge:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._config = Config.load_from_default_locations("pixi")
        alias = os.environ.get("CONDA_CHANNEL_ALIAS")
        place = ChannelConfig(alias) if alias else self._config.channel_config
        self._channel = Channel("conda-forge", place)
        self._gateway = Gateway.from_config(self._config, scratch)

    async def unpack(self, spec: str, folder: str, *prefixes: str) -> None:
        [found] = await self._gateway.query([self._channel], ["linux-64"], [spec], recursive=False)
        if not found:
            raise LookupError(f"{self._channel.base_url} has no package {spec}.")
        package = self._scratch / found[0].file_name
        await download_to_path(Client.from_config(self._config), found[0].url, package)
        if hashlib.sha256(package.read_bytes()).digest() != found[0].sha256:
            raise ValueError("The file that came is not the one published.")
        async for entry in (await PackageArchive.from_path(package)).stream():
            if entry.is_file and entry.name.startswith(prefixes) and ".." not in entry.name:
                path = Path(folder, entry.name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(await entry.read())

    async def install(self, spec: str, folder: str, later: str) -> None:
        machine = VirtualPackage.detect()
        records = await solve([self._channel], [spec], self._gateway, virtual_packages=machine)
        await install(
            records,
            folder,
            self._scratch,
            show_progress=False,
            alternative_target_prefix=later,
            config=self._config,
        )


def main(action: str, *arguments: str) -> int:
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            asyncio.run(getattr(CondaForge(Path(scratch)), action)(*arguments))
    except Exception as error:  # Rattler's errors have no base class of their own.
        print(error, file=sys.stderr, flush=True)
        return 1
    return 0


if __name__ == "__main__":
    os._exit(main(*sys.argv[1:]))
