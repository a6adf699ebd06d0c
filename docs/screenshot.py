"""Makes the README's picture from a real game: uv run --group screenshot -m docs.screenshot"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from goldmines import Game
from goldmines.bots import create
from tests.browser.chromium import launch
from tests.browser.visitor import Visitor
from tests.server.running import Server

PICTURE = Path(__file__).parent / "screenshot.png"
TURN = 43


def is_photogenic(game: Game) -> bool:
    """Wide and low like the window, with gold in hand, on the board and on the tile drawn."""
    columns, rows = (len(set(axis)) for axis in zip(*game.board, strict=True))
    has_gold = max(game.gold) >= 4 and len(game.board_gold) >= 2 and game.tile.startswith("GM")
    return rows <= 6 and 9 <= columns <= 11 and has_gold


def game_to_show() -> Game:
    for seed in range(100_000):
        game = Game(3, expansions=["gold", "river"], seed=seed, names=["Ana", "Ștefan", "Maria"])
        bot = create("easy", seed=seed)
        while game.turn < TURN and len({y for _, y in game.board}) <= 6:
            game.play(bot.choose(game))
        if game.turn == TURN and is_photogenic(game):
            return game
    raise SystemExit("No game was photogenic.")


def main() -> None:
    game = game_to_show()
    x, y = create("easy", seed=1).choose(game).cell
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "games.sqlite") as server,
        sync_playwright() as playwright,
    ):
        context = launch(playwright).new_context(viewport={"width": 1360, "height": 820})
        visitor = Visitor(context, server)
        visitor.sit(game)
        visitor.page.mouse.click(*visitor.point(x + 0.5, y + 0.5))
        visitor.page.mouse.move(1359, 0)
        visitor.settle()
        shot = visitor.page.screenshot()
    # A palette makes the file a third of the size.
    Image.open(io.BytesIO(shot)).convert("RGB").quantize(256, kmeans=2).save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
