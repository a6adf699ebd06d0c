"""Someone at the page, who notes everything that should not happen there."""

import json
import re
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, ConsoleMessage, Locator, Page

from goldmines import Game
from tests.server.running import PATIENCE_SECONDS, Client, Match
from tests.server.texts import catalogue, forms

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
_FRESH_START = """settings => {
    if (location.protocol !== "http:" || sessionStorage.started) return;
    sessionStorage.started = true;
    localStorage.clear();
    localStorage["goldmines.settings"] = JSON.stringify(settings);
}"""
_STORED_LIST = """name => ({
    ...JSON.parse(localStorage[name] ?? "{}"),
    ...Object.fromEntries(Object.entries(localStorage)
        .filter(([key]) => key.startsWith(`${name}/`))
        .map(([key, text]) => [key.slice(name.length + 1), JSON.parse(text)])),
})"""
_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll(
    ".table, dialog, .dialog-body, .panel-body, .dock-box, .player"
)].filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.className || box.tagName)"""
_EVERY_TEXT = """() => [
    document.title,
    document.body.innerText,
    document.getElementById("announcements").textContent,
    ...[...document.querySelectorAll("[aria-label], [title], [placeholder]")]
        .flatMap(one => ["aria-label", "title", "placeholder"].map(name => one.getAttribute(name))),
].join("\\n")"""


_IN_ANY_LANGUAGE = re.compile(r"Board Game Arena|copy\(g_gamelogs\)")


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{3,}", _IN_ANY_LANGUAGE.sub("", text).lower()))


def _words(language: str) -> set[str]:
    texts = [form for entry in catalogue(language).values() for form in forms(entry)]
    return _words_in(re.sub(r"\{\w+\}", "", " ".join(texts)))


# The words that must not turn up on a page in each language.
_KEYS = {"end", "home"}
_JUNK = {"undefined", "null", "nan", "object"}
_FOREIGN = {
    "en": _words("ro") - _words("en") | _JUNK,
    "ro": _words("en") - _words("ro") - _KEYS | _JUNK,
}


class Visitor:
    def __init__(self, context: BrowserContext, server: Client, pace: str = "instant") -> None:
        """Starts with empty storage, even in a context that others have used for its cache."""
        self.server = server
        self.context = context
        self.page: Page = context.new_page()
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page.add_init_script(f"({_FRESH_START})({json.dumps({'pace': pace})})")
        self.errors: list[str] = []
        self.page.on("console", self._logged)
        self.page.on("pageerror", lambda error: self.errors.append(str(error.stack)))

    def _logged(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(message.text)

    def forgive_network_errors(self) -> None:
        """Chromium itself logs a refused request or socket, whatever the page does about it."""
        own = ("Failed to load resource", "WebSocket connection to")
        self.errors = [error for error in self.errors if not error.startswith(own)]

    def go(self, address: str = "") -> None:
        self.page.goto(self.server.url + address)
        self.page.wait_for_selector("main:not(.waiting)")

    def sit(self, game: Game, *seats: str, held: list[int] | None = None) -> Match:
        """Opens a prepared position, with a bot's name or "person" for each seat.

        The visitor holds the seats of all the people, or only those that are named.
        """
        match = self.server.open(game, *seats)
        tokens = [one if held is None or n in held else None for n, one in enumerate(match.tokens)]
        saved = json.dumps({match.id: {"tokens": tokens, "openedAt": 0}})
        take_seats = f"sessionStorage.seated = localStorage['goldmines.games'] = '{saved}'"
        if self.page.url == "about:blank":
            self.page.add_init_script(f"if (!sessionStorage.seated) {take_seats}")
        else:
            self.forget("games")
            self.page.evaluate(take_seats)
        self.page.goto(f"{self.server.url}#/game/{match.id}")
        self.page.wait_for_selector(f'.table[data-game="{match.id}"]')
        return match

    def stored(self, name: str) -> dict[str, Any]:
        """One of the page's lists in local storage, by id."""
        return self.page.evaluate(_STORED_LIST, f"goldmines.{name}")

    def forget(self, name: str) -> None:
        self.page.evaluate(
            """name => Object.keys(localStorage)
                .filter(key => key.split("/")[0] === name)
                .forEach(key => localStorage.removeItem(key))""",
            f"goldmines.{name}",
        )

    def view(self) -> dict[str, Any]:
        """What the server has of the game on show."""
        game_id = self.page.url.rpartition("/")[2]
        return self.server.http.get(f"/api/games/{game_id}").raise_for_status().json()

    def button(self, action: str, within: str = "") -> Locator:
        return self.page.locator(f'{within} [data-action="{action}"]')

    def under_more(self, action: str) -> Locator:
        """One of the buttons that the first screen keeps in a dialog."""
        self.button("more", ".doors").click()
        return self.button(action, "dialog")

    def settle(self) -> None:
        """Waits until the camera and every animation have come to rest."""
        self.page.evaluate(
            """async () => {
                const frame = () => new Promise(requestAnimationFrame);
                const camera = () => document.querySelector(".world")?.style.cssText ?? "";
                for (let before, still = 0; still < 3; before = camera(), await frame()) {
                    const resting = camera() === before && !before.includes("will-change");
                    still = resting && !document.getAnimations().length ? still + 1 : 0;
                }
            }"""
        )

    def point(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the board is on screen. Cell 0,0 reaches from 0,0 to 1,1."""
        self.settle()
        start = self.page.locator(".laid").first.bounding_box()
        assert start
        return start["x"] + x * start["width"], start["y"] + y * start["height"]

    def drop(self, content: bytes) -> None:
        """Drags a file onto the page."""
        files = self.page.evaluate_handle(
            """bytes => {
                const files = new DataTransfer();
                files.items.add(new File([new Uint8Array(bytes)], "game"));
                return files;
            }""",
            list(content),
        )
        for event in ("dragover", "drop"):
            self.page.dispatch_event("main", event, {"dataTransfer": files})

    def check_screen(self) -> None:
        """No sideways scroll, no tiny text, and no word of the other language."""
        tiny = [fault for fault in self.layout_faults() if fault.startswith("small")]
        assert not tiny, tiny
        too_wide = self.page.evaluate(_SIDEWAYS)
        assert not too_wide, too_wide
        words = _words_in(self.page.evaluate(_EVERY_TEXT))
        foreign = words & _FOREIGN[self.page.evaluate("document.documentElement.lang")]
        assert not foreign, foreign

    def layout_faults(self) -> list[str]:
        """Each target that is covered, word that is broken and text that is too small."""
        return self.page.evaluate(_LAYOUT_FAULTS)

    def check_access(self) -> None:
        """axe-core finds nothing serious or critical."""
        self.settle()
        # The content policy refuses an added script element, but not the debugger's evaluation.
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate(
            "axe.run(document, {resultTypes: ['violations'], preload: false})"
        )
        grave = [
            (rule["id"], node["html"][:120], node["failureSummary"])
            for rule in found["violations"]
            for node in rule["nodes"]
            if rule["impact"] in ("serious", "critical")
        ]
        assert not grave, grave

    def check_visit(self) -> None:
        """No console error. The content policy makes one of any request to another host."""
        errors, self.errors = self.errors, []
        assert not errors, errors
