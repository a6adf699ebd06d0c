"""The drill's question: how many of the tiles to come fit a gap, in a game between two bots?"""

from random import Random

from goldmines import Game
from goldmines._engine import reading
from goldmines._engine.shapes import TILE_IDS, TYPE_OF
from goldmines._library.cells import SIDE_STEPS, key_of
from goldmines._library.position_text.tiles import whole_set
from goldmines._library.values import Cell
from goldmines.bots import create

from ..json_text import Json
from ..model.table import Options, Seat, Table
from ..views.survey import survey
from ..views.view import view

MOST_FITTING = 9
"""An answer is one digit."""
_MOST_KINDS = 6
_TURNS = range(20, 60)
# With the tiles to come on show, there would be nothing to count.
_OPTIONS = Options(show_remaining=False, hints=False, undo=False)


def question(seed: int, gold: bool) -> Json:
    """The same for a seed, within one release. It comes with its answer."""
    game, cell = gap_in_a_game(seed, gold)
    table = Table("", 0, (Seat(0), Seat(1)), _OPTIONS, game)
    in_the_set, remaining, board = whole_set(game.expansions), game.remaining, game.board
    return {
        "view": view(table),
        "survey": survey(table),
        "cell": cell,
        "most": MOST_FITTING,
        "answer": _count(game, cell),
        "kinds": [
            {
                "tile": tile,
                "in_set": in_the_set[tile],
                "left": remaining.get(tile, 0),
                "laid_at": [at for at, (laid, _) in board.items() if laid == tile],
            }
            for tile in _kinds(game, cell)
        ],
    }


def gap_in_a_game(seed: int, gold: bool) -> tuple[Game, Cell]:
    """Before a draw. A game that comes to no gap worth counting is followed by another."""
    chance = Random(seed)
    while True:
        game = Game(2, expansions=["gold"] * gold, manual_draw=True)
        bot, first_turn = create("easy", seed=chance.getrandbits(32)), chance.choice(_TURNS)
        while not game.is_over and game.turn <= _TURNS.stop:
            if game.is_chance and game.turn >= first_turn and (gaps := _gaps(game)):
                return game, chance.choice(gaps)
            game.play(bot.choose(game))


def _gaps(game: Game) -> list[Cell]:
    """Those that somebody's road, city or monastery waits for, and that few kinds of tile fit."""
    board = game.board
    held = [each for each in game.features() if each.owners and each.kind != "field"]
    return [
        (x, y)
        for x, y in sorted({cell for feature in held for cell in feature.open_cells})
        if sum((x + east, y + south) in board for east, south in SIDE_STEPS) >= 2
        and 1 <= len(_kinds(game, (x, y))) <= _MOST_KINDS
        and _count(game, (x, y)) <= MOST_FITTING
    ]


def _kinds(game: Game, cell: Cell) -> list[str]:
    """Those of the whole set that fit, whether or not any is left."""
    in_the_set = [TYPE_OF[tile] for tile in whole_set(game.expansions)]
    return [TILE_IDS[each] for each in reading.fitting(game._state, key_of(cell), in_the_set)]


def _count(game: Game, cell: Cell) -> int:
    return sum(map(game.remaining.__getitem__, game.fits(cell)))
