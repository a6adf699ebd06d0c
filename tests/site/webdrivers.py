"""Firefox and WebKit as Debian has them, which Playwright cannot drive, at a phone's size."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.support.needs import need

PHONE = (390, 844)
PATIENCE_SECONDS = 120  # The site's engine starts slowly on a busy machine.

_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # Or it would look for Mozilla's services.
    "ui.primaryPointerCapabilities": 1,  # A finger
    "ui.allPointerCapabilities": 1,
    "ui.useOverlayScrollbars": 1,
}
# Or WebKit's window could not be as narrow as a phone.
_NARROW_TOOLBAR = "* { padding: 0; min-width: 0; font-size: 4px }"
_WITHOUT_A_GPU = {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}


class Firefox:
    """By Mozilla's own client, which needs no geckodriver."""

    def __init__(self, folder: Path, closing: ExitStack) -> None:
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        need(program, "there is no firefox on PATH")
        self.driver = Marionette(
            app="fxdesktop",
            bin=program,
            port=0,
            headless=True,
            workspace=str(folder),
            gecko_log=str(folder / "firefox.log"),
            prefs=_FIREFOX_PREFERENCES,
        )
        closing.callback(self.driver.cleanup)
        self.driver.start_session()

    def go(self, address: str) -> None:
        self.driver.navigate(address)

    def evaluate(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, arguments, sandbox=None)

    def resize(self, width: int, height: int) -> None:
        """The window cannot be so narrow, but the page's frame in it can."""
        self.driver.set_window_rect(width=max(width, 600), height=height + 200)
        with self.driver.using_context("chrome"):
            size = f"width: {width}px; height: {height}px"
            self.driver.execute_script(f"gBrowser.selectedBrowser.style.cssText = '{size}'")


class WebKit:
    """WebKitGTK's small browser, which has the engine of Safari."""

    def __init__(self, folder: Path, closing: ExitStack) -> None:
        need(shutil.which("WebKitWebDriver"), "there is no WebKitWebDriver on PATH")
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0" / "gtk.css").write_text(_NARROW_TOOLBAR)
        own = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        own |= {"DISPLAY": closing.enter_context(_unseen_display()), "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(env=os.environ | own | _WITHOUT_A_GPU)
        self.driver = closing.enter_context(webdriver.WebKitGTK(service=service))
        self.driver.command_executor.client_config.timeout = PATIENCE_SECONDS  # It has none.

    def go(self, address: str) -> None:
        self.driver.get(address)

    def evaluate(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def resize(self, width: int, height: int) -> None:
        toolbar = self.evaluate("return outerHeight - innerHeight")
        self.driver.set_window_size(width, height + toolbar)


@contextmanager
def _unseen_display() -> Iterator[str]:
    need(shutil.which("Xvfb"), "there is no Xvfb on PATH")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
