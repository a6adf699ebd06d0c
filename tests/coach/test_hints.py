"""A hint holds for its whole turn."""

from goldmines import Game
from goldmines._coach import hints
from tests.coach.reviewing import QUICK


def test_a_hint_that_is_followed_stays_the_same(monkeypatch):
    monkeypatch.setattr(hints, "WHILE_WAITING", QUICK)
    game = Game(seed=1)
    while game.turn < 40:
        if game.turn % 3 == 0:
            game.play(game.legal_moves()[-1])  # The hint for a turn that began otherwise holds too.
        first = hints.hint(game)
        for made, move in enumerate(first["moves"]):
            again = hints.hint(game)
            assert again["moves"] == first["moves"][made:]
            assert move.startswith("take") or again["reasons"] == first["reasons"]
            game.play(move)
