"""Someone who plays in Firefox or WebKit, and notes what should not happen there."""

from pathlib import Path
from typing import Any

from selenium.webdriver.support.wait import WebDriverWait

from tests.site.webdrivers import PATIENCE_SECONDS, Firefox, WebKit

_LAYOUT_FAULTS = (Path(__file__).parents[1] / "browser" / "layout_faults.js").read_text("utf-8")
_NOTE_ERRORS = """
    window.errors = [];
    console.error = (...parts) => errors.push(parts.join(" "));
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));
"""
_AT_REST = """
    const camera = document.querySelector(".world")?.style.cssText ?? "";
    const hasMoved = camera !== window.camera || camera.includes("will-change");
    window.camera = camera;
    const willEnd = ({ playState, effect }) =>
        playState === "running" && effect.getComputedTiming().endTime < Infinity;
    return !hasMoved && !document.getAnimations().some(willEnd);
"""


class Player:
    def __init__(self, browser: Firefox | WebKit) -> None:
        self.browser = browser
        self._waiting = WebDriverWait(browser.driver, PATIENCE_SECONDS, poll_frequency=0.1)

    def go(self, address: str) -> None:
        self.leave()
        self.browser.go(address)
        self.browser.evaluate(_NOTE_ERRORS)

    def leave(self) -> None:
        self.browser.go("about:blank")

    def find(self, selector: str) -> Any:
        return self._waiting.until(lambda _: self._all(selector), f"No {selector} came")[0]

    def count(self, selector: str) -> int:
        return len(self._all(selector))

    def _all(self, selector: str) -> list[Any]:
        return self.browser.driver.find_elements("css selector", selector)

    def wait_until(self, script: str) -> None:
        self._waiting.until(lambda _: self.browser.evaluate(script), f"Never true: {script}")

    def click(self, selector: str) -> None:
        self.find(selector)
        self.wait_until(_AT_REST)
        self.find(selector).click()

    def press(self, action: str) -> None:
        self.click(f'[data-action="{action}"]')

    def decide(self) -> str:
        """Takes the first option on the board, or passes where there is none. Returns the phase."""
        table = self.find(".table:has(.deciding)")
        phase, version = table.get_attribute("data-phase"), table.get_attribute("data-version")
        if self.count(".option"):
            self.click(".option")
            self.press("confirm")
        else:
            self.press("pass")
        self.find(f'.table:not([data-version="{version}"])')
        return phase

    def faults(self) -> list[str]:
        """The console's errors, and each target that is covered and word that is broken."""
        self.wait_until(_AT_REST)
        layout = _LAYOUT_FAULTS.strip().removesuffix(";")
        return self.browser.evaluate(f"return [...errors, ...({layout})()]")
