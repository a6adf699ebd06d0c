"""The fuzz target for the engine: bytes choose a set-up, a deck and a series of public calls."""

import pickle
from collections import Counter
from contextlib import suppress
from itertools import permutations

from goldmines import EXPANSIONS, TILES, Game, IllegalMove, bots
from goldmines._coach.judging.finishing import finishing_chance, is_unfinished
from goldmines._engine.shapes import TILE_IDS
from goldmines._library.expansions import messengers
from goldmines._library.parts import FIGURE_KINDS
from goldmines._library.records import from_record, to_record
from goldmines._library.setup import MAX_DECK, tiles_in_play
from goldmines._tiles import SPOTS
from goldmines.rl import Batch, Layout

from .readers import check_refusal

ODD_VALUES = [None, True, -1, 0, 7, 2**64, 0.5, "", "gold", b"ab", [], [[]], ["?"], {}, ["U"] * 301]
SETTINGS = ["players", "expansions", "seed", "deck", "manual_draw", "farmers", "tiny_city", "names"]
SETTINGS += ["dice", "messages"]
FAR = [-999_999, -513, -512, -303, -302, -301, 301, 302, 303, 511, 512, 1024, 999_999]
MOST_CALLS = 40


class Choices:
    """Reads choices from bytes. Past their end it always takes the first."""

    def __init__(self, data):
        self.left = list(reversed(data))

    def byte(self):
        return self.left.pop() if self.left else 0

    def pick(self, options):
        number = self.byte() if len(options) <= 256 else self.byte() << 8 | self.byte()
        return options[number % len(options)]

    def cell(self, game):
        if self.byte() >= 224:
            return self.pick(FAR), self.pick([0, *FAR])
        return self.pick([*reversed(game.board), *game.open_cells])


def new_game(choices):
    chosen, switches = choices.pick(range(2 ** len(EXPANSIONS))), choices.byte()
    expansions = tuple(name for bit, name in enumerate(EXPANSIONS) if chosen >> bit & 1)
    settings = {
        "players": choices.pick(range(2, 7)),
        "expansions": expansions,
        "seed": choices.byte(),
        "manual_draw": switches & 3 == 3,
        "farmers": not switches & 4,
        "tiny_city": 2 if switches & 8 else 4,
    }
    if switches & 0x30 != 0x30:
        tiles = sorted(tiles_in_play(expansions))
        pattern = [choices.pick(tiles) for _ in range(choices.pick(range(24)))]
        settings["deck"] = (pattern * choices.pick([1] * 10 + [2, 2, 3, 4, 8, MAX_DECK]))[:MAX_DECK]
    if switches < 0xF0:
        return Game(**settings)
    with suppress(TypeError, ValueError):
        return Game(**settings | {choices.pick(SETTINGS): choices.pick(ODD_VALUES), "seed": 0})
    return None


def play(game, choices):
    if not game.is_over:
        game.play(choices.pick(game.legal_moves()))


def play_on(game, choices):
    """Always the same place in the list, which makes long lines and tight blocks."""
    place = choices.byte() - 128
    for _ in range(choices.pick([3, 3, 6, 6, 12, 12, 24, 48] * 4 + [5 * MAX_DECK])):
        if moves := game.legal_moves():
            game.play(moves[place % len(moves)])


def later_moves(choices, cell):
    """Those of the expansions after The Flier."""
    place, number = f"{choices.pick(SPOTS)} at {cell}", choices.byte() % 52
    follower = f"{choices.pick(['follower', 'big', 'abbot'])} {place}"
    return [
        *(f"mage {place}", f"witch {place}", "dismiss mage", "dismiss witch"),
        f"ferry {' '.join(choices.pick(list(permutations('NESW', 2))))} at {cell}",
        *(f"robber {number}", f"rob {number}", "advance marker", "advance messenger"),
        *(f"reveal {choices.pick(messengers.IDS)}", "act", "seal"),
        *("crop add", "crop remove", f"remove {follower}"),
        *(f"dragon {cell}", f"fairy {follower}", f"princess {follower} of {number % 7}"),
    ]


def attempt(game, choices):
    cell = "{},{}".format(*choices.cell(game))
    figure = f"{choices.pick(list(FIGURE_KINDS.values()))} {choices.pick(SPOTS)}"
    placement = f"tile {cell} {choices.pick([0, 90, 180, 270])}"
    draw = f"draw {choices.pick(list(TILES))}"
    flight = [f"fly {figure.split()[0]}", f"roll {choices.byte() % 5}", f"{figure} at {cell}"]
    others = [f"gold {cell}", f"take {cell}", "recall", "pass"]
    move = choices.pick([placement, figure, draw, *others, *flight, *later_moves(choices, cell)])
    before, legal = game.copy(), game.legal_moves()
    try:
        game.play(move)
    except IllegalMove as error:
        check_refusal(error)
        assert move not in map(str, legal)
        assert (game, game.legal_moves(), game.scores) == (before, legal, before.scores)
    else:
        assert game.moves[-1] in legal


def undo(game, choices):
    if game.moves:
        last, events = game.moves[-1], game.events
        game.undo()
        if choices.byte() & 1:
            game.play(last)
            assert game.events == events


def cut_short(game, choices):
    """On a copy, so that the game goes on."""
    twin = game.copy()
    with suppress(ValueError):
        twin.forfeit(choices.pick(range(7)))
        twin.end_now(score=bool(choices.byte() & 1))
    twin._check()
    assert from_record(to_record(twin)) == twin
    assert not set(twin.winners) & set(twin.forfeits)


def copy(game, choices):
    twin = pickle.loads(pickle.dumps(game)) if choices.byte() & 1 else game.copy()
    assert (twin, twin.legal_moves(), twin.events) == (game, game.legal_moves(), game.events)
    return twin


def reshuffle(game, choices):
    twin = game.reshuffled(choices.byte())
    assert (twin.remaining, twin.legal_moves()) == (game.remaining, game.legal_moves())
    return twin


def playout(game, choices):
    final = game.playout(choices.byte())
    assert all(later >= now for later, now in zip(final, game.scores, strict=True))
    assert final == game.scores or not game.is_over


def features(game, choices):
    found = game.features()
    assert Counter(figure for each in found for figure in each.figures) == Counter(game.figures)
    assert all(each.complete != bool(each.open_cells) for each in found if each.kind != "field")
    with suppress(ValueError):
        assert game.feature_at(choices.cell(game), choices.pick(SPOTS)) in found


def fits(game, choices):
    cell = choices.cell(game)
    if cell not in game.board:
        assert set(game.fits(cell)) <= game.remaining.keys()


def accounts(game, choices):
    points, nuggets = [0] * game.players, [0] * game.players
    for event in game.events:
        if event.player is not None:
            points[event.player] += event.points
            nuggets[event.player] += event.nuggets
    assert (tuple(points), tuple(nuggets)) == (game.scores, game.gold)
    assert tuple(map(sum, zip(*game.breakdown.values(), strict=True))) == game.scores
    assert game.projected_scores == game.scores or not game.is_over
    followers = Counter(figure.player for figure in game.figures if figure.kind == "follower")
    assert all(held + followers[player] == 7 for player, held in enumerate(game.supply))


def encode(game, choices):
    layout = Layout.of(game)
    mask = layout.observe(game)["action_mask"]
    layout.observe(game, choices.pick(range(game.players)))
    actions = layout.legal_actions(game)
    assert mask.nonzero()[0].tolist() == actions
    assert len(actions) == len(game.legal_moves()) or game.is_chance
    action = choices.pick(actions if actions and choices.byte() & 1 else range(len(mask)))
    try:
        move = layout.move_of(game, action)
    except IllegalMove:
        assert action not in actions
    else:
        assert layout.action_of(game, move) == action
        game.play(move)


def think(game, choices):
    name, simulations = choices.pick(bots.NAMES), choices.pick([1, 2, 4, 8, 30])
    if not game.is_over:
        move = bots.create(name, seed=choices.byte(), simulations=simulations).choose(game)
        assert move in game.legal_moves()
        game.play(move)


def foresee(game, choices):
    """The coach's chance that a feature is finished, which has compiled code of its own."""
    if unfinished := list(filter(is_unfinished, game.features())):
        assert 0 <= finishing_chance(game, choices.pick(unfinished)) <= 1


def tiles_of(game):
    """All but the start tile, laid or not."""
    return [TILE_IDS[tile] for tile in game._deck]


def step_batch(game, choices):
    deck = tiles_of(game)
    if not Game(expansions=game.expansions, deck=deck).is_over:
        batch = Batch(2, game.players, game.expansions, deck=deck)
        step = batch.reset(choices.byte())
        for _ in range(choices.pick(range(12))):
            step = batch.step(batch.sample())
        assert (batch.layout.observe(batch.game(1))["observation"] == step.observation[1]).all()


QUICK_CALLS = [play] * 5 + [play_on] * 3 + [attempt] * 2
QUICK_CALLS += [undo, cut_short, copy, reshuffle, playout, features, fits, accounts]
SLOW_CALLS = [think, think, encode, encode, foresee, step_batch]


def engine(data):
    choices = Choices(data)
    game = new_game(choices)
    if game is None:
        return
    slow_left = choices.pick([0, 0, 0, 1, 1, 1, 2, 4])  # More would starve the quick calls.
    for _ in range(MOST_CALLS):
        call = choices.pick(QUICK_CALLS + SLOW_CALLS if slow_left else QUICK_CALLS)
        slow_left -= call in SLOW_CALLS
        game = call(game, choices) or game
        game._check()
        if not choices.left:
            break
