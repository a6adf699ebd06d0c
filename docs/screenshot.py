"""Makes the manual's pictures of the page, on a real server: uv run -m docs.screenshot"""

import io
import random
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from goldmines import Game, Move
from goldmines.bots import Bot, create
from tests.browser.chromium import launch
from tests.browser.visitor import Visitor
from tests.events.organiser import Organiser
from tests.server.running import Server

DOCS = Path(__file__).parent
NAMES = ["Ana", "Ștefan", "Maria"]
ENTRANTS = [*NAMES, "Ion", "Elena", "Radu", "Ioana", "Mihai", "Dana", "Vlad", "Irina", "Paul"]
# The players keep to a board that is wide and low, like the window.
COLUMNS, ROWS = range(-2, 8), range(-2, 4)


def choose(game: Game, bot: Bot) -> Move:
    """The bot's move, or else the placement nearest the middle."""
    move = bot.choose(game)
    if move.kind != "tile" or (move.cell[0] in COLUMNS and move.cell[1] in ROWS):
        return move
    return min(game.legal_moves(), key=lambda m: abs(m.cell[0] - 2.5) + 2 * abs(m.cell[1] - 0.5))


def game_to_show() -> Game:
    """The first game with a full board, points for all, and gold in hand and on the board."""
    for seed in range(500):
        game = Game(3, expansions=["gold", "river"], seed=seed, names=NAMES)
        bot = create("easy", seed=seed)
        while game.turn < 50 and all(y in ROWS for _, y in game.board):
            has_gold = max(game.gold) >= 4 and len(game.board_gold) >= 3
            is_close = min(game.scores) >= 8
            if game.turn >= 36 and game.phase == "tile" and has_gold and is_close:
                return game
            game.play(choose(game, bot))
    raise SystemExit("No game was photogenic.")


def show_game(visitor: Visitor) -> None:
    game = game_to_show()
    x, y = choose(game, create("easy", seed=1)).cell
    visitor.page.add_init_script("localStorage['goldmines.offered_cards'] = '{\"river\": null}'")
    visitor.sit(game)
    visitor.page.mouse.click(*visitor.point(x + 0.5, y + 0.5))
    visitor.page.mouse.move(500, 340)
    visitor.page.mouse.wheel(0, -110)
    visitor.page.mouse.move(1359, 0)


def show_study(visitor: Visitor) -> None:
    game, bot = Game(seed=3, names=NAMES[:2]), create("hard", seed=1)
    while game.turn < 17:
        game.play(bot.choose(game))
    match = visitor.server.open(game, "person", "master")
    visitor.go(f"#/study/game/{match.id}/{len(game.moves)}")
    expect(visitor.button("longer")).to_be_enabled(timeout=30_000)


def show_projector(visitor: Visitor) -> None:
    organiser, chance = Organiser(visitor.server, name="Winter Cup", rounds=4), random.Random(1)
    organiser.add_guests(*ENTRANTS)
    for round, finished_tables in enumerate([6, 6, 3], 1):
        organiser.pair()
        for table in range(1, finished_tables + 1):
            organiser.result(round, table, *chance.sample(range(60, 120), 2))
    visitor.go(f"#/events/{organiser.id}/screen")
    visitor.page.wait_for_selector(".event-standings")


PICTURES = {
    "screenshot.png": (show_game, 1360, 820),
    "study.png": (show_study, 1000, 620),
    "projector.png": (show_projector, 960, 540),
}


def take(browser: Browser, server: Server, name: str) -> None:
    show, width, height = PICTURES[name]
    context = browser.new_context(viewport={"width": width, "height": height})
    visitor = Visitor(context, server)
    show(visitor)
    visitor.settle()
    shot = Image.open(io.BytesIO(visitor.page.screenshot())).convert("RGB")
    context.close()
    # A palette makes the file a third of the size.
    shot.quantize(256, kmeans=2).save(DOCS / name, optimize=True)
    print(f"Wrote {DOCS / name}")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "games.sqlite") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name in PICTURES:
            take(browser, server, name)


if __name__ == "__main__":
    main()
