"""Makes the README's picture from a real game: uv run --group screenshot -m docs.screenshot"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from goldmines import Game, Move
from goldmines.bots import Bot, create
from tests.browser.chromium import launch
from tests.browser.visitor import Visitor
from tests.server.running import Server

PICTURE = Path(__file__).parent / "screenshot.png"
NAMES = ["Ana", "Ștefan", "Maria"]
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


def main() -> None:
    game = game_to_show()
    x, y = choose(game, create("easy", seed=1)).cell
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "games.sqlite") as server,
        sync_playwright() as playwright,
    ):
        context = launch(playwright).new_context(viewport={"width": 1360, "height": 820})
        visitor = Visitor(context, server)
        visitor.sit(game)
        visitor.page.mouse.click(*visitor.point(x + 0.5, y + 0.5))
        visitor.page.mouse.move(500, 340)
        visitor.page.mouse.wheel(0, -110)
        visitor.page.mouse.move(1359, 0)
        visitor.settle()
        shot = visitor.page.screenshot()
    # A palette makes the file a third of the size.
    Image.open(io.BytesIO(shot)).convert("RGB").quantize(256, kmeans=2).save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
