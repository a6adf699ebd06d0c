"""The games of training, in which each turn is the one with the best static value."""

from base64 import b64decode
from random import Random
from typing import Any, TypedDict

from .._library.game import Game
from .._library.move import move_of
from .._library.values import Phase
from .._tiles import EXPANSIONS
from .._workers import Report, serve
from ..bots import _weights
from ..bots._network import Weights
from ..bots._search.evaluator import Evaluator
from ..bots._search.learned.network import Network
from ..bots._search.lookahead import Lookahead

_EXPLORING = 0.15  # The share of turns that are drawn from among the best few.
_BEST_FEW = 10
# Any other game costs several times as much, so this share of them takes a third of the time.
_SHARE_OF_OTHERS = 0.1


class Played(TypedDict):
    """A game as it is stored. Its rows are worked out again, so it outlasts a change to them."""

    game: dict[str, Any]
    """The arguments of `Game`."""
    moves: str
    given_up: list[tuple[int, int, float]]
    """For each turn that was not the best: the moves before it, its player and the points."""


def set_up(chance: Random) -> dict[str, Any]:
    seed = chance.getrandbits(64)
    if chance.random() > _SHARE_OF_OTHERS:
        return {"players": 2, "expansions": chance.choice([[], ["gold"]]), "seed": seed}
    odds = chance.choice([0.0, 0.15, 0.15, 0.3, 0.3, 0.5, 0.9])
    return {
        "players": chance.choice([2, 2, 3, 3, 4, 4, 5, 6]),
        "expansions": [name for name in EXPANSIONS if chance.random() < odds],
        "farmers": chance.random() < 0.9,
        "tiny_city": chance.choice([4, 4, 4, 2]),
        "seed": seed,
    }


def player_by(network: Network | None) -> Lookahead:
    """It plays for points, so that a lead means the same whatever the score."""
    lookahead = Lookahead(Evaluator(_weights.tuned(), True, True), 1.0, network)
    lookahead.plays_for_points = True
    return lookahead


def practise(player: Lookahead, chance: Random) -> Played:
    arguments = set_up(chance)
    game, given_up = Game(**arguments), []
    while not game.is_over:
        explores = game.phase == Phase.TILE and chance.random() < _EXPLORING
        plans = player.candidates(game._state, _BEST_FEW if explores else 1, chance.getrandbits(64))
        value, plan = plans[int(len(plans) * chance.random() ** 2)]
        if explores:
            given_up.append((len(game._moves), game.to_move, round(plans[0][0] - value, 3)))
        for move in plan:
            game.play(move_of(move))
    return {"game": arguments, "moves": ";".join(map(str, game.moves)), "given_up": given_up}


def leads_on_one_deck(player: Lookahead, rival: Lookahead, chance: Random) -> list[int]:
    """The player's lead from each seat."""
    expansions, seed = chance.choice([[], ["gold"]]), chance.getrandbits(64)
    leads = []
    for seat in range(2):
        game = Game(expansions=expansions, seed=seed)
        while not game.is_over:
            mover = player if game.to_move == seat else rival
            for move in mover.candidates(game._state, 1, seed)[0][1]:
                game.play(move_of(move))
        leads.append(game.scores[seat] - game.scores[1 - seat])
    return leads


def _answer(request: dict[str, Any], report: Report) -> None:
    weights = request["weights"] and Weights.from_bytes(b64decode(request["weights"]))
    player, chance = player_by(weights.network() if weights else None), Random(request["seed"])
    if request["is_test"]:
        rival = player_by(None)
        report(
            {"games": [leads_on_one_deck(player, rival, chance) for _ in range(request["size"])]}
        )
    else:
        report({"games": [practise(player, chance) for _ in range(request["size"])]})


if __name__ == "__main__":
    serve(_answer)
