"""Every kind of reason, held against the board.

The games are played by lot, so that they stay the same whatever becomes of the bots.
"""

from itertools import permutations
from random import Random

import pytest

from goldmines import EXPANSIONS, Game
from goldmines._coach import positions
from goldmines._coach.explaining import facts
from goldmines._coach.explaining.contrasts import contrasts_of
from goldmines._coach.explaining.english import reason_text
from goldmines._coach.explaining.expansions import ALL
from goldmines._coach.explaining.reasons import GOOD, Reason, reasons_json
from goldmines._coach.explaining.turn_effects import Effects
from goldmines._coach.judging import finishing
from goldmines._coach.judging.analyst import Analyst
from tests.coach import true_contrasts, true_deeds
from tests.coach.reviewing import CITIES, CONTESTED_GOLD, QUICK, SOME_TILES, reading
from tests.server.texts import catalogue
from tests.support.games import after
from tests.support.slow import IS_SLOW_RUN

COMPARED = {*facts.COMPARED, *(kind for each in ALL for kind in each.compared)}
DEEDS = {*GOOD, *facts.BAD, *(kind for each in ALL for kind in each.bad)}
EVERYTHING = [name for name in EXPANSIONS if name != "river"]


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    monkeypatch.setattr(finishing, "DEALS", 20)


def turn_by_lot(game, lot):
    """It keeps the board compact and spares its followers, so that features meet."""
    while True:
        moves = game.legal_moves()
        if game.phase == "tile":
            moves = [min(lot.choices(moves, k=3), key=lambda move: sum(map(abs, move.cell)))]
        elif game.phase == "figure" and lot.random() < 0.5:
            moves = [move for move in moves if move.kind == "pass"]
        game.play(move := lot.choice(moves))
        yield move
        if game.is_chance or game.is_over or game.phase == "tile":
            return


def game_by_lot(seed, players, expansions):
    game, lot = Game(players, expansions=expansions, seed=seed), Random(seed)
    while not game.is_over:
        list(turn_by_lot(game, lot))
    return game


def checked_deeds(game, numbers=None):
    """The kinds of all that can be said of its turns, each once it is found true."""
    evaluator = Analyst(QUICK, 1).evaluator
    for turn in positions.turns_of(game, numbers):
        effects = Effects(evaluator, turn.position, turn.played, turn.player)
        for fact in (fact for effect in effects.by_topic.values() for fact in effect.facts()):
            is_true = true_deeds.holds(fact, turn.player, turn.position, effects.after)
            assert is_true, (turn.number, fact)
            yield worded(Reason("best", fact), turn.player)


def checked_contrasts(position, turns, mover):
    """The same for two turns, with each in turn taken for the better."""
    boards = {turn: true_contrasts.Board(positions.after_turn(position, turn)) for turn in turns}
    if any(positions.awaits_chance(board.game) for board in boards.values()):
        return
    for best, played in permutations(boards, 2):
        for contrast in contrasts_of(Analyst(QUICK, 1), position, best, played, mover):
            if reason := contrast.reason:
                sides = (best, played) if reason.about == "best" else (played, best)
                is_true = true_contrasts.holds(reason.fact, position, *map(boards.get, sides))
                assert is_true, (position.turn, reason)
                yield worded(reason, mover)


def checked_turns(game, numbers=None):
    for turn in positions.turns_of(game, numbers):
        other = tuple(turn_by_lot(turn.position.copy(), Random(turn.number)))
        yield from checked_contrasts(turn.position, (turn.played, other), turn.player)


def checked_decisions(game, phase, numbers=None):
    """For the moves at each decision of one kind."""
    analyst = Analyst(QUICK, 1)
    for turn in positions.turns_of(game, numbers):
        for at, (step, _) in enumerate(positions.steps(turn.position, turn.played)):
            if step.phase == phase:
                lines = ((*turn.played[:at], move) for move in step.legal_moves())
                turns = [analyst.rounded_off(turn.position, line) for line in lines]
                yield from checked_contrasts(turn.position, turns, step.to_move)


def worded(reason, mover):
    assert "None" not in reason_text(*reasons_json([reason]), mover, "ABC")
    return reason.fact.kind


def rare_deeds():
    """Games whose last turns do what those by lot seldom do."""
    city = ("U 1,0 0", "Q 0,-1 180; follower city E", "U 2,0 0", "U -1,0 0")
    yield after(*city, "E 2,-1 270; follower city W", "U -2,0 0", "G 1,-1 0", then=SOME_TILES)
    road = ("U 1,0 0; follower road E", "B 0,1 0", "U 2,0 0; builder road E", "B 1,1 0", "U 3,0 0")
    yield after(*road, then=SOME_TILES, expansions=["traders"])
    banishing = "PD20 0,3 0; princess follower city S at 0,1 of 1"
    yield after(*CITIES, banishing, then=SOME_TILES, expansions=["dragon"])
    yield reading("monastery", "act", "advance marker")
    yield reading("tile", "seal", "advance marker")
    yield reading("return", "remove follower city E at 0,-1", "advance marker")


def test_all_that_is_said_of_a_turn_is_true():
    kinds = set()
    for seed, numbers in {
        0: [14, 31, 98, 105, 158, 172, 181],
        1: [78, 89, 98, 181],
        2: [49],
        3: [31, 49],
    }.items():
        kinds.update(checked_deeds(game_by_lot(seed, 2, EVERYTHING), numbers))
    for game in rare_deeds():
        kinds.update(checked_deeds(game, [len(game.board) - 1]))
    # A miss is told only before the roll, which test_chance.py checks, and `keeps` only in a hint.
    assert DEEDS - kinds == {"misses", "keeps"}


def test_all_that_is_said_of_two_boards_is_true():
    kinds = set()
    for seed, numbers in {0: [3, 8, 22, 23, 46, 49, 56, 57], 1: [5, 19, 25]}.items():
        kinds.update(checked_turns(game_by_lot(seed, 2, ["abbot"]), numbers))
    pick = after(*CONTESTED_GOLD)
    pick.play("take 0,-1")
    kinds.update(checked_decisions(pick, "take"))
    kinds.update(checked_decisions(game_by_lot(1, 2, ["robbers", "messengers"]), "advance", [58]))
    assert kinds == {*COMPARED, "claims"}


@pytest.mark.skipif(not IS_SLOW_RUN, reason="it takes a minute")
@pytest.mark.parametrize("seed", range(3))
def test_it_is_all_true_throughout_whole_games(seed):
    game = game_by_lot(seed, 2 + seed % 2, EXPANSIONS[seed::3])
    assert len({*checked_deeds(game), *checked_turns(game)}) > 20


def test_every_kind_of_fact_has_words():
    kinds = {key.split(".")[1] for key in catalogue("en") if key.startswith("reason.")}
    assert kinds == {*DEEDS, *COMPARED, *facts.GENERAL, *facts.RETIRED}
