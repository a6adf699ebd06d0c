"""Builds the game as a folder of static files, which any web host can serve."""

import argparse
import sys
from pathlib import Path

from .assembly import site_files
from .engine import BuildError, runtime_files
from .folder import check_is_free, write_site


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py site", description=__doc__)
    parser.add_argument(
        "out", metavar="OUT", type=Path, help="the folder, which is made if need be"
    )
    folder = parser.parse_args().out
    try:
        check_is_free(folder)
        folder.mkdir(parents=True, exist_ok=True)  # Before the long part, since it may be refused.
        files = site_files(runtime_files())
        write_site(files, folder)
    except BuildError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"The site could not be built: {error}")
    except KeyboardInterrupt:
        print("Stopped. The next build carries on with what has been fetched.", file=sys.stderr)
        sys.exit(130)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"The site is in {folder}: {len(files)} files, {megabytes:.1f} MB.")
    print(f'To try it on this computer: python -m http.server -b 127.0.0.1 -d "{folder}"')


if __name__ == "__main__":
    main()
