"""The compiled short cuts for `Game`'s busiest methods behave as Python's methods do."""

import pickle

import pytest

from goldmines import Game, IllegalMove, Move


def test_they_take_keywords_and_keep_their_texts():
    game = Game(deck=["E", "U"])
    game.play(move=Move.parse("tile 0,-1 180"))
    assert game.playout(seed=2**64 - 1) == pickle.loads(pickle.dumps(game.playout))(2**64 - 1)
    assert Game.play.__doc__.startswith("Make a move.")
    with pytest.raises(AttributeError):
        game.is_over = True


def test_a_subclass_can_wrap_them():
    class Counting(Game):
        calls = 0

        def play(self, move):
            self.calls += 1
            super().play(move)

    game = Counting(deck=["E"])
    with pytest.raises(IllegalMove, match="already"):
        game.play(Move.parse("tile 0,0 0"))
    while not game.is_over:
        game.play(game.legal_moves()[0])
    assert (game.calls, len(game.moves)) == (3, 2)


@pytest.mark.parametrize("no_game", [5, None, object.__new__(Game)], ids=["int", "none", "unset"])
def test_they_raise_for_what_is_no_game(no_game):
    for call in (Game.legal_moves, Game.playout, lambda game: Game.play(game, Move.parse("pass"))):
        with pytest.raises((TypeError, AttributeError)):
            call(no_game)
