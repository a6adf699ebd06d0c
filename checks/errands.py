"""What `checks.stress` does between moves. Play goes on in a game that an errand returns."""

from functools import cache
from itertools import accumulate

from goldmines import EXPANSIONS, Game, PositionError, analysis, bots, rl
from goldmines._library.position_text.sections import MAX_POINTS
from goldmines._library.setup import MAX_DECK, tiles_in_play
from goldmines.bots import _endings
from tests.support.games import played_at_random
from tests.support.positions import EXAMPLES

from . import calls
from .mutation import mutated_position
from .readers import check_refusal

INTERVAL = 40
"""So many decisions lie between two errands."""
_DAMAGED_TEXTS = 4
_TILES_OF_AN_ENDING = 4
_TWO_THREADS_OF_GAMES = 513
_DONORS = [text.encode() for text in EXAMPLES]


def check_alike(game, twin):
    readings = [(one.key, one.scores, one.gold, one.legal_moves()) for one in (game, twin)]
    assert readings[0] == readings[1], "a copy differs from its game"


@cache
def _crowded(expansions):
    deck = (sorted(tiles_in_play(expansions)) * MAX_DECK)[:MAX_DECK]
    game = played_at_random(Game(6, expansions=expansions, deck=deck, seed=0), 0)
    return game._at(game._move_count - 20)


def copy(game, chance, tally):
    """Copies of other games are dropped first, so that their remains lie in this one's memory."""
    for expansions in ("gold", "inns", "traders", "abbot", "flier"), EXPANSIONS:
        _crowded(expansions).copy()
    twin = game.copy()
    check_alike(game, twin)
    return twin


def read_position(game, chance, tally):
    """Play goes on from its text, or from a damaged one that is accepted."""
    if max(game.scores) > MAX_POINTS:
        return None
    text = game.position().encode()
    read = Game.from_position(text.decode(), chance.byte())
    assert (read.key, read.legal_moves()) == (game.key, game.legal_moves())
    for _ in range(_DAMAGED_TEXTS):
        damaged = mutated_position(text, chance, [*_DONORS, text])
        tally["damaged positions"] += damaged != text
        try:
            read = Game.from_position(damaged.decode(), chance.byte())
        except PositionError as error:
            check_refusal(error)
        else:
            read._check()
            tally["damaged positions accepted"] += damaged != text
            text = damaged
    return read


def think(game, chance, tally):
    name = chance.choice(["easy", "medium", "hard", "expert", "master", "master"])
    if not game.is_over:
        bot = bots.create(name, seed=chance.byte(), simulations=chance.choice([1, 30, 300, 1500]))
        assert bot.choose(game) in game.legal_moves()
        tally[f"moves chosen by {name}"] += 1


def solve(game, chance, tally):
    found = _endings.solve(game, top=chance.randint(1, 3), simulations=2000)
    assert all(0 <= ending.win <= 1 for ending in found or ())
    tally["endings solved"] += found is not None


def analyse(game, chance, tally):
    if not (game.is_over or game.is_chance):
        for line in analysis.analyse(game, simulations=100, top=2, seed=chance.byte()):
            assert line.moves[0] in game.legal_moves()


def evaluate(game, chance, tally):
    assert len(_baseline().features(game)) == game.players


_baseline = cache(bots.Baseline)


def encode_graphs(game, chance, tally):
    graph = rl.GraphEncoder(game.players, expansions=game.expansions).encode([game, game])
    assert len(graph["tiles"]) == 2 * len(game.board)
    if len(game.board) < 50:  # The planes of a long line of tiles are huge.
        rl.PlaneEncoder(game.players, expansions=game.expansions).encode([game])


def step_batch(game, chance, tally):
    """One row starts at this position. The steps often reach the games that follow."""
    rules = {"expansions": game.expansions, "deck": calls.tiles_of(game)}
    if Game(**rules).is_over:
        return
    rules |= {"farmers": game._setup.farmers, "tiny_city": game._setup.tiny_city}
    size = _TWO_THREADS_OF_GAMES if chance.random() < 0.005 else chance.choice([1, 2, 3, 9])
    batch = rl.Batch(size, game.players, **rules, threads=2)
    step = batch.load([game], chance.byte())
    for _ in range(chance.randrange(120)):
        step = batch.step(batch.sample())
        tally["steps of a batch's games"] += len(batch)
    row = chance.randrange(len(batch))
    batch.game(row)._check()
    if not batch.game(row).is_chance:
        assert (batch.layout.observe(batch.game(row))["observation"] == step.observation[row]).all()


def _borrowed(call):
    def errand(game, chance, tally):
        return call(game, chance)

    errand.__name__ = call.__name__
    return errand


_WEIGHTS = {
    copy: 600,
    _borrowed(calls.playout): 200,
    _borrowed(calls.reshuffle): 60,
    _borrowed(calls.play): 100,
    _borrowed(calls.fits): 20,
    _borrowed(calls.attempt): 20,
    _borrowed(calls.undo): 4,
    _borrowed(calls.features): 3,
    _borrowed(calls.foresee): 2,
    _borrowed(calls.cut_short): 2,
    _borrowed(calls.encode): 8,
    read_position: 5,
    think: 6,
    evaluate: 2,
    analyse: 0.2,
    encode_graphs: 2,
    step_batch: 1,
}
BY_NAME = {errand.__name__: errand for errand in (*_WEIGHTS, solve)}
_ERRANDS, _SUMS = list(_WEIGHTS), list(accumulate(_WEIGHTS.values()))


def any_errand(game, chance):
    if chance.random() < 0.06 and sum(game.remaining.values()) < _TILES_OF_AN_ENDING:
        return solve
    return chance.choices(_ERRANDS, cum_weights=_SUMS)[0]
