"""What a game shares with the one that is set up from its position."""

from collections import Counter

from goldmines import Game

_ALWAYS = (
    "players expansions farmers tiny_city phase turn turn_player to_move tile is_over winners"
    " scores gold goods supply reserve projected_scores board board_gold open_cells remaining"
    " is_chance ferries mage witch dragon dragon_path fairy fairy_follower markers robbers message"
    " key"
)


def standing(game):
    """All that can be read of a game, and owes nothing to its past."""
    return {name: getattr(game, name) for name in _ALWAYS.split()} | {
        "text": game.position(),
        "legal": game.legal_moves(),
        "odds": game.chance_outcomes(),
        "figures": Counter(game.figures),
        "pile": game.is_over or game.message_pile,
    }


def set_up_again(game):
    twin = Game.from_position(game.position(), seed=0)
    twin._check()
    assert standing(twin) == standing(game)
    return twin


def play_alike(game, twin, chance, moves=None):
    """Copies of both, with the same random moves and draws. Returns that of the twin."""
    game, twin = game.with_manual_draw(), twin.with_manual_draw()
    made = 0
    while not game.is_over and made != moves:
        legal = game.legal_moves()
        assert (twin.legal_moves(), twin.key) == (legal, game.key), game.position()
        move = chance.choice(legal)
        game.play(move)
        twin.play(move)
        made += 1
    assert (twin.scores, twin.winners, twin.phase) == (game.scores, game.winners, game.phase)
    twin._check()
    return twin
