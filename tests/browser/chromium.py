"""The Chromium on PATH, and the screens on which it shows the page."""

import shutil
from typing import Any

from playwright.sync_api import Browser, Playwright

DESKTOP: dict[str, Any] = {"viewport": {"width": 1440, "height": 900}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
}
SMALL_PHONE: dict[str, Any] = {**PHONE, "viewport": {"width": 360, "height": 640}}

# The headless shell is the same engine without the browser's own windows, at half the cost.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-sync", "--no-proxy-server"]
# Under this name loopback is no secure context, like a server on a home network.
HOME_NAME = "kitchen.test"
_HOME = f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1"


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    path = find_chromium()
    if path is None:
        raise SystemExit("There is no chromium on PATH.")
    return playwright.chromium.launch(executable_path=path, args=[*_QUIET, _HOME, *flags])
