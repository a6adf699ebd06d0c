"""Three ways to work the page: by mouse, by finger and by keyboard alone."""

import random

from playwright.sync_api import Locator, expect

from tests.browser.visitor import Visitor

_NEXT_DECISION = """version => {
    const table = document.querySelector(".table");
    const ready = table?.dataset.phase === "over" || document.querySelector(".deciding");
    return ready && table.dataset.version !== version && table.dataset;
}"""
CHOSEN = '[data-move]:is([aria-selected="true"], [aria-pressed="true"])'


class Mouse:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.page = visitor.page
        self.chance = random.Random(1)

    def use(self, control: Locator) -> None:
        control.click()

    def press(self, action: str, within: str = "") -> None:
        self.use(self.visitor.button(action, within))

    def pick(self, option: int) -> None:
        place = self.page.get_by_role("option").nth(option)
        # The abbot may be out of sight, so the recall has a button too.
        is_recall = place.get_attribute("data-move") == "recall"
        if is_recall:
            self.use(self.page.locator('[data-kind="recall"]'))
        else:
            self.aim_at(place)

    def aim_at(self, place: Locator) -> None:
        self.use(place)

    def settle_with(self, action: str) -> None:
        """Rotates, passes or confirms."""
        self.press(action, ".dock")

    def play(self, move: str) -> None:
        """Makes a move that is on show, and waits until the page has moved on."""
        table = self.page.locator(".table")
        if move != "pass":
            self.use(self.page.locator(f'[data-move="{move}"]'))
        expect(self.page.locator(".deciding")).to_be_visible()
        version = table.get_attribute("data-version")
        self.settle_with("pass" if move == "pass" else "confirm")
        expect(table).not_to_have_attribute("data-version", str(version))

    def play_to_the_end(self) -> list[tuple[int, str]]:
        """Decides at random. Returns each move that was on show when confirmed, by its number."""
        made = []
        state = {"version": ""}
        while True:
            state = self.page.wait_for_function(_NEXT_DECISION, arg=state["version"]).json_value()
            if state["phase"] == "over":
                return made
            made.append((int(state["version"]), self.decide(state["phase"])))
            if len(made) % 5 == 0:
                self.visitor.check_screen()

    def decide(self, phase: str) -> str:
        options, buttons = (
            self.page.locator(each).count() for each in (".option", ".kinds button")
        )
        if phase == "figure" and self.chance.random() < 0.5:
            self.settle_with("pass")
            return "pass"
        if options:
            self.pick(self.chance.randrange(options))
        else:
            self.use(self.page.locator(".kinds button").nth(self.chance.randrange(buttons)))
            if not self.page.locator(CHOSEN).count():  # It was the button of a group.
                self.pick(0)
        can_turn = phase == "tile" and self.visitor.button("rotate").is_enabled()
        if can_turn and self.chance.random() < 0.5:
            self.settle_with("rotate")
        move = self.page.locator(CHOSEN).get_attribute("data-move")
        self.settle_with("confirm")
        return str(move)


class Finger(Mouse):
    def use(self, control: Locator) -> None:
        control.tap()

    def aim_at(self, place: Locator) -> None:
        """On a distant board marks overlap, and the page takes the one nearest to the finger."""
        self.visitor.settle()
        place.tap(force=True)


class Keyboard(Mouse):
    def use(self, control: Locator) -> None:
        control.wait_for()
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def pick(self, option: int) -> None:
        for _ in range(option % 5 + 1):
            self.page.keyboard.press(f"Arrow{self.chance.choice(['Left', 'Right', 'Up', 'Down'])}")

    def settle_with(self, action: str) -> None:
        self.page.keyboard.press({"rotate": "r", "pass": "p", "confirm": "Enter"}[action])
